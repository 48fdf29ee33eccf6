#!/bin/sh
# A layer includes only itself and those before it, so no strategy can so much as name a board's
# insides. Nothing outside the library and its tests includes a private header.
# bship_chart_check() lives with its handle, but belongs to the layer that it calls.
set -eu

cd "${srcdir:?}"
find lib examples -name node_modules -prune -o \( -name '*.[ch]' -o -name '*.inc' \) -exec awk '
    BEGIN {
        layers = split("base rules fleet chart solver count deal strategy game text kernels", order)
        for (i = 1; i <= layers; i++)
            rank[order[i]] = i
    }
    function fault(cause) {
        print FILENAME ":" FNR ": " cause
        failed = 1
    }
    function in_library(header,    line, found) {
        found = (getline line < ("lib/" header)) > 0
        close("lib/" header)
        return found
    }
    FNR == 1 {
        split(FILENAME, path, "/")
        if (path[1] == "lib" && !(path[2] in rank))
            fault("this folder is not a layer")
    }
    /^ *# *include/ {
        split($0, quoted, /["<>]/)
        split(quoted[2], included, "/")
        if (path[1] != "lib") {
            if (in_library(quoted[2]) || quoted[2] ~ /(^|\/)lib\//)
                fault(quoted[2] " is private to the library")
        } else if (included[1] in rank) {
            if (rank[included[1]] > rank[FILENAME ~ /^lib\/chart\/check\./ ? "count" : path[2]])
                fault(path[2] " includes the later layer " included[1])
        } else if (/"/) {
            fault(quoted[2] " is not named from its layer")
        }
    }
    END { exit failed }
' {} +
