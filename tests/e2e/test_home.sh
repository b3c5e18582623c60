#!/bin/sh
# The home screen and the settings file, with the real program in a real terminal.
. tests/e2e/lib.sh

config=$XDG_CONFIG_HOME/amazeng/config
state=$XDG_STATE_HOME/amazeng/player/home
open_home() {
    window home 80x24 "${1:-} '$AMAZENG' ${2:-}"
    shows home '[>▶] Race a bot'
}

open_home
looks home <<'END_OF_SCREEN'
         ██████  ██      ██  ██████  ██████  ██████  ██    ██  ████████
         ██  ██  ████  ████  ██  ██      ██  ██      ████  ██  ██
         ██████  ██  ██  ██  ██████    ██    ████    ██  ████  ██  ████
         ██  ██  ██      ██  ██  ██  ██      ██      ██    ██  ██    ██
         ██  ██  ██      ██  ██  ██  ██████  ██████  ██    ██  ████████
                               first one out wins
         ┌─ Play ─────────────────────────────────────────────────────┐
         │ ▶ Race a bot     normal, classic, medium                   │
         │   Today's maze   not run yet, 3 h left                     │
         │   Host a game    friends join you, classic, medium         │
         │   Join a game    a friend's, or a club's                   │
         │   Your races     none yet                                  │
         │   Race options                                             │
         │   Settings                                                 │
         └────────────────────────────────────────────────────────────┘
                       Race the computer through a maze.
                arrows select   enter race   esc leave   ? help
END_OF_SCREEN
# shellcheck disable=SC2317 # called by eventually
cursor_is_at() { [ "$(mux display -p -t =home: '#{cursor_x},#{cursor_y}')" = "$1" ]; }
for key in End Home Up Down; do
    row=$([ $key = End ] || [ $key = Up ] && echo Settings || echo 'Race a bot')
    press home $key
    shows home "▶ $row"
    line=$(mux capture-pane -p -t =home: | grep -n ▶ | cut -d: -f1)
    eventually cursor_is_at "11,$((line - 1))" || fail "the cursor is not on $row"
done
ok "the menu goes round, and the cursor rests on the selected row"

open_home
press home Right Up Up Enter Down Down Left
shows home "< small >"
press home Escape
shows home "▶ Race options"
press home Home Enter
shows home 'hard bot' '11x6'
press home q q
shows home '[>▶] Race a bot +hard, classic, small'
press home Down Enter
shows home 'Starting in' 'the clock'
press home q q
shows home "[>▶] Today's maze"
press home Down Down Down Enter
shows home '─ Your races ─'
press home q
shows home '[>▶] Your races'
press home q
shows home '^exit 0'
[ ! -e "$config" ] || fail "the home screen's choices went into the settings"
ok "a game that began at home comes back there"

# Esc does nothing just after a result. Once too often, it only asks whether to quit.
# shellcheck disable=SC2317 # called by eventually
is_home() { is_showing solo 'Host a game' || { press solo Escape && return 1; }; }
window solo 80x24 "'$AMAZENG' solo --size 2x2 --seed 1 --countdown 0 --no-record --ascii"
shows solo 'seed 1'
press solo s d
shows solo 'You won' 'esc menu'
eventually is_home || fail "Esc did not lead to the menu"
shows solo '\+- Play -' 'hard, classic, small'
ok "Esc from a result of solo goes to the menu"

cp tests/data/format-1.race "$XDG_STATE_HOME/amazeng"
open_home
select_row home 'Your races'
press home Enter
shows home 'José'
press home g
shows home "'s ghost" 'Starting in'
press home q q
shows home '─ Your races ─'
press home q
shows home '▶ Your races'
ok "a race against a ghost comes back to the list of races"

serve --countdown 0
closed_port=$port
kill "$pid"
wait "$pid"
serve --countdown 0
open_home
shows home 'hard, classic, small'
press home Down Down Down Enter "127.0.0.1:$closed_port" Enter
shows home "[>▶] Join a game +127.0.0.1:$closed_port" 'refused|no server|othing is listening'
press home End Up Enter C-u "127.0.0.1:$port" Enter
shows home "join 127.0.0.1:$port"
eventually status_has 'clients=1 waiting=1' || fail "it did not join"
press home C-c
shows home '^exit 0'
ok "a failure to connect comes back with its cause, and ctrl-c in a game leaves at once"

