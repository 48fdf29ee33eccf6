#!/bin/sh
# Appends a member to every public struct in a copy of the amalgamation. interface.sh must accept
# that library, and a program built for 1.0 must run with it.
# Usage, beside battleship.c: growth.sh VERSION_SCRIPT OLD_CALLER
set -eu

script=$1 caller=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/include"

sed 's/^} bship_[a-z_]*;/    int64_t appended[2];\n&/' battleship.h >"$work/include/battleship.h"
structs=$(grep -c '^    [a-z0-9_]* struct_size;' battleship.h)
if [ "$(grep -c 'appended\[2\]' "$work/include/battleship.h")" != "$structs" ]; then
    echo "FAIL: the edit no longer reaches all $structs structs" >&2
    exit 1
fi
cp battleship.c "$work"
$CC -g -DBSHIP_NO_FAST_KERNELS -I "$work/include" -shared -fPIC "$work/battleship.c" \
    -Wl,-soname,libbattleship.so.1,--version-script="$script" -o "$work/libbattleship.so.1"

sh "$(dirname "$0")/interface.sh" check "$work/libbattleship.so.1" "$work/include" "$script" \
    >/dev/null
echo "PASS: a member appended to each of $structs structs is accepted"

LD_LIBRARY_PATH=$work ldd "$caller" | grep -qF "$work/libbattleship.so.1"
LD_LIBRARY_PATH=$work "$caller"
echo "PASS: a caller built for 1.0 runs with them"
