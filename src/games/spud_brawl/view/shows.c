#include "games/spud_brawl/view/shows.h"

#include "games/spud_brawl/rules/run.h"
#include "games/spud_brawl/rules/shop.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"

/* Opaque, so that the table is not painted again beneath the show. */
#define BACKCLOTH RGB(0x200C10)
#define CURTAIN_ASPECT 0.3f
#define CURTAIN_REACH 0.3f /* Of the way across, at most. */
#define SILVER_LIGHT RGB(0xB8DCFF)
#define RAYS_SIZE 470.0f
#define BOSS_SIZE 240.0f
#define FAN_SPREAD 150.0f
#define FAN_TILT 0.25f
#define NEW_CARD_SCALE 1.5f

#define FALLING_STRETCH 0.18f

enum { FADE_TICKS = 12, POP_TICKS = 16, PEAK_TICK = 34, GROW_TICKS = 48 };

/* From the middle of the screen. */
static const Rect BANNER = {-210, -224, 420, 84};
static const Rect CAPTION = {-200, 146, 400, 88};
static const Rect DAIS = {-150, 84, 300, 70};
static const Vec2 BOSS_CENTRE = {0, -6};

bool brawl_show_covers(const BrawlState *state)
{
    return state->stage == BRAWL_STAGE_COMBINING ||
           (state->stage == BRAWL_STAGE_OPENING && brawl_run_has_entrance(state));
}

bool brawl_show_has_peaked(const BrawlState *state)
{
    return brawl_show_covers(state) && state->clock >= PEAK_TICK;
}

/* Opacities of something that lasts `length` ticks: fading out, and fading both in and out. */
static float lingering(float clock, int32_t length)
{
    return 1 - tween_progress(clock, (float)(length - FADE_TICKS), FADE_TICKS);
}

static float presence(float clock, int32_t length)
{
    return fminf(tween_progress(clock, 0, FADE_TICKS), lingering(clock, length));
}

static void pop_banner(Canvas *canvas, Rect area, float progress, const char *text)
{
    hud_push_scaled(canvas, area, ease_out_back(progress));
    brawl_draw_banner(canvas, area, text);
    canvas_pop(canvas);
}

static void draw_round_banner(const BrawlState *state, const BrawlLayout *layout, float clock,
                              Canvas *canvas)
{
    static const Vec2 SIZE = {330, 64};
    Label text = label_format(tr("Round %d"), state->round);
    if (state->rematch)
        text = label_format("%s", tr("Rematch!"));
    else if (state->round > 1 && brawl_round_opens_chapter(state->round))
        text = label_format("%s", brawl_chapter_name(brawl_round_chapter(state->round)));
    Rect slots = brawl_layout_seat(layout, brawl_seat(BRAWL_PLAYER, BRAWL_MIDDLE_SLOT));
    canvas_fade(canvas, presence(clock, BRAWL_OPENING_TICKS));
    pop_banner(canvas, rect_around(rect_centre(slots), SIZE.x, SIZE.y),
               tween_progress(clock, 0, POP_TICKS), text.text);
}

/* The title and the two lines that follow a show's peak. */
static void draw_billing(Canvas *canvas, Vec2 centre, float clock, const char *const lines[3])
{
    float progress = tween_progress(clock, PEAK_TICK, POP_TICKS);
    if (progress <= 0)
        return;
    pop_banner(canvas, rect_moved(BANNER, centre), progress, lines[0]);
    Rect caption = rect_moved(CAPTION, centre);
    TextStyle heading = brawl_gilt(BRAWL_HEADING), body = brawl_paint(BRAWL_LARGE, COLOR_WHITE);
    body.wrap = true;
    canvas_fade(canvas, progress);
    draw_text(canvas, &heading, layout_cut_top(&caption, BRAWL_HUGE), lines[1]);
    draw_text(canvas, &body, caption, lines[2]);
}

static Label rank_of(const BrawlFighter *boss)
{
    if (boss->kind == BRAWL_SWARM_TOT)
        return label_format(tr("Level %d swarming boss"), boss->level);
    return label_format(boss->element == BRAWL_BAKED    ? tr("Level %d Baked boss")
                        : boss->element == BRAWL_FROZEN ? tr("Level %d Frozen boss")
                                                        : tr("Level %d Sprouted boss"),
                        boss->level);
}

