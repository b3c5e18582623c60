#!/bin/sh
# Shows that the simulation can fail: breaks one rule at a time in a copy, and expects to be caught.
# With an argument, only the mutants whose names contain it.
set -eu

only=${1-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R Makefile include man src tests "$work"
cd "$work"
survivors=0

# mutant NAME FILE SED-SCRIPT
mutant() {
    case $1 in *"$only"*) ;; *) return ;; esac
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

mutant "a waiter is overlooked" src/lobby/pairing.c \
    's/if (!pair->second)/if (!pair->second || room->queue.count == SEATS)/'
mutant "a wronged waiter is forgotten" src/lobby/countdown.c \
    's/queue_return(player, table->room);//'
mutant "a poor pairing does not wait" src/lobby/pairing.c \
    's/ + POOR_PAIRING_WAIT//'
mutant "a poor pairing waits for nobody" src/lobby/pairing.c \
    's/ || prospects == SEATS//'
mutant "a finished race does not clear a spoiled one" src/lobby/pairing.c \
    's/history->spoiled = /history->spoiled |= /'
mutant "two who meet again lose their score" src/lobby/match.c \
    's/pair.second->history.wins/0/'
mutant "the loser is declared the winner" src/lobby/referee.c \
    's/{VERDICT_DECIDED, winner,$/{VERDICT_DECIDED, other_seat(winner),/'
mutant "the referee ignores the pace" src/lobby/referee.c \
    's/\.pace = match->pace/.pace = 0/'
mutant "a glide step costs no more" src/lobby/referee.c \
    's/\.mode = match->rules.mode/.mode = MODE_CLASSIC/'
mutant "a forfeit has no RESULT" src/lobby/match.c \
    's/broadcast_all(table, &(struct message){.verb = VERB_RESULT/if (verdict.ending != ENDING_FORFEIT) &/'
mutant "version 1 gets a glide race" src/lobby/link.c \
    's/version > PROTOCOL_OLDEST_VERSION/version > 0/'
mutant "a refusal loses its tag" src/lobby/link.c \
    's/VERB_ERR, .tag = request->tag/VERB_ERR/'
mutant "a change of place is not told" src/lobby/lobby.c \
    's/place_announce(player);//'
mutant "the nearer racer gets the head start" src/lobby/countdown.c \
    's/head_start){farther,/head_start){other_seat(farther),/'
mutant "a held GO comes after the first step" src/lobby/referee.c \
    '/^struct verdict referee_move/,/^}/s/referee_release_go(table);//'
mutant "a series runs a race too long" src/lobby/match.c \
    's/ >= report->match/ > report->match/'
mutant "a series does not go on" src/lobby/match.c \
    's/table_set_timer(table, earlier(table->over.next_at, table_grace_ends(table)))/table_set_timer(table, NEVER)/'
mutant "an attempt that was given up takes the seat" src/lobby/session.c \
    's/greeting->attempt < player->attempt/false/'
mutant "a resumed player keeps its guess" src/client/prediction.c \
    's/if (!predicted)/if (predicted || step->sync) client->prediction.synced = true; else/'
mutant "time spent stopped counts as trying" src/client/connection.c \
    's/connection->down_since += stopped;//'
mutant "a watcher never moves on" src/client/watcher.c \
    's/client->now + span/client->now + span + MINUTE/'
mutant "a challenge never lapses" src/lobby/club/challenge.c \
    's/CHALLENGE_LIFE (30 \* SECOND)/CHALLENGE_LIFE (30 * MINUTE)/'
mutant "a refused challenger may ask again at once" src/lobby/club/challenge.c \
    's/WAIT_AFTER_\([A-Z_]*\) (.0 \* SECOND)/WAIT_AFTER_\1 1/'
mutant "a page is sent at every change" src/lobby/club/lists.c \
    's/PAGE_INTERVAL (1 \* SECOND)/PAGE_INTERVAL 1/'
mutant "a refused list is not asked for again" src/client/client_club.c \
    's/client->now + LIST_RETRY_INTERVAL/NEVER/'
mutant "an arena pairs nobody" src/lobby/club/arena.c \
    's/entrants_pair(lobby);/;/'
