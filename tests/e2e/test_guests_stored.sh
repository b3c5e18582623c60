#!/bin/sh
# The guests' folders and scores that releases stored, and where a guest's secret goes.
. tests/e2e/lib.sh

# The whole test has to fall on one day.
while [ "$(date -u +%H%M)" -ge 2358 ]; do sleep 1; done

root=$work/guests
jose=SHA256:Xq3/b8VnK+1dRzt0cWmE5yLh7uAs2oJf9GpiT4NxYkc

# open_sample FOLDER: serves a copy of it, moved to the start of today.
open_sample() {
    rm -rf "$root"
    cp -RP "$1" "$root"
    today=$(date -u +%F)
    for file in scores names/josé/player/daily; do
        sed -E "s/2026-12-30/$today/g; s/T[0-9:]{8}/T00:00:00/" "$1/$file" >"$root/$file"
    done
    serve --scores "$root/scores"
}

# visit WINDOW IDENTITY [HOST]
visit() {
    window "$1" 80x24 "'$AMAZENG' join --guest --remember '$root' --identity $2 ${3:-127.0.0.1}:$port"
}

has_all() { shows "$1" "$2 \(you\)" '1-day streak' 'You: 1st of 1' 'Your races +2 races'; }
table() { "$AMAZENG" scores "127.0.0.1:$port" --all; }

rename() {
    select_row "$1" Settings
    press "$1" Enter
    shows "$1" 'Keys +zqsd'
    press "$1" Enter C-u "$2" Enter
    shows "$1" "Name +$2"
    press "$1" Escape
}

open_sample tests/data/guests-1.2
visit far $jose 0.0.0.0 # which reaches this server, and is not a loopback address
has_all far José
! grep -q GUEST "$root/scores" || fail "the secret was sent"
ok "a secret is sent only to a loopback address"

open_sample tests/data/guests-1.2
visit first $jose
has_all first José
table | diff tests/data/guests-1.2/scores.txt - || fail "the table has changed"
rename first Pepe
has_all first Pepe
eventually close_windows
kill "$pid"
wait "$pid"
first_log=$log
serve --scores "$root/scores"
visit again $jose
has_all again Pepe
sed s/José/Pepe/ tests/data/guests-1.2/scores.txt >"$work/expected"
table | diff "$work/expected" - || fail "the rating did not follow"
[ "$(grep -c 'GUEST.*José.*José' "$root/scores")" -eq 1 ] || fail "not one claim: $(cat "$root/scores")"
secret=$(sed -n 's/^secret = //p' "$root/names/pepe/secret")
[ "$(grep -rl "$secret" "$work" | sed 's|.*/||' | sort | xargs)" = 'scores secret' ] ||
    fail "the secret is in: $(grep -rl "$secret" "$work")"
grep -q 'arrived José' "$first_log" || fail "there was no log to search"
ok "a guest of 1.2 keeps their name, rating, daily place, streak, settings and races"

visit stranger stranger
shows stranger 'What is your name'
press stranger jo Enter
shows stranger 'jo \(you\)'
ok "the earlier name that 1.2 kept for a guest is free"

mkdir "$root/guests/mixed"
echo 'name = Mαx' >"$root/guests/mixed/config"
ln -s ../guests/mixed "$root/names/mαx"
visit near mixed
visit far mixed 0.0.0.0
shows near 'Mαx \(you\)'
shows far 'What is your name'
ok "a guest whose name from 1.2 mixes scripts keeps it, or with no secret is asked for another"

open_sample tests/data/guests-1.3
for identity in $jose laptop; do
    visit known "$identity"
    has_all known José
    eventually close_windows
done
[ "$(grep -c GUEST "$root/scores")" -eq 1 ] || fail "the secret was not known: $(cat "$root/scores")"
ok "a stored secret and an added key open"
