#!/bin/sh
# join --guest --remember, as the guest's shell runs it, and the admin's lines in the manual.
. tests/e2e/lib.sh

root=$work/guests
serve --size 5x4 --seed 42 --countdown 0

# visit WINDOW [IDENTITY [SHELL-PREFIX]]
visit() {
    window "$1" 80x24 "${3:-} '$AMAZENG' join --guest --remember '$root' ${2:+--identity $2} 127.0.0.1:$port --room $1"
}

# answer WINDOW NAME: replaces what a form's field holds.
answer() { press "$1" C-u "$2" Enter; }

win() {
    shows "$1" 'Waiting for an opponent' # the menu is drawn before the server has answered
    press "$1" Enter
    shows "$1" 'seed 42' 'arrows move'
    press "$1" ssdsddd
    shows "$1" 'You won'
}

exits 2 'needs --guest' join --remember "$root"
exits 2 'needs --remember' join --guest --identity a
exits 2 'ASCII characters' join --guest --remember "$root" --identity "$(printf '%081d' 0)"
ok "the options go together"

# Whoever opens one of these pipes waits for ever.
for file in amazeng/config amazeng/player/daily t/tmux-256color .terminfo/t/tmux-256color zone; do
    mkdir -p "$(dirname "$work/pipes/$file")"
    mkfifo "$work/pipes/$file"
done
pipes="TZ=$work/pipes/zone"
for variable in HOME XDG_CONFIG_HOME XDG_STATE_HOME TERMINFO TERMINFO_DIRS; do
    pipes="$pipes $variable=$work/pipes"
done
window plain 80x24 "$pipes '$AMAZENG' join --gue 127.0.0.1:$port --room plain"
shows plain 'What is your name'
answer plain plain
shows plain 'Race a bot'
win plain
[ -z "$(find "$work/pipes" -type f)" ] || fail "a guest wrote: $(find "$work/pipes" -type f)"
ok "without --remember a guest opens no file, whatever their environment names"

for locale in 'env -u LC_ALL -u LANG' 'env -u LC_ALL LANG=C'; do
    visit ivan '' "$locale"
    shows ivan 'What is your name'
    answer ivan Иван
    shows ivan 'as Иван' '┌─ Play'
    eventually close_windows
done
visit ivan '' 'env -u LC_ALL -u LANG LC_CTYPE=C'
shows ivan '\+-.*What is your name'
ok "a guest who sends no locale gets UTF-8"

visit a SHA256:a/+ "$pipes"
shows a 'What is your name'
answer a José
shows a 'Race a bot'
win a
visit b SHA256:b LC_ALL=C
visit keyless
for guest in b keyless; do
    shows $guest 'What is your name'
    answer $guest JOSÉ
    shows $guest 'is taken'
    answer $guest ../$guest
    shows $guest 'Race a bot'
done
shows keyless 'ssh-keygen' passphrase "yesterday's maze only"
win keyless
[ "$(cd "$root" && echo names/* guests/* guests/*/*.race | sed 's/[^/]*\.race/RACE/')" = \
    'names/%2e%2e%2fb names/josé guests/+S+H+A256%3aa%2f%2b guests/+S+H+A256%3ab guests/+S+H+A256%3aa%2f%2b/RACE' ] ||
    fail "the folder holds: $(find "$root")"
if [ -e "$XDG_STATE_HOME" ] || [ -e "$XDG_CONFIG_HOME" ]; then fail "the account's own folders were used"; fi
ok "a name is the first guest's, and nothing is kept of a guest with no identity"

# Esc does nothing just after a result.
# shellcheck disable=SC2317 # called by eventually
is_back_at_races() { is_showing "$1" '─ Your races ─' || { press "$1" Escape && sleep 0.8 && return 1; }; }

visit keyless
shows keyless 'What is your name'
answer keyless nobody
shows keyless 'Waiting for an opponent'
! is_showing keyless 'Your races' || fail "a guest with no files is offered them"
eventually close_windows
visit a SHA256:a/+
shows a 'Waiting for an opponent' 'Your races +1 race'
select_row a 'Your races'
press a Enter
shows a '─ Your races ─' 'won .*normal bot'
press a Enter
shows a 'speed 1x' 'seed 42'
status_has 'clients=1 waiting=1' || fail "a replay lost the place in the queue"
press a q g
shows a "José \(you\).*José's ghost" 'seed 42'
eventually status_has 'clients=0' || fail "the guest can be paired during a ghost race"
shows a 'arrows move'
press a ssdsddd
shows a 'enter race again'
eventually is_back_at_races a || fail "the list did not come back: $(screen a)"
shows a "José's ghost" '2 of 2'
press a q
shows a 'Waiting for an opponent in room a, as José' '▶ Your races +2 races'
press a Enter g
shows a 'Starting in|arrows move'
press a q q
shows a '^exit 0'
ok "a remembered guest replays a race while in the queue, races its ghost, and is queued again"

first_port=$port
serve --countdown 0
window a 80x24 "'$AMAZENG' join --guest --remember '$root' --identity SHA256:a/+ 127.0.0.1:$port --arena 5"
shows a 'In the arena, waiting'
select_row a 'Your races'
press a Enter g
shows a 'Starting in|arrows move'
press a Escape
shows a 'enter (leave|forfeit)'
press a Enter
shows a '─ Your races ─'
press a q
shows a 'In the arena, waiting'
port=$first_port
ok "a guest who was in an arena is in it again after a ghost race"

