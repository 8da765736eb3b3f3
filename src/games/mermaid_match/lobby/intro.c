#include "games/mermaid_match/lobby/intro.h"

#include "art/mermaid-match.h"
#include "games/mermaid_match/rules/rules.h"
#include "games/mermaid_match/view/board.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/mermaid.h"
#include "games/mermaid_match/view/sea.h"
#include "lang/tr.h"
#include "ui/tween.h"

#define MARGIN 8.0f
#define CARD_WIDTH 470.0f
#define CARD_HEIGHT 392.0f
#define LOST_CARD_HEIGHT 464.0f
#define CARD_PADDING 28.0f
/* Of the width that the card leaves. */
#define MERMAID_SHARE 0.9f
#define HEADING_HEIGHT 92.0f
#define HEADING_LIFT 10.0f
#define PARADE_HEIGHT 80.0f
#define PARADE_TILE 62.0f
#define PARADE_GAP 12.0f
#define PARADE_BOB 5.0f
#define PARADE_SECONDS 2.4f
#define PARADE_LAG_SECONDS 0.3f
#define TEXT_SIZE 23.0f
#define START_WIDTH 250.0f
#define START_HEIGHT 80.0f
#define START_TEXT_SIZE 40.0f
#define SMALL_BUTTON 52.0f
#define BOARD_OPACITY 0.75f
#define BOARD_TINT RGB(0x8CA8E8)
#define ARRIVAL_SECONDS 0.5f
#define ARRIVAL_DROP 30.0f

typedef struct {
    ButtonSkin start_skin;
} Intro;

typedef struct {
    Rect card, heading, parade, text, start, help, back, volume, mermaid;
} IntroLayout;

static IntroLayout card_layout(Rect screen, Rect area, float height)
{
    IntroLayout layout = {0};
    const Vec2 small = {SMALL_BUTTON, SMALL_BUTTON};
    area = layout_centred(area, MERMAID_WIDEST_PLAY, area.h);
    Rect lagoon =
        layout_cut_left(&area, rect_is_tall(screen) ? 0 : (area.w - CARD_WIDTH) * MERMAID_SHARE);
    layout.mermaid = (Rect){lagoon.x, MARGIN, lagoon.w, lagoon.y + lagoon.h - MARGIN};
    layout.card = layout_centred(area, CARD_WIDTH, height);

    Rect inside = rect_inset(layout.card, CARD_PADDING, CARD_PADDING);
    layout.heading = layout_cut_top(&inside, HEADING_HEIGHT - HEADING_LIFT);
    layout.heading = rect_moved(rect_inset(layout.heading, -CARD_PADDING, -HEADING_LIFT / 2),
                                vec2(0, -HEADING_LIFT / 2));
    layout.parade = layout_cut_top(&inside, PARADE_HEIGHT);
    Rect buttons = layout_cut_bottom(&inside, START_HEIGHT);
    layout.start = layout_centred(buttons, START_WIDTH, START_HEIGHT);
    layout.help = layout_place(buttons, small, vec2(1, 0.5f));
    layout.text = inside;
    return layout;
}

static IntroLayout intro_layout(Rect screen)
{
    const Vec2 small = {SMALL_BUTTON, SMALL_BUTTON};
    Rect whole = rect_inset(screen, MARGIN, MARGIN), area = whole;
    layout_cut_bottom(&area, LOBBY_FOOTER_HEIGHT - MARGIN);
    layout_cut_top(&area, SMALL_BUTTON);
    IntroLayout layout = card_layout(screen, area, CARD_HEIGHT);
    layout.back = layout_place(whole, small, vec2(0, 0));
    layout.volume = layout_place(whole, small, vec2(1, 0));
    return layout;
}

static IntroLayout lost_layout(Rect screen)
{
    return card_layout(screen, rect_inset(screen, MARGIN, MARGIN), LOST_CARD_HEIGHT);
}

static LobbyChoice update(void *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)setup;
    Intro *intro = lobby;
    intro->start_skin = MERMAID_THEME.primary;
    intro->start_skin.label.size = START_TEXT_SIZE;
    const IntroLayout layout = intro_layout(scene->screen);

    Widget start = {/* Translators: the Play button. About 10 letters. */
                    .label = tr("Dive In"),
                    .rect = layout.start,
                    .skin = &intro->start_skin,
                    .cue = "dive"};
    LobbyChoice choice =
        lobby_intro_buttons(scene, start, layout.help, layout.back, &MERMAID_THEME.secondary);
    volume_button(scene->ui, scene->volume, layout.volume, &MERMAID_THEME.secondary);
    return choice;
}