mutant "an arena repeats a pairing at once" src/lobby/club/arena_pairs.c \
    's/if (are_last_rivals(a, b) && /if (false \&\& /'
mutant "a second daily try ranks" src/lobby/club/daily_maze.c \
    's/tries_has(tries, maze, owner) ||//'
mutant "a daily try ranks for two namesakes" src/lobby/club/daily_maze.c \
    's/(other && /(false \&\& /'
mutant "a try at yesterday's maze ranks" src/lobby/club/daily_maze.c \
    's/ && !request->yesterday//'
mutant "the own place yesterday is today's" src/lobby/club/daily_maze.c \
    's/tries_row_of(tries, yesterday,/tries_row_of(tries, today,/'
mutant "yesterday's maze is today's" src/lobby/club/daily_maze.c \
    's/&daily->rules\[days_ago\]/daily->rules/'
mutant "a guest who is not remembered sees today's maze" src/client/request.c \
    's/\.yesterday = true/.practice = true/'
mutant "a daily try can be watched" src/lobby/table.c \
    's/!table->is_protected/true/'
mutant "a daily time goes to the day on which it ends" src/lobby/club/daily_maze.c \
    's/event.try.ms = /event.try.maze = lobby->club->daily.maze; &/'
mutant "a stored daily try loses its mode" src/score/score_log.c \
    's/{day_number(day), rules.mode}/{day_number(day), MODE_CLASSIC}/'
mutant "rude: a penalty falls on everybody" src/lobby/pairing.c \
    's/    struct history \*history = &player->history;/FOR_EACH(link, \&player->lobby->admitted, struct link, admission) if (link->player \&\& link->player != player) link->player->history.broken_matches = 4, link->player->history.last_broken_at = player->lobby->now;\n&/'
mutant "rude: one who was let down waits afresh" src/lobby/pairing.c \
    's/ - POOR_PAIRING_WAIT//'
mutant "rude: one who was ready is blamed" src/lobby/countdown.c \
    's/ready ? ABORT_RIVAL : ABORT_UNREADY/ABORT_UNREADY/'
mutant "rude: mazes are limited for all together" src/lobby/address_limits.c \
    's/take_cells(&link->cells, 1,/take_cells(\&lobby->big_mazes, 1,/'
mutant "rude: a stranger waits to challenge" src/lobby/club/challenge.c \
    's/entry && is_about(entry, sender) ?/entry ?/; s/REMEMBERED = 16/REMEMBERED = 4/'
mutant "rude: a namesake waits to challenge" src/lobby/club/challenge.c \
    's/sender->id > entry->last_arrival/true/'
mutant "rude: coming back starts the wait afresh" src/lobby/countdown.c \
    '/^void countdown_restore_seat/,/^}/s/^}/table->countdown.ready_by = ready_limit(table, true);}/'
mutant "rude: one who is never ready gets the series" src/lobby/countdown.c \
    's/ready\[SEAT_0\] ? SEAT_0 : SEAT_1/ready[SEAT_0] ? SEAT_1 : SEAT_0/'
mutant "rude: the arena gives one rival who is never ready" src/lobby/club/arena_pairs.c \
    's/a->was_let_down/false/'
mutant "rude: a new arena wipes the last table" src/score/score.c \
    's/scores->arena = event->arena;/& ranking_clear(\&scores->roster.rankings[SCORES_ARENA]);/'
mutant "rude: an abandoned arena does not give way" src/lobby/club/arena.c \
    's/!entrants_any_present(lobby)/false/'
mutant "rude: only a starter who has gone can end it" src/lobby/club/arena_entrants.c \
    's/!holder_of(player->lobby, starter)/false/'
mutant "rude: an idle holder keeps its name" src/lobby/club/arena_entrants.c \
    's/ || holder->part == PART_IDLE//'
mutant "rude: a held seat loses its name" src/lobby/club/arena_entrants.c \
    's/return NAME_HELD/return NAME_FREE/'
mutant "a bot race keeps the projector from people" src/lobby/club/featured.c \
    's/a.kind > b.kind/a.kind < b.kind/'
mutant "a client asks for no trial" src/client/request.c \
    's/RULE_TRIAL, "1"/RULE_TRIAL, "0"/'