static void draw_entrance(const Scene *scene, Vec2 centre, float clock, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    const BrawlFighter *boss = &state->battle.fighters[brawl_seat(BRAWL_ENEMY, BRAWL_MIDDLE_SLOT)];
    float fall = ease_in(tween_progress(clock, 0, PEAK_TICK));
    float squash = 0.22f * ease_wobble(tween_progress(clock, PEAK_TICK, 2 * POP_TICKS));
    if (clock < PEAK_TICK)
        squash = -FALLING_STRETCH * fall;
    Rect figure = rect_around(vec2_add(centre, BOSS_CENTRE), BOSS_SIZE, BOSS_SIZE);
    figure.y = float_mix(-BOSS_SIZE, figure.y, fall);
    /* The lights come on as it lands. */
    if (clock >= PEAK_TICK)
        brawl_draw_rays(canvas, centre, RAYS_SIZE, brawl_element_color(boss->element),
                        scene->seconds);
    draw_sprite(canvas, ART_PLAY_DAIS, rect_moved(DAIS, centre));
    canvas_push(canvas);
    canvas_translate(canvas, jolt_offset(scene->jolt));
    canvas_scale(canvas, rect_point(figure, 0.5f, 1), 1 + squash, 1 - squash);
    draw_sprite(canvas, brawl_portrait(boss->kind), figure);
    canvas_pop(canvas);

    Label power = brawl_ability_text(boss);
    draw_billing(
        canvas, centre, clock,
        (const char *const[]){brawl_full_name(boss->kind), rank_of(boss).text, power.text});
}

static void draw_three_meeting(BrawlCard card, Vec2 centre, float clock, Canvas *canvas)
{
    BrawlFighter each =
        brawl_card_fighter(brawl_card(brawl_card_kind(card), brawl_card_tier(card) - 1));
    float apart = 1 - ease_in(ease_in(tween_progress(clock, 0, PEAK_TICK)));
    for (int i = 0; i < BRAWL_COMBINE_COUNT; i++) {
        float side = (float)(i - 1) * apart;
        Vec2 at = {centre.x + side * FAN_SPREAD, centre.y};
        canvas_push(canvas);
        canvas_rotate(canvas, at, side * FAN_TILT);
        brawl_draw_tile(canvas, &each, rect_around(at, BRAWL_CARD_WIDTH, BRAWL_CARD_HEIGHT));
        canvas_pop(canvas);
    }
}

static void draw_combining(const Scene *scene, Vec2 centre, float clock, Canvas *canvas)
{
    BrawlCard card = ((const BrawlState *)scene->state)->shop.combined;
    if (clock < PEAK_TICK) {
        draw_sprite(canvas, ART_PLAY_DAIS, rect_moved(DAIS, centre));
        draw_three_meeting(card, centre, clock, canvas);
        return;
    }
    BrawlFace face = brawl_face(((const BrawlState *)scene->state)->rules, card);
    float grown = ease_out_elastic(tween_progress(clock, PEAK_TICK, GROW_TICKS));
    float scale = float_mix(1 / NEW_CARD_SCALE, 1, grown);
    Rect area =
        rect_around(centre, BRAWL_CARD_WIDTH * NEW_CARD_SCALE, BRAWL_CARD_HEIGHT * NEW_CARD_SCALE);
    brawl_draw_rays(canvas, centre, RAYS_SIZE,
                    brawl_card_tier(card) == BRAWL_GOLD ? BRAWL_GOLDEN : SILVER_LIGHT,
                    scene->seconds);
    draw_sprite(canvas, ART_PLAY_DAIS, rect_moved(DAIS, centre));
    canvas_push(canvas);
    canvas_translate(canvas, jolt_offset(scene->jolt));
    canvas_scale(canvas, centre, scale, scale);
    brawl_draw_card(canvas, &face, scene->worn, area, scene->seconds);
    canvas_pop(canvas);

    const char *title = brawl_card_tier(card) == BRAWL_GOLD ? tr("Gold!") : tr("Silver!");
    Label gain = label_format(tr("Level %d: %d attack and %d health"), face.fighter.level,
                              brawl_attack(&face.fighter), face.fighter.health);
    draw_billing(canvas, centre, clock,
                 (const char *const[]){title, brawl_full_name(face.fighter.kind), gain.text});
}

static void draw_stage(Canvas *canvas, Rect screen)
{
    Rect curtain = {screen.x, screen.y, screen.h * CURTAIN_ASPECT, screen.h};
    curtain.x -= fmaxf(curtain.w - screen.w * CURTAIN_REACH, 0);
    draw_rect(canvas, screen, BACKCLOTH);
    draw_sprite(canvas, ART_PLAY_CURTAIN, curtain);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(screen), -1, 1);
    draw_sprite(canvas, ART_PLAY_CURTAIN, curtain);
    canvas_pop(canvas);
}

void brawl_show_draw(const Scene *scene, const BrawlLayout *layout, Canvas *canvas)
{
    const BrawlState *state = scene->state;
    float clock = (float)state->clock + scene->blend;
    bool combining = state->stage == BRAWL_STAGE_COMBINING;
    canvas_push(canvas);
    if (brawl_show_covers(state)) {
        /* A boss puts the lights out at once, which hides the loading of its picture. */
        canvas_fade(canvas, combining ? presence(clock, BRAWL_COMBINING_TICKS)
                                      : lingering(clock, BRAWL_BOSS_ENTRANCE_TICKS));
        canvas_cover(canvas, scene->screen);
        draw_stage(canvas, scene->screen);
        (combining ? draw_combining : draw_entrance)(scene, rect_centre(layout->whole), clock,
                                                     canvas);
    } else if (state->stage == BRAWL_STAGE_OPENING) {
        draw_round_banner(state, layout, clock, canvas);
    }
    canvas_pop(canvas);
}
