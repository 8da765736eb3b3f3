#include "games/mermaid_match/view/effects.h"

#include "art/mermaid-match.h"
#include "games/match3/view/grid.h"
#include "games/mermaid_match/rules/events.h"
#include "games/mermaid_match/view/boosters.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/shell.h"
#include "games/mermaid_match/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define EXCITEMENT_A_TICK 0.08f

enum {
    FLIGHT_TICKS = 34,
    FLIGHT_GAP_TICKS = 3,
    SHELL_COINS = 10,
    CHEER_TICKS = 60,
    CHEERING_DEPTH = 3,
};

static const Burst BUBBLES = {.sprite = ART_PLAY_BUBBLE,
                              .count = 2,
                              .speed = {30, 110},
                              .scatter = 14,
                              .gravity = -220,
                              .drag = 1.6f,
                              .life = {0.5f, 0.9f},
                              .scale = {0.16f, 0.42f}};

static const Burst BEADS = {.sprite = ART_PLAY_BEAD,
                            .count = 3,
                            .speed = {170, 300},
                            .scatter = 8,
                            .gravity = 380,
                            .drag = 4,
                            .life = {0.4f, 0.55f},
                            .scale = {1, 1}};

static const Burst ARRIVAL = {.sprite = ART_PLAY_SPARKLE,
                              .count = 1,
                              .scatter = 12,
                              .life = {0.3f, 0.3f},
                              .scale = {1.3f, 1.3f},
                              .growth = -1};

static const Burst SPARKLES = {.sprite = ART_PLAY_SPARKLE,
                               .count = 12,
                               .speed = {60, 240},
                               .scatter = 10,
                               .drag = 2.4f,
                               .life = {0.4f, 0.9f},
                               .scale = {0.3f, 0.8f},
                               .growth = -1};

static const PointsSkin POINTS = {
    .plain = {.size = 30,
              .color = MERMAID_PALE_YELLOW,
              .lower = MERMAID_GOLD,
              .outline = MERMAID_INK},
    .praised = {.size = 38, .color = COLOR_WHITE, .lower = RGB(0xFF9CDC), .outline = MERMAID_PLUM},
};

static void launch(MermaidEffects *effects, SpriteId sprite, Vec2 from, Rect panel, int place)
{
    effects->flights[effects->next_flight] =
        (MermaidFlight){sprite, from, rect_centre(mermaid_panel_icon(panel)),
                        FLIGHT_TICKS + place * FLIGHT_GAP_TICKS};
    effects->next_flight = (effects->next_flight + 1) % MERMAID_FLIGHTS;
}

static const char *praise_for(int depth)
{
    static const char *const words[] = {
        /* Translators: this and the next three praise ever longer chains. About 12 letters. */
        TR("Splash!"), TR("Bubbly!"),
        /* Translators: a sea pun on "fantastic". */
        TR("Fin-tastic!"), TR("Tidal wave!")};
    return depth < CHEERING_DEPTH ? NULL
                                  : tr(words[int_min(depth - CHEERING_DEPTH, COUNT_OF(words) - 1)]);
}

static void show_step(MermaidEffects *effects, const Scene *scene, MermaidEvent step)
{
    const MermaidState *game = scene->state;
    const MermaidLayout layout = mermaid_layout(scene->screen);
    Match3Set cleared = game->table.motion.clearing;
    Vec2 centre = match3_set_centre(layout.board, cleared);
    MermaidKind wanted = mermaid_goal(game->level).kind;
    int collected = 0;
    while (cleared) {
        int cell = match3_take(&cleared);
        Vec2 at = match3_cell_centre(layout.board, cell);
        MermaidKind kind = game->table.board.tiles[cell].kind;
        particles_burst(&effects->particles, &BUBBLES, at, COLOR_WHITE, scene->random);
        particles_burst(&effects->particles, &BEADS, at, mermaid_tile_color(kind), scene->random);
        if (kind == wanted)
            launch(effects, mermaid_tile_sprite(wanted), at, layout.objective, collected++);
    }
    for (int coin = 0; coin < step.coins; coin++)
        launch(effects, ART_PLAY_COIN, centre, layout.coins, coin);
    hud_float_points(&effects->floaters, &POINTS, layout.board, centre, step.points,
                     praise_for(step.depth));
    sound_play_at(scene->sound, "match", step.depth - 1, 0);
    if (collected)
        sound_play(scene->sound, "collect");
    if (step.depth >= CHEERING_DEPTH)
        effects->cheer_ticks = CHEER_TICKS;
}

static void sparkle(MermaidEffects *effects, const Scene *scene, int cell, Color color)
{
    Vec2 at = match3_cell_centre(mermaid_layout(scene->screen).board, cell);
    particles_burst(&effects->particles, &SPARKLES, at, color, scene->random);
    effects->cheer_ticks = CHEER_TICKS;
}

static void show_boost(MermaidEffects *effects, const Scene *scene, MermaidEvent boost)
{
    static const char *const cues[MERMAID_BOOSTER_COUNT] = {
        [MERMAID_ANCHOR] = "anchor", [MERMAID_BOMB] = "splash", [MERMAID_WHEEL] = "whirl"};
    sound_play(scene->sound, cues[boost.booster]);
    if (boost.booster == MERMAID_WHEEL)
        return;
    sparkle(effects, scene, boost.cell, MERMAID_FOAM);
    match3_shock(&effects->shocks, scene, boost.cell, MATCH3_QUAKE);
}

