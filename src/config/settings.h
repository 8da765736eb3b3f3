/* Every setting's effective value: plain data that may be copied and compared. config/config.h
 * fills it in from the files; config/table.c describes each key. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lang/languages.h"
#include "xrp/address.h"
#include "xrp/products.h"

enum {
    SETTINGS_MAX_GAMES = 16,
    SETTINGS_MAX_BONUSES = 6,
    SETTINGS_MAX_DEAL_CREDITS = 500,
    SETTINGS_MAX_SPANS = 3,
    SETTINGS_COIN_SLOTS = 6,
    SETTINGS_MENU_SCHEDULES = 4, /* the first ones, which no file needs to name */
    SETTINGS_MAX_SCHEDULES = SETTINGS_MENU_SCHEDULES + 12,
    SETTINGS_MAX_DATE_SPANS = 20,
    SETTINGS_TITLE_SIZE = 100,
    SETTINGS_WEEKDAYS = 7,
    SETTINGS_WORD_SIZE = 32,
    SETTINGS_TEXT_SIZE = 256,
    SETTINGS_WIFI_NAME_SIZE = 33,
    SETTINGS_WIFI_COUNTRY_SIZE = 3,
    SETTINGS_LIST_SIZE = 1001,
    SETTINGS_CALIBRATION_ONE = 1000000,
    SETTINGS_RATE_ONE = 100000, /* a rate of 100% */
};

typedef struct {
    int count;
    int index[SETTINGS_MAX_GAMES]; /* into the game ids that were passed in, in menu order */
} GameList;

static inline bool game_list_has(const GameList *list, int game)
{
    for (int i = 0; i < list->count; i++) {
        if (list->index[i] == game)
            return true;
    }
    return false;
}

typedef struct {
    int count;
    char codes[LANGUAGES_MOST][LANGUAGE_CODE_SIZE];
} LanguageList;

bool language_list_has(const LanguageList *list, const char *code);

typedef struct {
    char name[SETTINGS_TEXT_SIZE];
    char footer[SETTINGS_TEXT_SIZE];
    char language[LANGUAGE_CODE_SIZE];
    LanguageList languages; /* may or may not hold the venue's own */
    GameList games;         /* the enabled ones; never empty */
    int idle_seconds;
    int turn_minutes; /* for a free game; 0 for no limit */
    bool versus;
    bool reduce_flashing;
    bool setup;
    char board[SETTINGS_WORD_SIZE]; /* preset names; "" for none */
    char controls[SETTINGS_WORD_SIZE];
    char venue[SETTINGS_WORD_SIZE];
} CabinetSettings;

typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_CPU } RendererChoice;
typedef enum { CLOSED_SCREEN_BLACK, CLOSED_SCREEN_OFF } ClosedScreen;

typedef struct {
    int width, height; /* 0 for the panel's own mode */
    int refresh;       /* Hz; 0 for any */
} DisplayMode;

typedef struct {
    char connector[SETTINGS_WORD_SIZE]; /* "HDMI-A-1"; "" for the first that is connected */
    DisplayMode mode;
    int rotation;   /* 0, 90, 180 or 270, clockwise */
    bool table;     /* players sit at both ends of a portrait picture */
    int margin;     /* percent of each edge left empty, for a television's overscan */
    int brightness; /* percent */
    RendererChoice renderer;
    ClosedScreen when_closed;
} DisplaySettings;

typedef struct {
    char device[SETTINGS_TEXT_SIZE]; /* part of a device's name or path; "" for all */
    /* libinput's matrix `a b c d e f`, in units of 1 / SETTINGS_CALIBRATION_ONE. */
    int32_t calibration[6];
    bool swap_xy, invert_x, invert_y;
} TouchSettings;

/* Each is a list of switches, such as "KEY_UP, ABS_Y-, ABS_HAT0Y-"; "" for none. The platform
 * reads them, and checks them through ConfigSchema.check_binding. */
