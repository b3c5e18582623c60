#!/bin/sh
# Makes or removes the account behind "ssh play@host". Run it as root, then reload sshd.
#
#   guest-account.sh add KEYS    admit the public keys in that file; run it again to change them
#   guest-account.sh anyone      admit anyone, with no key
#   guest-account.sh remove
set -eu

here=$(dirname "$0")
shell=/usr/local/bin/amazeng-guest
config=/etc/ssh/sshd_config.d/amazeng.conf
keys=/etc/ssh/amazeng_keys

refuse() {
    echo "guest-account.sh: $*" >&2
    exit 1
}

# make_account PASSWORD-FIELD SED-SCRIPT. The limits go in first, so it is never open without them.
make_account() {
    grep -qiE '^\s*Include\s.*sshd_config\.d' /etc/ssh/sshd_config ||
        refuse "/etc/ssh/sshd_config does not include sshd_config.d; install openssh-server, or add that"
    [ -e "$shell" ] || install -m 755 "$here/guest-shell.sh" "$shell"
    sed "$2" "$here/sshd.conf" >"$config"
    getent passwd play >/dev/null || useradd --system --home-dir / --shell "$shell" play
    usermod --password "$1" play
}

case $(getent passwd play) in
"" | *":$shell") ;;
*) refuse "there is an account named play that is not ours" ;;
esac

case ${1:-}:$# in
add:2)
    if grep -q 'PRIVATE KEY' "$2" || ! ssh-keygen -l -f "$2" >/dev/null; then
        refuse "$2 must hold public keys, one to a line"
    fi
    make_account '*' ''
    [ "$(realpath "$2")" = "$keys" ] || install -m 644 "$2" "$keys"
    ;;
anyone:1)
    make_account '' 's/#anyone //'
    ;;
remove:1)
    ! getent passwd play >/dev/null || userdel play
    rm -f "$config" "$keys" "$shell"
    ;;
*)
    refuse "usage: guest-account.sh add KEYS | anyone | remove"
    ;;
esac
echo 'Done. "systemctl reload ssh" puts it into effect.'
