/* What the database holds: one struct for a row of each table. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "store/xrp_rows.h"

enum {
    STORE_NAME_SIZE = 64,
    STORE_TEXT_SIZE = 256,
    STORE_ID_SIZE = 33, /* 128 random bits in hexadecimal */
    STORE_INITIALS_SIZE = 16,
    STORE_SNAPSHOT_PIECE = 4000, /* a row of this size fills one page */
    STORE_SNAPSHOT_LIMIT = 550 * STORE_SNAPSHOT_PIECE,
};

/* In the order in which they are read. */
typedef enum {
    STORE_FACTS,
    STORE_SETTINGS,
    STORE_PERIODS,
    STORE_COUNTERS,
    STORE_DAYS,
    STORE_SCORES,
    STORE_REPLAYS,
    STORE_PROFILES,
    STORE_PROGRESS,
    STORE_LEVELS,
    STORE_PLAY,
    STORE_SNAPSHOT,
    STORE_ORDERS,
    STORE_PAYMENTS,
    STORE_WALLETS,
    STORE_AUTHORS,
    STORE_DEBTS,
    STORE_ROUNDS,
    STORE_ENTRIES,
    STORE_AUDIT,
    STORE_MARKS, /* rows like those of the facts, which a restore leaves as they are */
    STORE_FILES,
    STORE_TABLES,
} StoreTable;

typedef struct {
    const void *bytes;
    size_t size;
} Blob;

/* A single named value. */
typedef struct {
    char name[STORE_NAME_SIZE];
    int64_t number;
    char text[STORE_TEXT_SIZE];
} FactRow;

#define FACT_CABINET "cabinet" /* its text is the cabinet's id, which no restore passes on */
#define FACT_ORIGIN "origin"   /* the id of the cabinet on which these records began */

/* Facts that the store itself looks after. */
#define FACT_RUNNING "running"     /* 1 until a clean stop; never 1 in a backup */
#define FACT_RECOVERED "recovered" /* 1 in a file that has just replaced a damaged one */
#define FACT_RESTORED "restored"   /* 1 in a file that has just been restored */
#define FACT_COPY "copy"           /* an id that archive_copy gives each file that it writes */

typedef struct {
    char name[STORE_NAME_SIZE];
    char value[STORE_TEXT_SIZE];
    int64_t beneath;
} SettingRow;

/* Why a period was closed. Stored, so a new one goes last. */
typedef enum { ENDED_BY_COLLECTION, ENDED_BY_CURRENCY, ENDED_BY_BACKUP } PeriodEnding;

/* The highest number is the open period, 0 the lifetime, and each below 0 the lifetime's money in
 * an earlier currency. Times are seconds since 1970 on the cabinet's wall clock, or 0 for none. */
typedef struct {
    int64_t number, opened, closed;
    int64_t ending;
    char currency[STORE_NAME_SIZE]; /* "" until the cabinet has had one */
    int64_t tax, venue_share;       /* its statement's rates, in thousandths of a percent */
    int64_t in_doubt;               /* 1 if the settings did not give both properly */
    int64_t is_counted, counted;    /* the cash that the collector found */
} PeriodRow;

typedef struct {
    int64_t period; /* 0 for the lifetime */
    char name[STORE_NAME_SIZE];
    int64_t value;
} CounterRow;

/* One figure of a business day, in one currency. */
typedef struct {
    int64_t serial; /* the same for all of that day's; it rises whatever the clock does */
    char name[STORE_NAME_SIZE];
    int64_t value;
    int64_t day; /* since 1970 */
    char currency[STORE_NAME_SIZE];
} DayRow;

#define FACT_TODAY "today" /* the business day that the cabinet was last in, and its date */

