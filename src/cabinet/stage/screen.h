/* The contract between a screen and the director. A screen ticks, draws and lists its art. It is
 * lent a Stage, never names another screen except by id, and its memory lasts until it closes. */
#pragma once

#include "cabinet/money/till.h"
#include "cabinet/payments/payments.h"
#include "cabinet/records/profiles.h"
#include "cabinet/records/tournaments.h"
#include "cabinet/records/world.h"
#include "cabinet/stage/toast.h"
#include "cabinet/visit/match.h"
#include "ui/machine.h"

/* Where a screen can send the cabinet. screen_list.c lists the Screen of each. */
typedef enum {
    SCREEN_STAY,
    /* clang-format off */
    SCREEN_TITLE, SCREEN_DEMO, SCREEN_SCORES, SCREEN_TABLES, SCREEN_VENUE,
    SCREEN_MENU, SCREEN_LANGUAGE, SCREEN_PROFILE,
    SCREEN_LOBBY, SCREEN_LOBBY_HELP, SCREEN_PAUSE_HELP,
    SCREEN_PLAY, SCREEN_PAUSE, SCREEN_CONTINUE, SCREEN_LOST, SCREEN_INITIALS, SCREEN_RESULT,
    SCREEN_KEEP, SCREEN_TOURNAMENT, SCREEN_STANDINGS, SCREEN_REPLAY, SCREEN_SHOP, SCREEN_PAY,
    SCREEN_TIP, SCREEN_PIN, SCREEN_SERVICE, SCREEN_WIZARD, SCREEN_FIRST_WIZARD, SCREEN_CLOSED,
    SCREEN_REFUSAL,
    SCREEN_BOTS, SCREEN_BOTS_HELP, SCREEN_MATCH_PAUSE, SCREEN_MATCH_HELD, SCREEN_MATCH_RESULT,
    SCREEN_MATCH_REPLAY,
    /* clang-format on */
} ScreenId;

/* Each is defined in its own folder, and means nothing outside it. */
typedef struct AttractLoop AttractLoop;
typedef struct Service Service;

typedef struct Speech Speech;

/* What the screens of a lobby hand each other. */
typedef struct {
    int32_t ticks; /* Since the lobby was entered. */
    Workshop workshop;
    EntryId watched;  /* The tournament entry whose replay was asked for. */
    bool help_turned; /* The far end of a table asked for help with its match. */
} LobbyNotes;

/* What the player is being asked to pay for. */
typedef struct {
    Product product;
    Label title, note;
    WareSet pictured; /* Until it is paid for; with none, the game's mascot stands in. */
    ScreenId back;
    OrderId order;
} Checkout;

/* What a screen is lent. It may read the records that players see, and changes them only through
 * the visit or by an order to pay. */
typedef struct {
    const Settings *settings;
    const Languages *languages;
    const Lineup *lineup;
    const Till *till;
    const Scores *scores;
    const Profiles *profiles;
    const Tournaments *tournaments;
    Payments *payments;
    const World *world;
    Visit *visit;
    LobbyNotes *lobby;
    Checkout *checkout;
    Toast *toast;
    Speech *speech;
    Ui *ui;
    Sound *sound;
    const MachineReport *machine;

    AttractLoop *attract; /* NULL except in PLACE_ATTRACT. */
    Service *service;     /* NULL except in PLACE_OPERATOR and PLACE_CLOSED. */

    Rect screen;
    int32_t ticks; /* Since the screen opened. */
    float seconds; /* The same, with `blend` added. */
    float blend;
} Stage;

GameList games_on_offer(const Stage *stage);
const GameCard *game_card(const Stage *stage, int game);

/* Sounds a refusal, and says why in a toast. */
void stage_refuse(const Stage *stage, SpriteId icon, const char *why);

/* Where a screen belongs, which decides its scenery, its sound bank and how it is left. */
typedef enum {
    PLACE_ATTRACT,  /* Any input begins a visit. */
    PLACE_HALL,     /* Choosing a game. */
    PLACE_LOBBY,    /* In the chosen game's lobby. */
    PLACE_GAME,     /* In the visit's play, running or ended. */
    PLACE_OPERATOR, /* The visit waits. */
    PLACE_CLOSED,
} Place;

/* How long a screen waits for input before it asks "Still there?". */
typedef enum {
    PATIENCE_ENDLESS, /* Never: it keeps its own time. */
    PATIENCE_USUAL,
    PATIENCE_FOR_CHANGE, /* In a paid game, long enough to fetch coins. */
    PATIENCE_FOR_WALLET, /* As long, to pay by phone. */
} Patience;

/* The hall needs two atlases of each of the most games that there can be, and its own. */
enum { ART_LIST_SIZE = 2 * CATALOG_MAX_GAMES + 8, ART_NAME_SIZE = 64 };

typedef struct {
    int count;
    char names[ART_LIST_SIZE][ART_NAME_SIZE];
} ArtList;

void art_list_add(ArtList *list, const char *owner, const char *atlas);

/* Adds a game's `cast` atlas and those listed. */
void art_list_add_game(ArtList *list, const Game *game, AtlasList atlases);

/* Adds all that its GameCard advertises it with. */
void art_list_add_card(ArtList *list, const Game *game);

typedef struct {
    ScreenId id;
    const char *name; /* Public: scripts wait for it. */
    Place place;
    Patience patience;
    bool is_dialog; /* It pops up over the dimmed lobby or game. */
    int deaf_ticks; /* Input is ignored at first, so that a late move cannot press a button. */
    size_t size;    /* Of `own`, which starts zeroed. */

    /* Returns the screen to go to, or SCREEN_STAY. */
    ScreenId (*tick)(void *own, const Stage *stage);
    void (*draw)(const void *own, const Stage *stage, Canvas *canvas);

    /* The rest are optional. */
    void (*open)(void *own, const Stage *stage);
    void (*close)(void *own, const Stage *stage);
    /* Art that it needs besides what its place has. A dialog does not wait for it. */
    void (*art)(const void *own, const Stage *stage, ArtList *list);
    /* For a screen that shows a game of its own, or the visit's. */
    const Host *(*host)(const void *own, const Stage *stage);
    /* For a screen with several faces. */
    const char *(*present_name)(const void *own, const Stage *stage);
    /* For the lobby: what lies beneath its dialogs. */
    void (*scenery)(const Stage *stage, Canvas *canvas);
} Screen;
