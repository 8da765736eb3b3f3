#include "games/mash_match/versus/view/side.h"

#include "art/mash-match.h"
#include "game/match_kit.h"
#include "games/mash_match/versus/view/places.h"
#include "games/mash_match/versus/view/rope.h"
#include "games/mash_match/view/hud.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define HURRY_RED RGB(0xE8282C)
#define SPENT_DOT RGB(0xE4D8BC)
#define DIAL_DEPTH 0.55f
#define PIPS_SIZE vec2(60, 26)
#define POP_TICKS 14.0f

enum { CLOCK_SECONDS = TUG_CLOCK_TICKS / TICKS_PER_SECOND };

TugSide mash_tug_side_at(const TugTeam *team)
{
    return (TugSide){counter_at(team->pull), (float)team->butter / MASH_BUTTER_FULL};
}

void mash_tug_side_tick(TugSide *side, const TugTeam *team)
{
    counter_tick(&side->pull, team->pull);
    side->butter = mash_eased(side->butter, (float)team->butter / MASH_BUTTER_FULL);
}

static void draw_tally(const TugSide *side, const MashTug *tug, int seat, Canvas *canvas, Rect area)
{
    const float pull_share = 0.3f, note_height = 24;
    Rect pull = mash_draw_chalkboard(canvas, area), pips, note;
    if (pull.h > 3 * note_height) {
        pips = layout_cut_top(&pull, PIPS_SIZE.y);
        note = layout_cut_bottom(&pull, note_height);
    } else {
        pips = layout_cut_left(&pull, PIPS_SIZE.x);
        note = layout_cut_right(&pull, pull.w * (1 - pull_share) - note_height / 2);
    }
    draw_seat_pips(canvas, seat, layout_centred(pips, PIPS_SIZE.x, PIPS_SIZE.y),
                   tug->teams[seat].rounds, TUG_ROUNDS_TO_WIN);
    hud_draw_counter(canvas, &side->pull, mash_white_text(fminf(pull.h, 44.0f)), pull);
    if (tug->stage >= TUG_DUNKING)
        return;
    int turns = mash_tug_turns_left(tug, seat);
    TextStyle style = {.size = MASH_NOTE_SIZE, .color = turns == 1 ? MASH_BUTTER : MASH_CHALK};
    draw_text(canvas, &style, note,
              /* Translators: this and the next have room for about 14 letters. */
              turns == 1 ? tr("Last turn!") : label_format(tr("Turns left: %d"), turns).text);
}

static void draw_timer(const MashTug *tug, const Scene *scene, int seat, Canvas *canvas, Rect area)
{
    const float ring = 0.265f, dot = 0.1f, rattle = 0.12f, digits = 0.32f;
    int ticks = mash_tug_clock(tug), seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    bool hurry = ticks <= TUG_HURRY_TICKS;
    Vec2 dial = rect_point(area, 0.5f, DIAL_DEPTH);
    float age = (float)tug->age + scene->blend;
    hud_push_scaled(canvas, area, tug->stage == TUG_CALLING ? tween_pop(age, 0, POP_TICKS) : 1);
    if (hurry)
        canvas_rotate(canvas, dial, rattle * ease_wobble(cycle(age, TICKS_PER_SECOND)));
    draw_sprite(canvas, ART_VERSUS_TIMER, area);
    Color color = hurry ? HURRY_RED : seat_colors(seat).main;
    for (int i = 0; i < CLOCK_SECONDS; i++) {
        Vec2 at =
            vec2_add(dial, vec2_polar(TURN * ((float)i / CLOCK_SECONDS - 0.25f), area.w * ring));
        hud_draw_tinted(canvas, ART_VERSUS_DOT, rect_around(at, area.w * dot, area.w * dot),
                        i < seconds ? color : SPENT_DOT);
    }
    TextStyle style = {.size = area.w * digits, .color = hurry ? HURRY_RED : MASH_INK};
    draw_text(canvas, &style, rect_around(dial, area.w * 2 * ring, area.h * 2 * ring),
              label_format("%d", seconds).text);
    canvas_pop(canvas);
}

/* Of the match or the round that has just ended; else MATCH_DRAWN. */
static int victor(const MashTug *tug, const MatchScene *match)
{
    if (match->since_end >= 0)
        return match->standing.winner;
    return tug->stage == TUG_DUNKING ? mash_tug_leader(tug) : MATCH_DRAWN;
}

/* Whoever is not choosing a move looks on, and takes it to heart. */
static MashFace onlooker_face(const MashTug *tug, const MatchScene *match, int seat)
{
    if (victor(tug, match) != MATCH_DRAWN)
        return victor(tug, match) == seat ? MASH_FACE_HAPPY : MASH_FACE_SAD;
    if (tug->stage != TUG_PULLING)
        return MASH_FACE_IDLE;
    return tug->seat == seat ? MASH_FACE_HAPPY : MASH_FACE_WORRIED;
}

void mash_tug_side_draw(const TugSide *side, const Scene *scene, int seat, Canvas *canvas)
{
    const float onlooker = 84;
    const MashTug *tug = scene->state;
    const MatchScene *match = scene->match;
    TugSidePlaces places = mash_tug_side_places(match, seat);
    bool ended = match->since_end >= 0, in_turn = tug->seat == seat && tug->stage < TUG_DUNKING;
    bool lit =
        ended || tug->stage == TUG_DUNKING ? victor(tug, match) != other_seat(seat) : in_turn;
    draw_seat_plate(canvas, seat, match->sides[seat].name, places.plate, lit);
    draw_tally(side, tug, seat, canvas, places.tally);
    mash_draw_butter(canvas, places.butter, side->butter, tug->teams[seat].butter, scene->seconds);
    if (!ended && in_turn && (tug->stage == TUG_CALLING || tug->stage == TUG_CHOOSING))
        draw_timer(tug, scene, seat, canvas, places.timer);
    else
        mash_draw_puller(canvas, seat, layout_centred(places.timer, onlooker, onlooker),
                         mash_blinking(onlooker_face(tug, match, seat), seat, scene->seconds),
                         scene->seconds);
}
