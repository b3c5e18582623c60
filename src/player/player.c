/* The player's life and its clock. */
#include <stdarg.h>
#include <stdio.h>

#include "internal.h"

#define IDLE_LIMIT (PLAYER_IDLE_MINUTES * MINUTE)
#define IDLE_TEXT QUOTE(PLAYER_IDLE_MINUTES) " minutes without a key"
#define SECOND_QUIT_LIMIT (3 * SECOND)
#define HOST_WARNING_LIMIT (10 * SECOND) /* there is more to read */

void player_start(struct player *player, const struct player_config *config, millis now)
{
    player->config = *config;
    player->now = player->last_key_at = now;
    player->move_on_at = player->notice_until = NEVER;
    player->goal = config->errand;
    if (config->errand == ERRAND_WATCH)
        player->watched_room = config->room;
    if (config->name.text[0])
        player_take_name(player, &config->name);
}

void player_take_name(struct player *player, const struct name *name)
{
    player->config.name = *name;
    player->phase = PHASE_CONNECTING;
    contact_dial(player);
}

void player_free(struct player *player)
{
    scene_free(&player->scene);
    transcript_free(&player->transcript);
    transcript_free(&player->finished);
    buffer_clear(&player->contact.output);
}

void player_set_time(struct player *player, millis now)
{
    player->now = now;
}

void player_touch(struct player *player)
{
    player->last_key_at = player->now;
}

static millis idle_at(const struct player *player)
{
    return player->queued || player->config.guest ? player->last_key_at + IDLE_LIMIT : NEVER;
}

static millis quit_lapses_at(const struct player *player)
{
    if (player->quitting == QUIT_NOT_ASKED)
        return NEVER;
    return player->quit_asked_at + (player->has_company ? HOST_WARNING_LIMIT : SECOND_QUIT_LIMIT);
}

static void give_up_chair(struct player *player)
{
    if (player->config.guest) {
        player_quit(player);
        text_format(player->last_words, sizeof player->last_words, "Goodbye after " IDLE_TEXT);
        return;
    }
    player->queued = false;
    errand_set(player, ERRAND_LEAVE);
    player_notify(player, "You stepped out of the queue after " IDLE_TEXT ".");
}

void player_tick(struct player *player)
{
    if (!player->done && player->now >= idle_at(player))
        give_up_chair(player);
    if (player->done)
        return;
    /* A host whose server does not answer has nobody to warn. */
    if (player->now >= quit_lapses_at(player) && player->quitting == QUIT_COUNTING)
        player_quit(player);
    if (player->now >= quit_lapses_at(player))
        player->quitting = QUIT_NOT_ASKED;
    if (player->now >= player->notice_until) {
        player->notice[0] = '\0';
        player->notice_until = NEVER;
    }
    if (player->now >= player->move_on_at)
        stands_move_on(player);
    stride_tick(player);
    contact_tick(player);
}

millis player_deadline(const struct player *player)
{
    const millis deadlines[] = {idle_at(player),         quit_lapses_at(player),
                                player->notice_until,    player->move_on_at,
                                stride_deadline(player), contact_deadline(player)};
    millis deadline = NEVER;
    for (size_t i = 0; i < COUNT_OF(deadlines) && !player->done; i++)
        deadline = earlier(deadline, deadlines[i]);
    return deadline;
}

void player_quit(struct player *player)
{
    if (player->done)
        return;
    if (player_is_racing(player) && player->scene.stage == STAGE_RUNNING)
        text_format(player->last_words, sizeof player->last_words, "You left the race");
    contact_tell(player, VERB_QUIT);
    player->done = true;
}

void player_fail(struct player *player, const char *format, ...)
{
    if (player->done)
        return;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(player->error, sizeof player->error, format, arguments);
    va_end(arguments);
    player_quit(player);
}

void player_notify(struct player *player, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(player->notice, sizeof player->notice, format, arguments);
    va_end(arguments);
    player->notice_until = NEVER;
}

bool player_take_finished(struct player *player, struct transcript *transcript)
{
    *transcript = player->finished;
    player->finished = (struct transcript){0};
    return transcript->match.names[SEAT_0].text[0] != '\0';
}

bool player_is_watching(const struct player *player)
{
    return player->phase == PHASE_SEEKING ||
           (player->phase == PHASE_MATCH && player->scene.match.seat == SEAT_NONE);
}

bool player_is_racing(const struct player *player)
{
    return player->phase == PHASE_MATCH && !player_is_watching(player) &&
           player->scene.stage != STAGE_OVER;
}
