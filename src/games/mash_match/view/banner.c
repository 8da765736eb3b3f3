#include "games/mash_match/view/banner.h"

#include "art/mash-match.h"
#include "games/mash_match/view/hud.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define HIGH 0.13f
#define MIDDLE 0.42f
#define LOW 0.87f
#define SPLAT_MARGIN 44.0f

enum { SHORT_TICKS = 54, LONG_TICKS = 84, ROAR_TICKS = 46 };

static const BannerMotion MOTION = {.pop = 14, .fade = 10, .parting_swell = 0.25f};
static const TextStyle SHOUT = {
    .size = 54, .color = RGB(0xFFB428), .lower = RGB(0xF0341C), .outline = MASH_INK};
static const TextStyle ROAR = {.size = 104,
                               .color = COLOR_WHITE,
                               .lower = RGB(0xFFC01F),
                               .outline = RGB(0x6A0A14),
                               .wrap = true};

static const struct {
    int depth;
    const char *words;
} PRAISE[] = {
    /* Translators: praise for a chain, as a potato pun ("spectacular"). About 16 letters. */
    {4, TR("Spud-tacular!")},
    /* Translators: higher praise, as a potato pun ("magnificent"). */
    {6, TR("Mash-nificent!")},
    /* Translators: higher still, as a potato pun ("appealing"). */
    {8, TR("A-peeling!")},
    /* Translators: the highest praise, as a potato pun ("better than ever"). */
    {11, TR("Butter than ever!")},
};

static void unroll(MashBanner *banner, const char *words, int ticks)
{
    *banner = (MashBanner){.words = label_format("%s", words), .height = MIDDLE, .length = ticks};
}

void mash_banner_say(MashBanner *banner, const char *words)
{
    unroll(banner, words, SHORT_TICKS);
}

static void shout(MashBanner *banner, const char *words, int ticks)
{
    unroll(banner, words, ticks);
    banner->voice = MASH_SHOUTED;
}

static void praise_chain(MashBanner *banner, int depth)
{
    for (int i = 0; i < COUNT_OF(PRAISE); i++) {
        if (PRAISE[i].depth == depth)
            shout(banner, tr(PRAISE[i].words), SHORT_TICKS);
    }
}

static void announce(MashBanner *banner, MashEvent event)
{
    switch (event.kind) {
    case MASH_EVENT_STEP:
        praise_chain(banner, event.depth);
        break;
    case MASH_EVENT_COMBO:
        if (event.cause != MASH_BY_MASHER)
            shout(banner, tr("Mega combo!"), SHORT_TICKS);
        break;
    case MASH_EVENT_ATTACK:
        /* Translators: a giant potato masher flattens the board. Two short words. */
        unroll(banner, tr("MASH ATTACK!"), ROAR_TICKS);
        banner->voice = MASH_ROARED;
        break;
    case MASH_EVENT_SHUFFLE:
        unroll(banner, tr("No moves! Shuffling"), LONG_TICKS);
        break;
    case MASH_EVENT_GOAL:
        unroll(banner, tr("Level won!"), LONG_TICKS);
        break;
    case MASH_EVENT_FINALE:
        shout(banner, tr("Grand finale!"), SHORT_TICKS);
        banner->height = LOW;
        break;
    case MASH_EVENT_WON:
        /* Translators: a pun on "smashed it": the level is won. */
        shout(banner, tr("Mashed it!"), LONG_TICKS);
        break;
    case MASH_EVENT_LOST:
        unroll(banner,
               event.ending == MASH_OVERGROWN ? tr("The weeds took over") : tr("Out of moves"),
               LONG_TICKS);
        break;
    default:
        break;
    }
}

void mash_banner_update(MashBanner *banner, const MashPlay *play, const GameEvents *events)
{
    banner->age = int_min(banner->age + 1, banner->length);
    for (int i = 0; i < events->count; i++)
        announce(banner, mash_event(events, i));
    /* Praise keeps out of the way of what earned it. */
    const MashStep *step = &play->step;
    if (banner->age == 0 && play->phase == MASH_CLEARING && step->cause != MASH_BY_ATTACK) {
        int cell = step->matched ? match3_first(step->matched) : play->table.motion.swap.to;
        banner->height = match3_row(cell) < MATCH3_SIDE / 2 ? LOW : HIGH;
    }
}

static void draw_shout(Canvas *canvas, Rect box, const char *words)
{
    float width = fminf(text_width(canvas, &SHOUT, words) + 2 * SPLAT_MARGIN, box.w);
    Rect splat = rect_around(rect_centre(box), width, 108.0f);
    draw_sprite(canvas, ART_PLAY_DOLLOP, splat);
    draw_text(canvas, &SHOUT, rect_inset(splat, SPLAT_MARGIN / 2, 0), words);
}

void mash_banner_draw(const MashBanner *banner, Rect grid, Canvas *canvas, float blend)
{
    if (banner->age >= banner->length)
        return;
    Rect box = rect_around(rect_point(grid, 0.5f, banner->height), grid.w, 82.0f);
    hud_push_banner(canvas, box, MOTION, (float)banner->age + blend, (float)banner->length);
    if (banner->voice == MASH_ROARED) {
        draw_text(canvas, &ROAR, rect_around(rect_centre(box), box.w, 2.6f * ROAR.size),
                  banner->words.text);
    } else if (banner->voice == MASH_SHOUTED) {
        draw_shout(canvas, box, banner->words.text);
    } else {
        canvas_cover(canvas, box);
        mash_draw_ribbon(canvas, box, banner->words.text);
    }
    canvas_pop(canvas);
}
