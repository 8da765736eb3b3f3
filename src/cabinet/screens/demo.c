/* A game played live by its bot, above a line on how to play. It stores nothing. */
#include "art/cabinet.h"
#include "cabinet/extras/extras.h"
#include "cabinet/extras/schedule.h"
#include "cabinet/look.h"
#include "cabinet/screens/screens.h"
#include "cabinet/showing.h"
#include "cabinet/top_scores.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define WIDE_BANNER_HEIGHT 40.0f
#define TALL_BANNER_HEIGHT 68.0f
#define CALL_WIDTH 190.0f
#define CALL_SIZE 24.0f
#define CALL_PULSE 0.05f
#define CALL_PULSE_SECONDS 1.2f
#define HOW_SIZE 20.0f

enum { DEMO_TICKS = 20 * TICKS_PER_SECOND };

typedef struct {
    const Game *game;
    Host *host;
    Volume volume;
    uint32_t lessons;
} Demo;

static Showing lay_out(Rect screen)
{
    return showing_lay_out(screen, rect_is_tall(screen) ? TALL_BANNER_HEIGHT : WIDE_BANNER_HEIGHT);
}

static void open(void *own, const Stage *stage)
{
    Demo *demo = own;
    demo->game = &stage->lineup->games[attract_game(stage)];
    demo->lessons = UINT32_MAX;
    const GameDefinition *definition = demo->game->definition;
    HostParts parts = {.sound = stage->sound,
                       .volume = &demo->volume,
                       .lessons = &demo->lessons,
                       .top = top_scores_of(&stage->records->scores, attract_game(stage)),
                       .demo = true,
                       .reduce_flashing = stage->settings->cabinet.reduce_flashing};
    GameSetup setup = visit_plain_setup(stage->visit);
    if (definition->demo_setup)
        definition->demo_setup(&setup, demo->game->levels.data, &stage->visit->random);

    Error error;
    sound_use_bank(stage->sound, definition->id);
    demo->host = host_create(demo->game, &parts, lay_out(stage->screen).game);
    if (host_start(demo->host, &setup, &error)) {
        host_set_bot(demo->host, bot_create(definition->rules, BOT_EXPERT, setup.seed));
    } else {
        /* Its level is among those that were refused, and already reported. */
        host_destroy(demo->host);
        demo->host = NULL;
    }
}

static void close(void *own, const Stage *stage)
{
    (void)stage;
    host_destroy(((Demo *)own)->host);
}

static const Screen *tick(void *own, const Stage *stage)
{
    Demo *demo = own;
    const Screen *next = schedule_open_round(stage->records, attract_game(stage))
                             ? &standings_screen
                             : &scores_screen;
    if (!demo->host)
        return next;
    InputFrame nothing = {0};
    host_tick(demo->host, &nothing, lay_out(stage->screen).game);
    return stage->ticks >= DEMO_TICKS || host_is_done(demo->host) ? next : NULL;
}

static void draw_banner(Canvas *canvas, const Stage *stage, const GameCard *card, Rect banner)
{
    TextStyle how = look_cream(HOW_SIZE, ALIGN_CENTRE);
    TextStyle call = look_gold(CALL_SIZE);

    /* Changing sides at each turn spares the panel. */
    Rect call_box = rect_is_tall(stage->screen) ? layout_cut_bottom(&banner, banner.h / 2)
                    : stage->attract->turn % 2  ? layout_cut_left(&banner, CALL_WIDTH)
                                                : layout_cut_right(&banner, CALL_WIDTH);
    draw_text(canvas, &how, banner, ui_prompt(stage->ui, card->how_by_touch, card->how_by_stick));
    float pulse = 1 + CALL_PULSE * wave(stage->seconds, CALL_PULSE_SECONDS);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(call_box), pulse, pulse);
    draw_text(canvas, &call, call_box, look_call_to_play(stage));
    canvas_pop(canvas);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Demo *demo = own;
    Showing showing = lay_out(stage->screen);
    Rect banner = showing_draw(canvas, &showing, demo->host, stage->blend);
    draw_banner(canvas, stage, demo->game->definition->card, banner);
}

static const Host *host(const void *own, const Stage *stage)
{
    (void)stage;
    return ((const Demo *)own)->host;
}

const Screen demo_screen = {.name = "demo",
                            .place = PLACE_ATTRACT,
                            .size = sizeof(Demo),
                            .tick = tick,
                            .draw = draw,
                            .open = open,
                            .close = close,
                            .host = host};
