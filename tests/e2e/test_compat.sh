#!/bin/sh
# Release 1.0, built out of git, races with today's client and server in every combination.
. tests/e2e/lib.sh

release=06f5987
if ! [ -e .git ] || ! git cat-file -e "$release^{commit}" 2>/dev/null; then
    echo "this needs a git checkout that has commit $release"
    exit 77
fi

old=$PWD/build/release-$release/amazeng
if ! [ -x "$old" ]; then
    mkdir -p "$work/release" "${old%/*}"
    git archive "$release" Makefile include src tests/tests.mk tests/tools | tar -xC "$work/release"
    # With none of this build's settings, which make hands down through the environment.
    env -u MAKEFLAGS -u CPPFLAGS -u LDFLAGS make -C "$work/release" -j4 CFLAGS=-O0 \
        >"$work/make.log" 2>&1 || fail "$release does not build: $(cat "$work/make.log")"
    cp "$work/release/build/amazeng" "$old.$$"
    mv "$old.$$" "$old"
fi

# logged COUNT PATTERN: the server has logged it so many times.
logged() { [ "$(grep -c -e "$2" "$server_log")" -eq "$1" ]; }

# The racers and the watcher show the maze, and not a result.
racing() {
    for name in ana bo cy; do
        eventually is_racing "$name" || { screen "$name"; fail "$name does not show a race"; }
    done
}
is_racing() { is_showing "$1" 'seed 1' && ! is_showing "$1" 'won|You lost|beat'; }

# two_races SERVER ANA BO WATCHER: ana wins a race in which both lose their connections, and bo the
# rematch. Each argument is a program.
two_races() {
    listener "$1" serve --bind 127.0.0.1 --port 0 --size 2x2 --seed 1 --countdown 0
    server_port=$port server_log=$log
    listener "$PROXY" "$server_port" 0
    ana_proxy=$pid
    window ana 80x24 "'$2' join 127.0.0.1:$port --name ana"
    eventually logged 1 'arrived ana' || fail "ana did not arrive"
    listener "$PROXY" "$server_port" 0
    bo_proxy=$pid
    window bo 80x24 "'$3' join 127.0.0.1:$port --name bo"
    window cy 80x24 "'$4' watch 127.0.0.1:$server_port"
    racing

    kill -USR1 "$ana_proxy" "$bo_proxy"
    eventually logged 2 'resumed' || fail "the seats were not resumed: $(cat "$server_log")"
    eventually wins ana || fail "ana did not win: $(screen ana)"
    shows bo 'You lost'
    shows cy 'ana (won|beat)'

    eventually asks_again || fail "there was no rematch: $(cat "$server_log")"
    racing
    eventually wins bo || fail "bo did not win: $(screen bo)"
    shows ana 'You lost'
    shows cy 'bo (won|beat)'
    logged 3 'arrived' || fail "a client started afresh: $(cat "$server_log")"
}

# A client ignores keys while it reconnects and just after a result, so these are tried repeatedly.
asks_again() {
    press ana r
    press bo r
    logged 2 ' match '
}

# In this maze the route is down and right, and pressing those again undoes nothing.
wins() {
    press "$1" s d
    is_showing "$1" 'You won'
}

two_races "$AMAZENG" "$old" "$old" "$old"
ok "1.0 clients race, resume, rematch and watch on today's server"

two_races "$old" "$AMAZENG" "$AMAZENG" "$AMAZENG"
ok "today's clients race, resume, rematch and watch on a 1.0 server"

two_races "$AMAZENG" "$old" "$AMAZENG" "$AMAZENG"
ok "a 1.0 client races today's, on today's server"

two_races "$old" "$AMAZENG" "$old" "$old"
ok "today's client races a 1.0 client, on a 1.0 server"
