#!/bin/sh
# A block of code after `<!-- listing: FILE -->` is a run of FILE's lines, indentation aside. So the
# manual quotes only code that is compiled and run, and every block of C must be such a listing.
set -eu

cd "${srcdir:?}"
find . doc -maxdepth 1 -name '*.md' -exec awk '
    function trimmed(line) {
        sub(/^[ \t]+/, "", line)
        return line "\n"
    }
    function contents(file,    line, text) {
        text = "\n"
        while ((getline line < file) > 0)
            text = text trimmed(line)
        close(file)
        return text
    }
    function fault(cause) {
        print FILENAME ":" start ": " cause
        failed = 1
    }
    /^<!-- listing: / { source = $3 }
    /^```/ && !start {
        start = FNR
        block = "\n"
        if ($0 == "```c" && !source)
            fault("this C is quoted from no file")
        next
    }
    /^```/ {
        if (source && !index(contents(source), block))
            fault("this listing is not in " source)
        start = source = ""
    }
    start { block = block trimmed($0) }
    END { exit failed }
' {} +
