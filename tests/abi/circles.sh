#!/bin/sh
# No two files of the library need each other, directly or through others. The kernels are left out:
# they are compiled as one, and lib/kernels/all.inc keeps them in order.
set -eu

needs=$(cd "${srcdir:?}" && find lib -name '*.c' ! -path 'lib/kernels/*' |
    sed 's|/\([^/]*\)\.c$|/libcore_la-\1.lo|' | while read -r wrapper; do
        object=$(sed -n "s/^\(non_\)*pic_object='\(.*\)'/\2/p" "${abs_builddir:?}/$wrapper" | head -n 1)
        "${NM:-nm}" -g "$abs_builddir/$(dirname "$wrapper")/$object" | sed "s|^|$wrapper |"
    done | awk '
    $(NF - 1) == "U" { needed[$1, $NF]; next }
    { home[$NF] = $1 }
    END {
        for (pair in needed) {
            split(pair, part, SUBSEP)
            if (part[2] in home)
                print part[1], home[part[2]]
        }
    }')
[ -n "$needs" ] || { echo "no objects were found"; exit 1; }
echo "$needs" | tsort >/dev/null
