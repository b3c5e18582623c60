#!/bin/sh
# Keeps the manual in step with the program.
. tests/e2e/lib.sh

commands=$("$AMAZENG" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
for command in $commands; do
    "$AMAZENG" "$command" --help | sed -n 's/^  --\([a-z-]*\).*/\1/p' | sed "s/\$/ $command/"
done | sort >"$work/program"
# Each option's entry has a line "For a, b and c." or "For every command."
awk -v all="$commands" '
    /^\.It Fl -/ { option = substr($3, 2) }
    /^For / && option {
        count = split($0 ~ /every/ ? all : substr($0, 5), words, /[^a-z]+/)
        for (i = 1; i <= count; i++)
            if (words[i] != "" && words[i] != "and") print option, words[i]
        option = ""
    }' man/amazeng.6 | sort | diff "$work/program" - || fail "amazeng.6 and --help differ"
for command in $commands; do
    grep -q "^\.It Cm $command" man/amazeng.6 || fail "amazeng.6 lacks $command"
done
ok "every option is in --help and in amazeng(6), for the same commands"

defaults=$("$AMAZENG" host --help | sed -n 's/^  --\([a-z-]*\) .*(\([0-9a-z]*\))$/\1=\2/p')
for default in ${defaults:?}; do
    sed -n "/^\.It Fl -${default%=*} /,/^\.\(It\|El\)/p" man/amazeng.6 | tr '\n' ' ' |
        grep -qE "default is ${default#*=}\b|\b${default#*=}[ ,(]+the default" ||
        fail "amazeng.6 does not give the default $default"
done
ok "every default in --help is the one in amazeng(6)"

serve --countdown 0
window ana 64x40 "'$AMAZENG' join 127.0.0.1:$port"
shows ana Waiting
press ana '?'
shows ana 'leave at once'
keys=$(screen ana | sed -n 's/^│ \([a-z][a-z-]*\)  .*/\1/p')
for key in ${keys:?}; do
    grep -qi "^\.It Ic \(.* , \)\?$key\b" man/amazeng.6 || fail "amazeng.6 lacks the key $key"
done
ok "every key on the help screen is in amazeng(6)"

verbs=$(sed -n 's/^ *{VERB_[A-Z_]*, "\([A-Z]*\)".*/\1/p' src/wire/*.c)
for verb in ${verbs:?}; do
    grep -q "^\.It Ic $verb\b" man/amazeng-protocol.7 || fail "amazeng-protocol.7 lacks $verb"
done
sed -n '/^#/!s/ [^ ]*$//p' tests/data/maze-vectors.txt >"$work/vectors"
grep -E '^[0-9]+x[0-9]+ ' man/amazeng-protocol.7 | tr -s ' ' | diff "$work/vectors" -
ok "every verb and every vector is in amazeng-protocol(7)"

for folder in src/*/ src/*/*/; do
    folder=${folder#src/}
    grep -q "^\.It ${folder%/} Ta " man/amazeng-internals.7 || fail "amazeng-internals.7 has no row for $folder"
done
paths=$(grep -oE '(^| )(src|include|tests|man)/[a-zA-Z0-9_./*-]*[a-z0-9*]' man/amazeng-internals.7)
for path in ${paths:?}; do
    [ -e "$path" ] || fail "amazeng-internals.7 names $path, which does not exist"
done
ok "amazeng-internals(7) has every folder, and every path in it exists"

# groff 1.23 takes an apostrophe in a width for the end of that width, and mis-sets the list.
! grep -n "^\.B[dl] .*'" man/*.[678] || fail "a list's width has an apostrophe"
ok "no width in the manuals has an apostrophe"

line=$(sed -n 's/.*amazeng-server\.8#L\([0-9]*\).*/\1/p' README.md)
[ "$(sed -n "${line:?}p" man/amazeng-server.8)" = '.Sh A PUBLIC SSH SERVER' ] ||
    fail "the README's link to line $line of amazeng-server.8 misses its section"
ok "the README links to the steps for a public server"

opens_with_comment() { head -n 1 "$1" 2>/dev/null | grep -q '^/\*'; }
for file in include/amazeng/*.h src/*/*.[ch] src/*/*/*.[ch]; do
    opens_with_comment "$file" || opens_with_comment "${file%.c}.h" ||
        opens_with_comment "include/amazeng/$(basename "$file" .c).h" ||
        fail "neither $file nor its header opens with a comment"
done
ok "every source file, or its header, opens with a comment"
