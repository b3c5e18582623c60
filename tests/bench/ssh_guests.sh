#!/bin/sh
# For bench_ssh, which BENCH names: an sshd and a full folder of guests, one with 200 races.
. tests/e2e/sshd.sh

# shellcheck disable=SC2119
serve
game_port=$port
account public
useradd --home-dir / --shell /bin/sh --password '*' member
install -m 644 "$work/listed.pub" /etc/ssh/member_keys

cd /var/lib/amazeng-guests
install -d -o play guests names
seq -f guests/g%g 19999 | xargs mkdir
seq -f ../guests/g%g 19999 | xargs ln -s -t names
window ana 80x24 "ssh $listed play@127.0.0.1"
shows ana 'What is your name'
press ana ana Enter
shows ana 'Race a bot'
eventually close_windows
for i in $(seq 200); do install -o play "$OLDPWD/tests/data/format-1.race" "names/ana/$i.race"; done

TERM=xterm-256color "$BENCH" "ssh $listed"