for i in $(seq 300); do echo >"$root/names/josé/$i.race"; done
touch -t 202001010000 "$root/names/josé"
visit a SHA256:a/+ AMAZENG_NAME=other
shows a 'Race a bot' José
[ -z "$(find "$root/names/josé/" -prune -mtime +1)" ] || fail "the visit was not noted"
win a
shows a 'your best of|Personal best, by'
[ "$(find "$root/names/josé/" -name '*.race' | wc -l)" -eq 256 ] || fail "the races do not take 1 MiB"
ok "a guest comes back to their name and their best, and their races keep to the bound"

visit a SHA256:a/+
shows a 'Race a bot'
press a Up
shows a '▶ Settings'
press a Enter Enter
shows a 'name +José'
answer a ../B
shows a 'is taken'
answer a ana
shows a 'Name +ana'
press a Down Down Down Down Down Enter
shows a 'ASCII +(< )?on'
visit again SHA256:a/+
shows again 'ana.* \(you\)' '\+-'
visit keyless
shows keyless 'What is your name'
answer keyless josé
shows keyless 'Race a bot' 'as josé'
ok "Settings are kept, a taken name is refused there, and the old name is free"

visit olga olga
shows olga 'What is your name'
answer olga Оlga # with a Cyrillic O
shows olga 'may not mix Latin letters with Greek or Cyrillic'
[ ! -e "$root/guests/olga" ] || fail "the name was stored"
answer olga Ольга
shows olga 'Race a bot' 'as Ольга'
ok "the form refuses a name that mixes scripts, and says why"

visit c c 'ulimit -f 0;'
shows c 'What is your name'
answer c cy
shows c 'Race a bot' 'not be remembered: File too large' "yesterday's maze only"
win c
! is_showing c 'not saved' || fail "it tried to save"
if [ -e "$root/guests/c" ] || [ -L "$root/names/cy" ]; then fail "half a guest was left"; fi
visit a SHA256:a/+ 'ulimit -f 0;'
win a
shows a 'not saved: File too large'
ok "on a full disk a newcomer plays unremembered, a known guest plays on, and each is told"

echo 'keys = x' >>"$root/names/ana/config"
cp "$root/names/ana/config" "$work/edited"
visit a SHA256:a/+
shows a 'What is your name'
answer a ana
shows a 'ana.* \(you\)' 'not be remembered' 'keys must be' "yesterday's maze only"
! is_showing a 'Your races' || fail "a guest who is not remembered can reach a ghost"
cmp "$root/names/ana/config" "$work/edited"
ok "settings that cannot be read are named, and left alone"

words() { sed -n "/$1\[\] =/,/;/p" src/cmd/guest.c | grep -o '"[a-z]*"' | tr -d '"'; }
for adjective in $(words ADJECTIVES); do
    for animal in $(words ANIMALS); do echo "${adjective}_$animal"; done
done >"$work/plain_names"

{
    echo 'AMAZENG-SCORES 2'
    sed "s/.*/$(date -u +%FT%T).000Z WIN & loser exit 9000 - ;/" "$work/plain_names"
} >"$work/scores"
serve --countdown 0 --scores "$work/scores"
for identity in newcomer ''; do
    visit new "$identity"
    shows new 'What is your name'
    press new Enter
    shows new '\(you\) .* 0-0'
    eventually close_windows
done
visit new
shows new 'What is your name'
answer new "$(tail -n 1 "$work/plain_names")"
shows new '\(you\) .* 1-0' # a name that is typed is on trust
port=$first_port
ok "with a record under every name of two words, the name that is offered inherits none"

while read -r name; do
    mkdir -p "$root/guests/$name"
    echo "name = $name" >"$root/guests/$name/config"
    ln -sfn "../guests/$name" "$root/names/$name"
done <"$work/plain_names"
visit late late
shows late 'name +[a-z]+_[a-z]+[0-9]+'
press late Enter
shows late 'Race a bot'
ok "the name that is offered is free"

root=$work/admin
mkdir -p "$root/guests/1" "$root/guests/2" "$root/guests/3" "$root/names"
touch "$root/guests/1/config" "$root/guests/2/config"
ln -s ../guests/2 "$root/names/bo"
ln -s ../guests/3 "$root/names/cy"
sed -n '/^rm names/,/^\.Ed/p' man/amazeng-server.8 | sed '$d; /\\e$/{N;s/\\e\n//;}' >"$work/lines"

# admin NUMBER EXPECTED: runs that line of the manual, which must leave those guests and names.
admin() {
    (cd "$root" && sh -c "$(sed -n "$1p" "$work/lines")") 2>/dev/null || true
    left=$(cd "$root" && echo guests/* names/*)
    [ "$left" = "$2" ] || fail "line $1 left: $left"
}
ln -s ../guests/1 "$root/names/ana"
admin 1 'guests/1 guests/2 guests/3 names/bo names/cy'
admin 2 'guests/1 guests/2 guests/3 names/bo names/cy'
ln -s ../guests/1 "$root/names/ana"
admin 2 'guests/2 guests/3 names/bo names/cy'
touch -d '367 days ago' "$root/guests/2" "$root/guests"
touch -d '364 days ago' "$root/guests/3"
admin 3 'guests/3 names/cy'
ok "the manual's lines free a name, remove a guest, and clear out the absent"
