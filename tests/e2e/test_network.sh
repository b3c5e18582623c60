#!/bin/sh
# Real clients whose connection, server or process stops under them.
. tests/e2e/lib.sh

keys=$(route --seed 1)

serve --seed 1 --countdown 0
server=$pid server_port=$port server_log=$log
listener "$PROXY" "$server_port" 0
player ana "join 127.0.0.1:$port"
player bo "join 127.0.0.1:$server_port"
shows ana 'seed 1'
press ana "$(echo "$keys" | cut -c -9)"
shows bo '^ │ {13}& │'
kill -USR1 "$pid"
kill -STOP "$pid"
shows bo 'ana lost the connection: [0-9]+ s left'
shows ana 'Connection lost .*, reconnecting'
press bo d s a
shows bo '^ │ @ ■ ■ │'
kill -CONT "$pid"
eventually grep -q 'resumed ana' "$server_log"
shows ana '^ +arrows move' '^ │ & ■ ■ │'
press ana "$(echo "$keys" | cut -c 10-)"
shows ana 'You won'
shows bo 'You lost'
# Not in a draft, which is written first and may not have its name yet.
eventually grep -rq --include='*.race' '^AT . 0 1 3 [0-9]* sync=1' "$XDG_STATE_HOME" ||
    fail "no record marks the gap"
for record in "$XDG_STATE_HOME"/amazeng/*.race; do
    exits 0 '^ana beat bo in' replay --check "$record"
done
ok "a racer whose connection is cut comes back and wins"

player ana "join 127.0.0.1:$server_port"
shows ana Waiting
kill "$server"
shows ana 'Connection lost: the server is shutting down' 'Reconnecting'
wait "$server"
serve --port "$server_port" --countdown 0 --timeout 1.5
shows ana 'Waiting for an opponent'
ok "a waiter queues again after a restart"

window ana 80x24 'PS1="ready " sh -i'
press ana "'$AMAZENG' join 127.0.0.1:$port --name ana" Enter
shows ana Waiting
press ana C-z
shows ana Stopped
player bo "join 127.0.0.1:$port"
shows bo 'did not make it to the start. You are first in the queue'
press ana fg Enter
shows ana 'A match came while you were away' 'enter join the queue'
press ana '?'
shows ana 'Be first to the exit'
press ana '?' Enter
shows ana 'ana \(you\)  vs  bo'
press ana C-c
shows ana '^ready *$'
press ana exit Enter
ok "Ctrl-Z costs the rival little, and the sleeper one key"

window ana 80x24 'PS1="ready " sh -i'
press ana "'$AMAZENG' host --bind 127.0.0.1 --port 0" Enter
shows ana Waiting
port=$(screen ana | sed -n 's/.*join 127.0.0.1://p')
press ana C-z
shows ana Stopped
exits 0 '^STATS clients=1' status "127.0.0.1:$port"
press ana fg Enter
shows ana 'Waiting for an opponent'
press ana q
shows ana '^ready'
exits 1 'refused' status "127.0.0.1:$port"
press ana exit Enter
ok "a suspended host's server goes on"

window refused 200x5 "'$AMAZENG' join 127.0.0.1:$port"
shows refused 'cannot connect to .*refused.*amazeng serve' '^exit 1'
window guest 80x24 "'$AMAZENG' join --guest 127.0.0.1:$port"
shows guest 'What is your name'
press guest Enter
shows guest 'the game is down just now .*refused.*later$' '^exit 1'
serve
kill -STOP "$pid"
window silent 200x5 "'$AMAZENG' join 127.0.0.1:$port"
window impatient 80x24 "'$AMAZENG' join 127.0.0.1:$port"
shows impatient Connecting
press impatient q
shows impatient '^exit 0'
exits 1 'no answer came in time' status "127.0.0.1:$port"
shows silent 'no amazeng server answers' '^exit 1'
kill -CONT "$pid"
ok "a server that is not there, or never answers, is named as the cause"
