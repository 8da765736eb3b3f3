#include "games/spud_brawl/versus/view/shows.h"

#include "game/match_kit.h"
#include "games/spud_brawl/view/card.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define HERO_SIZE 170.0f
#define RAYS_REACH 1.7f
#define CROWN_SHARE 0.46f
#define CROWN_DROP 90.0f
#define CROWN_TILT (-0.16f)
#define PODIUM_MARGIN 8.0f
#define LOW_BANNER_SHARE 0.8f
#define HOP_HEIGHT 12.0f

enum { ROUND_BANNER_TICKS = 60, FIGHT_DELAY = 36, HERO_DELAY = 10, POP_TICKS = 16 };
enum { CROWN_DELAY = 20, CROWN_TICKS = 36, HOP_TICKS = 30 };

static const Vec2 BANNER_SIZE = {340, 68};
static const BannerMotion BANNER_MOTION = {.pop = 12, .fade = 10, .parting_swell = 0.2f};

static void draw_announcement(const Scene *scene, const DuelLayout *layout, const char *words,
                              float age, float length, Canvas *canvas)
{
    if (age < 0 || age >= length)
        return;
    Rect place =
        layout_centred(layout->tall ? layout->mat : layout->middle, BANNER_SIZE.x, BANNER_SIZE.y);
    Rect area = duel_push_facing(scene, duel_turn(scene->state), place, canvas);
    canvas_cover(canvas, area);
    hud_push_banner(canvas, area, BANNER_MOTION, age, length);
    brawl_draw_banner(canvas, area, words);
    canvas_pop(canvas);
    canvas_pop(canvas);
}

static Label round_name(const Duel *duel)
{
    if (duel_is_last_stand(duel))
        return label_format("%s", tr("Last stand!"));
    if (duel_round(duel) == DUEL_LAST_ROUND)
        return label_format("%s", tr("Final round!"));
    return label_format(tr("Round %d"), duel_round(duel));
}

/* The match's winner jumps for joy. */
static Vec2 hop_of(const MatchScene *match)
{
    return vec2(0, -roundf(HOP_HEIGHT * ease_hump(cycle(fmaxf(match->since_end, 0), HOP_TICKS))));
}

/* The card that dealt the most for that side; a forfeit may come before it has any. */
static void draw_hero(const Scene *scene, BrawlSide side, Rect area, float pop, Canvas *canvas)
{
    const BrawlBattle *battle = &((const Duel *)scene->state)->battle;
    BrawlKind kind = battle->fighters[brawl_hardest_hitter(battle, side)].kind;
    hud_push_scaled(canvas, area, pop);
    brawl_draw_rays(canvas, rect_centre(area), area.w * RAYS_REACH, seat_colors(side).light,
                    scene->seconds);
    draw_sprite(canvas, brawl_worn_portrait(kind, scene->worn),
                rect_moved(area, hop_of(scene->match)));
    canvas_pop(canvas);
}

static void draw_crown(Rect hero, float age, Canvas *canvas)
{
    if (age < CROWN_DELAY)
        return;
    float fallen = ease_out_bounce(tween_progress(age, CROWN_DELAY, CROWN_TICKS));
    Pose crown = pose_at(rect_point(hero, 0.46f, 0.06f),
                         hero.w * CROWN_SHARE / sprite_size(canvas, ART_VERSUS_CROWN).x);
    crown.at.y -= CROWN_DROP * (1 - fallen);
    crown.angle = CROWN_TILT;
    draw_posed(canvas, ART_VERSUS_CROWN, crown);
}

/* The middle of the mat, facing that side, with a place for its banner cut off. End with
 * canvas_pop(). */
static Rect push_podium(const Scene *scene, const DuelLayout *layout, BrawlSide side, Rect *banner,
                        Canvas *canvas)
{
    Rect area = rect_inset(duel_push_facing(scene, side, layout->middle, canvas), 0, PODIUM_MARGIN);
    *banner = layout_centred(layout_cut_bottom(&area, BANNER_SIZE.y), BANNER_SIZE.x, BANNER_SIZE.y);
    return layout_place(area, vec2(HERO_SIZE, HERO_SIZE), vec2(0.5f, 0.8f));
}

static void draw_round_won(const Scene *scene, const DuelLayout *layout, Canvas *canvas)
{
    BrawlSide victor = duel_victor(&((const Duel *)scene->state)->battle);
    float age = duel_clock(scene) - HERO_DELAY;
    if (age < 0)
        return;
    Rect banner, hero = push_podium(scene, layout, victor, &banner, canvas);
    draw_hero(scene, victor, hero, tween_pop(age, 0, POP_TICKS), canvas);
    draw_seat_banner(canvas, victor,
                     /* Translators: %s is the player who won the round. */
                     label_format(tr("Round to %s!"), scene->match->sides[victor].name).text,
                     banner, age);
    canvas_pop(canvas);
}

static void draw_ending(const Scene *scene, const DuelLayout *layout, BrawlSide side,
                        Canvas *canvas)
{
    const MatchScene *match = scene->match;
    Rect banner;
    if (match->standing.winner == (int)side) {
        Rect hero = push_podium(scene, layout, side, &banner, canvas);
        draw_hero(scene, side, hero, 1, canvas);
        draw_crown(rect_moved(hero, hop_of(match)), match->since_end, canvas);
    } else {
        Rect place = layout->corners[side].row;
        if (!layout->tall)
            place = rect_around(rect_centre(place), 2 * place.w, BANNER_SIZE.y * LOW_BANNER_SHARE);
        banner = duel_push_facing(scene, side, layout_centred(place, BANNER_SIZE.x, BANNER_SIZE.y),
                                  canvas);
    }
    draw_match_verdict(canvas, match, side, banner);
    canvas_pop(canvas);
}

void duel_draw_show(const Scene *scene, const DuelLayout *layout, Canvas *canvas)
{
    const Duel *duel = scene->state;
    float clock = duel_clock(scene);
    if (scene->match->since_end >= 0)
        for (int side = 0; side < BRAWL_SIDES; side++)
            draw_ending(scene, layout, side, canvas);
    else if (duel->stage == DUEL_STAGE_VERDICT)
        draw_round_won(scene, layout, canvas);
    else if (duel->stage == DUEL_STAGE_DEAL)
        draw_announcement(scene, layout, round_name(duel).text, clock, ROUND_BANNER_TICKS, canvas);
    else if (duel->stage == DUEL_STAGE_CHARGE)
        draw_announcement(scene, layout, tr("Fight!"), clock - FIGHT_DELAY,
                          DUEL_CHARGE_TICKS - FIGHT_DELAY, canvas);
}
