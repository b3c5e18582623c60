#!/bin/sh
# The manual's steps for striking out a cheat. In place of systemd, the server runs as it would under
# the example's DynamicUser: as a user with no name, who owns the folder that /var/lib/amazeng leads to.
if [ "${1:-}" != inside ]; then
    command -v setpriv >/dev/null || { echo "setpriv is not installed"; exit 77; }
    unshare --mount true 2>/dev/null || { echo "a private mount namespace needs root"; exit 77; }
    exec unshare --mount --propagation private sh "$0" inside
fi
. tests/e2e/lib.sh

user=61234
cp "$AMAZENG" "$work/amazeng"
mount -t tmpfs -o mode=755 none /var/lib
install -m 755 "$work/amazeng" /var/lib/program
install -d -o $user -g $user /var/lib/private/amazeng
ln -s private/amazeng /var/lib/amazeng
printf '%s\n' 'AMAZENG-SCORES 1' '2026-12-25T20:00:36.180Z WIN cheat bo exit 1 - ;' \
    '2026-12-25T20:01:36.180Z WIN ana bo exit 27400 - ;' |
    install -m 600 -o $user -g $user /dev/stdin /var/lib/amazeng/scores

systemctl() {
    case $1 in
    start)
        listener setpriv --reuid $user --regid $user --clear-groups \
            /var/lib/program serve --scores /var/lib/amazeng/scores --bind 127.0.0.1 --port 0
        ;;
    stop) kill "$pid" && wait "$pid" ;;
    esac
}

# shellcheck disable=SC2317 # called by the manual's lines
editor() { grep -v cheat "$1" >"$1.new" && chmod 600 "$1.new" && mv "$1.new" "$1"; }

systemctl start
exits 0 cheat scores --all "127.0.0.1:$port"
eval "$(sed -n '/^systemctl stop/,/^\.Ed/p' man/amazeng-server.8 | sed '$d')"
exits 0 ana scores --all "127.0.0.1:$port"
! grep cheat "$work/output" || fail "the cheat is still there"
ok "the service opens its scores after root's editor has replaced the file"
