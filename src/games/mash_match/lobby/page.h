/* What the lobby's pages share: where the player is, and the header with `back` and `volume`. */
#pragma once

#include "game/lobby.h"
#include "games/mash_match/editor/draft.h"
#include "games/mash_match/editor/rating.h"
#include "games/mash_match/lobby/progress.h"
#include "games/mash_match/view/view.h"

/* The author playing the draft. It runs inside the lobby, on editor time, and earns nothing. */
typedef struct {
    GameSetup setup;
    MashState state;
    MashView view;
    Jolt jolt;
    uint32_t lessons;
} MashTrial;

/* What the level editor's pages share. Ready when zeroed. */
typedef struct {
    bool begun;
    MashDraft draft;
    MashPlot brush;
    int cursor;
    MashRating rating;
    MashTrial trial;
} MashEditor;

typedef enum {
    MASH_PAGE_INTRO,
    MASH_PAGE_LEVELS,
    MASH_PAGE_MAP,
    MASH_PAGE_WARDROBE,
    MASH_PAGE_SHELF,
    MASH_PAGE_EDITOR,
    MASH_PAGE_RULES,
    MASH_PAGE_TRIAL,
    MASH_PAGE_COUNT,
} MashPageId;

enum { MASH_SHELF_CARDS = 6 };

/* A level of the shelf, parsed. */
typedef struct {
    int32_t id;
    bool playable;
    MashLevel level;
} MashShelfCard;

typedef struct {
    MashPageId page;
    float changed_at; /* in the scene's seconds: when the page or its world opened */
    float dressed_at; /* and when an outfit was last picked */
    int world;        /* the one on show, from 1; 0 until the levels have been opened */
    MashScene scenery;

    int shelf_page;
    MashShelfCard cards[MASH_SHELF_CARDS];
    bool buying_time; /* the host was asked at the last tick */
    MashEditor editor;
} MashLobby;

typedef struct {
    const char *name;
    LobbyChoice (*update)(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup);
    void (*draw)(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas);
} MashPage;

extern const MashPage MASH_INTRO_PAGE, MASH_LEVELS_PAGE, MASH_MAP_PAGE, MASH_WARDROBE_PAGE;

void mash_page_open(MashLobby *lobby, const LobbyScene *scene, MashPageId page);
void mash_page_show_world(MashLobby *lobby, const LobbyScene *scene, int world);

/* Declares `back` and `volume` in the top corners, and tells whether the player wants to go back.
 */
bool mash_page_corners(const LobbyScene *scene);

/* What is left of the screen under the header. */
Rect mash_page_body(Rect screen);

/* `stars` is a count to show beside the title, or NULL. */
void mash_page_draw_header(Canvas *canvas, Rect screen, const char *title, const char *stars);
void mash_page_draw_note(Canvas *canvas, Rect area, const char *text);

/* On a tall screen the hills rise as far as `ground`, so that what stands there has a footing. */
void mash_page_draw_scenery_up_to(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas,
                                  float ground);
void mash_page_draw_scenery(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas);

/* The scale of the page's things as they pop up one after another. */
float mash_page_entrance(const MashLobby *lobby, const LobbyScene *scene, int index);

/* Pushes the canvas for a widget that the page draws itself: it pops up in its turn, and gives way
 * to a press. End with canvas_pop(). */
void mash_page_push_widget(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas,
                           const char *id, Rect area, int index);
