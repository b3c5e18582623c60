#!/bin/sh
# Through a real sshd: a guest's scores are theirs under any name, and on a second computer.
. tests/e2e/sshd.sh
. tests/e2e/daily.sh

guests=/var/lib/amazeng-guests
keyless="$keyless -o BatchMode=no"
for key in bo laptop; do ssh-keygen -q -t ed25519 -N '' -f "$work/$key"; done

# The whole test has to fall on one day.
while [ "$(date -u +%H%M)" -ge 2357 ]; do sleep 1; done

serve --size 3x3 --countdown 0 --scores "$work/scores"
game_port=$port
account public

# visit WINDOW KEY [COMMAND]
visit() { window "$1" 80x24 "ssh -t $options -i $work/$2 play@127.0.0.1 ${3-}"; }

take_name() {
    shows "$1" 'What is your name'
    press "$1" "$2" Enter
}

rename() {
    shows "$1" 'Race a bot'
    select_row "$1" Settings
    press "$1" Enter Enter
    shows "$1" 'Your scores go with you'
    press "$1" C-u "$2" Enter
    shows "$1" "Name +$2"
    press "$1" Escape
    shows "$1" "$2 \(you\)"
}

# A guest starts out of the queue, and takes the row of the one who waits.
take_rival() {
    shows "$1" "▶ Race $2"
    press "$1" Enter
}

# race WINNER LOSER
race() {
    shows "$1" 'seed [0-9]+' 'arrows move'
    press "$1" "$(route --size 3x3 --seed "$(screen "$1" | sed -n 's/.*seed \([0-9]*\).*/\1/p')")"
    shows "$1" 'You won'
    shows "$2" 'You lost'
}

# has_row NAME WINS LOSSES RATING
has_row() {
    "$AMAZENG" scores "127.0.0.1:$game_port" --all | cut -f 2-4,6 | tr '\t' ' ' >"$work/table"
    grep -qxF "$*" "$work/table" || fail "no row \"$*\" in: $(cat "$work/table")"
}

leave() {
    eventually close_windows
    eventually is_empty || fail "somebody is still on the server"
}
# shellcheck disable=SC2317 # called by eventually
is_empty() { port=$game_port status_has 'clients=0 .*races=0'; }

visit ana listed
take_name ana ana
player cy "join 127.0.0.1:$game_port"
take_rival ana cy
race ana cy
leave
visit ana listed
rename ana Anan
rename ana Anna
has_row Anna 1 0 1516
leave
visit stranger stranger
take_name stranger ana
player dee "join 127.0.0.1:$game_port"
take_rival stranger dee
race dee stranger
has_row Anna 1 0 1516
has_row ana 0 1 1484
leave
ok "a rating follows two changes of name, and a stranger who takes the first starts afresh"

player Anna "join 127.0.0.1:$game_port"
shows Anna "Today's maze +not run"
select_row Anna "Today's maze"
press Anna Enter
solve_daily Anna "$game_port"
shows Anna '1st of 1'
leave
player Anna "join 127.0.0.1:$game_port"
player eve "join 127.0.0.1:$game_port"
race eve Anna
has_row Anna 1 0 1516
has_row 'Anna (2)' 0 1 1484
leave
visit ana listed
shows ana "Today's maze +not run" 'one try for a place'
select_row ana "Today's maze"
press ana Enter
solve_daily ana "$game_port"
shows ana '(1st|2nd) of 2'
leave
ok "an ordinary login under a guest's name takes neither their daily try nor their rating"

window keyless 80x24 "ssh $keyless play@127.0.0.1"
take_name keyless bo
shows keyless 'bo \(you\)'
visit bo bo
take_name bo bo
shows bo 'not in the queue'
press bo p
take_rival keyless bo
race bo keyless
shows keyless 'bo \(2\) \(you\)'
has_row bo 1 0 1516
has_row 'bo (2)' 0 1 1484
leave
ok "a guest with no key is told apart from one who then takes the name, and loses only their own points"

# Sets code, from Anna's Settings.
make_code() {
    visit ana listed
    shows ana 'Race a bot'
    select_row ana Settings
    press ana Enter
    select_row ana 'Add another computer'
    press ana Enter
    shows ana "ssh -t -p $ssh_port play@127.0.0.1 link [0-9a-z-]{14} " 'once, for 10 minutes'
    code=$(screen ana | sed -n 's/.* link \([0-9a-z-]*\).*/\1/p')
    leave
}

visit laptop laptop
take_name laptop anna
shows laptop 'anna is taken' 'ssh -i' 'code'
leave
make_code
window keyless 80x24 "ssh -t $keyless play@127.0.0.1 link $code"
visit same listed "link $code"
visit wrong laptop 'link 0000-0000-0000'
visit short laptop 'link 0000'
shows keyless 'sent no key' passphrase '^exit 1'
shows same 'already' '^exit 1'
shows wrong 'mistyped, used, or over 10' '^exit 1'
shows short '12 letters and digits' '^exit 2'
# shellcheck disable=SC2086 # the options are a list
refused 'use ssh -t' ssh $options -i "$work/laptop" play@127.0.0.1 link "$code"
visit laptop laptop "link $(echo "$code" | tr a-z- 'A-Z ')"
shows laptop 'Anna \(you\)' 'has been added' '1-day streak' 'You: (1st|2nd) of 2'
visit late bo "link $code"
shows late 'mistyped, used'
leave
visit laptop laptop
rename laptop Annie
leave
visit ana listed
shows ana 'Annie \(you\)'
has_row Annie 1 0 1516
leave
ok "a code makes a second key the same guest, once, and no mistake uses it up"

make_code
visit bo bo "link $code"
shows bo 'plays as bo' 'would play as Annie' 'name, rating, streak, settings and 1 race\.'
press bo Enter
shows bo 'nothing was changed' '^exit 1'
[ -e $guests/names/bo ] || fail "the name was freed"
leave
visit bo bo "link $code"
shows bo 'Go on'
press bo Yes Enter
shows bo 'Annie \(you\)'
[ ! -L $guests/names/bo ] || fail "the name was not freed"
ok "a key that is a guest already is asked first, and told what it leaves behind"
