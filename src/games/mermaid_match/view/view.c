#include "games/mermaid_match/view/view.h"

#include "art/mermaid-match.h"
#include "games/mermaid_match/rules/bot.h"
#include "games/mermaid_match/rules/events.h"
#include "games/mermaid_match/rules/rules.h"
#include "games/mermaid_match/view/board.h"
#include "games/mermaid_match/view/boosters.h"
#include "games/mermaid_match/view/effects.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/mermaid.h"
#include "games/mermaid_match/view/sea.h"
#include "games/mermaid_match/view/shell.h"
#include "games/mermaid_match/view/words.h"
#include "lang/tr.h"

#define LOGO_WIDTH 250.0f
#define SKIPPING_PACE 12.0f

enum { ENDING_TICKS = 80 };

/* The bit of the scene's `lessons`. */
enum { HAS_MATCHED = 1 };

typedef struct {
    MermaidBoard board;
    MermaidHud hud;
    MermaidEffects effects;
    MermaidBooster waiting; /* pressed, and kept until the board is still */
    bool skipping;          /* the way to the next level has been tapped away */
} MermaidView;

static void open_view(void *memory, const Scene *scene)
{
    MermaidView *view = memory;
    const MermaidState *game = scene->state;
    view->board.picker = match3_picker();
    view->hud = mermaid_hud(game);
    mermaid_hud_say(&view->hud, game->aiming ? mermaid_booster_prompt(scene->ui, game->aiming)
                                             : mermaid_objective_text(game).text);
}

static GameCommand control_boosters(MermaidView *view, const Scene *scene,
                                    const MermaidLayout *layout)
{
    const MermaidState *game = scene->state;
    MermaidBooster pressed = mermaid_declare_boosters(scene->ui, layout);
    if (pressed)
        view->waiting = pressed == view->waiting ? MERMAID_NO_BOOSTER : pressed;
    if ((game->aiming || view->waiting) && ui_back(scene->ui))
        view->waiting = game->aiming;
    if (game->phase >= MERMAID_CELEBRATING)
        view->waiting = MERMAID_NO_BOOSTER;
    if (game->phase != MERMAID_READY || !view->waiting)
        return NO_COMMAND;
    GameCommand command = {.verb = MERMAID_PICK, .a = (int16_t)view->waiting};
    view->waiting = MERMAID_NO_BOOSTER;
    return command;
}

static GameCommand control_board(MermaidView *view, const Scene *scene, Rect area, bool may_act)
{
    const MermaidState *game = scene->state;
    Match3PickMode mode = game->aiming ? MATCH3_PICK_AIM : MATCH3_PICK_SWAP;
    if (game->phase != MERMAID_READY || !may_act)
        mode = MATCH3_PICK_WAIT;
    Match3Pick pick = match3_pick(&view->board.picker, scene, &game->table, area, mode);
    if (pick.swapped)
        return (GameCommand){MERMAID_SWAP, pick.swap.from, pick.swap.to};
    return pick.aimed ? (GameCommand){.verb = MERMAID_STRIKE, .a = (int16_t)pick.cell} : NO_COMMAND;
}

static void control_interlude(MermaidView *view, const Scene *scene)
{
    const MermaidState *game = scene->state;
    const InputFrame *input = ui_input(scene->ui);
    if (game->phase == MERMAID_READY)
        view->skipping = false;
    else if (game->phase == MERMAID_CELEBRATING || game->phase == MERMAID_ENTERING)
        view->skipping |= input_any_landed(input) || input->pressed[BUTTON_A];
    if (game->phase == MERMAID_CELEBRATING)
        view->board.picker = match3_picker();
}

static Control control(void *memory, const Scene *scene)
{
    MermaidView *view = memory;
    Control result = {0};
    if (scene->demo)
        return result;
    const MermaidLayout layout = mermaid_layout(scene->screen);
    GameCommand booster = control_boosters(view, scene, &layout);
    GameCommand move = control_board(view, scene, layout.board, booster.verb == VERB_NONE);
    result.command = booster.verb != VERB_NONE ? booster : move;
    control_interlude(view, scene);
    result.request = view_pause_button(scene, layout.pause, &MERMAID_THEME.secondary);
    return result;
}

/* A newcomer is shown a swap until one of theirs matches. */
static void update_guide(Match3Guide *guide, const Scene *scene)
{
    const MermaidState *game = scene->state;
    if (game->phase == MERMAID_SWAPPING)
        *scene->lessons |= HAS_MATCHED;
    if (game->phase != MERMAID_READY || game->aiming || scene->demo ||
        (*scene->lessons & HAS_MATCHED))
        *guide = (Match3Guide){0};
    else
        match3_guide_show(guide, &game->table.board,
                          guide->ticks ? guide->swap : mermaid_hint(game));
}

