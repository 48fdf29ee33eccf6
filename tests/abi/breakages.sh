#!/bin/sh
# Breaks a copy of the amalgamation in each way that interface.sh must notice, and in one that it
# must not. Usage, beside battleship.c: breakages.sh VERSION_SCRIPT
set -eu

script=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/include"

# Usage: try WHAT VERDICT SED_SCRIPT [CFLAG]
try() {
    sed "$3" battleship.h >"$work/include/battleship.h"
    sed "$3" battleship.c >"$work/battleship.c"
    sed "$3" "$script" >"$work/map"
    if [ -n "$3" ] && cmp -s battleship.h "$work/include/battleship.h" &&
        cmp -s battleship.c "$work/battleship.c"; then
        echo "FAIL: $1: the edit no longer applies" >&2
        exit 1
    fi
    $CC "${4:--g}" -DBSHIP_NO_FAST_KERNELS -I "$work/include" -shared -fPIC "$work/battleship.c" \
        -Wl,-soname,libbattleship.so.1,--version-script="$work/map" -o "$work/library.so"

    verdict=$(sh "$(dirname "$0")/interface.sh" check "$work/library.so" "$work/include" \
        "$work/map" 2>&1) && outcome=accepted || outcome=refused
    # shellcheck disable=SC2254 # The verdict is a pattern.
    case "$outcome: $verdict" in
    $2) echo "PASS: $1 is $outcome" ;;
    *) printf 'FAIL: %s is %s:\n%s\n' "$1" "$outcome" "$verdict" >&2 && exit 1 ;;
    esac
}

try "a new private member" 'accepted: *' 's/^struct bship_game {/& int added;/'
try "a removed function" 'refused: *1 Removed*bship_seed_toss*' \
    '/bship_seed_toss.*;$/d; s/bship_seed_toss/unexported_toss/'
try "a changed signature" 'refused: *1 Changed*bship_seed_toss*' \
    's/bship_seed_toss(uint64_t/bship_seed_toss(uint32_t/'
try "a reordered struct" 'refused: *struct bship_error*offset changed*' \
    's/^    int32_t line;  *\/\*\*.*//; s/^    int32_t shot;/    int32_t shot, line;/'
try "a struct that grew and was reordered" 'refused: *struct bship_error*offset changed*' \
    's/^    int32_t line;  *\/\*\*.*//; s/^    int32_t shot;/    int32_t shot, line;/
    s/^} bship_error;/    int32_t added;\n&/'
try "a member inserted before the last" 'refused: *struct bship_error*' \
    's/^    char message\[232\];/    int32_t added;\n&/'
try "a last member made longer" 'refused: *struct bship_error*' 's/message\[232\]/message[240]/'
try "a renamed member" 'refused: *first_game*' 's/\bfirst_game\b/start/g'
try "a changed constant" 'refused: *> BSHIP_FORMAT_LIST 7*' \
    's/BSHIP_FORMAT_LIST = 1/BSHIP_FORMAT_LIST = 7/'
try "a changed macro" 'refused: *> BSHIP_NUL_TERMINATED -2*' \
    's/\(define BSHIP_NUL_TERMINATED.*\)-1/\1-2/'
try "a build without debug info" 'refused: *no debug info*' '' -g0