static void draw_dimmed_board(Canvas *canvas, Rect screen)
{
    const MermaidLayout layout = mermaid_layout(screen);
    canvas_push(canvas);
    canvas_fade(canvas, BOARD_OPACITY);
    mermaid_draw_backing(canvas, &layout);
    canvas_tint(canvas, BOARD_TINT);
    for (int cell = 0; cell < MATCH3_CELLS; cell++) {
        int kind = (cell + match3_row(cell) * match3_row(cell)) % MERMAID_KIND_COUNT;
        mermaid_draw_tile(canvas, (Match3Tile){.kind = (uint8_t)kind},
                          match3_cell_rect(layout.board, cell));
    }
    canvas_pop(canvas);
}

static void draw_parade(Canvas *canvas, Rect area, float seconds)
{
    area = layout_centred(area, MERMAID_KIND_COUNT * (PARADE_TILE + PARADE_GAP) - PARADE_GAP,
                          PARADE_TILE);
    for (int kind = 0; kind < MERMAID_KIND_COUNT; kind++) {
        Rect cell = layout_column(area, kind, MERMAID_KIND_COUNT, PARADE_GAP);
        SpriteId tile = mermaid_tile_sprite(kind);
        draw_posed(canvas, tile,
                   mermaid_floating(rect_centre(cell), cell.w / sprite_size(canvas, tile).x,
                                    PARADE_BOB, seconds - (float)kind * PARADE_LAG_SECONDS,
                                    PARADE_SECONDS));
    }
}

/* One sits in the card, if it has room. The others swim above it, where a tall screen has open
 * water. */
static void draw_friends(Canvas *canvas, const IntroLayout *layout, bool tall, bool crowded,
                         float seconds)
{
    static const struct {
        SpriteId sprite;
        Vec2 at; /* in fractions of the card */
        bool needs_open_water;
    } friends[] = {{ART_CAST_OCTOPUS, {0.135f, 0.82f}, false},
                   {ART_CAST_TURTLE, {0.2f, -0.13f}, true},
                   {ART_CAST_STARFISH, {0.5f, -0.1f}, true},
                   {ART_CAST_SEAHORSE, {0.8f, -0.14f}, true}};
    for (int i = 0; i < COUNT_OF(friends); i++) {
        Vec2 at = rect_point(layout->card, friends[i].at.x, friends[i].at.y);
        if (friends[i].needs_open_water ? tall : !crowded)
            draw_posed(canvas, friends[i].sprite,
                       mermaid_floating(at, 1, PARADE_BOB, seconds + (float)i, PARADE_SECONDS));
    }
}

static void draw_card(Canvas *canvas, Rect screen, const IntroLayout *layout, bool lost,
                      float seconds)
{
    mermaid_draw_sea(canvas, screen, seconds);
    mermaid_draw_spring(canvas, screen, screen, seconds);
    draw_dimmed_board(canvas, screen);
    if (!rect_is_tall(screen))
        mermaid_draw_mermaid(canvas, layout->mermaid, lost ? MERMAID_SORRY : MERMAID_SMILING, 0,
                             seconds);
    draw_panel(canvas, ART_PLAY_CARD_GLASS, layout->card, MERMAID_THEME.panel_corner);
    draw_parade(canvas, layout->parade, seconds);
    draw_friends(canvas, layout, rect_is_tall(screen), lost, seconds);

    float arrived = tween_pop(seconds, 0, ARRIVAL_SECONDS);
    mermaid_draw_ribbon(canvas, rect_moved(layout->heading, vec2(0, ARRIVAL_DROP * (arrived - 1))),
                        MERMAID_NAME);
}

static void draw(const void *lobby, const LobbyScene *scene, Canvas *canvas)
{
    (void)lobby;
    const IntroLayout layout = intro_layout(scene->screen);
    draw_card(canvas, scene->screen, &layout, false, scene->seconds);
    TextStyle text = mermaid_white_text(TEXT_SIZE);
    text.wrap = true;
    draw_text(
        canvas, &text, layout.text,
        tr("Swap adjacent sea tiles. Match 4+ to make a pearl-beam tile that clears a whole row."));
}

static LostPlaces lost_places(Rect screen)
{
    const IntroLayout layout = lost_layout(screen);
    Rect dial = {layout.card.x + 2 * MARGIN, layout.start.y - MARGIN, 0, START_HEIGHT + 2 * MARGIN};
    dial.w = layout.start.x - dial.x;
    return (LostPlaces){layout.text, dial, layout.start, layout.help};
}

static void draw_lost(Canvas *canvas, Rect screen, float seconds)
{
    const IntroLayout layout = lost_layout(screen);
    draw_card(canvas, screen, &layout, true, seconds);
}

const LostCard MERMAID_LOST_CARD = {lost_places, draw_lost};

const GameLobby MERMAID_LOBBY = {
    .size = sizeof(Intro),
    .atlases = {{"play"}},
    .update = update,
    .draw = draw,
};
