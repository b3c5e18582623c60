#!/bin/sh
# The client at the end of amazeng-protocol(7), built from the page's text, against the real server.
. tests/e2e/lib.sh

# display PATTERN: the page's display from the line that matches to its end.
display() { sed -n "/$1/,/^\.Ed/p" man/amazeng-protocol.7 | sed '$d; s/\\e/\\/g'; }
build() { ${CC:-cc} -Wall -Wextra -Werror -o "$work/$1" "$work/$1.c"; }

display '^#include <netdb.h>' >"$work/bot.c"
build bot
serve --countdown 0 --pace 0 --size 60x60
player ana "join 127.0.0.1:$port"
shows ana Waiting
timeout 30 "$work/bot" 127.0.0.1 "$port" | grep -q '^RESULT 1 exit' || fail "the example did not win"
shows ana 'You lost'
ok "the client at the end of amazeng-protocol(7) wins a race"

display '^-  *dprintf(fd, "HELLO 1' >"$work/changes"
awk 'NR == FNR && /^-/ { old = substr($0, 2); next }
     NR == FNR { new[old] = new[old] substr($0, 2) "\n"; next }
     { printf "%s", $0 in new ? new[$0] : $0 "\n" }' "$work/changes" "$work/bot.c" >"$work/club.c"

# The robot also prints both sides of what is said, as the page does.
sed '/^#include <string.h>/a\
#define dprintf(fd, ...) (printf("> "), printf(__VA_ARGS__), fflush(stdout), dprintf(fd, __VA_ARGS__))\
#define fputs(line, out) (printf("< %s", line), fflush(out))' "$work/club.c" >"$work/robot.c"
# Its rival challenges it, takes no step, and starts an arena at the result.
sed 's/HELLO 2 robot/HELLO 2 ana\\nCHALLENGE 1 mode=glide/; s/dprintf(fd, "MOVE.*/continue;/
     s/ARENA join/& length=600000/' "$work/club.c" >"$work/rival.c"
build robot
build rival

serve --countdown 0 --pace 0
"$work/robot" 127.0.0.1 "$port" >"$work/said" &
started="$! $started"
eventually grep -qs '^< WELCOME' "$work/said" || fail "the robot was not welcomed"
"$work/rival" 127.0.0.1 "$port" >/dev/null &
started="$! $started"

# The page's lines come in its order. Only numbers of two digits or more, and times, may differ.
# On a busy machine one READY is late, and RESULT then also tells of a head start.
numberless() { sed -E 's/ lead=.*//; s/(countdown=|pace=|exit )[0-9]+/\1#/g; s/[0-9]{2,}/#/g'; }
display '^> HELLO 2 robot' | numberless >"$work/exchange"
has_said_it() {
    numberless <"$work/said" | awk 'NR == FNR { wanted[count++] = $0; next }
        $0 == wanted[found + 0] { found++ }
        END { exit count == 0 || found < count }' "$work/exchange" -
}
eventually has_said_it || fail "not the page's exchange: $(grep -v '^< AT' "$work/said")"
"$AMAZENG" scores "127.0.0.1:$port" --arena | grep -q '^1.robot.[1-9]' ||
    fail "the robot does not lead the arena"
ok "with the page's changes it is challenged and plays in an arena, as the page shows"