typedef struct {
    char up[SETTINGS_TEXT_SIZE], down[SETTINGS_TEXT_SIZE];
    char left[SETTINGS_TEXT_SIZE], right[SETTINGS_TEXT_SIZE];
    char a[SETTINGS_TEXT_SIZE], b[SETTINGS_TEXT_SIZE], start[SETTINGS_TEXT_SIZE];
    char p2_up[SETTINGS_TEXT_SIZE], p2_down[SETTINGS_TEXT_SIZE];
    char p2_left[SETTINGS_TEXT_SIZE], p2_right[SETTINGS_TEXT_SIZE];
    char p2_a[SETTINGS_TEXT_SIZE], p2_b[SETTINGS_TEXT_SIZE], p2_start[SETTINGS_TEXT_SIZE];
    char service[SETTINGS_TEXT_SIZE], service_credit[SETTINGS_TEXT_SIZE];
    char coin1[SETTINGS_TEXT_SIZE], coin2[SETTINGS_TEXT_SIZE], coin3[SETTINGS_TEXT_SIZE];
    char coin4[SETTINGS_TEXT_SIZE], coin5[SETTINGS_TEXT_SIZE], coin6[SETTINGS_TEXT_SIZE];
    char ticket_notch[SETTINGS_TEXT_SIZE];
    unsigned altered; /* a bit for each of those, in order, that is not as its default */
    int sticks;       /* how many are wired; 0 to go by the devices */
} ButtonSettings;

/* Each line is a name under /sys/class/leds; "" for none. */
typedef struct {
    char meter[SETTINGS_TEXT_SIZE], start_lamp[SETTINGS_TEXT_SIZE];
    char ticket_motor[SETTINGS_TEXT_SIZE];
    int max_tickets; /* for one game */
} OutputSettings;

typedef struct {
    char device[SETTINGS_TEXT_SIZE]; /* an ALSA name or "none"; "" to find a card */
    int volume, music_volume;        /* percent */
    bool mono;
} AudioSettings;

typedef struct {
    int sound; /* 0 for never, 1 for always, N for every Nth loop */
    char message[SETTINGS_TEXT_SIZE];
    char picture[SETTINGS_TEXT_SIZE];                          /* a path; "" for none */
    char logo[SETTINGS_TEXT_SIZE], slides[SETTINGS_TEXT_SIZE]; /* a path, "none", or "" for auto */
    uint32_t accent;                                           /* 0xRRGGBBAA; 0 for none */
} AttractSettings;

typedef enum { CREDITS_FREE, CREDITS_COIN } CreditMode;

typedef struct {
    int money; /* minor units */
    int credits;
} Bonus;

typedef struct {
    int count;
    Bonus deals[SETTINGS_MAX_BONUSES]; /* by rising money */
} BonusList;

typedef enum { PAID_BY_COIN, PAID_BY_NOTE, PAID_BY_CARD, PAID_BY_TOKEN, PAID_BY_KINDS } PaidBy;

/* What money buys. Amounts are minor units: see config/currency.h. It is good or bad as a whole. */
typedef struct {
    CreditMode mode;
    char currency[SETTINGS_WORD_SIZE]; /* "USD", or a symbol as typed */
    int coin[SETTINGS_COIN_SLOTS];     /* what one pulse is worth */
    PaidBy kind[SETTINGS_COIN_SLOTS];
    int price;
    BonusList bonus;
} Pricing;

typedef struct {
    Pricing pricing;
    bool out_of_order; /* the pricing is bad, and there is no last good one */
    int max;
    int minutes_per_credit;           /* 0 for no limit */
    int expire_hours;                 /* 0 for never */
    char inhibit[SETTINGS_TEXT_SIZE]; /* a name under /sys/class/leds; "" for none */
    int pulse_min_ms, pulse_max_ms;
} CreditSettings;

/* Whether somebody set a value, and whether their last word on it could be read. An unended
 * one is the last thing in its file, with no line end, so it may have been cut short. */
typedef enum { SAID_NOTHING, SAID_WELL, SAID_IN_MENU, SAID_UNENDED, SAID_BADLY } Said;

typedef struct {
    int tax, venue_share; /* out of SETTINGS_RATE_ONE */
    Said tax_said, venue_share_said;
    int day_ends; /* minutes after midnight */
} BookSettings;

/* Minutes after midnight. A span that crosses midnight closes after minute 1440. */
typedef struct {
    int open, close;
} HourSpan;

typedef struct {
    int count; /* 0 for closed all day */
    HourSpan spans[SETTINGS_MAX_SPANS];
} DayHours;

typedef struct {
    DayHours days[SETTINGS_WEEKDAYS]; /* Monday first */
} HourSettings;

typedef struct {
    int year; /* 0 for every year */
    int month, day;
} SettingDate;

