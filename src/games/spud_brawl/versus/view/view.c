#include "games/spud_brawl/versus/view/view.h"

#include "games/spud_brawl/versus/view/corner.h"
#include "games/spud_brawl/versus/view/help.h"
#include "games/spud_brawl/versus/view/shelf.h"
#include "games/spud_brawl/versus/view/shows.h"
#include "games/spud_brawl/view/fighting.h"
#include "games/spud_brawl/view/look.h"
#include "lang/tr.h"

enum { ENDING_TICKS = 210, FLIGHT_TICKS = 12, COINS_EVERY = 30 };

typedef struct {
    DuelHand hand;
    BrawlEffects effects;
    BrawlEvent placed; /* The last card to be, which flies from the shelf to its slot. */
    int32_t flight_left;
    bool crowned;
    bool widgets_stale; /* The rules have moved on since the widgets were declared. */
} View;

static void view_open(void *record, const Scene *scene)
{
    (void)scene;
    ((View *)record)->widgets_stale = true;
}

static GameCommand view_control(void *record, const Scene *scene, int seat)
{
    View *view = record;
    view->widgets_stale = false;
    if (!scene->match->standing.awaited[seat] || scene->match->sides[seat].is_bot)
        return NO_COMMAND;
    DuelLayout layout = duel_layout(scene->match);
    return duel_picking_control(&view->hand, scene, &layout);
}

/* Each player's turn has a note of its own. */
static void sound_stage(const Scene *scene, DuelStage stage)
{
    const Duel *duel = scene->state;
    if (stage == DUEL_STAGE_DEAL) {
        sound_play(scene->sound, duel_is_last_stand(duel) ? "last_stand" : "round");
        sound_play(scene->sound, "shuffle");
    } else if (stage == DUEL_STAGE_PICK) {
        sound_play_at(scene->sound, "turn", duel_turn(duel), 0);
    } else if (stage == DUEL_STAGE_CHARGE) {
        sound_play(scene->sound, "fight");
    } else if (stage == DUEL_STAGE_VERDICT) {
        sound_play(scene->sound, "win");
        sound_play(scene->sound, "heart_lost");
    }
}

static void react(View *view, const Scene *scene, const BrawlArena *arena, BrawlEvent event)
{
    switch ((int)event.kind) {
    case BRAWL_EVENT_STAGE:
        sound_stage(scene, event.stage);
        break;
    case DUEL_EVENT_HELD:
        sound_play(scene->sound, "select");
        break;
    case DUEL_EVENT_TIMED_OUT:
        sound_play(scene->sound, "refuse");
        brawl_remark_over(&view->effects, scene, arena, event.seat, tr("Time's up!"));
        break;
    case BRAWL_EVENT_PLACED:
        view->placed = event;
        view->flight_left = view->hand.dragging ? 1 : FLIGHT_TICKS;
        view->hand = (DuelHand){0};
        break;
    default:
        brawl_react_in_arena(&view->effects, scene, arena, event);
    }
}

static void celebrate(View *view, const Scene *scene, const DuelLayout *layout)
{
    bool won = scene->match->standing.winner != MATCH_DRAWN;
    if (!view->crowned)
        sound_play(scene->sound, won ? "champion" : "round");
    view->crowned = true;
    view->hand = (DuelHand){0};
    if (won && (int)scene->match->since_end % COINS_EVERY == 0)
        brawl_spray(&view->effects, scene, &BRAWL_WINNINGS, layout->middle, COLOR_WHITE);
}

static void view_update(void *record, const Scene *scene, const GameEvents *events)
{
    View *view = record;
    const Duel *duel = scene->state;
    DuelLayout layout = duel_layout(scene->match);
    BrawlArena arena = duel_arena(&layout, scene);
    brawl_effects_tick(&view->effects);
    if (view->flight_left > 0 && --view->flight_left == 0)
        brawl_react_in_arena(&view->effects, scene, &arena,
                             (BrawlEvent){BRAWL_EVENT_PLACED, .seat = view->placed.seat});
    for (int i = 0; i < events->count; i++)
        react(view, scene, &arena, brawl_event(events, i));
    view->widgets_stale = events->count > 0;

    if (scene->match->since_end >= 0) {
        sound_music(scene->sound, NULL);
        celebrate(view, scene, &layout);
        return;
    }
    if (duel_seconds_left(duel) <= DUEL_URGENT_SECONDS && duel->clock % TICKS_PER_SECOND == 0)
        sound_play(scene->sound, "tick");
    bool match_point = int_min(duel->hearts[BRAWL_PLAYER], duel->hearts[BRAWL_ENEMY]) <= 1;
    sound_music(scene->sound, match_point ? "boss" : "play");
}

