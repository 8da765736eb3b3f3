/* The menu card and the help panels. */
#include "art/mermaid-match.h"
#include "games/mermaid_match/view/boosters.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/sea.h"
#include "games/mermaid_match/view/view.h"
#include "lang/mark.h"
#include "ui/gesture.h"
#include "ui/tween.h"

#define SURFACE_COLOR RGB(0x3FDDF5)
#define MIDDLE_COLOR RGB(0x1180D8)
#define FLOOR_COLOR RGB(0x081E66)
#define SUN vec2(0.3f, 0)
#define CARD_REEF_SHARE 0.4f
#define CARD_MERMAID_SHARE 0.86f
#define CARD_FRIEND_SHARE 0.3f
#define CARD_BOB 4.0f
#define CARD_BOB_SECONDS 3.4f

/* A lesson loops: a swap, a pause, a pop. These are shares of the loop. */
#define LESSON_SECONDS 3.2f
#define POP_AT 0.6f
#define POP_LENGTH 0.2f
#define LESSON_MARGIN 6.0f
#define BOOSTERS_ASPECT 1.4f
#define BOOSTER_SHARE 0.6f /* Of the height. */
#define BOOSTER_SWELL 0.18f

enum { CARD_BUBBLES = 9, LESSON_COLUMNS = 4, LESSON_ROWS = 2, LESSON_CELLS = 8 };

static void draw_card_water(Canvas *canvas, Rect area)
{
    Rect deep = area;
    draw_gradient(canvas, layout_cut_top(&deep, area.h * 0.45f), SURFACE_COLOR, MIDDLE_COLOR);
    draw_gradient(canvas, deep, MIDDLE_COLOR, FLOOR_COLOR);
    area.h = fminf(area.h, sprite_size(canvas, ART_CARD_SUNBEAMS).y);
    draw_sprite_cover(canvas, ART_CARD_SUNBEAMS, area, SUN);
}

static void draw_afloat(Canvas *canvas, SpriteId sprite, Rect area, float seconds)
{
    Vec2 size = sprite_size(canvas, sprite);
    draw_posed(canvas, sprite,
               mermaid_floating(rect_centre(area), fminf(area.w / size.x, area.h / size.y),
                                CARD_BOB, seconds, CARD_BOB_SECONDS));
}

static void draw_card(Canvas *canvas, Rect area, float seconds)
{
    static const struct {
        SpriteId sprite;
        Vec2 at;
    } friends[] = {{ART_CAST_STARFISH, {0.15f, 0.2f}},
                   {ART_CAST_SEAHORSE, {0.86f, 0.24f}},
                   {ART_CAST_TURTLE, {0.14f, 0.62f}},
                   {ART_CAST_OCTOPUS, {0.86f, 0.68f}}};
    draw_card_water(canvas, area);
    Pose reef = pose_at(rect_point(area, 0, 1),
                        fminf(area.h * CARD_REEF_SHARE / sprite_size(canvas, ART_CARD_CORAL).y, 1));
    reef.pivot = vec2(0, 1);
    draw_posed(canvas, ART_CARD_CORAL, reef);
    reef.at = rect_point(area, 1, 1);
    reef.scale.x = -reef.scale.x;
    draw_posed(canvas, ART_CARD_CORAL, reef);
    mermaid_draw_bubbles(canvas, ART_CARD_BUBBLE, area, CARD_BUBBLES, seconds);

    float size = fminf(area.w, area.h) * CARD_FRIEND_SHARE;
    for (int i = 0; i < COUNT_OF(friends); i++) {
        Vec2 at = rect_point(area, friends[i].at.x, friends[i].at.y);
        draw_afloat(canvas, friends[i].sprite, rect_around(at, size, size), seconds + (float)i);
    }
    Rect mermaid =
        layout_place(area, vec2_scale(vec2(area.w, area.h), CARD_MERMAID_SHARE), vec2(0.5f, 0.7f));
    /* A low card shows her from the waist up rather than whole and tiny. */
    if (!rect_is_tall(area))
        mermaid.h = fmaxf(mermaid.h, sprite_size(canvas, ART_CAST_MASCOT).y);
    draw_afloat(canvas, ART_CAST_MASCOT, mermaid, seconds);
}

const GameCard MERMAID_CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CAST_MASCOT,
    .glad = ART_MOODS_GLAD,
    .sad = ART_MOODS_SAD,
    .scene = draw_card,
    .color = RGB(0x1FB8E8),
    .tagline = TR("Dive in for starfish, gems and pearls!"),
    .how_by_touch = TR("Swap two sea tiles to line up three."),
    .how_by_stick = TR("Press A, then push the stick to swap two sea tiles."),
};

