/* A game played live by its bot, above its name and how to play. It stores nothing. */
#include "base/log.h"
#include "cabinet/look/banner.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/match/offer.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define WIDE_BANNER_HEIGHT 60.0f
#define TALL_BANNER_HEIGHT 104.0f
#define LOGO_WIDTH 140.0f
#define LOGO_RISE 16.0f /* Above the banner. */
#define LOGO_START_SECONDS 0.2f
#define LOGO_POP_SECONDS 0.9f
#define LOGO_BOB 2.0f
#define LOGO_BOB_SECONDS 2.6f
#define LINE_SIZE 21.0f
#define LINE_SECONDS 7.0f
#define LINE_FADE_SECONDS 0.25f

static const Vec2 CALL_SIZE = {214, 42};

typedef struct {
    Host *host; /* NULL if the game has nothing to show. */
    Volume volume;
    uint32_t lessons;
} Demo;

static BannerLayout lay_out(Rect screen)
{
    return banner_lay_out(screen, rect_is_tall(screen) ? TALL_BANNER_HEIGHT : WIDE_BANNER_HEIGHT);
}

static void open(void *own, const Stage *stage)
{
    Demo *demo = own;
    const Game *game = highlight_game(stage->attract->search);
    if (game != &stage->lineup->games[attract_game(stage)])
        return;
    demo->lessons = UINT32_MAX;
    HostParts parts = {.sound = stage->sound,
                       .volume = &demo->volume,
                       .lessons = &demo->lessons,
                       .top = top_scores_of(stage->scores, attract_game(stage)),
                       .demo = true,
                       .reduce_flashing = stage->settings->cabinet.reduce_flashing};
    Error error;
    sound_use_bank(stage->sound, game->core->id);
    demo->host = host_create(game, &parts, lay_out(stage->screen).game);
    if (highlight_show(stage->attract->search, demo->host, &error))
        return;
    log_warning("no demo: %s", error.text);
    host_destroy(demo->host);
    demo->host = NULL;
}

static void close(void *own, const Stage *stage)
{
    (void)stage;
    host_destroy(((Demo *)own)->host);
}

static ScreenId tick(void *own, const Stage *stage)
{
    Demo *demo = own;
    ScreenId next = open_round(stage, attract_game(stage)) ? SCREEN_STANDINGS : SCREEN_SCORES;
    if (!demo->host)
        return next;
    InputFrame nothing = {0};
    host_tick(demo->host, &nothing, lay_out(stage->screen).game);
    return attract_time_is_up(stage, DEMO_SECONDS) || host_is_done(demo->host) ? next : SCREEN_STAY;
}

static void draw_logo(Canvas *canvas, SpriteId logo, Rect box, float seconds)
{
    float popped = ease_out_elastic(tween_progress(seconds, LOGO_START_SECONDS, LOGO_POP_SECONDS));
    box = rect_moved(rect_inset(box, 0, -LOGO_RISE / 2),
                     vec2(0, LOGO_BOB * wave(seconds, LOGO_BOB_SECONDS) - LOGO_RISE / 2));
    look_push_scale(canvas, rect_point(box, 0.5f, 1), popped);
    draw_sprite_fit(canvas, logo, box);
    canvas_pop(canvas);
}

static const char *advice(const Stage *stage, const Host *host)
{
    const GameCard *card = host_run(host)->game->definition->card;
    if (!host_match(host))
        return tr(ui_prompt(stage->ui, card->how_by_touch, card->how_by_stick));
    return offer_stands(stage, attract_game(stage), OPPONENT_PERSON)
               ? tr("Take on a friend, or a bot!")
               : tr("Take on a bot!");
}

/* How to play takes turns with the game's tagline. */
static void draw_line(Canvas *canvas, const Stage *stage, const Host *host, Rect box)
{
    const GameCard *card = host_run(host)->game->definition->card;
    TextStyle style = look_cream(LINE_SIZE, ALIGN_CENTRE);
    style.wrap = true;
    bool boasts = (int)(stage->seconds / LINE_SECONDS) % 2 != 0;
    float age = fmodf(stage->seconds, LINE_SECONDS);
    canvas_push(canvas);
    canvas_fade(canvas, tween_progress(fminf(age, LINE_SECONDS - age), 0, LINE_FADE_SECONDS));
    look_draw_evenly(canvas, &style, box, boasts ? tr(card->tagline) : advice(stage, host));
    canvas_pop(canvas);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Demo *demo = own;
    const GameCard *card = host_run(demo->host)->game->definition->card;
    BannerLayout frame = lay_out(stage->screen);
    Rect rest = banner_draw_with_game(canvas, &frame, demo->host, stage->blend);
    /* Changing sides at each turn spares the panel. */
    bool mirrored = stage->attract->turn % 2 != 0;
    Rect logo = (mirrored ? layout_cut_right : layout_cut_left)(&rest, LOGO_WIDTH);
    Rect call = rect_is_tall(stage->screen)
                    ? layout_cut_bottom(&rest, CALL_SIZE.y + LOOK_MARGIN)
                    : (mirrored ? layout_cut_left : layout_cut_right)(&rest, CALL_SIZE.x);
    draw_logo(canvas, card->logo, logo, stage->seconds);
    draw_line(canvas, stage, demo->host, rect_inset(rest, LOOK_MARGIN, 0));
    call_draw(canvas, stage, layout_centred(call, CALL_SIZE.x, CALL_SIZE.y));
}

static const Host *host(const void *own, const Stage *stage)
{
    (void)stage;
    return ((const Demo *)own)->host;
}

static void list_art(const void *own, const Stage *stage, ArtList *list)
{
    art_list_add_card(list, host_run(host(own, stage))->game);
}

const Screen demo_screen = {.id = SCREEN_DEMO,
                            .name = "demo",
                            .place = PLACE_ATTRACT,
                            .size = sizeof(Demo),
                            .tick = tick,
                            .draw = draw,
                            .open = open,
                            .close = close,
                            .art = list_art,
                            .host = host};
