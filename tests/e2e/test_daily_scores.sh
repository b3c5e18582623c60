#!/bin/sh
# amazeng scores --daily.
. tests/e2e/lib.sh

# Tries of today. If midnight is near, it waits until that has passed.
is_far_from_midnight() { [ "$(($(date +%s) % 86400))" -lt 86385 ]; }
eventually is_far_from_midnight
today=$(date -u +%Y-%m-%d)
sed "/2026-12-2[34]/d; s/T[0-9:.]*Z/T00:00:00Z/; s/2026-12-25/$today/g" \
    tests/data/format-2.scores >"$work/scores"

serve --scores "$work/scores"
"$AMAZENG" scores --daily "127.0.0.1:$port" >"$work/printed"
tr ' ' '\t' <<END | diff - "$work/printed" || fail "the table differs"
rank name seconds steps
1 José 11.200 63
2 ana 14.200 71
END
exits 2 'give one' scores "127.0.0.1:$port" --daily --all
ok "in a pipe the daily table is tab-separated"

window table 80x24 "'$AMAZENG' scores --daily 127.0.0.1:$port"
shows table "^Today's maze, $today, classic, [0-9]+ h [0-9]+ min left" \
    '^  rank  name  seconds  steps' '^     1  José   11.200     63' 'exit 0'
ok "on a terminal it has its day and mode"

kill "$pid"
wait "$pid"
serve --scores "$work/scores" --mode glide
exits 0 '^1.ana.16\.080.79$' scores --daily "127.0.0.1:$port"
ok "each mode has its own table"
