#!/bin/sh
# Shows that the simulation can fail: breaks one rule at a time in a copy, and expects to be caught.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R Makefile include man src tests "$work"
cd "$work"
survivors=0

# mutant NAME FILE SED-SCRIPT
mutant() {
    cp "$2" original
    sed "$3" original >"$2"
    if cmp -s original "$2"; then
        echo "mutants: \"$1\" no longer changes $2; bring it up to date" >&2
        exit 1
    fi
    make -s -j2 build/tests/sim/sim >build.log 2>&1 || { cat build.log; exit 1; }
    if build/tests/sim/sim --seeds 1000 >verdict 2>&1; then
        echo "SURVIVED: $1"
        survivors=$((survivors + 1))
    else
        echo "caught: $1 ($(tail -n 1 verdict))"
    fi
    cp original "$2"
}

mutant "a waiter is overlooked" src/lobby/queue.c \
    's/if (other) {/if (goes_first) other = NULL; if (other) {/'
mutant "a wronged waiter is forgotten" src/lobby/table.c \
    's/queue_return(wronged\[seat\], &room, &rules)/(void)room, (void)rules/'
mutant "the loser is declared the winner" src/lobby/referee.c \
    's/referee_end(table, winner, winner ==/referee_end(table, other_seat(winner), winner ==/'
mutant "the referee ignores the pace" src/lobby/referee.c \
    's/\.pace = table->match\.pace/.pace = 0/'
mutant "a forfeit has no RESULT" src/lobby/referee.c \
    's/broadcast_all(table, &(struct message){.verb = VERB_RESULT/if (ending != ENDING_FORFEIT) &/'
mutant "a resumed player keeps its guess" src/client/prediction.c \
    's/if (!predicted)/if (predicted || step->sync) client->prediction.synced = true; else/'
mutant "a watcher never moves on" src/client/watcher.c \
    's/client->now + span/client->now + span + MINUTE/'
mutant "the adapter keeps a place that was used" src/client/version1.c \
    's/adapter->place.queued && !has_rival/adapter->place.queued || has_rival/'
mutant "a maze is never freed" src/lobby/table.c \
    's/free(table->maze);//'

[ "$survivors" -eq 0 ]
