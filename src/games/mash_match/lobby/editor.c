#include "games/mash_match/lobby/editor.h"

#include "art/mash-match.h"
#include "games/mash_match/levels/level_file.h"
#include "games/mash_match/view/backdrop.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "games/match3/view/grid.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define GAP 4.0f
#define HEADER_HEIGHT 64.0f
#define BRUSH_SIZE 72.0f
#define BUTTON_HEIGHT 54.0f
#define NOTE_HEIGHT 72.0f
#define CLOCK_WIDTH 64.0f
#define FAULT_RED RGB(0xFF3030)
#define CLOCK_INSET 6.0f
#define BRUSH_PADDING 7.0f

bool mash_editor_keep_working(MashLobby *lobby, const LobbyScene *scene)
{
    const MashDraft *draft = &lobby->editor.draft;
    scene->workshop->request = WORKSHOP_WORK;
    if (scene->workshop->allowed &&
        (workshop_has_time(scene->workshop) || (draft->beaten && !draft->saved)))
        return true;
    mash_page_open(lobby, scene, MASH_PAGE_SHELF);
    return false;
}

void mash_editor_changed(MashLobby *lobby)
{
    lobby->editor.rating = (MashRating){0};
    lobby->scenery = mash_backdrop_for(&lobby->editor.draft.level);
}

static void draw_plot(Canvas *canvas, MashPlot plot, Rect area, float seconds)
{
    if (plot == MASH_PLOT_POTATO) {
        draw_sprite(canvas, ART_LOBBY_SPROUT, area);
        return;
    }
    MashLevel sample = {.plots = {(uint8_t)plot}};
    Match3Board board;
    mash_level_lay_out(&sample, &board);
    mash_draw_tile(canvas, board.tiles[0], area, (MashLook){.seconds = seconds});
}

void mash_editor_draw_plots(Canvas *canvas, const MashLevel *level, Rect grid, float seconds)
{
    for (int cell = 0; cell < MATCH3_CELLS; cell++)
        draw_plot(canvas, level->plots[cell], match3_cell_rect(grid, cell), seconds);
}

/* The editor's main page: brushes, the layout, and the way to rate, try and save it. */

typedef enum { ACTION_RULES, ACTION_RATE, ACTION_TRY, ACTION_SAVE, ACTIONS } Action;
enum { BRUSHES = MASH_PLOT_VARIETY, WIDE_BRUSH_COLUMNS = 2, SECONDS_PER_MINUTE = 60 };

static const struct {
    const char *id, *label;
} BRUSH[BRUSHES] = {
    {"brush.soil", TR_IN("level editor's brush", "Soil")},
    {"brush.rock", TR_IN("level editor's brush", "Rock")},
    {"brush.frozen", TR_IN("level editor's brush", "Frozen")},
    {"brush.weed", TR_IN("level editor's brush", "Weed")},
    {"brush.treasure", TR_IN("level editor's brush", "Treasure")},
    {"brush.baked_row", TR_IN("level editor's brush", "Baked row")},
    {"brush.baked_column", TR_IN("level editor's brush", "Baked column")},
    {"brush.loaded", TR_IN("level editor's brush", "Loaded")},
    {"brush.masher", TR_IN("level editor's brush", "Masher")},
};

typedef struct {
    Rect frame, grid, brushes, actions, note, clock;
    bool tall;
} Parts;

static Parts arrange(Rect screen)
{
    const int brush_rows = (BRUSHES + 1) / WIDE_BRUSH_COLUMNS;
    MashArrangement play = mash_arrange(screen);
    Parts parts = {.frame = play.frame, .tall = rect_is_tall(screen)};
    Rect room = {0, HEADER_HEIGHT, screen.w, screen.h - HEADER_HEIGHT - GAP};
    if (parts.tall) {
        room = layout_centred(room, play.frame.w,
                              play.frame.h + 2 * BUTTON_HEIGHT + NOTE_HEIGHT + GAP);
        parts.brushes = layout_cut_top(&room, BUTTON_HEIGHT - GAP);
        parts.frame = layout_cut_top(&room, play.frame.h);
        parts.actions = layout_cut_bottom(&room, BUTTON_HEIGHT);
        parts.note = room;
        parts.clock = rect_around(vec2(screen.w / 2, HEADER_HEIGHT / 2), CLOCK_WIDTH, MIN_TARGET);
    } else {
        Rect left = {play.moves.x, room.y, play.moves.w, room.h};
        float size = fminf(BRUSH_SIZE, left.w / WIDE_BRUSH_COLUMNS);
        parts.brushes = layout_centred(left, size * WIDE_BRUSH_COLUMNS, size * (float)brush_rows);
        parts.note = (Rect){play.score.x, room.y, play.score.w, room.h};
        parts.actions = layout_cut_bottom(&parts.note, ACTIONS * (BUTTON_HEIGHT + GAP) - GAP);
        parts.clock = (Rect){play.frame.x + play.frame.w - GAP,
                             HEADER_HEIGHT - MIN_TARGET - 2 * GAP, CLOCK_WIDTH, MIN_TARGET};
    }
    parts.grid =
        rect_moved(play.grid, vec2(parts.frame.x - play.frame.x, parts.frame.y - play.frame.y));
    return parts;
}

