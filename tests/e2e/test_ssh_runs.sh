#!/bin/sh
# Through a real sshd: two guests who are never there together race each other's runs.
. tests/e2e/sshd.sh

serve --size 3x3 --countdown 0 --scores "$work/scores"
game_port=$port server=$pid
account public

# visit WINDOW KEY: wide enough for the seed, beside the words that a run is out.
visit() { window "$1" 100x24 "ssh -t $options -i $work/$2 play@127.0.0.1"; }

# Sets seed and keys, once the maze is shown.
read_maze() {
    shows "$1" 'seed [0-9]+' 'arrows move'
    seed=$(screen "$1" | sed -n 's/.*seed \([0-9]*\).*/\1/p')
    keys=$(route --size 3x3 --seed "$seed")
}

visit ana listed
shows ana 'What is your name'
press ana ana Enter
shows ana '▶ Race a bot'
press ana Enter
read_maze ana
first_seed=$seed
shows ana ' 0:0[4-9] ' # slow enough to be beaten on a busy machine
press ana "$keys"
shows ana 'Your first finish'
ok "ana races a bot, and leaves"

kill "$server"
wait "$server"
listener "$AMAZENG" serve --bind 127.0.0.1 --port "$game_port" --size 3x3 --countdown 0 \
    --scores "$work/scores"

visit bo stranger
shows bo 'What is your name'
press bo bo Enter
shows bo "▶ Race ana's run from .* ago"
press bo Enter
read_maze bo
[ "$seed" = "$first_seed" ] || fail "bo's maze is not ana's"
shows bo 'vs +ana, .* ago'
press bo "$keys"
shows bo 'You won' 'Your first finish' 'enter race a bot'
ok "after a restart, bo presses Enter and beats her run"

visit ana listed
shows ana 'bo beat your run by [0-9.]+ s' '▶ Race a bot'
press ana Right
shows ana '▶ bo beat your run'
press ana Enter
read_maze ana
[ "$seed" = "$first_seed" ] || fail "the retry is in another maze"
shows ana 'vs +bo, .* ago' 'is out'
press ana "$keys"
shows ana "s behind bo's run"
ok "ana comes back, is told, and tries again"

visit ana listed
shows ana 'Your races'
select_row ana 'Your races'
press ana Enter
shows ana "lost .* bo's run" 'against a run of'
ok "her record of that race does not pass bo's run off as bo"
