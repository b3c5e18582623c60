# shellcheck shell=sh
# What the tests against earlier releases share. A release's screens never change, so they may be
# read freely. Today's are read for as few words as will do.
. tests/e2e/lib.sh

# use_release VERSION COMMIT: builds it out of git, once, and sets old to the program.
use_release() {
    version=$1
    if ! [ -e .git ] || ! git cat-file -e "$2^{commit}" 2>/dev/null; then
        echo "this needs a git checkout that has commit $2"
        exit 77
    fi
    old=$PWD/build/release-$2/amazeng
    [ ! -x "$old" ] || return 0

    mkdir -p "$work/release" "${old%/*}"
    git archive "$2" Makefile include src tests/tests.mk tests/tools | tar -xC "$work/release"
    # With none of this build's settings, which make hands down through the environment.
    env -u MAKEFLAGS -u CPPFLAGS -u LDFLAGS make -C "$work/release" -j4 CFLAGS=-O0 \
        >"$work/make.log" 2>&1 || fail "$2 does not build: $(cat "$work/make.log")"
    cp "$work/release/build/amazeng" "$old.$$"
    mv "$old.$$" "$old"
}

# logged COUNT PATTERN: the server has logged it so many times.
logged() { [ "$(grep -c -e "$2" "$server_log")" -eq "$1" ]; }

# saved NAME PATTERN: today's amazeng passes one of that racer's records, and describes it so.
saved() {
    find "$work/$1" -type f -name '*.race' -exec "$AMAZENG" replay --check {} \; 2>/dev/null |
        grep -q -e "$2"
}

# racer NAME PROGRAM: joins through a proxy of its own, with a state folder of its own.
racer() {
    rm -rf "${work:?}/$1"
    listener "$PROXY" "$server_port" 0
    proxies="$proxies $pid"
    window "$1" 80x24 "XDG_STATE_HOME='$work/$1' '$2' join 127.0.0.1:$port --name $1"
}

# By the window of the release's own watcher.
is_racing() { is_showing released 'seed 1' && ! is_showing released 'won|beat'; }

# A client ignores keys while it reconnects and just after a result, so these are tried repeatedly.
asks_again() {
    press ana r
    press bo r
    logged 2 ' match '
}

# In this maze the route is down and right, and pressing those again undoes nothing.
has_won() {
    logged 1 "winner $1, exit" || { press "$1" s d && return 1; }
}

# wins WINNER LOSER: both racers and the watcher learn of it.
wins() {
    eventually has_won "$1" || fail "$1 did not win: $(screen "$1")"
    eventually saved "$1" "^$1 beat $2" || fail "$1 has no record of it: $(screen "$1")"
    shows "$2" '[Ll]ost'
    shows cy "$1 (won|beat)"
    shows released "$1 (won|beat)"
}

# two_races SERVER ANA BO WATCHER: ana wins a race in which both lose their connections, and bo the
# rematch. Each argument is a program.
two_races() {
    listener "$1" serve --bind 127.0.0.1 --port 0 --size 2x2 --seed 1 --countdown 0
    server_port=$port server_log=$log proxies=
    racer ana "$2"
    eventually logged 1 'arrived ana' || fail "ana did not arrive"
    racer bo "$3"
    window cy 80x24 "'$4' watch 127.0.0.1:$server_port"
    window released 80x24 "'$old' watch 127.0.0.1:$server_port"
    eventually is_racing || fail "there is no race: $(cat "$server_log")"
    shows cy ana bo

    # shellcheck disable=SC2086 # a list of ids
    kill -USR1 $proxies
    eventually logged 2 'resumed' || fail "the seats were not resumed: $(cat "$server_log")"
    wins ana bo

    eventually asks_again || fail "there was no rematch: $(cat "$server_log")"
    eventually is_racing || fail "the rematch did not start: $(cat "$server_log")"
    wins bo ana
    logged 4 'arrived' || fail "a client started afresh: $(cat "$server_log")"
}

race_in_every_combination() {
    two_races "$AMAZENG" "$old" "$old" "$old"
    ok "$version clients race, resume, rematch and watch on today's server"

    two_races "$old" "$AMAZENG" "$AMAZENG" "$AMAZENG"
    ok "today's clients race, resume, rematch and watch on a $version server"

    two_races "$AMAZENG" "$old" "$AMAZENG" "$AMAZENG"
    ok "a $version client races today's, on today's server"

    two_races "$old" "$AMAZENG" "$old" "$old"
    ok "today's client races a $version client, on a $version server"
}

record_count() { find "$XDG_STATE_HOME/amazeng" -type f -name '*.race' 2>/dev/null | wc -l; }
has_records() { [ "$(record_count)" -eq "$1" ]; }

# add_record PROGRAM: it wins a race, and saves it in the usual state folder.
add_record() {
    count=$(($(record_count) + 1))
    serve --size 2x2 --seed 1 --countdown 0
    server_log=$log
    window ana 80x24 "'$1' join 127.0.0.1:$port --name ana"
    window rival 80x24 "'$old' join 127.0.0.1:$port --name José --no-record"
    eventually has_won ana || fail "ana did not win: $(screen ana)"
    eventually has_records "$count" || fail "no record was saved: $(screen ana)"
    eventually close_windows
}

open_its_records() {
    add_record "$old"
    add_record "$old"
    for record in "$XDG_STATE_HOME"/amazeng/*.race; do
        "$old" replay --check "$record" >"$work/expected"
        "$AMAZENG" replay --check "$record" | diff "$work/expected" - || fail "$record"
    done
    best=$("$old" replay --list | sed -n 's/^best on .*: \([0-9.]* s\).*/\1/p')
    [ -n "$best" ] || fail "$version lists no best"
    exits 0 '^2 races in .*: 2 won' replay --list
    exits 0 "^best on .*: $best" replay --list
    add_record "$AMAZENG"
    exits 0 '^3 races in .*: 3 won' replay --list
    ok "the records of $version are checked, listed and added to"
}
