#include "games/fry_dodger/versus/view/view.h"

#include "game/match_kit.h"
#include "games/fry_dodger/versus/rules/rules.h"
#include "games/fry_dodger/versus/view/side.h"
#include "games/fry_dodger/versus/view/volley.h"
#include "games/fry_dodger/view/banner.h"
#include "games/fry_dodger/view/field.h"
#include "games/fry_dodger/view/kitchen.h"
#include "games/fry_dodger/view/play.h"

#define WALL_BETWEEN 16.0f

enum { WIN_TICKS = 200 };

/* Each round has its own stretch of wall. It stands still, which pays for painting two fields. */
static const float WALL_PLACES[FRY_ROUNDS] = {0, 500, 300};

typedef struct {
    FryPlay plays[MATCH_SEATS];
    /* Each side shakes by itself, so that one player's hit does not jog the other. */
    Jolt jolts[MATCH_SEATS];
    bool has_steered[MATCH_SEATS];
    bool has_cheered;
} FryMatchView;

static void open_view(void *record, const Scene *scene)
{
    FryMatchView *view = record;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        Scene side = fry_side_scene(scene, seat);
        fry_play_open(&view->plays[seat], &side);
        view->plays[seat].seat = seat;
        view->plays[seat].actor.band = seat_colors(seat).main;
        view->plays[seat].effects.is_echo = seat > 0;
    }
}

static GameCommand control(void *record, const Scene *scene, int seat)
{
    FryMatchView *view = record;
    Scene side = fry_side_scene(scene, seat);
    GameCommand command = fry_play_control(&view->plays[seat], &side);
    if (fry_round_winner(scene->state) == MATCH_UNDECIDED)
        return command;
    /* The potato is about to be put back, and a finger that stays down must start from there. */
    view->plays[seat].steering.dragging = false;
    return NO_COMMAND;
}

static void update_side(FryMatchView *view, const Scene *scene, int seat, const GameEvents *events)
{
    Scene side = fry_side_scene(scene, seat);
    const FryPoint *moved = &((const FryState *)side.state)->potato.moved;
    side.jolt = &view->jolts[seat];
    side.jolt->reduced = scene->jolt->reduced;
    jolt_tick(side.jolt);
    fry_play_update(&view->plays[seat], &side, events);
    view->has_steered[seat] |= moved->x != 0 || moved->y != 0;
}

static void sound_match(FryMatchView *view, const Scene *scene)
{
    const FryMatch *match = scene->state;
    if (scene->match->since_end >= 0) {
        sound_music(scene->sound, NULL);
        if (!view->has_cheered)
            sound_play(scene->sound,
                       scene->match->standing.winner == MATCH_DRAWN ? "round" : "match_won");
        view->has_cheered = true;
        return;
    }
    Scene first = fry_side_scene(scene, 0);
    fry_play_music(&first);
    if (match->opening_tick == 1)
        sound_play(scene->sound, "round");
    if (match->sides[0].run.ending_tick == FRY_RESULT_DELAY &&
        fry_round_winner(match) != MATCH_DRAWN)
        sound_play(scene->sound, "round_won");
    if (match->sides[0].volley.age == FRY_FLIGHT_TICKS ||
        match->sides[1].volley.age == FRY_FLIGHT_TICKS)
        sound_play(scene->sound, "incoming");
}

static void update(void *record, const Scene *scene, const GameEvents *events)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        update_side(record, scene, seat, events);
    sound_match(record, scene);
}

static bool is_in_view(const Scene *scene)
{
    return scene->count_in == 0 && scene->match->since_end < 0;
}

static float strip(Rect screen)
{
    return rect_is_wide(screen) ? WALL_BETWEEN : 0;
}

static void draw_beneath(const void *record, const Scene *scene, Canvas *canvas)
{
    (void)record;
    if (strip(scene->screen) > 0)
        fry_draw_post(canvas, scene->match->strip);
}

static void draw_side(const void *record, const Scene *scene, int seat, Canvas *canvas)
{
    const FryMatchView *view = record;
    const FryMatch *match = scene->state;
    Scene side = fry_side_scene(scene, seat);
    FryField field = fry_field_of(&side);
    canvas_push(canvas);
    canvas_clip(canvas, side.screen);
    fry_draw_wall(canvas, field, WALL_PLACES[match->round - 1], scene->seconds);
    fry_draw_surround(canvas, side.screen, field, scene->seconds);
    fry_draw_side_hood(scene, seat, canvas);

    canvas_clip(canvas, field.rect);
    canvas_translate(canvas, jolt_offset(&view->jolts[seat]));
    if (is_in_view(scene) && fry_round_winner(match) == MATCH_UNDECIDED) {
        fry_draw_side_notices(scene, seat, canvas);
        fry_draw_hints(&side, view->has_steered[seat] || scene->match->sides[seat].is_bot, canvas);
        fry_draw_lanes(scene, seat, canvas);
    }
    if (scene->match->since_end < 0)
        fry_play_draw(&view->plays[seat], &side, canvas);
    fry_draw_side_result(scene, seat, canvas);
    canvas_pop(canvas);
}

static void draw_over(const void *record, const Scene *scene, Canvas *canvas)
{
    (void)record;
    if (is_in_view(scene))
        fry_draw_volleys(scene, canvas);
}

static AtlasList atlases(const Scene *scene)
{
    Scene side = fry_side_scene(scene, 0);
    return atlas_list_with(fry_play_atlases(&side), "moods");
}

const MatchView FRY_MATCH_VIEW = {
    .base = {.size = sizeof(FryMatchView),
             .ending_ticks = WIN_TICKS,
             .hidden_when_paused = true,
             .counts_in = true,
             .atlases = atlases,
             .open = open_view,
             .update = update,
             .draw = draw_beneath},
    .strip = strip,
    .pause_place = fry_pause_place,
    .control = control,
    .draw_side = draw_side,
    .draw_over = draw_over,
    .help = FRY_MATCH_HELP,
};
