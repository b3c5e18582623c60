/* Owners of scores, and each guest's id, secret and name. */
#include "owners.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ID_MARK '='

/* ---- One owner ---- */

static void set_id(struct owner *owner, uint32_t id)
{
    text_format(owner->guest, sizeof owner->guest, "%c%" PRIu32, ID_MARK, id);
}

struct label owner_word(const struct owner *owner)
{
    return label_printf("%s%s", owner->name.text, owner->guest);
}

bool owner_parse(const char *word, struct owner *owner)
{
    const char *mark = strchr(word, ID_MARK);
    char name[NAME_SIZE] = "";
    uint32_t id;

    *owner = (struct owner){0};
    if (!mark)
        return name_parse(word, &owner->name);
    /* With no leading zero, an id has one spelling and can be a key. */
    if (mark - word >= NAME_SIZE || strlen(mark) >= GUEST_ID_SIZE || mark[1] == '0' ||
        !text_number(mark + 1, UINT32_MAX, &id))
        return false;
    memcpy(owner->guest, mark, strlen(mark) + 1);
    memcpy(name, word, (size_t)(mark - word));
    return name_parse(name, &owner->name);
}

bool owner_is_guest(const struct owner *owner)
{
    return owner->guest[0] != '\0';
}

const char *owner_key(const struct owner *owner)
{
    return owner_is_guest(owner) ? owner->guest : owner->name.text;
}

bool owner_equal(const struct owner *a, const struct owner *b)
{
    return text_compare_folded(owner_key(a), owner_key(b)) == 0;
}

bool owner_is_same_guest(const struct owner *a, const struct owner *b)
{
    return owner_is_guest(a) && owner_equal(a, b);
}

/* ---- The guests ---- */

struct known_guest {
    struct index_entry by_id; /* first, so that an entry's address is its guest's */
    struct index_entry by_secret, by_name;
    struct known_guest *earlier, *later; /* the others of its name; the last has the plain name */
    uint32_t place;                      /* among those, from 1 */
    uint32_t connections;
    struct owner owner;
    struct secret secret;
    bool is_stored;
    bool is_renamed; /* since the last GUEST line */
};

static struct known_guest *find(const struct index *index, const char *key, size_t offset)
{
    char *entry = key[0] ? (char *)index_find(index, key) : NULL;
    return entry ? (void *)(entry - offset) : NULL;
}

#define FIND(owners, by, key) find(&(owners)->by, key, offsetof(struct known_guest, by))

void owners_start(struct owners *owners, uint64_t salt)
{
    owners->by_id.salt = owners->by_secret.salt = owners->by_name.salt = salt;
}

void owners_free(struct owners *owners)
{
    index_clear(&owners->by_secret, NULL);
    index_clear(&owners->by_name, NULL);
    index_clear(&owners->by_id, free);
}

static void join_namesakes(struct owners *owners, struct known_guest *guest)
{
    struct known_guest *last = FIND(owners, by_name, guest->owner.name.text);

    guest->earlier = last;
    guest->later = NULL;
    guest->place = last ? last->place + 1 : 1;
    if (last) {
        last->later = guest;
        index_remove(&last->by_name);
    }
    index_add(&owners->by_name, &guest->by_name, guest->owner.name.text);
}

static void leave_namesakes(struct owners *owners, struct known_guest *guest)
{
    struct known_guest *earlier = guest->earlier;

    index_remove(&guest->by_name);
    for (struct known_guest *later = guest->later; later; later = later->later)
        later->place--;
    if (earlier)
        earlier->later = guest->later;
    if (guest->later)
        guest->later->earlier = earlier;
    else if (earlier)
        index_add(&owners->by_name, &earlier->by_name, earlier->owner.name.text);
}

/*
 * The guests' folder gives a name to one guest at a time, so an earlier guest of that name has
 * usually gone for good. One who is connected has not, and keeps the plain name.
 */
static void take_name(struct owners *owners, struct known_guest *guest, const struct name *name)
{
    struct known_guest *holder = FIND(owners, by_name, name->text);

    guest->owner.name = *name;
    join_namesakes(owners, guest);
    if (holder && holder->connections > 0) {
        leave_namesakes(owners, holder);
        join_namesakes(owners, holder);
    }
}

static void set_name(struct owners *owners, struct known_guest *guest, const struct name *name)
{
    const bool differs = strcmp(guest->owner.name.text, name->text) != 0;
    const bool had_number = guest->later != NULL;

    if (!had_number && name_equal(&guest->owner.name, name)) {
        guest->owner.name = *name;
    } else {
        leave_namesakes(owners, guest);
        take_name(owners, guest, name);
    }
    guest->is_renamed = guest->is_renamed || differs || (had_number && !guest->later);
}

