/* The box that a challenge comes up in. */
#include "race_options.h"
#include "ui/box.h"
#include "ui/status.h"
#include "views.h"

/* Longer than a keyboard waits before it repeats, and than the gaps in slow typing. */
#define ANSWER_PAUSE ((millis)900)

static const char *const ANSWERS[] = {"Accept", "Decline"};

/* The box comes unasked, so it takes no key until none has been pressed for a moment. */
struct challenge_box {
    uint32_t from; /* the person's id */
    bool declines;
    millis listens_at;
};

static bool is_listening(const struct ui *ui)
{
    const struct challenge_box *box = view_state(ui);
    return ui->now >= box->listens_at;
}

static void write_box(struct page *page)
{
    const struct client_club *club = &page->ui->client->club;
    const struct challenge_box *box = view_state(page->ui);

    if (!is_listening(page->ui))
        page->frame->deadline = earlier(page->frame->deadline, box->listens_at);
    status_write_challenge(&page->line, club, page->frame);
    page_end_line(page);
    page_say(page, STYLE_FAINT, race_mode_about(club->challenge.rules.mode));
    page_gap(page);
    for (size_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        const bool selected = box->declines == (i == 1);
        row_begin(&page->line, selected && is_listening(page->ui), ANSWERS[i], page->line.width);
        box_end_row(page, selected);
    }
}

static bool take_box_key(struct ui *ui, const struct key *key)
{
    struct challenge_box *box = view_edit_state(ui);
    const int rows = bindings_list_rows(&ui->bindings, key, COUNT_OF(ANSWERS));

    if (!is_listening(ui)) {
        box->listens_at = ui->now + ANSWER_PAUSE;
        return true;
    }
    box->declines = list_selection_after(box->declines, rows, COUNT_OF(ANSWERS)) == 1;
    return rows != 0;
}

/* It stays until the server says that the challenge is over. */
static void update_box(struct ui *ui)
{
    struct challenge_box *box = view_edit_state(ui);
    const uint32_t from = ui->client->club.challenge.other.id;

    if (!client_is_challenged(ui->client))
        view_pop(ui);
    else if (box->from != from)
        *box = (struct challenge_box){from, .listens_at = ui->now + ANSWER_PAUSE};
}

static void answer_hint(const struct ui *ui, struct hint *hint)
{
    const struct challenge_box *box = view_state(ui);
    hint_set_label(hint, box->declines ? "decline" : "accept");
}

static void answer(struct ui *ui)
{
    const struct challenge_box *box = view_state(ui);
    (box->declines ? game_end_challenge : game_accept_challenge)(ui);
}

static const struct action *const BOX_ACTIONS[] = {
    &ACTION_SELECT,
    &(const struct action){"enter", .help = "give the selected answer", .offered = is_listening,
                           .adapt_hint = answer_hint, .run = answer},
    &(const struct action){"esc", .hint.label = "decline", .offered = is_listening,
                           .run = game_end_challenge},
    &(const struct action){"y", .help = "accept", .run = game_accept_challenge},
    &(const struct action){"n", .help = "decline", .run = game_end_challenge},
    &ACTION_QUIT,
    NULL,
};

static const struct view BOX_VIEW = {.write = write_box,
                                     .key = take_box_key,
                                     .actions = BOX_ACTIONS,
                                     .shows_challenge = true,
                                     .state_size = sizeof(struct challenge_box),
                                     .update = update_box};

/* Never over the player's race or typing. The status line tells of the challenge there. */
void challenge_box_open_if_due(struct ui *ui)
{
    bool is_due = client_is_challenged(ui->client) && !client_is_racing(ui->client);

    for (size_t i = 0; i < ui->depth; i++)
        is_due = is_due && ui->stack[i].view != &BOX_VIEW && !ui->stack[i].view->takes_text;
    if (is_due)
        box_open(ui, &BOX_VIEW, BOX_WIDTH, "A challenge");
}