static void draw_cards(const View *view, const Scene *scene, const DuelLayout *layout,
                       Canvas *canvas)
{
    BrawlArena arena = duel_arena(layout, scene);
    if (view->flight_left > 0) {
        Rect *card = &arena.seats[view->placed.seat];
        Vec2 from = rect_centre(duel_layout_shelf(layout, view->placed.offer));
        float flown =
            tween_progress(scene->blend, (float)(view->flight_left - FLIGHT_TICKS), FLIGHT_TICKS);
        *card = rect_around(vec2_mix(from, rect_centre(*card), ease_out(flown)), card->w, card->h);
    }
    brawl_draw_fighters(&view->effects, scene, &arena, canvas);
}

static void draw_round(const Duel *duel, Rect area, Canvas *canvas)
{
    TextStyle style = brawl_paint(BRAWL_LARGE, BRAWL_CREAM);
    Label words = duel->stage == DUEL_STAGE_BATTLE
                      ? label_format(tr("Turn %d/%d"), duel->battle.turn, BRAWL_TURN_LIMIT)
                      : label_format(tr("Round %d"), duel_round(duel));
    draw_text(canvas, &style, brawl_draw_plaque(canvas, area), words.text);
}

static void view_draw(const void *record, const Scene *scene, Canvas *canvas)
{
    DuelLayout layout = duel_layout(scene->match);
    (void)record;
    brawl_draw_table(canvas, scene->screen);
    brawl_draw_mat(canvas, layout.mat);
    if (!layout.tall)
        draw_round(scene->state, layout.round, canvas);
}

/* The layout is in the screen's coordinates, so this undoes the side's turn. */
static void view_draw_side(const void *record, const Scene *scene, int seat, Canvas *canvas)
{
    DuelLayout layout = duel_layout(scene->match);
    (void)record;
    side_push(scene->match, seat, canvas);
    duel_draw_corner(scene, &layout, seat, canvas);
    canvas_pop(canvas);
}

static void view_draw_over(const void *record, const Scene *scene, Canvas *canvas)
{
    const View *view = record;
    DuelLayout layout = duel_layout(scene->match);
    if (scene->match->since_end < 0)
        duel_draw_shelf(&view->hand, scene, &layout, canvas);
    duel_draw_notes(&view->hand, scene, &layout, canvas);
    duel_draw_slots(&view->hand, scene, &layout, canvas);
    draw_cards(view, scene, &layout, canvas);
    duel_draw_guide(&view->hand, scene, &layout, canvas);
    duel_draw_dragged(&view->hand, scene, &layout, canvas);
    duel_draw_show(scene, &layout, canvas);
    brawl_effects_draw(&view->effects, scene, canvas);
}

static AtlasList view_atlases(const Scene *scene)
{
    return (AtlasList){{"play", "versus", scene->worn ? "wares" : NULL}};
}

static bool view_busy(const void *record, const Scene *scene)
{
    (void)scene;
    return ((const View *)record)->widgets_stale;
}

static Rect pause_place(const Scene *scene)
{
    return duel_layout(scene->match).pause;
}

const MatchView DUEL_VIEW = {
    .base =
        {
            .size = sizeof(View),
            .ending_ticks = ENDING_TICKS,
            .hidden_when_paused = true,
            .atlases = view_atlases,
            .open = view_open,
            .update = view_update,
            .draw = view_draw,
            .busy = view_busy,
        },
    .strip = duel_strip,
    .pause_place = pause_place,
    .pause_skin = &BRAWL_WOOD_BUTTON,
    .widgets_upright = true,
    .control = view_control,
    .draw_side = view_draw_side,
    .draw_over = view_draw_over,
    .help = DUEL_HELP,
};
