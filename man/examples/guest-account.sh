#!/bin/sh
# Makes or removes the account behind "ssh play@host". Run it as root.
#
#   guest-account.sh add KEYS    admit the public keys in that file; run it again to change them
#   guest-account.sh public      admit anyone, and remember those who have a key
#   guest-account.sh anyone      admit anyone, and remember nobody
#   guest-account.sh remove      end the guests' games, and delete the account
#
# The account is locked before anything else changes, and unlocked only when sshd has read its
# limits. So if this script is interrupted, nobody gets in who should not. Run it again.
set -eu
export LC_ALL=C PATH="$PATH:/usr/sbin"

here=$(dirname "$(readlink -f "$0")")
shell=/usr/local/bin/amazeng-guest
settings=/etc/default/amazeng-guest
config=/etc/ssh/sshd_config.d/amazeng.conf
keys=/etc/ssh/amazeng_keys
guests=/var/lib/amazeng-guests
backup=/var/backups/amazeng-guest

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

# put MODE PATH TEXT: replaces the file in one step.
put() {
    printf '%s\n' "$3" | install -D -m "$1" /dev/stdin "$2.new"
    mv "$2.new" "$2"
}

# An expired account is refused at once, whichever settings the running sshd has.
lock_account() {
    [ -z "$account" ] || usermod --expiredate 1 --password '*' play
}

# "sshd -t" needs this folder, which is missing while an sshd that its socket starts is not running.
sshd_config_is_valid() {
    mkdir -p /run/sshd && sshd -t
}

# A restart keeps every login. A reload can end an sshd that was started by its socket.
restart_sshd() {
    for unit in ssh sshd; do
        if systemctl --quiet is-active $unit 2>/dev/null; then
            systemctl reset-failed $unit # or several runs in a row would reach the start limit
            systemctl restart $unit
            return
        fi
    done
    if pid=$(cat /run/sshd.pid 2>/dev/null) && grep -qsx sshd "/proc/$pid/comm"; then
        kill -HUP "$pid"
    fi
}

# Makes the settings file if there is none, with any host name that was set in the shell itself.
make_settings() {
    [ ! -e "$settings" ] || return 0
    host=AMAZENG_SSH_HOST=
    if [ -f "$old_shell" ]; then
        host=$(grep -E "^\s*(export\s+)?$host" "$old_shell" || echo "$host")
        install -D -m 644 "$old_shell" "$backup"
        echo "The shell is replaced. Its host name is now in $settings, and a copy of it in $backup."
    fi
    put 644 "$settings" "# Shell variables for the guests of amazeng. See amazeng-server(8).

# The name that invitations give for this machine. When empty, the address that the guest came to.
$host

# The server that guests join.
AMAZENG_SERVER=localhost"
}

# install_files MODE. The lines that start with "#MODE " in the examples are turned on.
install_files() {
    grep -qiE '^\s*Include\s.*sshd_config\.d' /etc/ssh/sshd_config ||
        refuse "/etc/ssh/sshd_config does not include sshd_config.d; install openssh-server, or add that"
    edits="s/#$1 //"
    ! sshd_knows UnusedConnectionTimeout=1 || edits="$edits; s/#9\.2 //"
    ! sshd_knows PerSourcePenalties=yes || edits="$edits; s/#9\.8 //"
    config_text=$(sed "$edits" "$here/sshd.conf")
    shell_text=$(sed "$edits" "$here/guest-shell.sh")
    folders=$(sed -n 's/^export PATH=//p' "$here/guest-shell.sh")
    (PATH=$folders && command -v amazeng >/dev/null) ||
        refuse "amazeng is not installed in any of $folders. Nothing was changed."

    lock_account
    make_settings
    put 755 "$shell" "$shell_text"
    put 644 "$config" "$config_text"
    if ! sshd_config_is_valid; then
        rm "$config"
        refuse "sshd refuses its settings, so no guest can log in. Mend them, and run this again."
    fi
}

# open_account PASSWORD-FIELD
open_account() {
    restart_sshd
    [ -n "$account" ] || useradd --system --home-dir / --shell "$shell" play
    # An account that was removed and made again may have another number.
    install -d -m 700 "$guests"
    [ "$(stat -c %U "$guests")" = play ] || chown -hR play: "$guests"
    usermod --shell "$shell" --password "$1" --expiredate '' play
    [ "$old_shell" = "$shell" ] || rm -f "$old_shell"
}

# userdel refuses an account that has a process. A process gets a second to end by itself.
delete_account() {
    uid=$(id -u play)
    systemctl stop "user-$uid.slice" 2>/dev/null || true
    for signal in TERM KILL KILL KILL KILL KILL; do
        processes=$(grep -ls "^Uid:\s$uid\s" /proc/[0-9]*/status | cut -d / -f 3)
        [ -n "$processes" ] || break
        # shellcheck disable=SC2086 # a list of ids
        kill -s $signal $processes 2>/dev/null || true
        sleep 1
    done
    userdel play || refuse "the account is locked, but could not be deleted. Run this again."
}

# report_left PATH DESCRIPTION
report_left() {
    [ ! -e "$1" ] || [ -L "$1" ] || echo "Left in $1: $2."
}

account=$(getent passwd play || true)
case $account in
'') old_shell=$shell ;;
*/amazeng-guest) old_shell=${account##*:} ;;
*) refuse "there is an account named play that is not ours" ;;
esac

case ${1:-}:$# in
add:2)
    text=$(tidy "$2") || refuse "cannot read $2. Nothing was changed."
    check_keys "$2" "$text"
    install_files add
    put 644 "$keys" "$text"
    open_account '*'
    ;;
public:1)
    uses_pam || refuse 'guests with no key need "UsePAM yes" in /etc/ssh/sshd_config. Nothing was changed.'
    install_files public
    open_account ''
    ;;
anyone:1)
    install_files anyone
    open_account ''
    ;;
remove:1)
    lock_account
    [ ! -d "$guests" ] || chown -h root: "$guests" # or the next account to get that number could read it
    [ -z "$account" ] || delete_account
    rm -f "$config" "$keys" "$settings" "$shell" "$old_shell"
    rmdir "$guests" 2>/dev/null || true
    if sshd_config_is_valid; then restart_sshd; fi
    report_left "$guests" "the guests' folders"
    report_left /var/lib/private/amazeng "the service's scores and runs, to which /var/lib/amazeng links"
    report_left /etc/systemd/system/amazeng.service.d "your options for the service"
    report_left /etc/systemd/system/amazeng.service "your copy of the service's unit"
    report_left "$backup" "a copy of the guests' earlier shell"
    ;;
*)
    refuse "usage: guest-account.sh add KEYS | public | anyone | remove"
    ;;
esac
echo Done.
