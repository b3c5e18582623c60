#!/bin/sh
# What each release stored still opens. A folder tests/data/release-N has the files that the release
# wrote, and in races.txt and scores.txt what it printed for them.
. tests/e2e/lib.sh

# Over all days, since the sample's day has passed.
has_two_tries() { [ "$(awk -F 'tries=' '{ n += $2 } END { print n }' "$1")" -eq 2 ]; }

folder=$XDG_STATE_HOME/amazeng
for sample in tests/data/release-*; do
    rm -rf "$XDG_STATE_HOME" "$XDG_CONFIG_HOME"
    mkdir -p "$XDG_STATE_HOME" "$XDG_CONFIG_HOME/amazeng"
    cp -R "$sample/amazeng" "$folder"

    for record in "$folder"/*.race; do "$AMAZENG" replay --check "$record"; done >"$work/checked"
    # Those releases printed the seed of the daily maze, which is the one race run alone.
    sed -E '/ got out in /s/seed [0-9]+, ([0-9-]+)/daily \1, \1/' "$sample/races.txt" |
        diff - "$work/checked" || fail "the records of $sample read differently"
    exits 0 "^$(grep -c . "$sample/races.txt") races? in " replay --list
    exits 0 '^best on 19x10 dfs: 1\.[0-9]+ s' replay --list
    ok "the records of ${sample##*/} are checked and listed"
    [ -e "$sample/scores" ] || continue # 1.0 stored only records

    cp "$sample/scores" "$work/scores"
    serve --scores "$work/scores"
    "$AMAZENG" scores "127.0.0.1:$port" --all | diff "$sample/scores.txt" - ||
        fail "the scores of $sample give another table"
    kill "$pid"
    wait "$pid"

    cp "$sample/config" "$XDG_CONFIG_HOME/amazeng"
    exits 0 '^\+---' maze --size 2x2
    window home 80x24 "'$AMAZENG'"
    shows home 'hard, glide, small' "$(sed -n 's/^server = //p' "$sample/amazeng/player/home")"

    player daily "solo --daily --countdown 0"
    eventually has_two_tries "$folder/player/daily" || fail "no try was added to the daily log"
    grep -q 'first=2730 best=2730 steps=91' "$folder/player/daily" || fail "its times were lost"
    ok "the scores, settings, home choices and daily log of ${sample##*/} open"
done
