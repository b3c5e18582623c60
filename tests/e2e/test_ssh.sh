#!/bin/sh
# The guest account: who gets in, and that they get nothing but the game.
. tests/e2e/sshd.sh

serve --size 5x4 --seed 42 --countdown 0
game_port=$port

# bad_keys PATTERN: the file on standard input is refused, and no account is made.
bad_keys() {
    cat >"$work/keys"
    refused "$1" sh man/examples/guest-account.sh add "$work/keys"
    if getent passwd play || ls /etc/ssh/sshd_config.d/* 2>/dev/null || [ -e /etc/ssh/amazeng_keys ]; then
        fail "a refused file changed something"
    fi
}

good=$(cat "$work/listed.pub")
ssh-keygen -q -s "$work/host" -I someone "$work/stranger.pub"
{ echo "$good" && ssh-keygen -e -f "$work/stranger.pub"; } | bad_keys 'line 2 .*RFC 4716'
printf '\n%s%s\n' "$good" "$good" | bad_keys 'line 2 has two keys'
printf '%s\n' "$good" | cat - "$work/stranger" | bad_keys 'line 2 starts a private key'
printf '%s\n' 'PuTTY-User-Key-File-3: ssh-ed25519' 'Encryption: none' "$good" | bad_keys 'line 1 starts a private key'
printf '%s\n' "$good" "$good" | sed '2s/./&\n/40' | bad_keys 'line 2 is not a whole'
printf '%s\n' "$good" "club.example.org $good" | bad_keys 'line 2 is not a whole'
bad_keys 'line 1 is not a whole' <"$work/stranger-cert.pub"
echo '# nobody yet' | bad_keys 'holds no key'
rm "$work/stranger-cert.pub"
ok "a line that sshd could not use is named, and nothing changes"

mkdir "$work/old"
printf '%s\n' '#!/bin/sh' '[ $# -gt 1 ] || exit 0' 'echo "command-line: line 0: Bad configuration option" >&2' \
    'exit 255' >"$work/old/sshd"
chmod +x "$work/old/sshd"
PATH=$work/old:$PATH sh man/examples/guest-account.sh add "$work/listed.pub" >/dev/null
new_keywords() { grep -cE '^ *(UnusedConnectionTimeout|PerSourcePenalties)' /etc/ssh/sshd_config.d/amazeng.conf; }
[ "$(new_keywords)" -eq 0 ] || fail "an older sshd would not start"
echo '#!/bin/sh' >"$work/old/sshd"
PATH=$work/old:$PATH sh man/examples/guest-account.sh add "$work/listed.pub" >/dev/null
[ "$(new_keywords)" -eq 2 ] || fail "an sshd that knows every keyword did not get them"
ok "sshd gets the keywords that it knows, and no others"

grep -q '^ *UnusedConnectionTimeout 1m$' /etc/ssh/sshd_config.d/amazeng.conf || fail "plink's user does not get a minute"
sed -i 's/UnusedConnectionTimeout .*/UnusedConnectionTimeout 3s/' "$work/examples/sshd.conf"
ok "a connection may stay unused for a minute"

# As a Windows editor saves it. The logins below show that both keys work.
printf '\357\273\277# the club\r\n\r\nno-X11-forwarding,from="127.0.0.1,::1" %s\r\n  %s' \
    "$(cat "$work/host.pub")" "$good" >"$work/keys"
account add "$work/keys"
window ana 80x24 "TERM=xterm-ghostly ssh $listed -o SetEnv='LANG=xx_XX.UTF-8 AMAZENG_SERVER=127.0.0.1:1' play@127.0.0.1"
window bo 80x24 "ssh $options -i $work/host -t play@127.0.0.1 den"
shows ana 'What is your name' 'name +[a-z]+_[a-z]+'
shows bo 'What is your name'
press ana 'José' Enter
shows ana 'as José' '┌─ Play' "ssh -t -p $ssh_port play@127.0.0.1\$"
press ana Down Down Down Enter den Enter
shows ana "ssh -t -p $ssh_port play@127.0.0.1 den\$"
press bo Enter
shows ana 'José \(you\)  vs  [a-z]+_[a-z]+ .* seed 42'
press ana Down Down Right Down Right Right Right
shows ana 'You won'
shows bo 'You lost'
press ana r
press bo r
shows ana 'arrows move' 'seed 42'
mux kill-session -t =bo
shows ana 'You won by forfeit' 'has moved on'
# shellcheck disable=SC2317 # called by eventually
guests_are() { [ "$(grep -ls "^Uid:.$(id -u play)\b" /proc/[0-9]*/status | xargs -r grep -ls '^Name:.amazeng' | wc -l)" -eq "$1" ]; }
eventually guests_are 1 || fail "a game outlived its ssh client"
ok "two guests race, and closing ssh ends the game and frees the rival"

# shellcheck disable=SC2086 # the options are lists
{
    refused 'use ssh -t' ssh $options -i "$work/host" play@127.0.0.1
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

    if grep -q '^ *UnusedConnectionTimeout' /etc/ssh/sshd_config.d/amazeng.conf; then
        refused 'closed by remote host' ssh $listed -N play@127.0.0.1
        ok "ssh -N is closed"
    else
        ssh -V 2>&1 | grep -qE '^OpenSSH_([0-8]\.|9\.[01][^0-9])' || fail "this sshd could close ssh -N"
        skip "closing ssh -N needs OpenSSH 9.2"
    fi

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
press member "$(route --size 5x4 --seed 42)"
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
