/* Writing to connections and to the log, and the limits on the address of a connection. */
#ifndef LOBBY_LINK_H
#define LOBBY_LINK_H

#include "state.h"

/* ---- link.c ---- */

/* For ERR busy. */
#define BUSY_TEXT "too many mazes were asked for; wait a moment and try again"
#define MEMORY_TEXT "the server is short of memory"

/* The version that it greeted with, or before that the newest. */
uint32_t link_version(const struct link *link);

/* The line as that version of the protocol has it, which is empty for a verb that it lacks. */
struct bytes link_format(const struct message *message, uint32_t version,
                         char space[LINE_MAX_BYTES]);

/* Adds a line to several that will be sent together. False without memory. */
bool link_compose(struct buffer *lines, const struct message *message);

void link_send(struct link *link, const struct message *message);
void link_send_line(struct link *link, struct bytes line);

/* For a rival's step. A backlog of these does not count against the reader. */
void link_send_rival_step(struct link *link, struct bytes line);

/*
 * For what goes to a crowd. The line keeps its place in the output, but the link is flushed after
 * those that cannot wait, a few in a turn, and so collects a batch.
 */
void link_send_later(struct link *link, struct bytes line);

/* When lobby_next_pending() will next have a deferred link to give, or NEVER. */
millis link_deferred_deadline(const struct lobby *lobby);

/* OK and ERR, with the request's tag. */
void link_accept(struct link *link, const struct message *request);
void link_refuse(struct link *link, const struct message *request, enum err_code code,
                 const char *text);

/* From here on the link takes no lines either way. If it has a player, use session_bye(). */
void link_stop(struct link *link);
void link_bye(struct link *link, enum bye_code code, const char *text);
void link_refuse_entry(struct link *link);

void link_set_admitted(struct link *link, bool admitted);

/* Sets the link's timer. NEVER cancels it. */
void link_wake_in(struct link *link, millis span);

/* Sending happens in the middle of other work, so the link is dropped when its timer fires. */
void link_overflow(struct link *link);

/* Has lobby_next_pending() give the link, or no longer give it. */
void link_mark_pending(struct link *link);
void link_unmark(struct link *link);

/* Does nothing while the player is away, or if its version lacks the verb. */
void player_send(const struct player *player, const struct message *message);

/* The same, by link_send_later(). */
void player_send_later(const struct player *player, const struct message *message);

/* A line that is only a verb. */
void player_tell(const struct player *player, enum verb verb);

/* A version 1 client ends at a MATCH in glide mode, so it must never get one. */
bool version_can_play(uint32_t version, const struct rules *rules);

/* Its rate is limited, so that nobody can fill a disk. Any name in it must have been checked. */
void lobby_log(struct lobby *lobby, const char *format, ...) PRINTF_LIKE(2, 3);

/* ---- address_limits.c ---- */

/* False without memory. */
bool address_attach(struct link *link, const struct peer *peer);
void address_detach(struct link *link);
void address_limits_free(struct lobby *lobby);

/* Whether the address may have one more admitted connection. */
bool address_has_room(const struct link *link);
void address_count(struct link *link, bool admitted);

/* Counts a maze of that size, if the limits allow it. */
bool link_afford_maze(struct link *link, struct maze_size size);

/* The same, for the rows of a page. */
bool link_afford_rows(struct link *link, uint32_t rows);

#endif
