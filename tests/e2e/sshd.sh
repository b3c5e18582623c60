# shellcheck shell=sh
# A real sshd, set up by the files in man/examples. The script that reads this one starts again in
# a private mount namespace, on a copy of /etc, so nothing on the machine changes.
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
for folder in /run /var/log /var/backups /usr/local/bin; do mount -t tmpfs -o mode=755 none $folder; done
mkdir -m 755 /run/sshd "$work/lib"
mount --bind "$work/lib" /var/lib
install -m 755 "$work/amazeng" /usr/local/bin/amazeng
rm -rf /etc/ssh/sshd_config.d/* /etc/ssh/amazeng_keys /etc/default/amazeng-guest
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

serve --countdown 0 # only to be told a free port
ssh_port=$port
kill "$pid"
wait "$pid"

# Processes are not private, so tests that run at once give their accounts different numbers.
printf '%s\n' "SYS_UID_MIN ${ssh_port}00" "SYS_UID_MAX ${ssh_port}99" >>/etc/login.defs

cp -R man/examples "$work/examples"

# shellcheck disable=SC2317 # called by eventually
sshd_has_started() { [ "$(grep -c 'listening on' "$sshd_log")" -gt "$1" ]; }

# account ARGUMENTS: the admin's script, which restarts an sshd that runs. Guests join game_port.
account() {
    echo "AMAZENG_SERVER=127.0.0.1:${game_port:?}" >/etc/default/amazeng-guest
    starts=$(grep -c 'listening on' "${sshd_log:-/dev/null}" || true)
    ${account_shell:-sh} "$work/examples/guest-account.sh" "$@" >"$work/said" || fail "$* failed: $(cat "$work/said")"
    if [ -z "${sshd_log:-}" ]; then
        listener "$(command -v sshd)" -D -e -p "$ssh_port"
        sshd_log=$log
    fi
    eventually sshd_has_started "$starts" || fail "sshd was not restarted"
}

options="-F $work/ssh_config -o Port=$ssh_port"
# shellcheck disable=SC2034 # for the scripts that read this one
listed="$options -i $work/listed" keyless="$options -o PubkeyAuthentication=no"

# refused PATTERN COMMAND...: it fails, and says so.
refused() {
    pattern=$1
    shift
    if timeout 20 "$@" >"$work/output" 2>&1 </dev/null || ! grep -qE -e "$pattern" "$work/output"; then
        fail "$* gave: $(cat "$work/output")"
    fi
}
