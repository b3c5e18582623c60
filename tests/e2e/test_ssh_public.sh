#!/bin/sh
# A public guest account: anybody gets in, and those with a key are remembered.
. tests/e2e/sshd.sh
. tests/e2e/daily.sh

guests=/var/lib/amazeng-guests
# An ssh with no key needs BatchMode off. Any prompt would then keep the game from showing.
keyless="$keyless -o BatchMode=no"

# The whole test has to fall on one day.
while [ "$(date -u +%H%M)" -ge 2358 ]; do sleep 1; done

serve --countdown 0 --scores "$work/scores"
game_port=$port game=$pid

# finish_daily WINDOW [day=yesterday]: from the menu's first row.
finish_daily() {
    shows "$1" "Today's maze +not run|Daily maze +yesterday's"
    press "$1" Down Enter
    solve_daily "$1" "$game_port" "${2-}"
}

sed -i 's/^UsePAM yes/UsePAM no/' /etc/ssh/sshd_config
refused 'UsePAM yes' sh man/examples/guest-account.sh public
! getent passwd play || fail "the account was made"
sed -i 's/^UsePAM no/UsePAM yes/' /etc/ssh/sshd_config
account public
ok "public entry needs PAM, and says so"

window ana 80x24 "ssh $listed play@127.0.0.1"
window keyless 80x24 "ssh $keyless play@127.0.0.1"
shows ana 'What is your name'
press ana Ana Enter
shows ana 'one try for a place'
finish_daily ana
shows keyless 'What is your name'
press keyless bo Enter
shows keyless 'ssh-keygen'
finish_daily keyless day=yesterday
shows ana '1st of 1'
shows keyless '[0-9]\.[0-9]{2} s'
press keyless Enter
shows keyless 'arrows move' " daily $(date -u -d yesterday +%F)"
press ana C-c
shows ana '^exit 0'
fingerprint=$(ssh-keygen -l -f "$work/listed.pub" | cut -d ' ' -f 2)
[ "$(cd $guests/guests && echo * | sed 's/+//g; s|%2f|/|g; s/%2b/+/g; s/%3a/:/')" = "$fingerprint" ] ||
    fail "the guests are: $(ls $guests/guests)"
ok "a visitor with a key ranks in the daily maze, and one with none gets yesterday's"

kill "$game"
wait "$game"
serve --countdown 0 --scores "$work/scores" --port "$game_port"
window ana 80x24 "ssh $listed play@127.0.0.1"
shows ana 'Ana \(you\)' '1-day streak' '1st Ana' 'You: 1st of 1'
window other 80x24 "ssh $options -i $work/stranger play@127.0.0.1"
window keyless 80x24 "ssh $keyless play@127.0.0.1"
for guest in other keyless; do
    shows $guest 'What is your name'
    press $guest ANA Enter
    shows $guest 'ANA is taken'
done
ok "after a restart the visitor has their name, streak and place, and nobody else gets the name"

echo "publickey $(cat "$work/listed.pub")" | install -m 644 /dev/stdin /run/forged
window su 80x24 "SSH_USER_AUTH=/run/forged su play"
window sent 80x24 "ssh $keyless -o SetEnv=SSH_USER_AUTH=/run/forged play@127.0.0.1"
shows su 'What is your name'
shows sent 'What is your name'
chown play /run/forged
own_process=$(grep -ls "^Uid:.$(id -u play)\b" /proc/[0-9]*/status | sed -n '1s/[^0-9]//gp')
[ -n "$own_process" ] || fail "the account has no process to name"
window su2 80x24 "SSH_USER_AUTH=/run/forged su play"
window su3 80x24 "env PPID=$own_process SSH_USER_AUTH=/run/forged su play"
shows su2 'What is your name'
shows su3 'What is your name'
ok "only sshd says who a guest is, even if su names a file of the account's own"

# sshd sets no SSH_USER_AUTH when it cannot write in /tmp.
window full 80x24 "env -u SSH_USER_AUTH su play"
shows full 'What is your name'
press full ana Enter
shows full 'ana is taken'
ok "names are protected when sshd does not say who a guest is"

# shellcheck disable=SC2086 # the options are lists
refused 'use ssh -t' ssh $keyless play@127.0.0.1 id
account add "$work/listed.pub"
# shellcheck disable=SC2086
refused 'Permission denied' ssh $options -i "$work/stranger" play@127.0.0.1
window ana 80x24 "ssh $listed play@127.0.0.1"
shows ana 'Ana \(you\)'
ok "add closes the door, and remembers its guests too"

account anyone
window ana 80x24 "ssh $listed play@127.0.0.1"
shows ana 'What is your name'
press ana Ana Enter
shows ana 'Race a bot'
! is_showing ana 'ssh-keygen|streak' || fail "a key is said to be of use"
ok "anyone remembers nobody"

account remove
useradd --system newcomer
account public
window ana 80x24 "ssh $listed play@127.0.0.1"
shows ana 'Ana \(you\)'
ok "remove leaves the guests' folders, and a new account takes them over"
