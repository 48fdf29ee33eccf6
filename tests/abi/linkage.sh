#!/bin/sh
# The library needs only libc, cannot abort, print or read a clock, and has no writable globals.
# Usage: linkage.sh SHARED_LIBRARY ARCHIVE
set -eu
export LC_ALL=C

status=0

# Usage: none WHAT FINDINGS
none() {
    if [ -z "$2" ]; then
        echo "PASS: no $1"
    else
        printf 'FAIL: %s:\n%s\n' "$1" "$2" >&2
        status=1
    fi
}

dynamic=$(readelf --dynamic "$1")
imports=$(nm --dynamic --undefined-only "$1")
symbols=$(nm --format=sysv "$2")

none "libraries needed besides libc" "$(echo "$dynamic" | grep NEEDED | grep -v '\[libc\.so')"

# Hardened compilers call checked forms of these, and the stack protector.
allowed='malloc|calloc|free|mem(chr|cmp|cpy|move|set)|bcmp|str(n?len|n?cmp|r?chr|c?spn|pbrk|str)|v?snprintf'
none "imports besides allocation and strings" "$(echo "$imports" |
    awk '$1 == "U" { sub(/@.*/, ""); print $2 }' |
    grep -vxE "$allowed|__($allowed)_chk|__stack_chk_fail")"

# A constant table of pointers goes in .data.rel.ro, which only the loader writes.
none "writable globals" "$(echo "$symbols" |
    awk -F '|' '$7 ~ /^(\.t?data|\.t?bss|\*COM\*)/ && $7 !~ /^\.data\.rel\.ro/ { print $1 }')"

none "global names without the prefix" "$(echo "$symbols" |
    awk -F '|' '$3 ~ /[A-TV-Z]/ && $1 !~ /^bship_/ { print $1 }')"

exit $status