static Rect brush_area(const Parts *parts, int brush)
{
    int columns = parts->tall ? BRUSHES : WIDE_BRUSH_COLUMNS;
    return layout_cell(parts->brushes, brush, columns, (BRUSHES + columns - 1) / columns, GAP / 2);
}

static void paint(MashLobby *lobby, const LobbyScene *scene, Rect area)
{
    MashEditor *editor = &lobby->editor;
    Grid grid = match3_grid(area);
    AreaInput input = ui_area(
        scene->ui,
        (Widget){MATCH3_BOARD_ID, tr_in("a level's board", "Layout"), area, .preferred = true},
        AREA_TAPS);
    int touched = input.touch.held ? grid_cell_at(grid, input.touch.at) : NO_CELL;
    editor->cursor = touched != NO_CELL
                         ? touched
                         : grid_move_cursor(grid, editor->cursor, input.step, scene->ui);
    bool stroke = input.step != DIRECTION_NONE && ui_input(scene->ui)->held[BUTTON_A];
    /* A change that there is no time left to beat would lose the win. */
    if ((touched != NO_CELL || input.confirmed || stroke) && workshop_has_time(scene->workshop) &&
        mash_draft_paint(&editor->draft, editor->cursor, editor->brush)) {
        sound_play(scene->sound, "chalk");
        mash_editor_changed(lobby);
    }
}

static bool shelf_is_full(const LobbyScene *scene)
{
    return scene->workshop->shelf->count == SHELF_CAPACITY;
}

static void act(MashLobby *lobby, const LobbyScene *scene, Action action)
{
    MashEditor *editor = &lobby->editor;
    if (action == ACTION_RULES) {
        mash_page_open(lobby, scene, MASH_PAGE_RULES);
    } else if (action == ACTION_RATE) {
        mash_rating_start(&editor->rating, &editor->draft.level);
    } else if (action == ACTION_TRY) {
        mash_editor_try(lobby, scene);
    } else {
        mash_level_shelve(&editor->draft.level, &scene->workshop->level);
        scene->workshop->request = WORKSHOP_SAVE;
        editor->draft.saved = true;
        lobby->shelf_page = 0;
        mash_page_open(lobby, scene, MASH_PAGE_SHELF);
    }
}

static void offer_actions(MashLobby *lobby, const LobbyScene *scene, const Parts *parts)
{
    const MashDraft *draft = &lobby->editor.draft;
    bool sound = mash_level_check(&draft->level).fault == MASH_LEVEL_SOUND;
    bool savable = draft->beaten && !draft->saved && !shelf_is_full(scene);
    Widget buttons[ACTIONS] = {
        {"rules", tr("Rules"), .skin = &MASH_THEME.secondary},
        /* Translators: a verb: a bot says how hard the level is. About 9 letters, like its
           neighbours. */
        {"rate", tr_in("level editor", "Rate"), .skin = &MASH_THEME.secondary, .disabled = !sound},
        {"try", tr("Try it"), .skin = &MASH_SMALL_GO_BUTTON,
         .disabled = !sound || !workshop_has_time(scene->workshop)},
        {"save", tr_in("level editor", "Save"), .skin = &MASH_SMALL_GO_BUTTON,
         .cue = savable ? "confirm" : NULL, .disabled = !savable},
    };
    for (int action = 0; action < ACTIONS; action++) {
        buttons[action].rect =
            (parts->tall ? layout_column : layout_row)(parts->actions, action, ACTIONS, GAP);
        if (ui_button(scene->ui, buttons[action]))
            act(lobby, scene, action);
    }
}

static LobbyChoice update_painting(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)setup;
    Parts parts = arrange(scene->screen);
    if (!mash_editor_keep_working(lobby, scene))
        return LOBBY_STAY;
    paint(lobby, scene, parts.grid);
    for (int brush = 0; brush < BRUSHES; brush++) {
        if (ui_button(scene->ui, (Widget){BRUSH[brush].id, tr(BRUSH[brush].label),
                                          .rect = brush_area(&parts, brush)}))
            lobby->editor.brush = brush;
    }
    offer_actions(lobby, scene, &parts);
    mash_rating_tick(&lobby->editor.rating);
    if (mash_page_corners(scene))
        mash_page_open(lobby, scene, MASH_PAGE_SHELF);
    return LOBBY_STAY;
}

