#!/bin/sh
# Records on disk: saved, listed, replayed, raced against and cleared out.
. tests/e2e/lib.sh
. tests/e2e/daily.sh

folder=$XDG_STATE_HOME/amazeng
count() { find "$folder" -type f \( -name '*.race' -o -name '.draft-*' \) 2>/dev/null | wc -l; }
has_count() { [ "$(count)" -eq "$1" ]; }

# win OPTIONS: a short race against a bot, and out.
win() {
    window ana 100x24 "${2:-} '$AMAZENG' solo --name ana --size 5x4 --seed 42 --countdown 0 --bot easy $1"
    shows ana 'seed 42'
    press ana ssdsddd
    shows ana 'You won'
}

exits 1 'there is no race in .* yet' replay --check
win --no-record
press ana q
shows ana '^exit 0'
[ ! -e "$XDG_STATE_HOME" ] || fail "--no-record wrote something"
ok "--no-record writes nothing"

serve --size 5x4 --seed 42 --countdown 0
window guest 80x24 "'$AMAZENG' join --guest 127.0.0.1:$port"
shows guest 'What is your name'
press guest Enter
shows guest 'The goal: be first out' 'not in the queue' 'enter race'
press guest Enter
shows guest 'seed 42'
press guest ssdsddd
shows guest 'You won'
press guest q
shows guest '^exit 0'
[ ! -e "$XDG_STATE_HOME" ] || fail "a guest wrote something"
ok "a guest writes nothing"

for obstacle in 'XDG_STATE_HOME=/dev/null/state' 'ulimit -f 0;'; do
    win '' "$obstacle"
    shows ana 'Race not saved'
    press ana r
    shows ana 'arrows move' 'seed 42'
    press ana ssdsddd
    shows ana '2 - 0'
    ! is_showing ana 'not saved' || fail "it warned twice"
    has_count 0 || fail "part of a record was left"
    ok "a disk that refuses costs one warning: $obstacle"
done

win ''
eventually has_count 1
exits 0 '^ana beat easy bot in .* s, on 5x4 dfs, seed 42' replay --check
exits 0 '^1 race in .*: 1 won, 0 lost' replay --list
exits 0 '^best on 5x4 dfs.*: .* 7 steps' replay --list
window replay 80x24 "'$AMAZENG' replay"
shows replay 'You won' 'speed 1x'
press replay ,
shows replay 'space play' '@ +EXIT +▶'
press replay . . +
shows replay 'You won' 'speed 2x'
press replay q
shows replay '^ana beat easy bot' '^exit 0'
ok "a race is saved, checked, listed and replayed"

mailed="$work/la carrera de José.race"
{
    printf '\357\273\277'
    sed 's/$/  \r\n/' tests/data/format-1.race
} >"$mailed"
exits 0 '^José beat 李明 in 4.12 s, on 19x10 dfs, seed 1, 2026-12-25.$' replay --check "$mailed"
sed '9s/AT 0 0/AT 0 1/' tests/data/format-1.race >"$work/altered"
exits 1 'altered: line 9: .*wall' replay --check "$work/altered"
exits 1 'over 16 MiB' replay --check /dev/zero
exits 1 'cannot read it: No such file' replay --check "$work/missing"
exits 1 'cannot read it: Is a directory' replay --check "$work"
ok "records that have travelled, and files that are not records"

# tiny DATE FINISH-MS
tiny() {
    printf '%s\n' "AMAZENG-RACE 1 $1" 'MATCH 1 0 bo cy size=2x2 countdown=0 pace=30' 'GO 1 4a0079f8' \
        'AT 0 0 1 1 30' "AT 0 1 1 2 $2" "RESULT 0 exit $2 1 0"
}
tiny 2020-01-01T00:00:00Z 60 >"$work/ghost.race"
player ana "solo --ghost '$work/ghost.race' --countdown 0"
shows ana "bo's ghost" '& +▶'
press ana sd
shows ana 'You lost, out in .* s' " s behind bo's ghost"
sed '/^AT 0 1 1/d; s/exit/forfeit/' "$work/ghost.race" >"$work/forfeit.race"
exits 1 'cannot be a ghost: its winner did not reach the exit' solo --ghost "$work/forfeit.race"
ok "a ghost's finish does not end the run"

player ana 'solo --daily --countdown 0'
shows ana 'the clock'
solve_daily ana "$port"
shows ana 'Finished in' 'amazeng daily'
press ana r
shows ana "ana's ghost"
press ana C-c
shows ana '^amazeng daily 2[0-9-]{9}: first try [0-9.]+ s, best [0-9.]+ s in [0-9]+ steps, 2 tries$'
player past 'solo --daily --date 2020-12-24 --countdown 0'
shows past 'the clock .* daily 2020-12-24'
press past C-c
! grep -q 2020-12-24 "$XDG_STATE_HOME/amazeng/player/daily" || fail "a past day is in the log"
player again "solo --daily --date $(date -u +%F) --countdown 9"
shows again "ana's ghost" ' s to beat'
press again C-c
shows again '^exit 0'
ok "the daily maze is against the clock, then against your best"

tiny 2026-19-39T29:00:00Z 60 >"$work/undated"
exits 1 'undated: line 1: the date' replay --check "$work/undated"
ok "a date that the calendar lacks is a fault"

rm -r "$folder"
mkdir "$folder"
tiny 2020-01-01T00:00:00Z 10000 >"$folder/first.race"
tiny 2020-01-02T00:00:00Z 20000 | sed '/^MATCH/s/$/ trial=1 chosen=1/' >"$folder/retry.race"
exits 0 '^best on 2x2 .*seed 1: 10.00 s' replay --list
! "$AMAZENG" replay --list | grep '^best.*20.00 s' || fail "a slower retry is listed as a best"
ok "a retry has to beat the first run to be the best on its seed"

rm -r "$folder"
mkdir "$folder"
for i in $(seq 100 309); do
    tiny 2020-01-01T00:00:00Z "$i" >"$folder/2020-01-01T000000-000$i-0123abcd.race"
done
tiny 2019-01-01T00:00:00Z 999 >"$folder/keep me.race"
echo notes >"$folder/2019-01-01T000000-000000-0123abcd.race"
win ''
eventually has_count 203 || fail "$(count) files are left"
for kept in 2020-01-01T000000-000100-0123abcd 2020-01-01T000000-000111-0123abcd 'keep me'; do
    [ -f "$folder/$kept.race" ] || fail "$kept is gone"
done
ok "the newest 200, the best, and what is not ours are kept"