/* If an edited file gives two guests one secret, the later line holds. */
static void set_secret(struct owners *owners, struct known_guest *guest,
                       const struct secret *secret)
{
    struct known_guest *holder = FIND(owners, by_secret, secret->text);

    if (holder)
        index_remove(&holder->by_secret);
    index_remove(&guest->by_secret);
    guest->secret = *secret;
    index_add(&owners->by_secret, &guest->by_secret, guest->secret.text);
}

void owners_reserve_id(struct owners *owners, const struct owner *owner)
{
    uint32_t id;
    if (owner_is_guest(owner) && text_number(owner->guest + 1, UINT32_MAX, &id) &&
        id > owners->last_id)
        owners->last_id = id;
}

static bool make_room(struct owners *owners)
{
    const uint32_t capacity = 2 * owners->count + 1;

    if (owners->count < owners->capacity)
        return true;
    if (!index_reserve(&owners->by_id, capacity) || !index_reserve(&owners->by_secret, capacity) ||
        !index_reserve(&owners->by_name, capacity))
        return false;
    owners->capacity = capacity;
    return true;
}

/* NULL without memory. */
static struct known_guest *add(struct owners *owners, const struct owner *owner)
{
    struct known_guest *guest = make_room(owners) ? calloc(1, sizeof *guest) : NULL;

    if (!guest)
        return NULL;
    guest->owner = *owner;
    index_add(&owners->by_id, &guest->by_id, guest->owner.guest);
    take_name(owners, guest, &owner->name);
    owners_reserve_id(owners, owner);
    owners->count++;
    return guest;
}

bool owners_arrive(struct owners *owners, const struct secret *secret, const struct name *name,
                   struct owner *owner)
{
    struct known_guest *guest = FIND(owners, by_secret, secret->text);

    if (!guest && owners->last_id < UINT32_MAX) {
        struct owner newcomer = {.name = *name};
        set_id(&newcomer, owners->last_id + 1);
        guest = add(owners, &newcomer);
    }
    if (!guest)
        return false;
    set_secret(owners, guest, secret);
    set_name(owners, guest, name);
    guest->connections++;
    *owner = guest->owner;
    return true;
}

void owners_depart(struct owners *owners, const struct owner *owner)
{
    struct known_guest *guest = FIND(owners, by_id, owner->guest);

    if (!guest || --guest->connections > 0 || guest->is_stored)
        return;
    leave_namesakes(owners, guest);
    index_remove(&guest->by_secret);
    index_remove(&guest->by_id);
    owners->count--;
    free(guest);
}

bool owners_keep(struct owners *owners, const struct owner *owner)
{
    struct known_guest *guest = FIND(owners, by_id, owner->guest);

    if (!owner_is_guest(owner) || (guest && guest->is_stored))
        return true;
    if (owners_is_full(owners) || (!guest && !(guest = add(owners, owner))))
        return false;
    guest->is_stored = true;
    owners->stored++; /* NOLINT(clang-analyzer-unix.Malloc): the index holds the guest */
    return true;
}

bool owners_store(struct owners *owners, const struct score_guest *line)
{
    struct known_guest *guest =
        owners_keep(owners, &line->owner) ? FIND(owners, by_id, line->owner.guest) : NULL;

    if (!guest)
        return false;
    set_secret(owners, guest, &line->secret);
    set_name(owners, guest, &line->owner.name);
    guest->is_renamed = false;
    return true;
}

bool owners_is_full(const struct owners *owners)
{
    return owners->stored == SCORES_MAX_NAMES;
}

bool owners_is_stored(const struct owners *owners, const struct owner *owner)
{
    const struct known_guest *guest = FIND(owners, by_id, owner->guest);
    return guest && guest->is_stored;
}

bool owners_line_is_due(const struct owners *owners, const struct owner *owner,
                        struct score_guest *line)
{
    const struct known_guest *guest = FIND(owners, by_id, owner->guest);

    if (!guest || (guest->is_stored && !guest->is_renamed))
        return false;
    *line = (struct score_guest){.owner = guest->owner, .secret = guest->secret};
    return true;
}

struct owner owners_from_key(const struct owners *owners, const char *key)
{
    struct owner owner = {0};

    if (key[0] == ID_MARK)
        return FIND(owners, by_id, key)->owner;
    memcpy(owner.name.text, key, strlen(key));
    return owner;
}

struct name owners_name(const struct owners *owners, const struct owner *owner)
{
    const struct known_guest *guest = FIND(owners, by_id, owner->guest);
    struct name name = guest ? guest->owner.name : owner->name;
    const struct known_guest *last = FIND(owners, by_name, name.text);

    if (last && last != guest)
        name.number = last->place - (guest ? guest->place : 0) + 1;
    return name;
}
