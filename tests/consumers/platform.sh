#!/bin/sh
# Builds the library another way, without a warning, and compares its games with this build's.
# Usage: platform.sh PLATFORM BUILD_FOLDER
# shellcheck disable=SC2046,SC2086 # Flags are split into words.
set -eu

platform=$1 build=$2
here=${srcdir:?}/tests/consumers
work=$(mktemp -d)
trap '[ $? -eq 0 ] || echo "FAIL: $platform"; rm -rf "$work"' EXIT
cd "$work"
unset CC CFLAGS CPPFLAGS LDFLAGS MAKEFLAGS MFLAGS

# Usage: one_file COMPILER FLAG...
one_file() {
    cp "$build/battleship.c" "$build/battleship.h" .
    "$@" ${WARNINGS:?} -I . battleship.c "$here/hash.c"
}

# Usage: installed COMPILER CONFIGURE_OPTION...
installed() {
    compiler=$1
    shift
    {
        "$srcdir/configure" --prefix="$work" --enable-werror --disable-tools --disable-static \
            CC="$compiler" "$@" && ${MAKE:?} install
    } >log 2>&1 || { tail -n 40 log && false; }
    $compiler "$here/hash.c" $(PKG_CONFIG_PATH=lib/pkgconfig pkg-config --cflags --libs libbattleship)
}

emulate() {
    "qemu-$1" -L "/usr/$2" -E LD_LIBRARY_PATH="$work/lib:/usr/$2/lib" ./a.out >hash.txt
}

run_in_wine() {
    export WINEPREFIX="$work/wine" WINEPATH="$work/bin" WINEDEBUG=-all
    wine a.exe 2>log | tr -d '\r' >hash.txt
    wineserver --wait
}

# What MSVC would read of our own code holds no extension, and no atomics of C11.
suits_msvc() {
    sed '/^#include/d' battleship.h battleship.c |
        gcc -E -P -undef -D_WIN32 -D_MSC_VER=1930 -o msvc.i -
    ! grep -E '\b(__\w+|_Atomic|atomic_\w+|asm|typeof)\b' msvc.i
}

case $platform in
one-file-gcc | one-file-clang)
    one_file "${platform#one-file-}" -O2
    ./a.out >hash.txt
    ;;
one-file-plain)
    # A compiler that does not claim to be GCC takes the same fallbacks as MSVC.
    one_file clang -O0 -fgnuc-version=0
    suits_msvc
    ./a.out >hash.txt
    ;;
one-file-fast-math)
    one_file gcc -O3 -ffast-math -march=native -funsigned-char
    ./a.out >hash.txt
    ;;
one-file-i686-fast-math)
    one_file i686-linux-gnu-gcc -O3 -ffast-math -static
    emulate i386 i686-linux-gnu
    ;;
one-file-windows)
    one_file x86_64-w64-mingw32-gcc -O2
    run_in_wine
    ;;
clang)
    installed clang
    LD_LIBRARY_PATH=lib ./a.out >hash.txt
    ;;
i686)
    installed i686-linux-gnu-gcc --host=i686-linux-gnu
    emulate i386 i686-linux-gnu
    ;;
aarch64)
    installed aarch64-linux-gnu-gcc --host=aarch64-linux-gnu
    emulate aarch64 aarch64-linux-gnu
    ;;
windows)
    installed x86_64-w64-mingw32-gcc --host=x86_64-w64-mingw32
    x86_64-w64-mingw32-objdump -p a.exe | grep -q 'DLL Name: libbattleship-1.dll'
    run_in_wine
    ;;
wasm)
    # Debian's Emscripten finds its modules there, whichever Node runs it.
    one_file env NODE_PATH=/usr/share/nodejs emcc -O2 -o a.wasm -sSTANDALONE_WASM \
        -sINITIAL_MEMORY=256MB -sTOTAL_STACK=64KB
    node --no-warnings --experimental-wasi-unstable-preview1 "$here/wasi.mjs" a.wasm >hash.txt
    ;;
esac

diff "$build/tests/consumers/hash.txt" hash.txt
echo "PASS: $platform: $(tail -n 1 hash.txt)"
