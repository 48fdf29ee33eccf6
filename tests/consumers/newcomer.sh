#!/bin/sh
# From a fresh clone and from the tarball, an ordinary user installs under a new prefix, and builds
# and plays the first example. Usage: newcomer.sh CHECKOUT TARBALL
# shellcheck disable=SC2016 # The user's shell expands the commands.
set -eu

work=$(mktemp -d)
trap 'if [ $? -ne 0 ]; then tail -n 40 "$work/log"; echo "FAIL: newcomer"; fi; rm -rf "$work"' EXIT
git clone --quiet --no-hardlinks "$1" "$work/clone"
mkdir "$work/tarball"
tar -xzf "$2" -C "$work/tarball" --strip-components 1

as_user=
if [ "$(id -u)" -eq 0 ]; then
    chown -R nobody "$work"
    as_user='runuser -u nobody --'
fi

# Usage: follow FOLDER COMMANDS
follow() {
    (cd "$work/$1" && $as_user env -i HOME="$work/$1" PATH=/usr/local/bin:/usr/bin:/bin sh -ec "
        $2"'
        export PKG_CONFIG_PATH=$HOME/prefix/lib/pkgconfig LD_LIBRARY_PATH=$HOME/prefix/lib
        cc examples/first-game.c $(pkg-config --cflags --libs libbattleship) -o first-game
        ./first-game | grep wins
        prefix/bin/battleship-play') >"$work/log" 2>&1 </dev/null
    echo "PASS: from the $1"
}

follow clone 'CONFIGURE_FLAGS=--prefix=$HOME/prefix ./bootstrap run; make -C build install'
follow tarball './configure --prefix=$HOME/prefix; make -j 2 install
    cc -I amalgamation amalgamation/battleship.c examples/first-game.c; ./a.out | grep wins'
