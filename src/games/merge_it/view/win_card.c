#include "games/merge_it/view/win_card.h"

#include "art/merge-it.h"
#include "games/merge_it/rules/state.h"
#include "games/merge_it/view/mascot.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

/* All in the units of showcase.svg, which is zoomed to fit the grid. */
#define CARD ((Rect){0, 0, 338, 376})
#define CARD_CELL 62.0f
#define RIBBON_AT vec2(169, 20)
#define PRIZE_AT vec2(169, 134)
#define RAYS_AT vec2(169, 116)
#define PRIZE_SIZE 96.0f
#define PLATE_AT vec2(169, 184)
#define CHAMPION ((Rect){131, 112, 76, 76})
#define FACTORS ((Rect){22, 220, 294, 66})
#define FACTOR_WIDTH 84.0f
#define CAPTION_RISE 6.0f
#define TIMES_WIDTH 20.0f
#define BONUS ((Rect){40, 285, 258, 50})
#define TRAIL ((Rect){39, 334, 260, 26})
#define UNWON_SCALE 0.6f
#define UNWON_TINT RGB(0x7458B0)

enum { POP_TICKS = 12, FIRST_FACTOR_AT = 6, FACTOR_EVERY = 6, COUNT_AT = 18, COUNT_TICKS = 32 };

static void draw_table(Canvas *canvas, float seconds, bool lit)
{
    static const struct {
        SpriteId sprite;
        Vec2 foot;
        float scale;
    } TREATS[] = {{ART_PLAY_LOLLIPOP_CYAN, {66, 194}, 0.9f},
                  {ART_PLAY_CONE_SINGLE, {272, 194}, 0.85f}};
    Pose rays = pose_at(RAYS_AT, 1);
    rays.angle = TURN * cycle(seconds, 20.0f);
    if (lit)
        draw_posed(canvas, ART_PLAY_RAYS, rays);
    for (int i = 0; i < COUNT_OF(TREATS); i++) {
        Pose treat = pose_at(TREATS[i].foot, TREATS[i].scale);
        treat.pivot.y = 1;
        draw_posed(canvas, TREATS[i].sprite, treat);
    }
    draw_posed(canvas, ART_PLAY_DOILY, pose_at(PLATE_AT, 1));
}

static void draw_prize(Canvas *canvas, int number, float seconds)
{
    Camera camera = jelly_camera(PRIZE_AT, PRIZE_SIZE);
    Jelly prize = jelly_at(number, vec3(0, 0, 0));
    prize.yaw = 0.5f * wave(seconds, 2.4f);
    prize.squash = 0.06f * wave(seconds, 0.6f);
    jelly_draw(canvas, &camera, &prize);
}

/* A star for each level, lit as far as this one. */
static void draw_trail(Canvas *canvas, int32_t level, float age)
{
    for (int i = 0; i < MERGE_LEVEL_COUNT; i++) {
        float lit = i + 1 == level ? tween_pop(age, COUNT_AT, POP_TICKS) : (float)(i < level);
        Pose star = pose_at(rect_centre(layout_column(TRAIL, i, MERGE_LEVEL_COUNT, 0)),
                            float_mix(UNWON_SCALE, 1, lit));
        star.tint = color_mix(UNWON_TINT, COLOR_WHITE, fminf(lit, 1));
        draw_posed(canvas, ART_PLAY_CANDY_STAR, star);
    }
}

