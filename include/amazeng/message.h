/* The lines of amazeng-protocol(7) as typed messages. */
#ifndef AMAZENG_MESSAGE_H
#define AMAZENG_MESSAGE_H

#include "amazeng/bot.h"
#include "amazeng/club_messages.h"
#include "amazeng/name.h"
#include "amazeng/race.h"
#include "amazeng/rules.h"
#include "amazeng/stream.h"

#define PROTOCOL_PORT 7459
#define MESSAGE_MAX_PACE 1000
#define MESSAGE_MAX_COUNTDOWN_SECONDS 60
#define TAG_MAX_CHARS 16
#define SECRET_DIGITS 32
#define SECRET_RULE QUOTE(SECRET_DIGITS) " hex digits"
#define MESSAGE_BOT_LEVELS "easy, normal, hard or expert"

enum {
    PROTOCOL_OLDEST_VERSION = 1,
    PROTOCOL_NEWEST_VERSION = 2,
    TAG_SIZE = TAG_MAX_CHARS + 1,
    TOKEN_DIGITS = 32,
    MESSAGE_TEXT_SIZE = 200,
    MESSAGE_MAX_STEPS = LINE_MAX_BYTES - sizeof "MOVE ",
    MESSAGE_MAX_LISTED = 50,
};

/* In no order that matters. Who may send each, and since which version, is in its grammar. */
enum verb {
    /* grammar_connection.c */
    VERB_HELLO,
    VERB_RESUME,
    VERB_WELCOME,
    VERB_PING,
    VERB_PONG,
    VERB_OK,
    VERB_ERR,
    VERB_QUIT,
    VERB_BYE,
    /* grammar_lobby.c */
    VERB_PLAY,
    VERB_WATCH,
    VERB_AGAIN,
    VERB_LEAVE,
    VERB_HOLD,
    VERB_STATE,
    VERB_WAIT,
    VERB_DELAY,
    VERB_OFFER,
    VERB_LEFT,
    VERB_LOBBY,
    VERB_LIST,
    VERB_RACE,
    VERB_WAITER,
    VERB_END,
    VERB_ASK_STATS,
    VERB_STATS,
    /* grammar_race.c */
    VERB_MATCH,
    VERB_READY,
    VERB_START,
    VERB_ABORT,
    VERB_GO,
    VERB_MOVE,
    VERB_AT,
    VERB_AWAY,
    VERB_BACK,
    VERB_RESULT,
    VERB_SERIES,
    /* grammar_club.c */
    VERB_SHOW,
    VERB_PAGE,
    VERB_PERSON,
    VERB_ROW,
    VERB_ASK_CHALLENGE,
    VERB_ACCEPT,
    VERB_DECLINE,
    VERB_WITHDRAW,
    VERB_CHALLENGE,
    VERB_SAY,
    VERB_SAID,
    VERB_SCORE,
    VERB_ASK_ARENA,
    VERB_ARENA,
    VERB_DAILY,
    VERB_RUNS,
    VERB_NEWS,
    /* Always last, so that it is also the size of a table of verbs. */
    VERB_UNKNOWN,
};

enum sender { FROM_CLIENT, FROM_SERVER };

/* Each list of codes ends with one for those that a newer server has. */
enum err_code {
    ERR_COMMAND,
    ERR_SYNTAX,
    ERR_STATE,
    ERR_NAME,
    ERR_OPTION,
    ERR_BUSY,
    ERR_RESUME,
    ERR_WATCH,
    ERR_RUN,
    ERR_UNKNOWN,
};

enum bye_code {
    BYE_QUIT,
    BYE_VERSION,
    BYE_LENGTH,
    BYE_FLOOD,
    BYE_SLOW,
    BYE_TIMEOUT,
    BYE_FULL,
    BYE_REPLACED,
    BYE_SHUTDOWN,
    BYE_UNKNOWN,
};

enum abort_code { ABORT_UNREADY, ABORT_RIVAL, ABORT_UNKNOWN };

enum place_kind { PLACE_IDLE, PLACE_WAITING, PLACE_SEATED, PLACE_WATCHING, PLACE_UNKNOWN };