/* The events that need no more than a cue or a message. */
static void announce(MermaidHud *hud, Sound *sound, MermaidEventKind kind)
{
    static const struct {
        MermaidEventKind kind;
        const char *cue, *message;
    } notices[] = {
        {MERMAID_EVENT_LEVEL, "dive", NULL},
        {MERMAID_EVENT_SWAP, "swap", NULL},
        {MERMAID_EVENT_REFUSED, "refuse", TR("Only swaps that make a match count.")},
        {MERMAID_EVENT_PEARL, "pearl_made", TR("Pearl beam made! Match it to clear a row.")},
        {MERMAID_EVENT_BEAM, "beam", NULL},
        {MERMAID_EVENT_LAND, "land", NULL},
        {MERMAID_EVENT_SHUFFLE, "reshuffle", TR("No matches left. The tide stirs the tiles!")},
        {MERMAID_EVENT_AIM, "aim", NULL},
        {MERMAID_EVENT_UNAIM, "unaim", NULL},
        {MERMAID_EVENT_TOO_FEW_COINS, "refuse", TR("Not enough coins for that booster.")},
        {MERMAID_EVENT_WON, "win", TR("Level complete! Bonus coins found in a shell.")},
        {MERMAID_EVENT_LOST, "lose", NULL},
    };
    for (int i = 0; i < COUNT_OF(notices); i++) {
        if (notices[i].kind != kind)
            continue;
        sound_play(sound, notices[i].cue);
        if (notices[i].message)
            mermaid_hud_say(hud, tr(notices[i].message));
    }
}

static void react(MermaidEffects *effects, MermaidHud *hud, const Scene *scene, MermaidEvent event)
{
    announce(hud, scene->sound, event.kind);
    switch (event.kind) {
    case MERMAID_EVENT_LEVEL:
        mermaid_hud_say(hud, mermaid_objective_text(scene->state).text);
        break;
    case MERMAID_EVENT_STEP:
        show_step(effects, scene, event);
        break;
    case MERMAID_EVENT_PEARL:
    case MERMAID_EVENT_BEAM:
        sparkle(effects, scene, event.cell, MERMAID_PALE_YELLOW);
        break;
    case MERMAID_EVENT_AIM:
        mermaid_hud_say(hud, mermaid_booster_prompt(scene->ui, event.booster));
        break;
    case MERMAID_EVENT_UNAIM:
        mermaid_hud_hush(hud);
        break;
    case MERMAID_EVENT_BOOST:
        mermaid_hud_hush(hud);
        show_boost(effects, scene, event);
        break;
    default:
        break;
    }
}

static void open_shell_on_time(MermaidEffects *effects, const Scene *scene)
{
    const MermaidState *game = scene->state;
    int opens = (int)(MERMAID_SHELL_OPENS * (float)game->table.motion.length);
    if (game->phase != MERMAID_CELEBRATING || match3_elapsed(&game->table) != opens)
        return;
    const MermaidLayout layout = mermaid_layout(scene->screen);
    Vec2 centre = rect_point(layout.board, 0.5f, MERMAID_SHELL_DEPTH);
    for (int coin = 0; coin < SHELL_COINS; coin++) {
        launch(effects, ART_PLAY_COIN, centre, layout.coins, 2 * coin);
        particles_burst(&effects->particles, coin % 2 ? &BUBBLES : &SPARKLES, centre,
                        MERMAID_PALE_YELLOW, scene->random);
    }
    sound_play(scene->sound, "coins");
}

static void tick_flights(MermaidEffects *effects, Random *random)
{
    for (int i = 0; i < MERMAID_FLIGHTS; i++) {
        MermaidFlight *flight = &effects->flights[i];
        if (flight->ticks_left > 0 && --flight->ticks_left == 0)
            particles_burst(&effects->particles, &ARRIVAL, flight->to, COLOR_WHITE, random);
    }
}

void mermaid_effects_update(MermaidEffects *effects, MermaidHud *hud, const Scene *scene,
                            const GameEvents *events)
{
    const MermaidState *game = scene->state;
    particles_tick(&effects->particles);
    floaters_tick(&effects->floaters);
    match3_shocks_tick(&effects->shocks);
    tick_flights(effects, scene->random);
    effects->cheer_ticks = int_max(effects->cheer_ticks - 1, game->phase == MERMAID_CELEBRATING);
    float change = effects->cheer_ticks > 0 ? EXCITEMENT_A_TICK : -EXCITEMENT_A_TICK;
    effects->excitement = float_clamp(effects->excitement + change, 0, 1);
    for (int i = 0; i < events->count; i++)
        react(effects, hud, scene, mermaid_event(events, i));
    open_shell_on_time(effects, scene);
}

void mermaid_draw_effects(const MermaidEffects *effects, Canvas *canvas, float blend)
{
    particles_draw(&effects->particles, canvas, blend);
    for (int i = 0; i < MERMAID_FLIGHTS; i++) {
        const MermaidFlight *flight = &effects->flights[i];
        if (flight->ticks_left == 0 || flight->ticks_left > FLIGHT_TICKS)
            continue;
        float progress =
            tween_progress(blend, (float)(flight->ticks_left - FLIGHT_TICKS), FLIGHT_TICKS);
        Vec2 at = vec2(float_mix(flight->from.x, flight->to.x, ease_in_out(progress)),
                       float_mix(flight->from.y, flight->to.y, ease_in(progress)));
        float size = 30.0f * (1 + 0.3f * ease_hump(progress));
        draw_sprite_fit(canvas, flight->sprite, rect_around(at, size, size));
    }
    floaters_draw(&effects->floaters, canvas, blend);
}
