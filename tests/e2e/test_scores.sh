#!/bin/sh
# amazeng scores and status, and which scores files a server takes.
. tests/e2e/lib.sh

sample=tests/data/format-1.scores
file=$work/club.scores

# prints OPTIONS <<END: scores prints exactly this, with tabs for the spaces.
prints() {
    tr ' ' '\t' >"$work/expected"
    "$AMAZENG" scores "127.0.0.1:$port" "$@" | diff "$work/expected" - || fail "scores $*"
}

# refused FILE PATTERN: a server will not start on it, and leaves it as it was.
refused() {
    cp "$1" "$work/before"
    exits 1 "$2" serve --bind 127.0.0.1 --port 0 --scores "$1"
    cmp "$1" "$work/before"
}

cp "$sample" "$file"
serve --scores "$file"
prints --all <<END
rank name wins losses draws rating
1 ana 4 1 0 1544
2 李明 1 1 1 1500
3 bo 1 2 1 1487
4 José 1 3 0 1469
END
prints --arena <<END
rank name wins losses draws points
1 ana 3 0 0 8
2 李明 1 1 0 2
3 bo 1 1 0 2
4 José 0 3 0 0
END
exits 2 'give one' scores "127.0.0.1:$port" --all --arena
ok "scores prints the tables of a file, tab-separated"

window all 80x24 "'$AMAZENG' scores 127.0.0.1:$port --all"
looks all <<END
All time
  rank  name   wins  losses  draws  rating
     1  ana       4       1      0    1544?
     2  李明      1       1      1    1500?
     3  bo        1       2      1    1487?
     4  José      1       3      0    1469?
Ties: more wins, fewer losses, more draws, then who got there first.
? marks a provisional rating.
exit 0
END
ok "on a terminal the columns line up"

refused "$file" 'in use by another server'
window host 80x24 "'$AMAZENG' host --bind 127.0.0.1 --port 0 --name ana --scores '$file'"
shows host 'in use by another' 'exit 1'
ok "a second server on the same file is refused"

# To the host, a limit on the size of files is a full disk.
cp "$sample" "$work/full"
window ana 80x24 "prlimit --fsize=$(wc -c <"$sample") '$AMAZENG' host --bind 127.0.0.1 --port 0 \
    --size 2x2 --countdown 0 --name ana --scores '$work/full'"
shows ana 'join 127.0.0.1:[0-9]'
player bo "join 127.0.0.1:$(screen ana | sed -n 's/.*join 127.0.0.1:\([0-9]*\).*/\1/p')"
has_won() {
    press ana s d w d s
    is_showing ana 'You won'
}
eventually has_won || fail "ana did not win"
shows ana 'scores file cannot be written: File too large'
is_racing_again() {
    press ana r
    press bo r
    ! is_showing ana 'You won|cannot be written'
}
eventually is_racing_again || fail "there was no rematch"
eventually has_won || fail "ana did not win again"
shows ana 'scores file cannot be written'
press ana C-c
shows ana 'still cannot be written; 4 lines were lost'
cmp "$sample" "$work/full"
ok "a host is told at each result that the disk is full, and at exit what was lost"

refused tests/data/format-1.race 'line 1: this is not a scores file'
sed '4s/18930/soon/' "$sample" >"$work/bad"
refused "$work/bad" 'bad, line 4: "soon" is not a time'
exits 1 'not a plain file' serve --bind 127.0.0.1 --port 0 --scores /dev/null
exits 1 'cannot open the scores file' serve --bind 127.0.0.1 --port 0 --scores "$work/no/file"
ok "a foreign or bad file is refused, and left untouched"

{ cat "$sample" && printf '2026-12-25T20:03:00.000Z WIN bo ana exit 27'; } >"$work/torn"
serve --scores "$work/torn"
eventually grep -q 'dropped line 12' "$log" || fail "no note of the torn line: $(cat "$log")"
eventually cmp -s "$sample" "$work/torn" || fail "the torn line is still there"
ok "a torn last line is dropped, with a note"

head -c 70000 /dev/zero >"$work/zeros"
cat "$sample" "$work/zeros" "$sample" >"$work/hole"
refused "$work/hole" 'line 12: the line holds zero bytes'
cat "$sample" "$work/zeros" >"$work/tail"
serve --scores "$work/tail"
eventually cmp -s "$sample" "$work/tail" || fail "the zeros are still there"
serve --scores "$work/zeros"
eventually grep -qx 'AMAZENG-SCORES [0-9]' "$work/zeros" || fail "a file of zeros got no header"
ok "zeros from a power cut are dropped at the end of a file, and refused in the middle"

is_private() { [ -n "$(find "$1" -perm 600)" ]; }
cp "$sample" "$work/open"
chmod 664 "$work/open" "$work/bad"
serve --scores "$work/open"
eventually is_private "$work/open" || fail "others can read the scores"
refused "$work/bad" 'line 4'
! is_private "$work/bad" || fail "a refused file was changed"
ok "a server closes its file to other users"

