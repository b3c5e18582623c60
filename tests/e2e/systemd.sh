#!/bin/sh
# systemd.sh FOLDER TARBALL: the manual's own lines for a public server, in a container that boots
# systemd and has no network. The first run installs a system in FOLDER from the mirror that apt
# uses here. SUITE chooses its release; the default is this machine's.
PATH=$PATH:/usr/sbin:/sbin

if [ "$1" != inside ]; then
    for tool in debootstrap systemd-nspawn tmux; do
        command -v $tool >/dev/null || { echo "install debootstrap, systemd-container and tmux"; exit 1; }
    done
    [ "$(id -u)" -eq 0 ] || { echo "a container needs root"; exit 1; }
    exec unshare --mount --propagation private sh "$0" inside "$@"
fi
. tests/e2e/lib.sh

own_suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
suite=${SUITE:-$own_suite}
base=$2/$suite root=$2/root tarball=$3

if [ ! -d "$base" ]; then
    # shellcheck disable=SC2016 # a field of apt's
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $own_suite" 'Component: main' | head -n 1)
    packages=systemd,systemd-sysv,dbus,libpam-systemd,openssh-server,openssh-client,sudo,procps
    echo "Installing $suite in $base"
    rm -rf --one-file-system "$base.new"
    mkdir -p "$base.new"
    debootstrap --variant=minbase --include=$packages,make,gcc,libc6-dev,pkg-config,libncurses-dev \
        "$suite" "$base.new" "${mirror:?run apt-get update}" >"$work/output" 2>&1 || fail "$(tail "$work/output")"
    mv "$base.new" "$base"
fi
rm -rf --one-file-system "$root"
cp -a --reflink=auto "$base" "$root"
echo "127.0.0.1 localhost $(cat "$root/etc/hostname")" >"$root/etc/hosts" # debootstrap leaves this to an installer
mkdir "$root/source"
tar -C "$root/source" --strip-components=1 -xzf "$tarball"

# With a /run and a cgroup of its own, systemd-nspawn needs no systemd on this machine.
mount -t tmpfs -o mode=755 none /run
[ "$(stat -f -c %T /sys/fs/cgroup)" = cgroup2fs ] || mount -t cgroup2 none /sys/fs/cgroup
cgroup=/sys/fs/cgroup$(sed -n 's/^0:://p' /proc/self/cgroup)/amazeng-test-$$

remove_container() {
    status=$?
    if [ -n "${nspawn:-}" ] && kill "$nspawn" 2>/dev/null; then wait "$nspawn" || true; fi
    remove_cgroup
    rm -rf --one-file-system "$root"
    set +e
    (exit "$status")
    clean_up
}
remove_cgroup() { find "$cgroup" -depth -type d -delete 2>/dev/null || true; }
trap remove_container EXIT

# run LINES: as root in the container's source folder.
run() { $enter sh -ec "cd /source; $1" >"$work/output" 2>&1 </dev/null; }
must() { run "$1" || fail "$1 gave: $(tail -n 20 "$work/output")"; }

# shellcheck disable=SC2317 # called by eventually
has_booted() {
    init=$(cat "$cgroup/payload/init.scope/cgroup.procs" 2>/dev/null) && [ -n "$init" ] || return 1
    enter="nsenter --all --target ${init%%[!0-9]*} env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin"
    enter="$enter TERM=xterm-256color CFLAGS=-O0 MAKEFLAGS=-j2"
    run 'systemctl is-system-running | grep -xE "running|degraded"'
}

boot() {
    remove_cgroup
    mkdir "$cgroup"
    # shellcheck disable=SC2016 # for the inner shell
    sh -c 'echo $$ >"$0/cgroup.procs" && exec "$@"' "$cgroup" systemd-nspawn --register=no --keep-unit \
        --private-network --console=pipe --link-journal=no -D "$root" -b >"$work/console" 2>&1 </dev/null &
    nspawn=$!
    eventually has_booted || fail "the container did not boot: $(tail "$work/console")"
}

