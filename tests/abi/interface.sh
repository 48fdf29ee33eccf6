#!/bin/sh
# Compares a build's interface with the baseline beside this script, or records it there.
# Usage: interface.sh check|record LIBRARY HEADER_FOLDER VERSION_SCRIPT
set -eu
export LC_ALL=C

action=$1 library=$2 headers=$3 script=$4
baseline=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

declarations() {
    $CC -E -P "$@" "$headers/battleship.h"
}

# Without it abidiff compares only names, and passes any change of type.
readelf --section-headers "$library" | grep -q '\.debug_info' ||
    fail "the library has no debug info; build it with -g"

declarations | grep -oE 'bship_\w+\([^*]' | cut -d '(' -f 1 | sort >"$work/declared"
grep -oE '\bbship_\w+' "$script" | sort >"$work/listed"
nm --dynamic --defined-only "$library" | awk '$2 != "A" { sub(/@.*/, ""); print $3 }' |
    sort >"$work/exported"
diff "$work/declared" "$work/listed" || fail "the header (<) and the version script (>) differ"
diff "$work/declared" "$work/exported" || fail "the header (<) and the exports (>) differ"

# abidiff sees no macro, and no enumerator of a type that no function takes.
{
    echo '#include <battleship.h>'
    echo '#include <stdio.h>'
    echo 'int main(void) {'
    declarations -dD | grep -oE '\bBSHIP_\w+' | sort -u |
        grep -vxE 'BSHIP_(API|STATIC|VERSION_MINOR|VERSION_PATCH)' |
        sed 's/.*/printf("& %td\\n", (ptrdiff_t)(&));/'
    echo '}'
} | $CC -I "$headers" -x c -o "$work/print-constants" -
"$work/print-constants" >"$work/constants.txt"

abidw --headers-dir "$headers" --drop-private-types --exported-interfaces-only \
    --no-architecture --no-corpus-path --no-comp-dir-path --no-elf-needed --no-show-locs \
    --short-locs --type-id-style hash --out-file "$work/libbattleship.abi" "$library"
sed -n "s/.*<function-decl .*elf-symbol-id='\(\w*\).*/\1/p" "$work/libbattleship.abi" | sort -u |
    diff "$work/exported" - || fail "there is no debug info for these functions"

if [ "$action" = record ]; then
    cp "$work/constants.txt" "$work/libbattleship.abi" "$baseline"
    echo "Recorded the baseline in $baseline."
    exit
fi

advice="if that only adds to the interface, run 'make abi-baseline'"
diff "$baseline/constants.txt" "$work/constants.txt" ||
    fail "the constants differ from the baseline (<); $advice"

# A struct may grow, so each is cut back to its size in the baseline. abidiff's own suppression for
# appended members would hide other changes to the same struct.
awk -F "'" '
    $1 ~ /<class-decl name=/ && $3 ~ /size-in-bits/ {
        if (NR == FNR)
            size[$2] = $4 + 0
        else if ($2 in size && $4 + 0 > size[$2]) {
            end = size[$2]
            sub(/size-in-bits=.[0-9]*./, "size-in-bits=" FS end FS)
        }
    }
    NR == FNR { next }
    end && /<data-member/ && $4 + 0 >= end { appended = 1 }
    /<\/class-decl>/ { end = appended = 0 }
    !appended
' "$baseline/libbattleship.abi" "$work/libbattleship.abi" >"$work/cut.abi"

# What is harmless to a binary, such as a renamed member, still breaks source.
abidiff --harmless --no-default-suppression "$baseline/libbattleship.abi" "$work/cut.abi" ||
    fail "the functions or types differ from the baseline; $advice"
echo "PASS: $(wc -l <"$work/exported") functions and $(wc -l <"$work/constants.txt") constants" \
    "match the baseline"
