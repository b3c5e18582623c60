#!/bin/sh
# A real sshd, set up by the files in man/examples. It all happens in a private mount namespace,
# on a copy of /etc, so nothing on the machine changes.
PATH=$PATH:/usr/sbin:/sbin

if [ "${1:-}" != inside ]; then
    for tool in sshd ssh ssh-keygen scp sftp unshare useradd; do
        command -v $tool >/dev/null || { echo "$tool is not installed"; exit 77; }
    done
    unshare --mount true 2>/dev/null || { echo "a private mount namespace needs root"; exit 77; }
    exec unshare --mount --propagation private sh "$0" inside
fi
. tests/e2e/lib.sh

cp -a /etc "$work/etc"
cp "$AMAZENG" "$work/amazeng"
mount --bind "$work/etc" /etc
for folder in /run /var/log /usr/local/bin; do mount -t tmpfs -o mode=755 none $folder; done
mkdir /run/sshd
install -m 755 "$work/amazeng" /usr/local/bin/amazeng
rm -rf /etc/ssh/sshd_config.d/* /etc/ssh/amazeng_keys
sed -i '/^play:/d' /etc/passwd /etc/shadow /etc/group /etc/gshadow

for key in host listed stranger; do ssh-keygen -q -t ed25519 -N '' -f "$work/$key"; done
cat >/etc/ssh/sshd_config <<END
Include /etc/ssh/sshd_config.d/*.conf
ListenAddress 127.0.0.1
HostKey $work/host
AuthorizedKeysFile /etc/ssh/member_keys
UsePAM yes
AcceptEnv *
Subsystem sftp internal-sftp
END
printf '%s\n' 'StrictHostKeyChecking no' 'UserKnownHostsFile /dev/null' 'BatchMode yes' \
    'IdentitiesOnly yes' 'IdentityAgent none' 'LogLevel ERROR' >"$work/ssh_config"

serve # only to be told a free port
ssh_port=$port
kill "$pid"
wait "$pid"
serve --size 5x4 --seed 42 --countdown 0
game_port=$port

# account ARGUMENTS: the admin's script, and sshd started afresh.
account() {
    sh man/examples/guest-account.sh "$@" >/dev/null
    sed -i "s/--guest localhost\$/--guest 127.0.0.1:$game_port/" /usr/local/bin/amazeng-guest
    if [ -n "${sshd:-}" ]; then
        kill "$sshd"
        wait "$sshd" || true
    fi
    listener "$(command -v sshd)" -D -e -p "$ssh_port"
    sshd=$pid
}

options="-F $work/ssh_config -o Port=$ssh_port"
listed="$options -i $work/listed"
keyless="$options -o PubkeyAuthentication=no"

# refused PATTERN COMMAND...: it fails, and says so.
refused() {
    pattern=$1
    shift
    if timeout 20 "$@" >"$work/output" 2>&1 </dev/null || ! grep -qE -e "$pattern" "$work/output"; then
        fail "$* gave: $(cat "$work/output")"
    fi
}

account add "$work/listed.pub"
window ana 80x24 "TERM=xterm-ghostly ssh $listed -o SetEnv='LANG=xx_XX.UTF-8 AMAZENG_SERVER=127.0.0.1:1' play@127.0.0.1"
window bo 80x24 "ssh $listed -t play@127.0.0.1 den"
shows ana 'What is your name' 'name   [a-z]+_[a-z]+'
press ana 'José' Enter
shows ana 'as José' '┌─┐' "ssh -t -p $ssh_port play@127.0.0.1\$"
press ana f den Enter
shows ana "ssh -t -p $ssh_port play@127.0.0.1 den\$"
shows bo 'What is your name'
press bo Enter
shows ana 'José \(you\)  vs  [a-z]+_[a-z]+ .* seed 42'
press ana Down Down Right Down Right Right Right
shows ana 'You won'
shows bo 'You lost'
press ana r
press bo r
shows ana 'arrows move' 'seed 42'
mux kill-session -t =bo
shows ana 'You won  forfeit' 'has left'
# shellcheck disable=SC2317 # called by eventually
guests_are() { [ "$(grep -ls "^Uid:.$(id -u play)\b" /proc/[0-9]*/status | xargs -r grep -l '^Name:.amazeng' | wc -l)" -eq "$1" ]; }
eventually guests_are 1 || fail "a game outlived its ssh client"
ok "two guests race, and closing ssh ends the game and frees the rival"

# shellcheck disable=SC2086 # the options are lists
{
    refused 'Permission denied' ssh $options -i "$work/stranger" play@127.0.0.1
    refused 'Permission denied' ssh $keyless play@127.0.0.1
    ok "only listed keys get in"

    refused 'use ssh -t' ssh $listed play@127.0.0.1 touch /run/sshd/escaped
    refused 'only plays amazeng' ssh $listed -tt play@127.0.0.1 'sh -c id'
    refused 'use ssh -t' scp -O $listed play@127.0.0.1:/etc/passwd "$work/copy"
    refused 'Connection closed' sftp $listed play@127.0.0.1
    refused 'forwarding failed' ssh $listed -W "127.0.0.1:$game_port" play@127.0.0.1
    refused 'forwarding failed' ssh $listed -N -o ExitOnForwardFailure=yes \
        -R "127.0.0.1:0:127.0.0.1:$game_port" play@127.0.0.1
    [ ! -e "$work/copy" ] || fail "scp copied a file"
    ok "a guest gets no shell, command, scp, sftp or forwarding"

    logins=
    for i in $(seq 30); do
        ssh $listed play@127.0.0.1 </dev/null 2>"$work/login.$i" &
        logins="$logins $!"
    done
    wait $logins || true
    [ "$(cat "$work"/login.* | grep -c 'use ssh -t')" -eq 30 ] || fail "some were turned away"
    ok "thirty log in at once"
}

useradd --home-dir / --shell /bin/sh --password '*' member
install -m 644 "$work/listed.pub" /etc/ssh/member_keys
# shellcheck disable=SC2086 # it is the guest's account that stops sftp, not this set-up
sftp $listed member@127.0.0.1 </dev/null >/dev/null 2>&1 || fail "sftp works for nobody"
listener "$PROXY" "$ssh_port" 75
window member 80x24 "ssh -p $port $listed -t member@127.0.0.1 amazeng join 127.0.0.1:$game_port"
shows member 'as member' " amazeng join 127.0.0.1:$game_port"
player ana "join 127.0.0.1:$game_port"
shows member 'seed 42'
press member S D S D
shows member 'You won'
ok "other accounts are left alone, and play over 150 ms of delay"

account anyone
window anyone 80x24 "ssh $keyless play@127.0.0.1"
shows anyone 'What is your name'
# shellcheck disable=SC2086
refused 'Permission denied' ssh $keyless member@127.0.0.1
# shellcheck disable=SC2086
refused 'use ssh -t' ssh $keyless play@127.0.0.1 id
ok "entry for anyone is a choice, and opens only the game"

# shellcheck disable=SC2317 # called by eventually
remove() { sh man/examples/guest-account.sh remove >/dev/null 2>&1; }
eventually remove || fail "the account could not be removed"
if getent passwd play || ls /etc/ssh/sshd_config.d/amazeng.conf /usr/local/bin/amazeng-guest 2>/dev/null; then
    fail "something was left behind"
fi
ok "and back again"
