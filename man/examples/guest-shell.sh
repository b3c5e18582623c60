#!/bin/sh
# The guest account's login shell. Whatever it is asked to run, it starts the game.
# guest-account.sh installs it as /usr/local/bin/amazeng-guest, and replaces it at every run.
# Settings belong in /etc/default/amazeng-guest.

# Somebody who comes by su can set any variable, so each is set here, and tools get no environment.
export PATH=/usr/local/bin:/usr/local/games:/usr/bin:/usr/games:/bin
export AMAZENG_SSH_HOST='' AMAZENG_SERVER=''
# The settings, without the byte-order mark and carriage returns that editors add.
eval "$(env -i /bin/sed 's/^\xef\xbb\xbf//; s/\r$//' /etc/default/amazeng-guest)"

# sshd names a file that says how the guest logged in. Somebody who comes by su could name another
# guest's, so it is believed only if the account owns both the file and this shell's parent. That
# parent is the guest's own sshd process, whereas su stays root's.
fingerprint_line() {
    # shellcheck disable=SC3067 # dash, bash and BusyBox all have -O
    [ -O /dev/stdin ] && kill -0 "$PPID" 2>/dev/null &&
        exec env -i /usr/bin/ssh-keygen -l -f - 2>/dev/null
}

# Other guests' names are protected even if that file is missing, as it is when /tmp is full.
set -- --remember /var/lib/amazeng-guests
if [ -f "${SSH_USER_AUTH:-}" ] && line=$(fingerprint_line <"$SSH_USER_AUTH"); then
    line=${line#* } # 256 SHA256:... publickey (ED25519)
    set -- "$@" --identity "${line%% *}"
fi
#anyone set -- # nobody is remembered

exec amazeng join "$@" --guest "${AMAZENG_SERVER:-localhost}"