stop() { kill "$pid" && wait "$pid"; }
logs() { eventually grep -qF -e "$1" "$log" || fail "the log lacks \"$1\": $(cat "$log")"; }
serve
stop
[ ! -e "$XDG_STATE_HOME/amazeng/server" ] || fail "--port 0 kept scores"
default=$XDG_STATE_HOME/amazeng/server/$port.scores
serve --port "$port" --size 2x2 --countdown 0
logs "scores are kept in $default"
player ana "join 127.0.0.1:$port"
player bo "join 127.0.0.1:$port"
eventually has_won || fail "ana did not win"
eventually close_windows
stop
is_private "$default" || fail "others can read the default file"
player cy "host --bind 127.0.0.1 --port $port"
shows cy 'Waiting'
exits 0 '^1.ana.1.0.0.1516$' scores --all "127.0.0.1:$port"
! status_has 'unsaved|not being kept' || fail "status reports trouble"
! is_showing cy 'are kept' || fail "the host is shown the log"
press cy C-c
shows cy '^exit'
ok "without --scores, serve and host keep one file for each port"

fixed=$port
serve --scores "$default"
holder=$pid
serve --port "$fixed"
logs "scores are not being kept: it is in use by another server: $default"
status_has '^scores are not being kept: another server' || fail "status does not say why"
stop
pid=$holder
stop
for variables in XDG_STATE_HOME=/dev/null/state '-u XDG_STATE_HOME -u HOME'; do
    # shellcheck disable=SC2086 # several words
    listener env $variables "$AMAZENG" serve --bind 127.0.0.1 --port "$fixed"
    logs 'scores are not being kept: '
    status_has '^STATS .* unsaved=no-folder$' || fail "STATS does not say why"
    status_has '^scores are not being kept: .* no folder' || fail "status does not say why"
    stop
done
window ana 80x24 "XDG_STATE_HOME=/dev/null/state '$AMAZENG' host --bind 127.0.0.1 --port $fixed"
shows ana 'scores are not being kept: Not a directory'
press ana C-c
shows ana '^exit'
ok "a server whose default file cannot be opened runs, and says why it keeps no scores"

cp "$work/bad" "$default"
exits 1 "$default, line 4" serve --bind 127.0.0.1 --port "$fixed"
cmp "$work/bad" "$default"
ok "a damaged default file is refused too"

if ! is_sanitized; then
    awk 'BEGIN {
        print "AMAZENG-SCORES 1"
        for (i = 0; i < 45000; i++) print "2026-12-25T20:00:00Z WIN w" i, "l" i, "exit 900 - ;"
    }' >"$work/large"
    timeout 30 prlimit --data=4194304 "$AMAZENG" serve --bind 127.0.0.1 --port 0 \
        --scores "$work/large" 2>&1 |
        grep -q 'not enough memory for the scores; nothing was changed' || fail "another cause is given"
    ok "running out of memory is not blamed on the file"
fi

awk -v now="$(date -u +%Y-%m-%dT%H:%M:%SZ)" 'BEGIN {
    print "AMAZENG-SCORES 1"
    print "2014-01-01T20:00:00Z WIN old older exit 900 - ;"
    for (i = 1; i <= 300; i++) print now, "WIN w" i, "l" i, "exit 900 - ;"
}' >"$work/long"
serve --scores "$work/long"
awk 'BEGIN {
    print "rank name wins losses draws"
    for (i = 1; i <= 300; i++) print i, "w" i, 1, 0, 0
    for (i = 1; i <= 300; i++) print 300 + i, "l" i, 0, 1, 0
}' | prints
ok "tonight's table comes whole, however many pages it takes"

echo 'AMAZENG-SCORES 1' >"$work/names"
printf "$(date -u +%Y-%m-%dT%H:%M:%SZ) WIN %s %s exit 900 - ;\n" '"ana' '+SUM(A1)' '@x("a")' 'a,-1' \
    007 "'bo" -cy ＝A1 "o'neil" 2pac Eee jo-jo >>"$work/names"
serve --scores "$work/names"
prints <<'END'
rank name wins losses draws
1 """ana" 1 0 0
2 "'@x(""a"")" 1 0 0
3 '007 1 0 0
4 '-cy 1 0 0
5 o'neil 1 0 0
6 Eee 1 0 0
7 '+SUM(A1) 0 1 0
8 "a,-1" 0 1 0
9 ''bo 0 1 0
10 '＝A1 0 1 0
11 2pac 0 1 0
12 jo-jo 0 1 0
END
ok "in a pipe every name is one cell of text"

serve
echo 'rank name wins losses draws points' | prints --arena
player ana "join 127.0.0.1:$port"
eventually status_has '^waiting: ana$' || fail "status does not show ana"
player bo "join 127.0.0.1:$port --room den"
player cy "watch 127.0.0.1:$port"
eventually status_has '^here: bo, in a room$' || fail "status does not show bo"
eventually status_has '^here: cy, watching$' || fail "status does not show cy"
if status_has 'den|here: ana'; then fail "status names a room, or somebody twice"; fi
ok "status adds who else is here"