/* A player with a held place keeps its turn in the queue, and is not paired. */
enum hold {
    HOLD_NONE,
    HOLD_BUSY,
    HOLD_BACK, /* it ends by itself as soon as nobody waits who could be paired with the player */
    HOLD_UNKNOWN,
};

enum series_ending { SERIES_WON, SERIES_CONCEDED, SERIES_IDLE, SERIES_UNKNOWN };

/* A word that a client chooses, to tie a request to its OK or ERR. Empty for none. */
struct tag {
    char text[TAG_SIZE];
};

struct token {
    char text[TOKEN_DIGITS + 1];
};

/* A remembered guest's proof of identity, in lower case. Empty for none. Never show it. */
struct secret {
    char text[SECRET_DIGITS + 1];
};

/* HELLO has a name, RESUME a token and its attempt, and WELCOME a token and the limits. */
struct greeting {
    uint32_t version;
    struct name name;
    struct token token;
    uint32_t attempt; /* 0 if not given */
    uint32_t timeout, grace;
    uint32_t person;      /* WELCOME: your id in the list of people; 0 in version 1 */
    bool unlisted;        /* HELLO: keep out of that list, as a projector does */
    bool daily;           /* HELLO: asks for DAILY lines */
    bool runs;            /* HELLO: asks for RUNS and NEWS lines */
    bool rivals;          /* HELLO: asks to be told in LOBBY lines who wants a race */
    bool arena;           /* WELCOME: an arena is running */
    struct secret secret; /* HELLO */
    struct name claim; /* HELLO: the name that had this guest's scores in release 1.2, or empty */
};

/* PLAY, WATCH and LEAVE. An empty room is the public queue; race 0 is any race. */
struct request {
    struct name room;
    enum bot_level bot;
    struct rules rules;
    uint32_t race;
    bool featured; /* WATCH: the public race that is most worth showing */
    bool keep_place;
    bool hold;  /* PLAY: join the queue with HOLD_BUSY, and go on with a race that is run alone */
    bool daily; /* PLAY: the daily maze */
    bool practice;  /* with daily: the try is not to rank */
    bool yesterday; /* with daily: not today's maze but the one before, which is always practice */
    bool run;       /* PLAY: against the next run; with daily, against a run if there is one */
    uint32_t best;  /* with daily and run: the player's best time in that maze, or 0 */
    uint32_t retry; /* PLAY: against the run that a NEWS line gave this id; else 0 */
};

/* STATE. An empty room is the public queue, or a public race. */
struct place {
    enum place_kind kind;
    struct name room;   /* where the client waits, sits or asked to watch */
    struct rules rules; /* when waiting in a room: those of its rules that somebody chose */
    bool queued;        /* has a place in a queue: always when waiting, and kept by queue=1 */
    struct name queue_room;
    enum hold hold;
    bool from_queue; /* just seated, and until READY a HOLD takes the player back to the queue */
};

struct ready {
    uint32_t id;  /* of a match, or 0 for whichever is current */
    uint32_t lag; /* the round trip between the client and its terminal */
};

struct move {
    uint16_t count;
    uint8_t dirs[MESSAGE_MAX_STEPS]; /* each an enum direction */
};

/* MATCH. RACE has only the id, the names, the bot and ran. */
struct match {
    uint32_t id;
    enum seat seat;
    struct name names[SEATS];
    struct rules rules;
    uint32_t countdown, pace;
    uint32_t wins[SEATS];
    enum bot_level bot;
    uint32_t target; /* when a ghost will be out; else 0 */
    millis ran;      /* the date of the run that the ghost repeats, if the server kept it; else 0 */
    uint32_t arena;  /* the id of the arena that it is part of; else 0 */
    struct day daily; /* the day whose daily maze this is; else empty */
    bool ranked;      /* that try is the name's first, and goes in the day's table */
    bool rematch;
    bool chosen_seed;
};

static inline bool match_is_daily(const struct match *match)
{
    return match->daily.text[0] != '\0';
}