static void update_hint(MermaidBoard *board, const Scene *scene)
{
    const MermaidState *game = scene->state;
    if (match3_guide_cells(&board->guide)) {
        board->hinted = match3_guide_cells(&board->guide);
    } else if (game->phase != MERMAID_READY || game->aiming ||
               !match3_picker_wants_hint(&board->picker)) {
        board->hinted = 0;
    } else if (!board->hinted) {
        board->hinted = match3_swap_cells(mermaid_hint(game));
        sound_play(scene->sound, "hint");
    }
    board->hint_ticks = board->hinted ? int_min(board->hint_ticks + 1, TICKS_PER_SECOND) : 0;
}

static void update(void *memory, const Scene *scene, const GameEvents *events)
{
    MermaidView *view = memory;
    const MermaidState *game = scene->state;
    for (int i = 0; i < events->count; i++) {
        MermaidEventKind kind = mermaid_event(events, i).kind;
        if (kind == MERMAID_EVENT_AIM)
            ui_focus(scene->ui, MATCH3_BOARD_ID);
        else if (kind == MERMAID_EVENT_LEVEL || kind == MERMAID_EVENT_WON)
            view->board.picker = match3_picker();
    }
    match3_note_landings(&view->board.landings, &game->table);
    match3_picker_follow(&view->board.picker, scene->sound, &game->table);
    update_guide(&view->board.guide, scene);
    update_hint(&view->board, scene);
    if (game->moves < view->hud.moves.target && game->moves > 0 && game->moves <= MERMAID_FEW_MOVES)
        sound_play_at(scene->sound, "few_moves", MERMAID_FEW_MOVES - game->moves, 0);
    mermaid_hud_tick(&view->hud, game);
    mermaid_effects_update(&view->effects, &view->hud, scene, events);
    sound_music(scene->sound, "play");
}

static MermaidMood mood(const MermaidView *view, const MermaidState *game)
{
    if (game->phase == MERMAID_LOST)
        return MERMAID_SORRY;
    return view->effects.cheer_ticks > 0 ? MERMAID_CHEERING : MERMAID_SMILING;
}

static void draw(const void *memory, const Scene *scene, Canvas *canvas)
{
    const MermaidView *view = memory;
    const MermaidState *game = scene->state;
    const MermaidLayout layout = mermaid_layout(scene->screen);
    mermaid_draw_sea(canvas, scene->screen, scene->seconds);
    if (layout.tall)
        draw_sprite_fit(
            canvas, ART_CARD_LOGO,
            layout_centred(rect_inset(layout.lagoon, 0, 10.0f), LOGO_WIDTH, LOGO_WIDTH));
    else
        mermaid_draw_mermaid(canvas, layout.lagoon, mood(view, game), view->effects.excitement,
                             scene->seconds);
    mermaid_draw_spring(canvas, scene->screen, layout.lagoon, scene->seconds);

    mermaid_draw_board(&view->board, &view->effects.shocks, scene, &layout, canvas);
    if (game->phase == MERMAID_CELEBRATING)
        mermaid_draw_shell(
            canvas, layout.board, game->level,
            /* Translators: on to the next level. */
            scene->demo ? NULL
                        : ui_prompt(scene->ui, tr("Tap to dive on"), tr("Press A to dive on")),
            match3_motion_progress(&game->table, scene->blend));
    mermaid_draw_boosters(scene, &layout, view->waiting, canvas);
    mermaid_draw_hud(&view->hud, scene, &layout, canvas);
    mermaid_draw_effects(&view->effects, canvas, scene->blend);
    match3_guide_draw(&view->board.guide, &view->board.picker, layout.board, scene, canvas);
}

static float pace(const void *memory, const Scene *scene)
{
    const MermaidView *view = memory;
    const MermaidState *game = scene->state;
    return view->skipping ? SKIPPING_PACE
                          : match3_pace(&view->board.picker, &game->table, game->depth);
}

static bool busy(const void *memory, const Scene *scene)
{
    const MermaidView *view = memory;
    const MermaidState *game = scene->state;
    if (game->phase == MERMAID_BETWEEN)
        return true;
    return game->phase == MERMAID_READY &&
           (view->waiting || match3_picker_busy(&view->board.picker));
}

static void report_board(const void *memory, const Scene *scene, BoardReport *report)
{
    const MermaidView *view = memory;
    const MermaidState *game = scene->state;
    match3_report(&view->board.picker, mermaid_layout(scene->screen).board, report);
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        Match3Tile tile = game->table.board.tiles[cell];
        string_copy(report->cells[cell].kind, BOARD_KIND_SIZE, mermaid_kind_name(tile.kind));
        report->cells[cell].special = tile.special == MERMAID_PEARL ? "pearl" : NULL;
    }
}

/* A tall screen shows the logo, in place of the mermaid. */
static AtlasList atlases(const Scene *scene)
{
    return (AtlasList){{"play", rect_is_tall(scene->screen) ? "card" : NULL}};
}

const GameView MERMAID_VIEW = {
    .size = sizeof(MermaidView),
    .ending_ticks = ENDING_TICKS,
    .atlases = atlases,
    .open = open_view,
    .control = control,
    .update = update,
    .draw = draw,
    .pace = pace,
    .busy = busy,
    .board = report_board,
};
