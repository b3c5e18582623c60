#!/bin/sh
# Makes or removes the account behind "ssh play@host". Run it as root, then reload sshd.
#
#   guest-account.sh add KEYS    admit the public keys in that file; run it again to change them
#   guest-account.sh public      admit anyone, and remember those who have a key
#   guest-account.sh anyone      admit anyone, and remember nobody
#   guest-account.sh remove
set -eu
export LC_ALL=C PATH="$PATH:/usr/sbin"

here=$(dirname "$0")
shell=/usr/local/bin/amazeng-guest
config=/etc/ssh/sshd_config.d/amazeng.conf
keys=/etc/ssh/amazeng_keys
guests=/var/lib/amazeng-guests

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

# An sshd does not start with a keyword that it does not know.
sshd_knows() {
    command -v sshd >/dev/null &&
        ! sshd -t -f /dev/null -o "$1" 2>&1 | grep -q 'Bad configuration option'
}

# sshd takes the first value, and this one cannot be set for one account.
uses_pam() {
    grep -hsiE '^\s*UsePAM\b' /etc/ssh/sshd_config.d/*.conf /etc/ssh/sshd_config | head -n 1 | grep -qi yes
}

# The admin may have edited the shell, so only the unedited one of an earlier release is replaced.
install_shell() {
    if ! grep -qsvxE '#.*||export AMAZENG_SSH_HOST=|exec [^ ]*/amazeng join --guest localhost' "$shell"; then
        install -m 755 "$here/guest-shell.sh" "$shell"
    elif ! grep -q -e --remember "$shell"; then
        echo "Your $shell remembers no guests. For that, delete it, run this again and repeat your edits."
    fi
}

# make_account PASSWORD-FIELD SED-SCRIPT. The limits go in first, so it is never open without them.
make_account() {
    grep -qiE '^\s*Include\s.*sshd_config\.d' /etc/ssh/sshd_config ||
        refuse "/etc/ssh/sshd_config does not include sshd_config.d; install openssh-server, or add that"
    install_shell
    edits=$2
    ! sshd_knows UnusedConnectionTimeout=1 || edits="s/#9\.2 //; $edits"
    ! sshd_knows PerSourcePenalties=yes || edits="s/#9\.8 //; $edits"
    sed "$edits" "$here/sshd.conf" >"$config"
    getent passwd play >/dev/null || useradd --system --home-dir / --shell "$shell" play
    usermod --password "$1" play
}

# An account that was removed and made again may have another number.
make_guests_folder() {
    install -d -m 700 "$guests"
    [ "$(stat -c %U "$guests")" = play ] || chown -hR play: "$guests"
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
    make_guests_folder
    printf '%s\n' "$text" | install -m 644 /dev/stdin "$keys"
    ;;
public:1)
    uses_pam || refuse 'guests with no key need "UsePAM yes" in /etc/ssh/sshd_config. Nothing was changed.'
    make_account '' 's/#public //'
    make_guests_folder
    ;;
anyone:1)
    make_account '' 's/#anyone //'
    ;;
remove:1)
    ! getent passwd play >/dev/null || userdel play
    rm -f "$config" "$keys" "$shell"
    if [ -d "$guests" ]; then
        chown -h root: "$guests" # or the next account to get that number could read it
        echo "The guests' folders are left in $guests."
    fi
    ;;
*)
    refuse "usage: guest-account.sh add KEYS | public | anyone | remove"
    ;;
esac
echo 'Done. "systemctl reload ssh" puts it into effect.'
