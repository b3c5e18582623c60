#!/bin/sh
# guest-account.sh as an admin meets it: upgraded, packaged, interrupted, and taken down in use.
. tests/e2e/sshd.sh

serve --countdown 0
game_port=$port
script=$work/examples/guest-account.sh
shell=/usr/local/bin/amazeng-guest
settings=/etc/default/amazeng-guest
keyless="$keyless -o BatchMode=no"

# invites HOST: a guest with no key gets to the menu, whose invitation names that host.
invites() {
    window guest 80x24 "ssh $keyless -o SetEnv=AMAZENG_SSH_HOST=sent play@127.0.0.1"
    shows guest 'What is your name'
    press guest Enter
    shows guest 'Race a bot' "play@$1\$"
}

# A shell with the host name in it, as under another prefix.
mkdir /run/bin
printf '%s\n' '#!/bin/sh' 'export AMAZENG_SSH_HOST="club.example.org" # ours' 'exec false' >/run/bin/amazeng-guest
chmod +x /run/bin/amazeng-guest
useradd --system --home-dir / --shell /run/bin/amazeng-guest play
for _ in first second; do
    sh "$script" public >/dev/null
    cmp man/examples/guest-shell.sh $shell
    echo '# an edit' >>$shell
done
[ ! -e /run/bin/amazeng-guest ] || fail "the old shell is still there"
grep -q 'exec false' /var/backups/amazeng-guest || fail "there is no copy of the old shell"
sed "s/=localhost/=127.0.0.1:$game_port/" $settings >"$work/settings"
account public
cp "$work/settings" $settings
invites club.example.org
ok "the shell is always replaced, and a host name in it is carried over"

printf '\357\273\277AMAZENG_SSH_HOST=maze.example.org\r\n\r\n  AMAZENG_SERVER=127.0.0.1:%s \r\n' "$game_port" >$settings
invites maze.example.org
ok "the settings may be as a Windows editor saves them"

mount -t tmpfs -o mode=755 none /usr/games
rm /usr/local/bin/amazeng
refused 'amazeng is not installed' sh "$script" public
install -m 755 "$work/amazeng" /usr/games/amazeng
ln -s "$script" /run/bin/linked
/run/bin/linked --help 2>&1 | grep -q usage || fail "the script has no run bit"
account public
invites 127.0.0.1
ok "the examples work unchanged with the program in /usr/games"

# Runs a script, and stops before each of its commands to see what killing it there would leave.
# Once the account or sshd's files have changed, PROBE must fail: against the sshd that runs, and
# against one that has read the files afresh, as after a reboot.
cat >"$work/stepper" <<'END'
state() { cat /etc/passwd /etc/shadow /etc/ssh/sshd_config.d/* /etc/ssh/amazeng_keys 2>/dev/null | cksum; }
look() {
    [ "$BASH_SUBSHELL" -eq 0 ] && [ "$(state)" != "$seen" ] || return 0
    seen=$(state)
    echo probed
    for proxy in none "$(command -v sshd) -i"; do
        if ssh -v -o ProxyCommand="$proxy" $PROBE </dev/null 2>&1 | grep -q "$OPEN"; then
            echo "open with ProxyCommand=$proxy before: $BASH_COMMAND"
            exit 1
        fi
    done
}
seen=$(state)
BASH_ARGV0=$1
shift
set -T
trap look DEBUG
. "$0"
END

# never OPEN-PATTERN SSH-ARGUMENTS SCRIPT-ARGUMENTS...
never() {
    export OPEN="$1" PROBE="$2"
    shift 2
    account_shell="bash $work/stepper"
    account "$@"
    account_shell=
    [ "$(grep -c probed "$work/said")" -ge 2 ] || fail "$* was not probed"
}

if has bash; then
    stranger="$options -i $work/stranger play@127.0.0.1"
    never '^Authenticated' "$stranger" add "$work/listed.pub"
    account public
    never '^Authenticated' "$stranger" remove

    # The sshd that runs still admits any key, though the account and its file have gone.
    account public
    userdel play
    rm /etc/ssh/sshd_config.d/amazeng.conf
    never '^Authenticated' "$stranger" add "$work/listed.pub"

    # Without its limits, an account with an empty password could forward ports here.
    echo 'PermitEmptyPasswords yes' >>/etc/ssh/sshd_config
    account remove
    never 'remote forward success' \
        "$options -o ExitOnForwardFailure=yes -R 127.0.0.1:0:127.0.0.1:$game_port play@127.0.0.1" anyone
    ok "stopped at any line, the script admits nobody who should be kept out"
fi

echo 'Nonsense yes' >/etc/ssh/sshd_config.d/typo.conf
refused 'sshd refuses its settings' sh "$script" public
rm /etc/ssh/sshd_config.d/typo.conf
# shellcheck disable=SC2086 # the options are a list
refused 'Permission denied|expired' ssh $listed play@127.0.0.1
[ "$(getent shadow play | cut -d : -f 2,8)" = '*:1' ] || fail "the account is not locked"
ok "a mistake in sshd's settings leaves sshd running, and the account locked"

account public
mkdir -p /var/lib/private/amazeng /etc/systemd/system/amazeng.service.d
window guest 80x24 "ssh $listed play@127.0.0.1"
shows guest 'What is your name'
press guest Enter
shows guest 'Race a bot'
window stubborn 80x24 "setpriv --reuid play sh -c 'trap \"\" TERM; echo ready; read -r line'"
shows stubborn ready
account remove
shows guest '^exit [0-9]+'
shows stubborn '^exit 137'
if getent passwd play || ls /etc/ssh/sshd_config.d/* 2>/dev/null || [ -e $shell ] || [ -e $settings ]; then
    fail "something was left behind"
fi
for path in /var/lib/amazeng-guests /var/lib/private/amazeng /etc/systemd/system/amazeng.service.d; do
    grep -q "Left in $path:" "$work/said" || fail "remove said: $(cat "$work/said")"
done
account remove
ok "remove ends the guests' games, deletes the account, and names what it leaves"
