#!/bin/sh
# Real clients in tmux: the keys, and beside them the screen that they should give.
. tests/e2e/lib.sh

serve --size 5x4 --seed 42 --countdown 0.5
window ana 60x14 "PATH='${AMAZENG%/*}' amazeng join 127.0.0.1:$port --name 'Ana María' --no-record"
shows ana 'in the queue, 0:0' 'as Ana_María' " amazeng join 127.0.0.1:$port\$"
window bo 60x14 "AMAZENG_SERVER=127.0.0.1:$port AMAZENG_NAME=李明 '$AMAZENG' join"
shows bo 'seed 42'
shows ana 'seed 42'
press ana s Down l
press bo d j
looks ana <<'END'
   @  Ana_María (you)  vs  李明  &       #:##      seed 42
                   ┌───────┬───────────┐
                   │ ■     │           │
                   │ ■ ╷   │   ┌───╴   │
                   │ ■ │ & │   │       │
                   │ ■ └───┤   └───┐   │
                   │ ■ ■ @ │       │   │
                   │   ╷   └───────┘   ╵
                   │   │            OUT▶
                   └───┴───────────────╴
     arrows move   shift+wasd runs   esc leave   ? help
END
press ana S D
looks ana <<'END'
        @  Ana_María (you)  1 - 0  李明  &       #:##
                   ┌───────┬───────────┐
                   │ •   × │           │
                   │ • ╷   │   ┌───╴   │
                   │ • │ & │   │       │
                   │ • └───┤   └───┐   │
                   │ • • • │       │   │
                   │   ╷ • └───────┘   ╵
                   │   │ • • • • • • @ ▶
                   └───┴───────────────╴
         You won in #.## s    You took no wrong turn
               李明 was 9 steps from the exit
              Not counted: the seed was chosen
enter new rival   r rematch   down more   esc menu   ? help
END
press bo v
shows bo '1 wrong turn cost you'
press bo r
looks bo <<'END'
   @  李明 (you)  0 - 1  Ana_María  &       #:##  █ wrong
     ┌───────┬───────────┐        ┌───────┬───────────┐
     │ ! ████│           │        │ •     │           │
     │ • ╷███│   ┌───╴   │        │ • ╷   │   ┌───╴   │
     │ • │ @ │   │       │        │ • │   │   │       │
     │ • └───┤   └───┐   │        │ • └───┤   └───┐   │
     │ • • • │       │   │        │ • • • │       │   │
     │   ╷ • └───────┘   ╵        │   ╷ • └───────┘   ╵
     │   │ • • • • • •OUT▶        │   │ • • • • • • & ▶
     └───┴───────────────╴        └───┴───────────────╴
         @  李明 (you)                 &  Ana_María
           You lost: Ana_María was out in #.## s
                      Rematch offered
  enter new rival   g say   down more   esc menu   ? help
END
shows ana '李明 wants a rematch' 'enter accept'
press ana Enter
shows bo '李明 \(you\)  0 - 1  Ana_María' 'arrows move' 'seed 42'
press bo q
shows bo 'Press q again to forfeit'
press bo q
shows bo '^You lost to Ana_María by forfeit after' '^exit 0'
shows ana 'You won by forfeit' '2 - 0' '李明 has moved on'
press ana Enter
shows ana 'Waiting for an opponent'
press ana C-c
shows ana '^You won against 李明 by forfeit' '^exit 0'
ok "a race, a rematch and a forfeit"

serve --seed 1 --countdown 0 --pace 0
window ana 40x16 "'$AMAZENG' join 127.0.0.1:$port --name José --ascii --keys zqsd --run"
shows ana Waiting
player bo "join 127.0.0.1:$port --view split"
shows bo '^┌.*┐  ┌.*┐$' '^└.*╴  └.*╴$' '^ +@  bo \(you\) +&  José$'
shows ana 'seed 1'
press ana d s q s d
looks ana <<'END'
   @  Jose (you)  vs  bo  &       #:##
                 seed 1
