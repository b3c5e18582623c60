#!/bin/sh
# The guest account's login shell. Whatever it is asked to run, it starts the game.
# guest-account.sh installs it as /usr/local/bin/amazeng-guest.

# The name that invitations give for this machine. When empty, the address that the guest came to.
export AMAZENG_SSH_HOST=

# sshd names a file that says how the guest logged in. Somebody who comes by su can set any
# variable, so the file must be the account's own, and ssh-keygen gets no environment.
fingerprint_line() {
    # shellcheck disable=SC3067 # dash, bash and BusyBox all have -O
    [ -O /dev/stdin ] && exec /usr/bin/env -i /usr/bin/ssh-keygen -l -f - 2>/dev/null
}

set --
if [ -f "${SSH_USER_AUTH:-}" ]; then
    set -- --remember /var/lib/amazeng-guests
    if line=$(fingerprint_line <"$SSH_USER_AUTH"); then # 256 SHA256:... publickey (ED25519)
        line=${line#* }
        set -- "$@" --identity "${line%% *}"
    fi
fi

exec /usr/local/bin/amazeng join "$@" --guest localhost
