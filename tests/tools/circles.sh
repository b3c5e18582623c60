#!/bin/sh
# circles.sh OBJECT...: fails if source files use one another in a circle.
# A function that is named in data does not count, so a table of handlers makes no circle.
set -eu

symbols() {
    nm -A --defined-only --extern-only "$@" | awk '{ sub(/:.*/, "", $1); print "defines", $1, $3, $2 }'
    objdump -r "$@" | awk '
        / file format / { object = $1; sub(/:$/, "", object) }
        /^RELOCATION RECORDS/ { place = /\[\.text/ ? "code" : /\[\.data/ ? "data" : "" }
        place && NF == 3 { sub(/[-+]0x.*/, "", $3); print place, object, $3 }'
}

# Each line is "USER USED SYMBOL".
uses=$(symbols "$@" | awk '
    $1 == "defines" { home[$3] = $2; is_function[$3] = $4 == "T"; next }
    $3 in home && home[$3] != $2 && !($1 == "data" && is_function[$3]) { print $2, home[$3], $3 }' |
    sed 's|[^ ]*\(src/[^ ]*\)\.o|\1.c|g' | sort -u)
[ -n "$uses" ] || { echo "circles.sh found no file that uses another" && exit 1; }

# Shows each use from which the user can be reached again.
echo "$uses" | awk '
    { use[NR] = $0; files[$1]; files[$2]; reaches[$1, $2] }
    END {
        for (via in files) for (from in files) if ((from, via) in reaches)
            for (to in files) if ((via, to) in reaches) reaches[from, to]
        for (i = 1; i <= NR; i++) {
            split(use[i], part)
            if ((part[2], part[1]) in reaches) {
                print "in a circle:", part[1], "uses", part[3], "of", part[2]
                failed = 1
            }
        }
        exit failed
    }'