/* Two rows of tiles after the swap of `column`; the first `popped` of the top row pop. */
typedef struct {
    Match3Tile tiles[LESSON_CELLS];
    int column;
    int popped;
} Lesson;

static void draw_lesson(Canvas *canvas, const Lesson *lesson, Rect area, float seconds)
{
    area = layout_fit(rect_inset(area, LESSON_MARGIN, 0), (float)LESSON_COLUMNS / LESSON_ROWS);
    float time = cycle(seconds, LESSON_SECONDS);
    float shown = time * LESSON_SECONDS;
    float unswapped = shown < GESTURE_SECONDS ? 1 - gesture_travel(shown) : 0;
    float popping = tween_progress(time, POP_AT, POP_LENGTH);
    for (int cell = LESSON_CELLS - 1; cell >= 0; cell--) {
        Rect rect = layout_cell(area, cell, LESSON_COLUMNS, LESSON_ROWS, 0);
        if (cell % LESSON_COLUMNS == lesson->column)
            rect.y += (cell < LESSON_COLUMNS ? rect.h : -rect.h) * unswapped;
        mermaid_draw_popping_tile(canvas, lesson->tiles[cell], rect,
                                  cell < lesson->popped ? popping : 0);
    }
    if (lesson->popped == LESSON_COLUMNS && popping > 0)
        mermaid_draw_beam(canvas, layout_row(area, 0, LESSON_ROWS, 0), popping);
    Rect column = layout_column(area, lesson->column, LESSON_COLUMNS, 0);
    Gesture swipe = {HAND_SWIPE, rect_point(column, 0.5f, 0.75f),
                     .to = rect_point(column, 0.5f, 0.25f)};
    if (shown < GESTURE_SECONDS)
        gesture_draw(canvas, &swipe, INPUT_TOUCH, shown);
}

static void draw_swapping(Canvas *canvas, Rect area, float seconds)
{
    static const Lesson lesson = {{{MERMAID_STARFISH, 0},
                                   {MERMAID_STARFISH, 0},
                                   {MERMAID_STARFISH, 0},
                                   {MERMAID_GEM, 0},
                                   {MERMAID_OCTOPUS, 0},
                                   {MERMAID_TURTLE, 0},
                                   {MERMAID_GEM, 0},
                                   {MERMAID_SEAHORSE, 0}},
                                  .column = 1,
                                  .popped = 3};
    draw_lesson(canvas, &lesson, area, seconds);
}

static void draw_pearl(Canvas *canvas, Rect area, float seconds)
{
    static const Lesson lesson = {{{MERMAID_TURTLE, 0},
                                   {MERMAID_TURTLE, 0},
                                   {MERMAID_TURTLE, MERMAID_PEARL},
                                   {MERMAID_OCTOPUS, 0},
                                   {MERMAID_GEM, 0},
                                   {MERMAID_SEAHORSE, 0},
                                   {MERMAID_STARFISH, 0},
                                   {MERMAID_GEM, 0}},
                                  .column = 2,
                                  .popped = LESSON_COLUMNS};
    draw_lesson(canvas, &lesson, area, seconds);
}

static void draw_boosters(Canvas *canvas, Rect area, float seconds)
{
    static const Vec2 places[] = {{0, 1}, {0.5f, 0}, {1, 1}};
    area = layout_fit(area, BOOSTERS_ASPECT);
    Vec2 size = {area.h * BOOSTER_SHARE, area.h * BOOSTER_SHARE};
    for (int i = 0; i < COUNT_OF(places); i++) {
        float turn = tween_progress(cycle(seconds, LESSON_SECONDS) * COUNT_OF(places), (float)i, 1);
        Rect slot = layout_place(area, size, places[i]);
        float inset = slot.w * BOOSTER_SWELL / 2 * (1 - ease_hump(turn));
        draw_sprite_fit(canvas, mermaid_booster_sprite(MERMAID_ANCHOR + i),
                        rect_inset(slot, inset, inset));
    }
}

const HelpPanel MERMAID_HELP[HELP_PANELS] = {
    {TR("Match three"), TR("Swap two tiles to line up three. Collect the tiles shown at the top."),
     draw_swapping},
    {TR("Pearl beams"), TR("Match four or more to make a pearl. Match the pearl to clear its row."),
     draw_pearl},
    {TR("Boosters"), TR("The Anchor clears a column, the Bomb a square, and the Wheel shuffles."),
     draw_boosters},
};