typedef struct {
    char id[STORE_ID_SIZE]; /* unique among all cabinets */
    char cabinet[STORE_ID_SIZE];
    int64_t serial; /* rises with each score here, so it settles ties whatever the clock did */
    char game[STORE_NAME_SIZE];
    char initials[STORE_INITIALS_SIZE];
    int64_t score, reached;
    int64_t utc, utc_offset;
    int64_t rules;  /* the version of its game's rules; scores compare only within one */
    int64_t levels; /* the hash of that game's levels, or 0 if it is not known */
} ScoreRow;

/* Its blob is the recording. */
typedef struct {
    char score[STORE_ID_SIZE];
    int64_t rules_version, levels_hash;
} ReplayRow;

typedef struct {
    int64_t id;
    char initials[STORE_INITIALS_SIZE];
    int64_t code;
    int64_t last_seen; /* UTC */
} ProfileRow;

/* Its blob is the game's own record. */
typedef struct {
    int64_t profile;
    char game[STORE_NAME_SIZE];
} ProgressRow;

/* A level that a player made. Its blob is the level file. */
typedef struct {
    int64_t id;
    char game[STORE_NAME_SIZE];
    char name[STORE_NAME_SIZE];
    char author[STORE_INITIALS_SIZE];
    int64_t plays;
} LevelRow;

/* The game in progress. There is at most one, so its key is always 0. */
typedef struct {
    int64_t slot;
    char game[STORE_NAME_SIZE];
    int64_t profile;
    int64_t credits; /* what was last paid for it */
    int64_t age_ms;
    int64_t paid_at_ms; /* its age when that was paid */
    int64_t score, reached;
    int64_t visit_score; /* the serial of the score that this visit has already banked, or 0 */
    int64_t crashes;
    int64_t rules;
} PlayRow;

/* Its blob is a piece of the saved game, which is all of them in the order of their slots. */
typedef struct {
    int64_t slot;
} SnapshotRow;

/* One tournament. Times are seconds since 1970 on the cabinet's wall clock. */
typedef struct {
    int64_t serial;
    char game[STORE_NAME_SIZE];
    int64_t opens, closes;
    int64_t seed;
    int64_t paid, closed; /* each 0 or 1 */
    int64_t rules;        /* the version under which all of its entries are played */
} RoundRow;

/* One game played in a tournament. Its blob is the recording. */
typedef struct {
    int64_t serial, round;
    char initials[STORE_INITIALS_SIZE];
    int64_t score;
    int64_t playing;       /* 1 until that game ends */
    int64_t ticket, prize; /* if it was paid for: its order's tag, and the drops that it won */
} EntryRow;

/* An entry in the audit trail. */
typedef struct {
    int64_t serial, kind;
    int64_t utc, utc_offset;
    int64_t trusted; /* 1 if the clock had been set */
    char detail[STORE_TEXT_SIZE];
} AuditRow;

/* Stored, so a new one goes last. */
typedef enum { FILE_SETTINGS, FILE_PICTURE, FILE_LOGO, FILE_LANGUAGE } FileKind;

/* One of the operator's files, in a backup. Its blob is the file. */
typedef struct {
    int64_t serial;
    char path[STORE_TEXT_SIZE];
    int64_t kind;
    int64_t is_private; /* 1 if other users could not read it */
} FileRow;

typedef struct {
    StoreTable table;
    union {
        FactRow fact;
        SettingRow setting;
        PeriodRow period;
        CounterRow counter;
        DayRow day;
        ScoreRow score;
        ReplayRow replay;
        ProfileRow profile;
        ProgressRow progress;
        LevelRow level;
        PlayRow play;
        SnapshotRow snapshot;
        OrderRow order;
        PaymentRow payment;
        WalletRow wallet;
        AuthorRow author;
        DebtRow debt;
        RoundRow round;
        EntryRow entry;
        AuditRow audit;
        FileRow file;
    };
    Blob blob;
} StoreRow;

/* The row, and its blob, last only for the call. */
typedef void (*StoreRowHandler)(void *user, const StoreRow *row);

/* Makes an id that no other cabinet will make. */
void store_new_id(char id[STORE_ID_SIZE]);
