#!/bin/sh
# Release 1.1 races with today's client and server, and today's amazeng opens what it stored.
. tests/e2e/compat.sh

use_release 1.1 96b78bc
race_in_every_combination
open_its_records

folder=$XDG_STATE_HOME/amazeng

# Today's amazeng may have removed the index by now, so the release makes it again.
add_record "$old"
eventually test -d "$folder/index" || fail "1.1 made no index"
add_record "$AMAZENG"
exits 0 '^5 races in .*: 5 won' replay --list
ok "the index that 1.1 leaves hides no record, and doubles none"

# solve NAME: runs the maze in a window of the release. One with a chosen seed would not count.
solve() {
    shows "$1" ' seed [0-9]'
    press "$1" "$(route --seed "$(screen "$1" | sed -n 's/.* seed //p')")"
}

scores=$work/club.scores
listener "$old" serve --bind 127.0.0.1 --port 0 --countdown 0 --scores "$scores"
window ana 80x24 "'$old' join 127.0.0.1:$port --name ana --no-record"
window li 80x24 "'$old' join 127.0.0.1:$port --name 李明 --no-record"
solve ana
shows ana 'You won'
"$old" scores "127.0.0.1:$port" --all >"$work/expected"
grep -q 李明 "$work/expected" || fail "the race did not count: $(cat "$work/expected")"
kill "$pid"
wait "$pid"
serve --scores "$scores"
"$AMAZENG" scores "127.0.0.1:$port" --all | diff "$work/expected" - || fail "the table differs"
ok "the scores file of 1.1 gives the same table"

kill "$pid"
wait "$pid"
{ echo 'AMAZENG-SCORES 2' && grep -e TRY -e FINISH tests/data/format-2.scores; } >>"$scores"
if timeout 5 "$old" serve --bind 127.0.0.1 --port 0 --scores "$scores" 2>&1 | grep listening; then
    fail "1.1 took a file of format 2"
fi
(cd "$work" && cp club.scores scores && sh) <<END
$(sed -n '/^awk .BEGIN/,/scores-1\.1/p' man/amazeng-server.8)
END
listener "$old" serve --bind 127.0.0.1 --port 0 --scores "$work/scores-1.1"
"$AMAZENG" scores "127.0.0.1:$port" --all | diff "$work/expected" - || fail "the table differs"
exits 1 'too old to have a daily maze' scores "127.0.0.1:$port" --daily
serve
ok "the manual's way back to 1.1 keeps the table"

# Over all days, since midnight may come between the two.
daily_tries() { awk -F 'tries=' '{ tries += $2 } END { print tries }' "$folder/player/daily"; }
has_tried_again() { [ "$(daily_tries)" -eq 2 ] || { press again s d && return 1; }; }

window daily 80x24 "'$old' solo --daily --countdown 0"
solve daily
shows daily 'Finished in'
eventually grep -q first= "$folder/player/daily" || fail "1.1 did not log its finish"
times=$(sed -n 's/.* first=/first=/p' "$folder/player/daily")
window again 80x24 "'$AMAZENG' solo --daily --countdown 0"
eventually has_tried_again || fail "the try was not added: $(cat "$folder/player/daily")"
grep -q "$times" "$folder/player/daily" || fail "the times were lost: $(cat "$folder/player/daily")"
ok "the daily log of 1.1 is added to, and keeps its times"

window home 80x24 "'$old'"
shows home '> Race a bot'
press home e m b b Down Down Down Enter "127.0.0.1:$port" Enter
eventually status_has 'clients=1' || fail "1.1 did not join: $(screen home)"
eventually grep -q "$port" "$folder/player/home" || fail "1.1 did not remember the server"
window today 80x24 "'$AMAZENG'"
shows today hard glide small "127.0.0.1:$port"
ok "the home screen has the choices that were made in 1.1"

"$AMAZENG" maze --size 2x2 | grep -q '┌' || fail "a maze is in ASCII before that is set"
window home 80x24 "'$old'"
shows home 'Settings'
press home Down Down Down Down Down Enter
shows home '> Name'
press home Down Down Down Down Down Enter
shows home '> ASCII +on'
eventually grep -q ascii "$XDG_CONFIG_HOME/amazeng/config" || fail "1.1 did not save the setting"
exits 0 '^\+---' maze --size 2x2
ok "a setting that was saved by 1.1 holds"

listener "$old" serve --bind 127.0.0.1 --port 0
player ana "join 127.0.0.1:$port"
shows ana 'Race anyone' 'ana \(you\)'
! is_showing ana "Today's maze" || fail "the daily maze is offered: $(screen ana)"
ok "a 1.1 server has no daily maze in its menu"