/* A number that rises through the year. */
static inline int setting_date_in_year(SettingDate date)
{
    return date.month * 100 + date.day;
}

typedef struct {
    SettingDate first, last;
} DateSpan;

typedef struct {
    int count;
    DateSpan spans[SETTINGS_MAX_DATE_SPANS];
} DateList;

/* Other terms for set times. With both days and dates, a day must be among both. */
typedef struct {
    char title[SETTINGS_TITLE_SIZE];
    int days; /* a bit for each, Monday lowest */
    DateList dates;
    DayHours hours;
    bool has_mode, has_price, has_bonus, has_volume, has_attract_sound, has_closed;
    CreditMode mode;
    int price;
    BonusList bonus;
    int volume, attract_sound;
    bool closed;
} Schedule;

/* The schedules to obey, later ones winning. They belong to the pricing: while that is bad, these
 * are the last good ones. */
typedef struct {
    int count;
    Schedule list[SETTINGS_MAX_SCHEDULES];
} Timetable;

typedef struct {
    char pin[SETTINGS_WORD_SIZE]; /* digits; "" means no entry by the corners */
    char staff_pin[SETTINGS_WORD_SIZE];
    int staff_credits; /* a day */
    int idle_seconds;  /* the menu closes after this long */
} ServiceSettings;

/* All but the zone are for spudcade-system, which reads them from the files itself. */
typedef struct {
    char timezone[SETTINGS_TITLE_SIZE]; /* "" leaves the system's as it is */
    char wifi_name[SETTINGS_WIFI_NAME_SIZE], wifi_country[SETTINGS_WIFI_COUNTRY_SIZE];
    bool wifi_password, ssh_key; /* whether each is given */
} SystemSettings;

typedef struct {
    char blocked_words[SETTINGS_LIST_SIZE];   /* besides the built-in ones */
    char added_initials[LANGUAGE_WORDS_SIZE]; /* blocked by the operator's PO files */
    int first_weekday;                        /* of the venue's language; 0 for Monday */
    bool names;                               /* whether players are asked for initials */
    bool profiles;                            /* whether players may have their own profile */
    bool shared_progress;                     /* whether guests add to the house's progress */
    bool tournaments;
} ScoreSettings;

typedef struct {
    char host[SETTINGS_TEXT_SIZE]; /* "" for no broker */
    int port;
    bool tls;
} Broker;

typedef struct {
    Broker broker;
    char username[SETTINGS_WORD_SIZE]; /* also names the cabinet in its topics */
    char password_file[SETTINGS_TEXT_SIZE];
    char ca_file[SETTINGS_TEXT_SIZE]; /* "" for the system's authorities */
    char group[SETTINGS_WORD_SIZE];
} LinkSettings;

/* Numbered as the ledger's servers number them. */
typedef enum { XRP_MAINNET, XRP_TESTNET, XRP_DEVNET } XrpNetwork;

typedef struct {
    char address[ADDRESS_SIZE];      /* "" turns all of it off */
    char server[SETTINGS_TEXT_SIZE]; /* "" for none */
    XrpNetwork network;
    struct {
        bool on; /* PRODUCT_PROOF has no switch: it is on when something needs it */
        int drops;
    } features[PRODUCTS];
    bool skins;
    char issuer[ADDRESS_SIZE]; /* of the skins; "" for `address` */
    int taxon;
    int level_share; /* drops a play */
} XrpSettings;

typedef struct {
    int credits;           /* what one play costs in coin mode; 0 makes this game free */
    bool editor;           /* whether signed-in players may use its level editor, if it has one */
    int points_per_ticket; /* 0 for no tickets */
} GameSettings;

typedef struct {
    unsigned generation; /* rises at each reload or change */
    CabinetSettings cabinet;
    DisplaySettings display;
    TouchSettings touch;
    ButtonSettings buttons;
    AudioSettings audio;
    AttractSettings attract;
    CreditSettings credits;
    BookSettings books;
    OutputSettings outputs;
    HourSettings hours;
    ServiceSettings service;
    SystemSettings system;
    ScoreSettings scores;
    LinkSettings link;
    XrpSettings xrp;
    GameSettings game[SETTINGS_MAX_GAMES]; /* in the order of the game ids that were passed in */
    Schedule schedule[SETTINGS_MAX_SCHEDULES]; /* as written, in the order of the schema's names */
    Timetable timetable;
} Settings;
