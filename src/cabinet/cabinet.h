/* The whole arcade cabinet, apart from its hardware: it takes a tick's input and draws a frame. */
#pragma once

#include "game/game.h"
#include "game/replay.h"
#include "gfx/font_packages.h"
#include "gfx/viewport.h"
#include "ui/machine.h"

typedef struct Cabinet Cabinet;

/* Everything here must outlive the cabinet. */
typedef struct {
    GameCatalog catalog;
    struct Config *config;
    struct ArtCache *art;
    const MissingLetters *missing_letters; /* the canvas's */
    Sound *sound;
    const char *state_dir;
    uint32_t seed;
    bool scripted;  /* Each tick waits for its writes, so that a run can be repeated exactly. */
    bool data_lost; /* As the system image says. */
} CabinetParts;

/* Fails only if no game can be played or another cabinet has the state directory. */
Cabinet *cabinet_create(const CabinetParts *parts, Error *error);

/* A clean stop. A game in progress is saved, to be resumed at the next start. */
void cabinet_destroy(Cabinet *cabinet);

/* Optional, before the first tick: starts to load the title's art for a screen of that shape. */
void cabinet_expect(Cabinet *cabinet, Rect screen);

/* `screen` is the canvas's bounds. Call it once before the first draw. */
MachineRequest cabinet_tick(Cabinet *cabinet, const InputFrame *input, const MachineReport *machine,
                            Rect screen);

/* Whether it is to be destroyed and created again, which restores a backup from a USB stick. */
bool cabinet_wants_fresh_start(const Cabinet *cabinet);

/* `blend` is how far the frame is into the next tick, 0..1. */
void cabinet_draw(const Cabinet *cabinet, Canvas *canvas, float blend);

/* Whether its storage works and lasts, with nothing waiting to be written. Every start writes. */
bool cabinet_has_stored(const Cabinet *cabinet);

/* The rest is for scripts, tests and `replay --watch`. */

typedef struct {
    const char *screen;
    bool takes_input; /* No change of screen is under way, and input is not being ignored. */
    bool settled;     /* Besides, any game is ready for a move. */
} CabinetStatus;

CabinetStatus cabinet_status(const Cabinet *cabinet);

/* A widget on the present screen, with its rectangle in units; or NULL. */
const WidgetReport *cabinet_widget(const Cabinet *cabinet, const char *id);

/* The `state` line, without its newline, for the caller to free. `canvas` holds the frame that
 * cabinet_draw() has just drawn. */
char *cabinet_state_line(const Cabinet *cabinet, const Canvas *canvas, const Viewport *viewport,
                         bool input_pending);

/* Goes straight into a game that touches no credits, scores or progress. */
bool cabinet_practise(Cabinet *cabinet, const char *game_id, int level, Error *error);

/* Hands the game in progress to the bot of that skill (game/run.h), or takes it back: "off". */
bool cabinet_use_bot(Cabinet *cabinet, const char *skill, Error *error);

/* The same two for a match between two people. Either seat's skill may be "off". */
bool cabinet_practise_match(Cabinet *cabinet, const char *game_id, Error *error);
bool cabinet_use_bots(Cabinet *cabinet, const char *first, const char *second, Error *error);

/* Shows a recording, whose bytes must outlive the cabinet. */
bool cabinet_watch(Cabinet *cabinet, const Replay *replay, Error *error);

/* Whether it is still playing. */
bool cabinet_is_watching(const Cabinet *cabinet);
