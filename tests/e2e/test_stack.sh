#!/bin/sh
# Every subcommand on a stack of 128 KiB, with the mazes that need the most of it.
. tests/e2e/lib.sh

if ! is_sanitized; then
    printf '#!/bin/sh\nulimit -s 128 && exec "%s" "$@"\n' "$AMAZENG" >"$work/amazeng"
    chmod +x "$work/amazeng"
    AMAZENG=$work/amazeng
fi

player ana 'solo --daily --countdown 0'
shows ana 'arrows move'
press ana C-c
shows ana '^exit 0'
grep -q tries=1 "$XDG_STATE_HOME/amazeng/player/daily" || fail "the try is not in the log"
ok "the daily maze"

for kind in dfs kruskal wilson; do
    rules="--size 100x100 --maze $kind --loops 10"
    # shellcheck disable=SC2086 # several words
    exits 0 'steps: ' maze --solve $rules
    player ana "solo --bot expert --countdown 0 $rules"
    player bo "host --bind 127.0.0.1 --port 0 --countdown 0 --scores '$work/scores' $rules"
    shows bo 'join 127.0.0.1:[0-9]'
    address=$(screen bo | sed -n 's/.*join \(127.0.0.1:[0-9]*\).*/\1/p')
    window cy 80x24 "AMAZENG_SERVER=$address '$AMAZENG' --name cy"
    shows cy 'Join a game'
    press cy Down Down Down Enter
    window guest 80x24 "'$AMAZENG' join --guest --remember '$work' --identity key $address"
    shows guest 'name'
    player di "watch $address"
    for name in ana bo cy; do shows $name 'arrows move'; done
    shows di 'bo.*cy|cy.*bo'
    exits 0 '^racing' status "$address"
    exits 0 '^rank' scores "$address"
    for name in ana di cy bo; do
        press $name C-c
        shows $name '^exit 0'
    done
    ok "the largest $kind maze, printed, alone, hosted, joined from home and watched"
done

player ana 'solo --size 100x100 --maze kruskal --seed 1 --countdown 0 --pace 0'
shows ana 'arrows move'
press ana "$(route --size 100x100 --maze kruskal --seed 1)"
shows ana 'You won'
press ana C-c
shows ana '^exit 0'
exits 0 'ana beat' replay --check
exits 0 100x100 replay --list
window replay 80x24 "'$AMAZENG' replay"
shows replay 'speed 1x'
window home 80x24 "'$AMAZENG'"
shows home 'Your races'
press home Down Down Down Down Enter
shows home '100x100.*won|won.*100x100'
ok "a race is saved, checked, replayed and listed"

serve --countdown 0
mkdir -p "$work/full/guests"
(cd "$work/full/guests" && seq 20000 | xargs mkdir)
guest="'$AMAZENG' join --guest --remember '$work/full' 127.0.0.1:$port --identity"
window first 80x24 "$guest first --room alone"
window second 80x24 "$guest second"
for name in first second; do
    shows $name 'What is your name'
    press $name $name Enter
    shows $name 'Your races'
done
select_row first Settings
press first Enter
select_row first 'Add another computer'
press first Enter
shows first ' link '
link=$(screen first | grep -o 'link [0-9a-z-]*')
eventually close_windows
window again 80x24 "SSH_ORIGINAL_COMMAND='$link' $guest second"
shows again 'Go on'
press again y Enter
shows again 'has been added'
ok "a newcomer gets a place among 20,000 guests, and adds a computer"