static const char *fault_advice(MashLevelFault fault)
{
    switch (fault) {
    case MASH_LEVEL_TREASURE_ON_TOP:
        return tr("Not yet: a treasure in the top row can never be dug up.");
    case MASH_LEVEL_OVERGROWN:
        return tr("Not yet: with 32 weeds the level is lost before it starts.");
    case MASH_LEVEL_NO_ROOM:
        return tr("Not yet: the layout leaves too little open soil for a move.");
    case MASH_LEVEL_FEW_TREASURES:
        return tr("Not yet: too few treasures are buried to meet the goal.");
    case MASH_LEVEL_NO_WEEDS:
        return tr("Not yet: the goal is to clear weeds, and the layout has no weeds.");
    default:
        return tr("Not yet: these rules cannot be played.");
    }
}

static Label advice(const MashEditor *editor, const LobbyScene *scene)
{
    const MashRating *rating = &editor->rating;
    const MashLevel *level = &editor->draft.level;
    MashLevelFault fault = mash_level_check(level).fault;
    int64_t average = rating->points / MASH_RATING_GAMES;
    if (fault != MASH_LEVEL_SOUND)
        return label_format("%s", fault_advice(fault));
    if (mash_rating_is_done(rating))
        /* Translators: the first %s is a verdict, such as Tough. It always plays 40 games. */
        return label_format(tr_n("%s! The bot won %d of %d games and averaged %s point.",
                                 "%s! The bot won %d of %d games and averaged %s points.", average),
                            mash_rating_word(rating), rating->won, MASH_RATING_GAMES,
                            tr_number(average).text);
    if (rating->started)
        return label_format(tr("The bot is playing game %d of %d."), rating->played + 1,
                            MASH_RATING_GAMES);
    if (shelf_is_full(scene))
        /* Translators: the shelf holds the levels that players have made. */
        return label_format("%s", tr("The shelf is full, so nothing more can be saved."));
    if (editor->draft.beaten)
        return label_format("%s", tr("You beat it! Save it for others to play."));
    /* Translators: %s is a whole order, such as "Clear all the weeds". "It" is the level. */
    return label_format(tr_n("%s (%d move). Paint it, then beat it to save it.",
                             "%s (%d moves). Paint it, then beat it to save it.", level->moves),
                        mash_objective_text(level).text, level->moves);
}

static void draw_brushes(const MashEditor *editor, const LobbyScene *scene, const Parts *parts,
                         Canvas *canvas)
{
    for (int brush = 0; brush < BRUSHES; brush++) {
        Rect area = brush_area(parts, brush);
        bool chosen = brush == (int)editor->brush;
        ui_push_look(scene->ui, canvas, BRUSH[brush].id);
        if (chosen)
            mash_draw_paper(canvas, area);
        else
            mash_draw_plaque(canvas, area);
        draw_plot(canvas, brush, layout_fit(rect_inset(area, BRUSH_PADDING, BRUSH_PADDING), 1),
                  scene->seconds);
        canvas_pop(canvas);
    }
}

static void draw_clock(const Workshop *workshop, Rect area, Canvas *canvas)
{
    int seconds = (workshop->ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    mash_draw_plaque(canvas, area);
    mash_write(
        canvas, mash_white_text(19.0f), rect_inset(area, CLOCK_INSET, CLOCK_INSET),
        label_format("%d:%02d", seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE).text);
}

static void draw_painting(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    const MashEditor *editor = &lobby->editor;
    Parts parts = arrange(scene->screen);
    MashLevelCheck check = mash_level_check(&editor->draft.level);
    mash_page_draw_scenery(lobby, scene, canvas);
    mash_draw_bed(canvas, parts.frame, lobby->scenery);
    if (check.fault == MASH_LEVEL_TREASURE_ON_TOP)
        hud_draw_tinted(canvas, ART_PLAY_SELECTION,
                        rect_inset(match3_cell_rect(parts.grid, check.cell), -GAP, -GAP),
                        FAULT_RED);
    mash_editor_draw_plots(canvas, &editor->draft.level, parts.grid, scene->seconds);
    if (ui_shows_focus(scene->ui, MATCH3_BOARD_ID))
        draw_sprite(canvas, ART_PLAY_CURSOR,
                    rect_inset(match3_cell_rect(parts.grid, editor->cursor), -GAP, -GAP));
    draw_brushes(editor, scene, &parts, canvas);
    mash_write(canvas, mash_ink_text(19.0f), mash_draw_paper(canvas, parts.note),
               advice(editor, scene).text);
    if (scene->workshop->metered)
        draw_clock(scene->workshop, parts.clock, canvas);
}

const MashPage MASH_EDITOR_PAGE = {"editor", update_painting, draw_painting};
