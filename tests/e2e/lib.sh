# shellcheck shell=sh
# What the test scripts share: a scratch folder, servers, and windows in a tmux of their own.
set -eu

work=$(mktemp -d)
started=
unset TMUX NO_COLOR AMAZENG_SERVER AMAZENG_NAME LC_CTYPE
export LC_ALL=C.UTF-8 XDG_STATE_HOME="$work/state" XDG_CONFIG_HOME="$work/config" SHELL=/bin/sh
# A sanitizer's report would otherwise scroll away in some window.
export ASAN_OPTIONS="log_path=$work/sanitizer" UBSAN_OPTIONS="log_path=$work/sanitizer"
printf '%s\n' 'set -g status off' 'set -g default-terminal tmux-256color' 'set -s exit-empty off' \
    'set -s escape-time 0' >"$work/tmux.conf"

mux() { tmux -u -S "$work/tmux" -f "$work/tmux.conf" "$@"; }

clean_up() {
    status=$?
    eventually close_windows || true
    mux kill-server 2>/dev/null || true
    # CONT goes first: later, it would cancel the stop that LeakSanitizer waits for at exit.
    # shellcheck disable=SC2086 # a list of ids
    [ -z "$started" ] || { kill -CONT $started || true; kill $started; } 2>/dev/null || true
    wait
    if cat "$work"/sanitizer* 2>/dev/null; then status=1; fi
    rm -rf "$work" 2>/dev/null || true
    exit "$status"
}
trap clean_up EXIT
trap 'exit 1' INT TERM

fail() {
    echo "not ok: $*"
    exit 1
}

windows() { mux list-panes -a -F '#{pane_pid}' 2>/dev/null || true; }

# By TERM, because a hang-up brings a CONT with it, on which LeakSanitizer can spin for ever.
close_windows() {
    for group in $(windows); do kill -s TERM -- "-$group" 2>/dev/null || true; done
    [ -z "$(windows)" ]
}

# Ends a case, and closes its windows.
ok() {
    eventually close_windows || fail "a window outlived: $*"
    echo "ok $*"
}

# For a case that cannot run here. run.sh reports it, and with NO_SKIPS fails.
skip() { echo "skip $*"; }

# has TOOL: guards the cases that need it.
has() { command -v "$1" >/dev/null || { skip "$1 is not installed" && return 1; }; }

# A sanitizer needs far more stack and memory than the program does.
is_sanitized() { grep -q __asan_init "$AMAZENG"; }

# eventually COMMAND...: tries until it succeeds, for half a minute at most.
eventually() {
    give_up=$(($(date +%s) + 30))
    until "$@"; do
        [ "$(date +%s)" -lt "$give_up" ] || return 1
        sleep 0.02
    done
}

# listener COMMAND...: starts one that prints its address, and sets pid, port and log.
listener() {
    log=$(mktemp "$work/log.XXXXXX")
    "$@" >"$log" 2>&1 &
    pid=$!
    started="$started $pid"
    eventually grep -q 'listening on' "$log" || fail "$* did not start: $(cat "$log")"
    port=$(sed -n '1s/.*://p' "$log")
}

serve() { listener "$AMAZENG" serve --bind 127.0.0.1 --port 0 "$@"; }

# window NAME COLUMNSxROWS COMMAND. When the command ends, the window shows its status and stays.
window() {
    mux new-session -d -s "$1" -x "${2%x*}" -y "${2#*x}" \
        "trap : INT; trap exit TERM; $3; echo exit \$?; read -r line"
}

# player NAME ARGUMENTS: amazeng at 80x24.
player() { window "$1" 80x24 "'$AMAZENG' $2 --name $1"; }

press() {
    target=$1
    shift
    mux send-keys -t "=$target:" -- "$@"
}

screen() { mux capture-pane -p -t "=$1:"; }
is_showing() { screen "$1" | grep -qE -e "$2"; }

# shows NAME PATTERN...: each comes to be on the screen.
shows() {
    target=$1
    shift
    for pattern in "$@"; do
        eventually is_showing "$target" "$pattern" || { screen "$target"; fail "$target does not show: $pattern"; }
    done
}

# select_row NAME LABEL: goes down the menu to that row.
select_row() {
    until is_showing "$1" "▶ $2"; do
        selected=$(screen "$1" | grep -o '▶ [A-Za-z]*...')
        press "$1" Down
        eventually has_moved "$1" "$selected" || fail "the menu has no row $2"
    done
}
has_moved() { ! screen "$1" | grep -qF "$2"; }

# Digits of times are never the same twice, so they are compared as #.
timeless() {
    sed -E 's/[0-9]:[0-9]{2}/#:##/; s/[0-9]\.[0-9]{2} s/#.## s/g; s/[0-9]+ (h|min) left +/# left /
        s/ +$//; /^$/d'
}
is_looking() { screen "$1" | timeless | cmp -s - "$work/expected"; }

# looks NAME <<END: the screen comes to be exactly this, blank lines aside.
looks() {
    timeless >"$work/expected"
    eventually is_looking "$1" || { screen "$1" | timeless; fail "$1 does not look as expected"; }
}

# route MAZE-OPTIONS: the keys that solve it.
route() { "$AMAZENG" maze --solve "$@" | sed -n '$s/.*: //p' | tr URDL wdsa; }

# exits STATUS PATTERN ARGUMENTS...: amazeng, with no terminal.
exits() {
    wanted=$1 pattern=$2
    shift 2
    status=0
    "$AMAZENG" "$@" >"$work/output" 2>&1 || status=$?
    if [ "$status" -ne "$wanted" ] || ! grep -qE -e "$pattern" "$work/output"; then
        fail "amazeng $* gave $status and: $(cat "$work/output")"
    fi
}

status_has() { "$AMAZENG" status "127.0.0.1:$port" | grep -qE -e "$1"; }