struct go {
    uint32_t seed, checksum;
    uint32_t elapsed;
    bool late; /* part of a snapshot, so elapsed is given */
};

/* AT. With sync it is a position, and ms is when the racer last stepped. */
struct step {
    enum seat seat;
    uint32_t x, y, count, ms;
    bool sync;
};

/* AWAY, and BACK with only the seat. */
struct away {
    enum seat seat;
    uint32_t ms;
};

struct result {
    enum seat winner;
    enum ending ending;
    uint32_t ms;
    uint32_t wins[SEATS];
    uint32_t lead; /* how much earlier GO was sent to one seat; 0 if to both at once */
    enum seat led; /* that seat */
    uint32_t next; /* how soon the next match of a series starts; 0 if none will */
};

/* SERIES: a series is over. */
struct series_result {
    enum seat winner;
    enum series_ending ending;
};

/* Why a server cannot write its scores file. */
enum unsaved_cause {
    UNSAVED_NONE,
    UNSAVED_NO_FOLDER,
    UNSAVED_DENIED,
    UNSAVED_FULL,
    UNSAVED_IN_USE,
    UNSAVED_FAILED,
    UNSAVED_UNKNOWN
};

/* STATS has all but the last four. LOBBY has those, and waiting and races. */
struct stats {
    uint32_t clients, waiting, races, finished, uptime;
    enum unsaved_cause unsaved;
    struct name next;
    struct name rival;      /* somebody else who wants a race, for a player who asked at HELLO */
    struct name rival_room; /* where that rival waits; empty for the public queue */
    bool rival_is_held;
};

struct err {
    enum err_code code;
    char text[MESSAGE_TEXT_SIZE];
};

struct bye {
    enum bye_code code;
    char text[MESSAGE_TEXT_SIZE];
};

struct message {
    enum verb verb;
    struct tag tag; /* of a request, an OK or an ERR */
    union {
        char word[LINE_MAX_BYTES - sizeof "PING"]; /* PING and PONG */
        struct greeting greeting;
        struct request request;
        struct place place;
        enum hold hold;
        struct ready ready;
        uint32_t start_in; /* START: how soon GO is expected */
        uint32_t delay;    /* DELAY: how long a penalty has left to run */
        struct move move;
        enum verb accepted;
        struct match match;
        enum abort_code aborted;
        struct go go;
        struct step step;
        struct away away;
        struct result result;
        struct series_result series;
        struct stats stats;
        struct name waiter;
        struct list_page page; /* SHOW and PAGE */
        struct person person;
        struct score_row row;
        struct challenge_request challenge_request;
        struct challenge_status challenge;
        struct said said;
        struct score_change score;
        struct arena_request arena_request;
        struct arena_status arena;
        struct daily_status daily;
        struct next_run next_run;
        struct run_news news;
        struct err err;
        struct bye bye;
    };
};

_Static_assert(sizeof(struct message) <= LINE_MAX_BYTES + 32,
               "every step clears and copies a message");

enum parse_status { PARSE_OK, PARSE_BLANK, PARSE_UNKNOWN, PARSE_BAD };

/*
 * Every name and text in a parsed message is safe to show. For an unknown verb or a bad line, the
 * err says why, and the message still has the verb and the tag, if the line had them.
 */
enum parse_status message_parse(struct bytes line, enum sender sender, struct message *message,
                                struct err *err);

/* The same, but verbs and keys that came after that version of the protocol are unknown. */
enum parse_status message_parse_version(struct bytes line, enum sender sender, uint32_t version,
                                        struct message *message, struct err *err);

/* Takes the digits in either case. */
bool secret_parse(const char *word, struct secret *secret);

/* The first version of the protocol that has the verb. */
uint32_t message_verb_version(enum verb verb);

/* The line, with its LF, written into the space given. */
struct bytes message_format(const struct message *message, char space[LINE_MAX_BYTES]);

/* The protocol's words, for the log and for options. */
const char *message_verb_word(enum verb verb);
const char *message_ending_word(enum ending ending);
const char *message_bye_word(enum bye_code code);
const char *message_bot_word(enum bot_level level);
char message_step_letter(enum direction dir);

#endif