open_home
press home Down Down Down Down Enter
shows home '─ Your races ─'
press home C-c
shows home '^exit 0'
ok "ctrl-c in the list of races leaves at once"

open_home
shows home "Join a game +127.0.0.1:$port"
window solo 80x24 "'$AMAZENG' solo"
shows solo 'normal bot' '19x10'
ok "the last server, level and size are remembered, for the home screen alone"

# Hosting from here takes the usual port on every address, so it gets a network of its own.
if unshare --net ip link set lo up 2>/dev/null; then
    open_home "unshare --net sh -c 'ip link set lo up && exec \"\$0\"'"
    press home Down Down
    for _ in first second; do
        press home Enter
        shows home 'A friend on this machine types'
        press home q
        shows home '[>▶] Host a game'
    done
    ok "hosting can be left and begun again"
else
    skip "a private network needs root and ip"
fi

mkdir -p "${config%/*}"
printf '# mine\r\nname = ana # me\r\n' >"$config"
open_home 'AMAZENG_NAME=bo' '--view split'
select_row home Settings
press home Enter
shows home '[>▶] Name +ana' 'AMAZENG_NAME wins'
printf 'run\r\n' >>"$config"
press home Down Down Down Down Down Enter
shows home '[>▶] ASCII +< on >'
press home Escape
shows home '[>▶] Settings'
! is_showing home '┌' || fail "ASCII did not take effect"
printf '# mine\r\nname = ana # me\r\nrun\r\nascii = yes\r\n' | cmp - "$config"
chmod a-w "$config"
press home Enter Down Down Down Enter
shows home 'read-only'
ok "a setting takes effect and is saved alone, and a read-only file is reported"

"$AMAZENG" maze --size 2x2 | grep -q '^+---' || fail "maze does not take the settings"
window ana 80x24 "'$AMAZENG' join 127.0.0.1:$port --room a"
window bo 80x24 "AMAZENG_NAME=bo '$AMAZENG' join 127.0.0.1:$port --room b"
window cy 80x24 "'$AMAZENG' join 127.0.0.1:$port --room c --name cy"
for name in ana bo cy; do shows $name "as $name"; done
ok "subcommands take the settings, and flags and the environment win"

rm -f "$config"
window ana 80x24 "'$AMAZENG' join 127.0.0.1:$port --name ana"
shows ana 'in the queue'
select_row ana Settings
press ana Enter Enter C-u Eve Enter
eventually status_has '^waiting: Eve$' || fail "the new name is not in the queue"
press ana Down Down Down Down Down Enter
shows ana '\+- Settings -'
printf 'name = Eve\nascii = yes\n' | cmp - "$config"
ok "Settings on a server saves, and takes effect there"

rm -f "$config"
printf 'ascii\nport = 80\n' >"$config"
exits 2 "$config:2: \"port\" is not a setting" solo
exits 0 '^Usage' solo --help
serve --countdown 0
window guest 80x24 "'$AMAZENG' join --guest 127.0.0.1:$port"
shows guest 'What is your name' '┌'
rm "$config"
ok "a bad line is named, and serve and guests never read it"

echo 'AMAZENG-HOME 2' >"$state"
open_home
press home End Up Enter Down Right
shows home "< glide >"
press home Escape
shows home "[>▶] Race options"
press home Home
shows home 'normal, glide'
press home q
shows home '^exit 0'
echo 'AMAZENG-HOME 2' | cmp - "$state"
ok "a later version's file is left alone"

# A link to itself is a file that even root cannot read.
rm -f "$config" "$state"
ln -s home "$state"
open_home
press home End Up Enter Down Right
shows home "< glide >"
press home Escape
shows home "[>▶] Race options"
press home Home
shows home 'Race a bot .*glide'
press home q
shows home '^exit 0'
[ -L "$state" ] || fail "a file that could not be read was replaced"
ok "remembered choices that cannot be read are left alone"
