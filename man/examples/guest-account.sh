#!/bin/sh
# Makes or removes the account behind "ssh play@host". Run it as root, then reload sshd.
#
#   guest-account.sh add KEYS    admit the public keys in that file; run it again to change them
#   guest-account.sh anyone      admit anyone, with no key
#   guest-account.sh remove
set -eu
export LC_ALL=C PATH="$PATH:/usr/sbin"

here=$(dirname "$0")
shell=/usr/local/bin/amazeng-guest
config=/etc/ssh/sshd_config.d/amazeng.conf
keys=/etc/ssh/amazeng_keys

refuse() {
    echo "guest-account.sh: $*" >&2
    exit 1
}

# The file without the byte-order mark, carriage returns and indents that editors add.
tidy() {
    sed "s/^$(printf '\357\273\277')//; s/^[[:space:]]*//; s/[[:space:]]*\$//" "$1"
}

# Prints why sshd could not use that line, or nothing. ssh-keygen alone is not enough: it takes a
# second key for a comment, and takes certificates and the lines of known_hosts.
fault_of() {
    option='(restrict|cert-authority|(no-)?(pty|user-rc|[a-z0-9]+-(forwarding|required))|[a-z-]+="([^"\\]|\\.)*")'
    type='(ssh-(ed25519|rsa)|ecdsa-sha2-nistp[0-9]+|sk-(ssh-ed25519|ecdsa-sha2-nistp256)@openssh\.com)'
    case $1 in
    '' | '#'*) ;;
    *'PRIVATE KEY'* | PuTTY-User-Key-File*) echo 'starts a private key, which its owner should keep; ask for the public one' ;;
    *'BEGIN SSH2 PUBLIC KEY'*) echo 'starts a key in RFC 4716 form; convert it with "ssh-keygen -i -f FILE"' ;;
    *[[:blank:]]AAAA*[[:blank:]]AAAA*) echo 'has two keys run together; give each its own line' ;;
    *)
        printf '%s\n' "$1" | grep -qiE "^($option(,$option)*[[:blank:]]+)?${type}[[:blank:]]" &&
            printf '%s\n' "$1" | ssh-keygen -l -f - >/dev/null 2>&1 ||
            echo 'is not a whole public key of a kind that sshd takes, such as "ssh-ed25519 AAAA... ana"'
        ;;
    esac
}

# check_keys FILE TEXT. A faulty line is named and not shown, since it may be a secret.
check_keys() {
    number=0
    while IFS= read -r line; do
        number=$((number + 1))
        fault=$(fault_of "$line")
        [ -z "$fault" ] || refuse "$1: line $number $fault. Nothing was changed."
    done <<END
$2
END
    printf '%s\n' "$2" | grep -q '^[^#]' || refuse "$1 holds no key. Nothing was changed."
}

# An sshd older than 9.2 would not start with this keyword in its configuration.
knows_unused_timeout() {
    command -v sshd >/dev/null &&
        ! sshd -t -f /dev/null -o UnusedConnectionTimeout=1 2>&1 | grep -q 'Bad configuration option'
}

# make_account PASSWORD-FIELD SED-SCRIPT. The limits go in first, so it is never open without them.
make_account() {
    grep -qiE '^\s*Include\s.*sshd_config\.d' /etc/ssh/sshd_config ||
        refuse "/etc/ssh/sshd_config does not include sshd_config.d; install openssh-server, or add that"
    [ -e "$shell" ] || install -m 755 "$here/guest-shell.sh" "$shell"
    timeout=
    ! knows_unused_timeout || timeout='s/#9\.2 //'
    sed -e "$2" -e "$timeout" "$here/sshd.conf" >"$config"
    getent passwd play >/dev/null || useradd --system --home-dir / --shell "$shell" play
    usermod --password "$1" play
}

case $(getent passwd play) in
"" | *":$shell") ;;
*) refuse "there is an account named play that is not ours" ;;
esac

case ${1:-}:$# in
add:2)
    text=$(tidy "$2") || refuse "cannot read $2. Nothing was changed."
    check_keys "$2" "$text"
    make_account '*' ''
    printf '%s\n' "$text" | install -m 644 /dev/stdin "$keys"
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
