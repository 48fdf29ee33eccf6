# Joins C files, putting each of the library's own includes in its place: a header the first time
# that it is named, and a kernel every time.
#
#     awk -v lib=FOLDER -f join.awk FILE...

function join(path, name,    line, quoted) {
    printf "\n/* ---- %s ---- */\n\n", name
    while ((getline line < path) > 0) {
        if (line ~ /^#include "/) {
            split(line, quoted, "\"")
            if (quoted[2] ~ /\.inc$/ || !seen[quoted[2]]++)
                join(lib "/" quoted[2], quoted[2])
        } else if (line != "#include <battleship.h>") {
            print line
        }
    }
    close(path)
}

BEGIN {
    for (i = 1; i < ARGC; i++)
        join(lib "/" ARGV[i], ARGV[i])
}
