#!/bin/sh
# The catalogue holds all of the library's English and nothing unused, and its reasons stay fixed.
set -eu
export LC_ALL=C

cd "${srcdir:?}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0

# Usage: none WHAT FINDINGS
none() {
    [ -z "$2" ] || { printf 'FAIL: %s:\n%s\n' "$1" "$2" >&2 && status=1; }
}

# A line for each entry: its reason, its status and its number of arguments.
printf '#include "base/catalogue.h"\n#define X(r, s, e) @ #r #s e\nBSHIP_CATALOGUE(X)\n' |
    ${CC:?} -E -P -I include -I lib -x c - | tr '@' '\n' | awk '/^ "/ {
        for (count = 0; index($0, "{" count "}"); count++)
            ;
        gsub(/"/, "")
        print $1, $2, count
    }' | sort >"$work/catalogue"
none "the reasons differ from those pinned (<)" "$(diff tests/base/reasons.txt "$work/catalogue")"

# The rest of the library on one line, without its comments.
find lib -name '*.[ch]' ! -name catalogue.h -exec cat {} + | tr '\n' ' ' |
    sed -E "s/'(\\\\?\")'/0/g; s,(\"([^\"\\\\]|\\\\.)*\")|/\\*([^*]|\\*+[^*/])*\\*+/,\\1,g" >"$work/code"

none "English outside the catalogue" "$(grep -oE '"([^"\\]|\\.)*"' "$work/code" |
    grep -E '[a-z]{2,},? [a-z]+,? [a-z]{2,}' | grep -v '^"[^ ]* [^ ]* [^ ]*\\n"$' || true)"

sed -E 's/"([^"\\]|\\.)*"/0/g' "$work/code" |
    sed -E 's/BSHIP_(REFUSE|REFUSE_AT|MESSAGE)\(|BSHIP_REASON_/\
&/g' >"$work/uses"
none "entries misused" "$(awk '
    NR == FNR { wanted[$1] = $3; own[$1] = $1 == $2 || $1 ~ /^(OK|NULL_POINTER)$/; next }
    match($0, /^BSHIP_REASON_[A-Z0-9_]+/) { used[substr($0, 14, RLENGTH - 13)] = 1 }
    /^BSHIP_(REFUSE|REFUSE_AT|MESSAGE)\(/ {
        call = substr($0, index($0, "(") + 1)
        while (sub(/\([^()]*\)|\{[^{}]*\}/, "", call) && call !~ /^[^({]*\)/)
            ;
        count = split(substr(call, 1, index(call, ")") - 1), part, / *, */)
        at = /^BSHIP_REFUSE_AT/ ? 3 : /^BSHIP_REFUSE/ ? 2 : 1
        gsub(/ /, "", part[at])
        used[part[at]] = 1
        if (part[at] in wanted && count - at != wanted[part[at]])
            print part[at] " takes " wanted[part[at]] " arguments, not " count - at
    }
    END {
        for (reason in wanted)
            if (!used[reason] && !own[reason])
                print reason " is never used"
    }' "$work/catalogue" "$work/uses")"

exit $status
