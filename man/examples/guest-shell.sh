#!/bin/sh
# The guest account's login shell. Whatever it is asked to run, it starts the game.
# guest-account.sh installs it as /usr/local/bin/amazeng-guest.

# The name that invitations give for this machine. When empty, the address that the guest came to.
export AMAZENG_SSH_HOST=

exec /usr/local/bin/amazeng join --guest localhost
