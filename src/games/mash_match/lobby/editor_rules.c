/* The draft's name, varieties, moves, objective and target, each between two buttons. */
#include "art/cabinet.h"
#include "games/mash_match/lobby/editor.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define PANEL_HEIGHT 396.0f
#define PREVIEW_SIZE 240.0f
#define GAP 6.0f

static const struct {
    const char *id, *caption;
    bool is_list;
} DIALS[MASH_DIAL_COUNT] = {
    /* Translators: these six captions have room for about 11 letters. */
    {"name", TR_IN("of a level", "Name"), true},
    {"varieties", TR_IN("of potato", "Varieties"), false},
    {"moves", TR("Moves"), false},
    {"objective", TR_IN("of a level", "Goal"), true},
    {"amount", TR("How many"), false},
    {"target", TR_IN("score to reach", "Target"), false},
};

typedef struct {
    Rect caption, less, reading, more;
} Row;

static bool has_preview(Rect screen)
{
    return mash_page_body(screen).h >= PREVIEW_SIZE + GAP + PANEL_HEIGHT;
}

static Rect panel_area(Rect screen)
{
    Rect body = mash_page_body(screen);
    layout_cut_top(&body, has_preview(screen) ? PREVIEW_SIZE + GAP : 0);
    return layout_centred(body, 464.0f, PANEL_HEIGHT);
}

static Row row_of(Rect screen, MashDial dial)
{
    Rect inside =
        rect_inset(panel_area(screen), MASH_THEME.panel_padding, MASH_THEME.panel_padding);
    Row row = {.reading = layout_row(inside, (int)dial, MASH_DIAL_COUNT, GAP)};
    row.caption = layout_cut_left(&row.reading, 126.0f);
    row.less = layout_cut_left(&row.reading, row.reading.h);
    row.more = layout_cut_right(&row.reading, row.reading.h);
    return row;
}

static void offer_step(MashLobby *lobby, const LobbyScene *scene, MashDial dial, int step)
{
    static const SpriteId icons[2][2] = {{ART_COMMON_MINUS, ART_COMMON_PLUS},
                                         {ART_COMMON_BACK, ART_COMMON_NEXT}};
    MashDraft *draft = &lobby->editor.draft;
    Row row = row_of(scene->screen, dial);
    bool more = step > 0;
    bool in_time = dial == MASH_DIAL_NAME || workshop_has_time(scene->workshop);
    Label id = label_format("%s.%s", DIALS[dial].id, more ? "more" : "less");
    Widget button = {id.text,
                     more ? tr("More") : tr("Less"),
                     more ? row.more : row.less,
                     &MASH_SMALL_BUTTON,
                     icons[DIALS[dial].is_list][more],
                     .disabled = !in_time || !mash_draft_can_turn(draft, dial, step),
                     .repeats = true};
    if (ui_button(scene->ui, button) && mash_draft_turn(draft, dial, step))
        mash_editor_changed(lobby);
}

static LobbyChoice update(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)setup;
    if (!mash_editor_keep_working(lobby, scene))
        return LOBBY_STAY;
    for (int dial = 0; dial < MASH_DIAL_COUNT; dial++) {
        offer_step(lobby, scene, dial, -1);
        offer_step(lobby, scene, dial, 1);
    }
    if (mash_page_corners(scene))
        mash_page_open(lobby, scene, MASH_PAGE_EDITOR);
    return LOBBY_STAY;
}

/* Above the panel: the layout that these rules are for, and the chef. */
static void draw_preview(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    Rect panel = panel_area(scene->screen);
    Rect area = {panel.x, panel.y - PREVIEW_SIZE, panel.w, PREVIEW_SIZE};
    Rect board = rect_moved(layout_cut_right(&area, PREVIEW_SIZE), vec2(0, -GAP));
    mash_editor_draw_plots(canvas, &lobby->editor.draft.level, mash_draw_chalkboard(canvas, board),
                           scene->seconds);
    mash_draw_chef(canvas, rect_inset(area, GAP, 0), MASH_FACE_IDLE, scene->seconds);
}

static void draw(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    TextStyle caption = mash_chalk_text(25.0f);
    caption.align = ALIGN_LEFT;
    mash_page_draw_scenery(lobby, scene, canvas);
    mash_draw_chalkboard(canvas, panel_area(scene->screen));
    if (has_preview(scene->screen))
        draw_preview(lobby, scene, canvas);
    for (int dial = 0; dial < MASH_DIAL_COUNT; dial++) {
        Row row = row_of(scene->screen, dial);
        draw_text(canvas, &caption, row.caption, tr(DIALS[dial].caption));
        mash_write(canvas, mash_gold_text(26.0f), rect_inset(row.reading, GAP, 0),
                   mash_draft_reading(&lobby->editor.draft, dial).text);
    }
    mash_page_draw_header(canvas, scene->screen, tr("Rules"), NULL);
}

const MashPage MASH_RULES_PAGE = {"editor.rules", update, draw};
