#!/bin/sh
# Builds and runs a program against the installed library, in one of the ways that users do.
# Usage: installed.sh WAY
# shellcheck disable=SC2046,SC2086 # Flags are split into words.
set -eu

way=$1
here=${srcdir:?}/tests/consumers
export PKG_CONFIG_PATH="${pkgconfigdir:?}" LD_LIBRARY_PATH="${libdir:?}"
strict='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Werror'
# These builds are the user's own, not part of the make that runs this.
unset MAKEFLAGS MFLAGS

work=$(mktemp -d)
trap 'if [ $? -ne 0 ]; then cat "$work/log"; echo "FAIL: $way"; fi >&3; rm -rf "$work"' EXIT
cd "$work"
exec 3>&1 >log 2>&1
cp "$srcdir/examples/first-game.c" .

skip() {
    echo "SKIP: $way: $1 is not installed" >&3
    exit
}

needs() {
    command -v "$1" || skip "$1"
}

# Usage: plays PATTERN COMMAND...
plays() {
    pattern=$1
    shift
    "$@" >output
    cat output
    grep -q "$pattern" output
}

is_static() {
    ! readelf --dynamic "$1" | grep libbattleship
}

case $way in
header)
    needs c++
    flags="$strict $(pkg-config --cflags libbattleship) -fsyntax-only"
    printf '#include <battleship.h>\n#include <battleship.h>\n' >twice.c
    for standard in c89 c99 c11 c17; do
        $CC -std=$standard $flags -Wstrict-prototypes -Wpadded -include stddef.h twice.c
    done
    for standard in c++11 c++20; do
        c++ -std=$standard $flags -x c++ twice.c
    done
    ;;
pkg-config)
    pkg-config --validate libbattleship
    echo BSHIP_VERSION_MAJOR BSHIP_VERSION_MINOR BSHIP_VERSION_PATCH |
        $CC -E -P $(pkg-config --cflags libbattleship) -include battleship.h - | tail -n 1 |
        tr ' ' . | grep -xF "$(pkg-config --modversion libbattleship)"
    $CC first-game.c $(pkg-config --cflags --libs libbattleship) -o first-game
    plays wins ./first-game
    ;;
static)
    [ -f "$libdir/libbattleship.a" ] || skip libbattleship.a
    $CC -static first-game.c $(pkg-config --static --cflags --libs libbattleship) -o first-game
    is_static first-game
    plays wins ./first-game
    ;;
c++)
    needs c++
    c++ -std=c++11 $strict "$here/game.cpp" $(pkg-config --cflags --libs libbattleship) -o game
    plays 'sunk in 5 shots' ./game
    ;;
cmake)
    needs cmake
    cp "$here/CMakeLists.txt" .
    cmake -B build -DCMAKE_PREFIX_PATH="${prefix:?}"
    cmake --build build
    plays wins build/first-game
    if [ -f "$libdir/libbattleship.a" ]; then
        is_static build/first-game-static
        plays wins build/first-game-static
    fi
    ;;
meson)
    needs meson
    cp "$here/meson.build" .
    meson setup build
    meson compile -C build
    plays wins build/first-game
    ;;
luajit)
    needs luajit
    echo '#include <battleship.h>' | $CC -E -P $(pkg-config --cflags libbattleship) - >battleship.i
    plays 'sunk in 5 shots' luajit "$here/game.lua" battleship.i
    ;;
*)
    false
    ;;
esac
echo "PASS: $way" >&3