_______________________________________
|& *___ |   | __  |  _______    |  __ |
|*_*| |___| | |__ |______ | __| |__ | |
|*|  ____ | |__ |______ |_| |_____| | |
|*|_____|  _| |__ |__ |_  |______  _| |
|* *_*_@|_______|___| | __| ___ | __| |
|___  |___  |    ____ | | __| | |_|   |
| |  ___| __| |____ |_|___| |  _| __| |
|_____|   |  _|_  | |    ___|_  | |  _|
|  _____|_|_____  | | |_________| |_  |
|_________________|_______________|__ >
    arrows run   esc leave   ? help
END
for size in '1 1' '7 3' '200 60' '80 24'; do
    mux resize-window -t =ana: -x "${size% *}" -y "${size#* }"
    press ana m
done
shows ana '^ \| \* \* \* \* \* \* @ \|' 'shift.zqsd steps'
press ana '?'
shows ana 'run; so do zqsd, hjkl'
press ana End
shows ana '\| x +quit'
ok "40 columns, ASCII, other keys, the split view and resizing"

player ana 'solo --size 100x100 --seed 99 --countdown 0 --pace 0 --bot easy'
shows ana 'easy bot' 'exit[▶▼]$'
route --size 100x100 --seed 99 >"$work/route"
press ana "$(cut -c -2000 "$work/route")"
shows ana '&[▲◀]' '@'
press ana "$(cut -c 2001- "$work/route")"
shows ana 'You won' 'You took no wrong turn'
ok "a 100x100 maze at 80x24"

serve --size 5x4 --countdown 0.5
player wu "watch 127.0.0.1:$port --room den"
shows wu 'Waiting for a race to watch in room den'
player ana "join 127.0.0.1:$port --room den --size 7x4 --seed 3 --maze kruskal --fog 1"
shows ana "join 127.0.0.1:$port --room den"
player bo "join 127.0.0.1:$port"
shows bo Waiting
press bo Down Down Down Enter DEN Enter
shows bo '░░░' 'seed 3'
shows wu '@  ana  vs  bo  &'
press bo "$(route --size 7x4 --seed 3 --maze kruskal)"
shows wu 'bo won'
shows ana 'You lost'
! is_showing ana '░' || fail "the fog has not lifted"
ok "friends in a room, with fog and a watcher"

serve --seed 1 --countdown 0
player ana "join 127.0.0.1:$port"
shows ana Waiting
press ana End Up Enter Right
shows ana "< hard >"
press ana Escape
shows ana "[>▶] Race options"
press ana Home Enter
shows ana 'hard bot' 'your place is held'
exits 0 '^waiting: ana$' status "127.0.0.1:$port"
exits 0 '^racing: ana and hard bot' status "127.0.0.1:$port"
player bo "join 127.0.0.1:$port"
shows ana 'hard bot' 'bo wants a race: press y'
shows bo 'ana is here, and has been told'
press ana y
shows ana 'ana \(you\)  vs  bo .* seed 1'
player cy "join 127.0.0.1:$port"
shows cy Waiting
press cy t
shows cy '@  ana  vs  bo  &' 'enter wait for a person'
exits 0 '^waiting: cy$' status "127.0.0.1:$port"
press cy n
shows cy 'No other race is running'
press ana "$(route --seed 1)"
shows bo 'You lost' 'cy wants a race'
press bo Enter
shows cy 'bo wants a race: press y'
press cy y
shows cy 'cy \(you\)  vs  bo'
ok "a bot race and watching hold the place, and the odd one out gets a turn"

window ana 80x24 "cd '${AMAZENG%/*}'; ./amazeng host --bind 127.0.0.1 --port 0 --countdown 0"
shows ana "$AMAZENG join 127.0.0.1:[0-9]"
port=$(screen ana | sed -n 's/.*127.0.0.1://p')
player late "host --bind 127.0.0.1 --port $port"
shows late 'already in use' '^exit 1'
mux capture-pane -pJ -t =late: | grep -q "join 127.0.0.1:$port" || fail "no join was suggested"
player bo "join 127.0.0.1:$port --room r"
player cy "join 127.0.0.1:$port --room r"
shows cy 'seed'
press ana q
shows ana 'Others are playing here'
press ana q
shows ana '^exit 0'
shows bo 'Connection lost .the server is shutting down'
press bo q q
shows bo '^exit 0'
ok "a host invites, warns, and takes its server with it"