static void draw_factors(Canvas *canvas, const MergeState *state, float age)
{
    bool counts_moves = merge_edition(state).counts_moves;
    /* Translators: under a figure that the bonus is multiplied by. About 9 letters. */
    Label level = label_format(tr("level %d"), state->level);
    int32_t moves = state->spare_moves, seconds = merge_seconds_left(state);
    int32_t rate = merge_bonus_rate(state);
    const struct {
        int32_t value;
        const char *caption;
    } factors[] = {
        /* Translators: each of these three stands under its count. About 9 letters. */
        {moves, tr_n("move", "moves", moves)},
        {seconds, tr_n("second", "seconds", seconds)},
        {rate, counts_moves ? level.text : tr_n("point", "points", rate)},
    };
    TextStyle value = merge_ink(32.0f, MERGE_BERRY), caption = merge_ink(17.0f, MERGE_PLUM);
    TextStyle times = merge_icing(32.0f);
    int first = counts_moves ? 0 : 1;
    float width = (float)(COUNT_OF(factors) - first) * (FACTOR_WIDTH + TIMES_WIDTH) - TIMES_WIDTH;
    Rect row = layout_centred(FACTORS, width, FACTORS.h);
    for (int i = first; i < COUNT_OF(factors); i++) {
        if (i > first)
            draw_text(canvas, &times, layout_cut_left(&row, TIMES_WIDTH), "×");
        Rect token = layout_cut_left(&row, FACTOR_WIDTH), face = rect_inset(token, 6, 2);
        float popped = tween_progress(age, (float)(FIRST_FACTOR_AT + FACTOR_EVERY * i), POP_TICKS);
        hud_push_scaled(canvas, token, 1 + 0.2f * ease_hump(popped));
        draw_sprite(canvas, ART_PLAY_TOKEN, token);
        draw_text(canvas, &value, layout_cut_top(&face, 37.0f), tr_number(factors[i].value).text);
        hud_draw_condensed(canvas, &caption, rect_moved(face, vec2(0, -CAPTION_RISE)),
                           factors[i].caption);
        canvas_pop(canvas);
    }
}

static void draw_bonus(Canvas *canvas, const MergeState *state, float age)
{
    TextStyle large = merge_icing(42.0f), small = merge_icing(22.0f);
    if (state->extra_time) {
        draw_text(canvas, &large, FACTORS, tr("Made it!"));
        draw_text(canvas, &small, BONUS, tr("Extra time has no bonus"));
        return;
    }
    draw_factors(canvas, state, age);
    float counted = ease_out(tween_progress(age, COUNT_AT, COUNT_TICKS));
    int64_t shown = (int64_t)((double)counted * merge_bonus(state));
    if (merge_bonus(state) == 0)
        draw_text(canvas, &small, BONUS, tr("Spare moves earn a bonus"));
    else
        draw_text(canvas, &large, BONUS, label_format("+%s", tr_number(shown).text).text);
}

static void push_showcase(Canvas *canvas, const MergeStage *stage, float seconds, bool lit)
{
    canvas_push(canvas);
    canvas_zoom(canvas, rect_centre(stage->grid), stage->cell_size / CARD_CELL);
    canvas_translate(canvas, vec2_subtract(rect_centre(stage->grid), rect_centre(CARD)));
    canvas_cover(canvas, CARD);
    draw_sprite(canvas, ART_PLAY_SHOWCASE, CARD);
    draw_table(canvas, seconds, lit);
}

void merge_draw_mascot_card(Canvas *canvas, const MergeStage *stage, MergeMood mood,
                            const char *heading, float seconds)
{
    push_showcase(canvas, stage, seconds, mood == MERGE_MOOD_CROWNED);
    merge_draw_ribbon(canvas, RIBBON_AT, heading, NULL);
    merge_draw_mascot(canvas, CHAMPION, mood, seconds);
    canvas_pop(canvas);
}

void merge_draw_win_card(Canvas *canvas, const MergeStage *stage, const Scene *scene, float age)
{
    /* Translators: praise for a level won, in a land of sweets. */
    static const char *const PRAISE[] = {TR("Sweet!"), TR("Delicious!"), TR("Yummy!"),
                                         TR("Scrumptious!")};
    const MergeState *state = scene->state;
    push_showcase(canvas, stage, scene->seconds, true);
    draw_trail(canvas, state->level, age);
    if (state->phase == MERGE_FINALE) {
        merge_draw_ribbon(canvas, RIBBON_AT, tr("You did it!"), tr("Candy champion"));
        merge_draw_mascot(canvas, CHAMPION, MERGE_MOOD_CROWNED, scene->seconds);
    } else {
        merge_draw_ribbon(canvas, RIBBON_AT, tr(PRAISE[(state->level - 1) % COUNT_OF(PRAISE)]),
                          label_format(tr("Level %d complete"), state->level).text);
        draw_prize(canvas, state->target, scene->seconds);
    }
    draw_bonus(canvas, state, age);
    canvas_pop(canvas);
}