mutant "a trial ends when the bot is out" src/lobby/referee.c \
    's/\.trial = match->rules.trial/.trial = false/'
mutant "a trial has no series" src/lobby/requests.c \
    's/if (bot == BOT_GHOST)/if (rules.trial)/'
mutant "guests: scores stay with the name" src/score/owners.c \
    's/return owner_is_guest(owner) ? owner->guest : owner->name.text/return owner->name.text/'
mutant "guests: a secret counts from any machine" src/lobby/session.c \
    's/if (link->address_limits)/if (false)/'
mutant "guests: a new name is not stored" src/score/owners.c \
    's/ || differs / || (false \&\& differs) /'
mutant "guests: a restart forgets the secrets" src/score/owners.c \
    's/set_secret(owners, guest, &line->secret);//'
mutant "guests: a name on trust has no number" src/score/owners.c \
    's/last && last != guest/guest \&\& last != guest/'
mutant "guests: two windows are paired" src/lobby/place.c \
    's/owner_is_same_guest(/false \&\& &/'
mutant "guests: two windows in a room look the same" src/lobby/countdown.c \
    's/name_equal(&match->names.SEAT_0., /false \&\& &/'
mutant "guests: a newer window is asked for another name" src/lobby/club/arena_entrants.c \
    's/owner_is_guest(&player->owner)/false/'
mutant "guests: an older window races on in the arena" src/lobby/club/arena_entrants.c \
    's/if (is_in_arena_race(replaced))/if (false)/'
mutant "hold: a held player is paired" src/lobby/pairing.c \
    's/if (hold != HOLD_NONE) {/if (hold == HOLD_BACK) {/'
mutant "hold: coming back starts a race" src/lobby/pairing.c \
    's/ || room_first_rival(room, &room->queue, player)//'
mutant "hold: it outlasts the one who waited" src/lobby/pairing.c \
    's/release_if_alone(queued->room);//'
mutant "hold: two who are held hear nothing" src/lobby/place.c \
    's/, &room->busy};/};/'
mutant "hold: a match that crosses it is played" src/client/request.c \
    's/if (place->from_queue && /if (false \&\& /'
mutant "hold: it is never given up" src/client/request.c \
    's/hold = HOLD_BACK;/hold = HOLD_BUSY;/'
mutant "a client keeps old news of its runs" src/client/client_club.c \
    's/client->club.runs = (struct client_runs){.are_kept = true,/&.news_count = client->club.runs.news_count,/'
mutant "runs: a player gets their own" src/score/runs.c \
    's/run_maze_add_player(maze, kept->owner_hash);//'
mutant "runs: a loser has not seen the maze" src/lobby/club/run_races.c \
    's/if (has_kept && players\[SEAT_1\])/if (false)/'
mutant "runs: a restart forgets a maze that was begun" src/lobby/club/run_races.c \
    's/record_race_with_run(table, false, 0);//'
mutant "runs: two windows get one maze" src/lobby/club/run_races.c \
    '/runs_set_seen(.*, true);/d'
mutant "runs: a watcher has not seen the maze" src/lobby/club/run_offers.c \
    's/++ % MAZES_WATCHED\] = table->go.seed/++ % MAZES_WATCHED] = 0/'
mutant "runs: one is kept from a room" src/lobby/club/run_races.c \
    's/room_is_public(table->room) && //'
mutant "runs: today's maze is shown early" src/lobby/club/run_races.c \
    's/daily_maze_is_being_tried(lobby, &player->owner) ||/false \&\&/'
mutant "runs: one is repeated late" src/lobby/club/run_races.c \
    's/run->steps\[i\].at}/run->steps[i].at + 1}/'
mutant "runs: one keeps its owner's old name" src/lobby/club/run_races.c \
    's/owners_name(standings_owners(lobby), &run->owner)/((void)lobby, run->owner.name)/'
mutant "runs: a defeat is told as a win" src/score/run_rivals.c \
    's/news.outcome = NEWS_LOST;//'
mutant "a maze is never freed" src/lobby/table.c \
    's/free(table->maze);//'

[ "$survivors" -eq 0 ]
