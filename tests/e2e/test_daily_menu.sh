#!/bin/sh
# Today's maze from the menu, at home and on a server.
. tests/e2e/lib.sh
. tests/e2e/daily.sh

logs=$XDG_STATE_HOME/amazeng/player

# The cases take one day for granted.
while [ "$(date -u +%H%M)" = 2359 ]; do sleep 1; done

# Esc does nothing just after a result. Once too often, it opens a box that the next one closes.
# shellcheck disable=SC2317 # called by eventually
is_at_menu() {
    { is_showing ana '1-day streak' && is_showing ana 'You: 1st of 1'; } ||
        { press ana Escape && sleep 0.3 && return 1; }
}

serve --countdown 0
player ana "join 127.0.0.1:$port"
shows ana "Today's maze +not run yet" '1st nobody yet' '(h|min) left' 'in the queue, '
press ana Down Enter
solve_daily ana "$port"
shows ana 'You are 1st of 1' "amazeng daily $(date -u +%F): first try" 'enter practise'
status_has 'waiting=1' || fail "the try lost the place in the queue"
eventually is_at_menu || fail "the menu lacks the try: $(screen ana)"
eventually status_has 'waiting=1' || fail "the place in the queue is lost"
press ana C-c
shows ana "^amazeng daily .* s; amazeng join 127.0.0.1:$port$"
ok "a first try ranks, goes into the log, and keeps the place in the queue"

player bo "join 127.0.0.1:$port"
shows bo '1st ana' 'You: no place today'
press bo Down Enter
solve_daily bo "$port"
shows bo 'Not counted: practice'
eventually grep -q 'tries=2 ' "$logs/daily" || fail "the practice was not logged"
ok "one who has seen the maze practises, under any name"

yesterday=$(TZ=UTC+24 date +%F)
window guest 80x24 "'$AMAZENG' join --guest 127.0.0.1:$port"
shows guest 'What is your name'
press guest dee Enter
shows guest "Daily maze +yesterday's, as practice" "You: yesterday's maze only"
press guest Down Enter
shows guest " daily $yesterday"
solve_daily guest "$port" day=yesterday
shows guest 'Not counted: practice' "amazeng daily $yesterday"
ok "a guest who is not remembered gets yesterday's maze"

exits 0 "^best on 19x10 dfs, daily $(date -u +%F): " replay --list
ok "the list of races names the daily maze by its date"

window home 80x24 "'$AMAZENG'"
shows home "Today's maze +[0-9.]+ s, 1-day streak, [0-9]+ (h|min) left"
press home End Up Enter Down Right
shows home "< glide >"
press home Escape
shows home "[>▶] Race options"
press home Home
shows home "Today's maze +glide: not run yet"
press home Down Enter
shows home 'One key glides you'
eventually grep -qs tries=1 "$logs/daily-glide" || fail "the glide try was not logged"
player cy 'solo --daily --mode glide --countdown 0'
eventually grep -qs tries=2 "$logs/daily-glide" || fail "solo did not run glide's maze"
grep -q 'tries=2 ' "$logs/daily" || fail "the classic log changed: $(cat "$logs/daily")"
ok "glide has a daily maze and a log of its own"

# This case is for the plain build only: AddressSanitizer allows no library before its own.
if ! grep -q __asan_init "$AMAZENG" && has faketime; then
    printf 'AMAZENG-DAILY 1\n2026-03-14 tries=1 best=900 steps=9\n' >"$logs/daily"
    rm "$logs/home"
    window home 80x24 "TZ=UTC faketime --exclude-monotonic -f '@2026-03-14 23:59:55' '$AMAZENG'"
    shows home '0.90 s, 1-day streak, 1 min left' 'not run, 1-day streak, 2[34] h left'
    ok "the home screen turns over at midnight"
fi