reboot() {
    run 'systemctl reboot' || true # the command may be ended before it returns
    wait "$nspawn" || [ $? -eq 133 ] || fail "the container did not ask for a reboot"
    boot
}

# manual PATTERN: the example in amazeng-server(8) that has such a line.
manual() {
    awk -v pattern="$1" '/^\.Ed/ && found { printf "%s", lines; exit } $0 ~ pattern { found = 1 }
        { lines = lines $0 "\n" } /^\.Bd/ { lines = ""; found = 0 } END { exit !found }' man/amazeng-server.8
}
set_up=$(manual '^make deps all')
take_down=$(manual '^sudo make uninstall')
ssh='ssh -i /key -o StrictHostKeyChecking=no -o BatchMode=yes -o LogLevel=ERROR play@localhost'

visit() { window "$1" 80x24 "$enter $ssh"; }

boot
must "ssh-keygen -q -t ed25519 -N '' -f /key"
must "$set_up"
grep -q '^STATS' "$work/output" || fail "the steps do not show that the server runs"
visit ivan
shows ivan 'What is your name'
press ivan Иван Enter
shows ivan 'as Иван' "Today's maze .*not run"
press ivan Down Enter
shows ivan 'arrows move'
eventually run "grep 'TRY .* Иван' /var/lib/amazeng/scores" || fail "the service keeps no scores"
ok "the manual's lines set up a server, and a guest with a key and no locale plays"

must 'mount -t tmpfs -o size=4k none /tmp; head -c 4096 /dev/zero >/tmp/full'
visit other
shows other 'What is your name'
press other иван Enter
shows other 'иван is taken'
ok "with /tmp full, a guest's name cannot be taken"

must 'systemctl disable ssh.service; systemctl enable ssh.socket'
reboot
account='/usr/local/share/amazeng/examples/guest-account.sh'
must "$account public"
visit ivan
shows ivan 'Иван \(you\)'
must 'amazeng status localhost; journalctl -b -t amazeng | grep listening'
ok "after a reboot the server runs, and knows the guest"

visit ivan
shows ivan 'Иван \(you\)'
must "for _ in 1 2 3 4 5 6; do $account public; done; systemctl is-active ssh.socket ssh.service"
visit again
shows again 'Иван \(you\)'
! is_showing ivan '^exit' || fail "a guest was thrown out"
ok "an sshd that its socket starts takes new settings, and keeps its logins"

override=/etc/systemd/system/amazeng.service.d
must "mkdir $override; printf '[Service]\nEnvironment=OPTIONS=--nonsense\n' >$override/override.conf
    systemctl daemon-reload; systemctl restart amazeng"
! run "$(echo "$set_up" | tail -n 1)" || fail "the last step succeeds without a server"
ok "the last step fails if the server has failed"

# As a package would have it: the program among the games, and the examples as they are.
must "mv /usr/local/bin/amazeng /usr/games; cp man/examples/* ${account%/*}
    echo '$(manual '^Environment=')' >$override/override.conf
    systemctl daemon-reload; systemctl restart amazeng; $account public; amazeng=/usr/games/amazeng
    \$amazeng status localhost; mv \$amazeng /usr/local/bin"
ok "the unit takes the manual's options, and finds the program in /usr/games"

visit ivan
shows ivan 'Иван \(you\)'
must "$take_down"
for path in /var/lib/amazeng-guests /var/lib/private/amazeng $override; do
    grep -q "Left in $path:" "$work/output" || fail "$path is not named in: $(cat "$work/output")"
done
shows ivan '^exit [0-9]+'
! run "$ssh" || fail "a guest still gets in"
grep -q 'Permission denied' "$work/output" || fail "sshd answers: $(cat "$work/output")"
! run 'getent passwd play || pgrep amazeng' || fail "still there: $(cat "$work/output")"
must "find /etc /usr /var -name '*amazeng*' -prune | LC_ALL=C sort"
[ "$(xargs <"$work/output")" = "$override /var/lib/amazeng /var/lib/amazeng-guests /var/lib/private/amazeng" ] ||
    fail "left on disk: $(cat "$work/output")"
ok "the manual's lines take it down while a guest is logged in, and name all that is left"
