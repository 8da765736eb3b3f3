#include "cabinet/director.h"

#include "base/hash.h"
#include "base/memory.h"
#include "cabinet/dialog.h"
#include "cabinet/screens/screens.h"
#include "ui/tween.h"

#define DIM RGBA(0x140A22, 0xB0)
#define POP_FROM_SCALE 0.86f

enum { FADE_TICKS = 9, POP_TICKS = 12, POP_FADE_TICKS = 5 };

/* Seconds as a float would grow coarse on a screen that stays for days. */
enum { CLOCK_WRAP_TICKS = 3600 * TICKS_PER_SECOND };

static void set_clock(const Director *director, Stage *stage, float blend)
{
    stage->ticks = director->ticks;
    stage->blend = blend;
    stage->seconds = ((float)(director->ticks % CLOCK_WRAP_TICKS) + blend) / TICKS_PER_SECOND;
}

static void list_art(const Director *director, const Stage *stage, ArtList *list)
{
    const Host *host = director_host(director, stage);
    list->count = 0;
    art_list_add(list, "cabinet", "common");
    if (host)
        art_list_add_game(list, host_run(host)->game, host_atlases(host));
    if (director->screen->place == PLACE_LOBBY) {
        const Game *game = visit_game(stage->visit);
        art_list_add_game(list, game, lobby_atlases(game->definition->lobby, stage->visit->lobby));
    }
    if (director->screen->art)
        director->screen->art(director->own, stage, list);
}

/* Whenever other art is wanted, the screen waits in the dark until it has been decoded. */
static void request_art(Director *director, Stage *stage)
{
    ArtList list;
    const char *names[ART_LIST_SIZE];
    const char *picture = director->screen == &venue_screen ? stage->settings->attract.picture : "";
    uint64_t hash = hash_string(HASH_START, picture);
    list_art(director, stage, &list);
    for (int i = 0; i < list.count; i++) {
        names[i] = list.names[i];
        hash = hash_string(hash, names[i]);
    }
    if (hash != director->art_hash) {
        director->art_hash = hash;
        director->loading = true;
        library_want(director->art, names, list.count);
        stage->venue_picture = library_want_picture(director->art, picture);
    }
    if (library_ready(director->art) && director->loading) {
        director->loading = false;
        if (!library_find(director->art, stage->venue_picture))
            stage->venue_picture = 0;
    }
    if (director->loading)
        director->darkness = FADE_TICKS;
}

static const Screen *tick_screen(Director *director, Stage *stage, const InputFrame *input)
{
    const Screen *screen = director->screen;
    InputFrame nothing = {.method = input->method};
    set_clock(director, stage, 0);
    if (screen->is_dialog && screen->place == PLACE_GAME)
        host_rest(stage->visit->host, stage->screen);
    ui_begin(stage->ui, director_takes_input(director) ? input : &nothing);
    const Screen *next = screen->tick(director->own, stage);
    ui_end(stage->ui);
    director->ticks = int_min(director->ticks + 1, INT32_MAX - 1);
    return next;
}

/* A second tick within one, in which nothing happens. */
static const Screen *tick_again(Director *director, const Stage *stage)
{
    MachineReport quiet = *stage->machine;
    Stage same = *stage;
    quiet.coin_edge_count = quiet.raw_switch_count = quiet.raw_touch_count = 0;
    same.machine = &quiet;
    /* cppcheck-suppress returnDanglingLifetime ; screens are constants. */
    return tick_screen(director, &same, &(InputFrame){.method = ui_input(stage->ui)->method});
}

void director_close(Director *director, const Stage *stage)
{
    if (director->screen && director->screen->close)
        director->screen->close(director->own, stage);
    free(director->own);
    director->own = NULL;
    director->screen = director->next = NULL;
}

static void enter_place(const Stage *stage, Place place)
{
    if (place == PLACE_ATTRACT || place == PLACE_CLOSED)
        visit_end(stage->visit, false);
    else if (place == PLACE_HALL || place == PLACE_LOBBY)
        visit_leave_play(stage->visit);
    bool in_game = place == PLACE_LOBBY || place == PLACE_GAME;
    sound_use_bank(stage->sound, in_game ? visit_game(stage->visit)->definition->id : "cabinet");
}

/* The screen has its first tick at once, so that no frame shows it without its widgets. */
static void open_screen(Director *director, Stage *stage, const Screen *screen)
{
    while (screen) {
        director_close(director, stage);
        enter_place(stage, screen->place);
        director->screen = screen;
        director->own = memory_zeroed(screen->size);
        director->ticks = 0;
        ui_reset(stage->ui);
        set_clock(director, stage, 0);
        if (screen->open)
            screen->open(director->own, stage);
        screen = tick_again(director, stage);
    }
    request_art(director, stage);
}

void director_cut(Director *director, Stage *stage, const Screen *next)
{
    director->darkness = 0;
    open_screen(director, stage, next);
}

void director_go(Director *director, Stage *stage, const Screen *next)
{
    const Screen *present = director->screen;
    if (next->place == present->place && (next->is_dialog || present->is_dialog))
        open_screen(director, stage, next);
    else
        director->next = next;
}

void director_tick(Director *director, Stage *stage, const InputFrame *input)
{
    if (director->next) {
        if (++director->darkness >= FADE_TICKS) {
            director->darkness = FADE_TICKS;
            open_screen(director, stage, director->next);
        }
        return;
    }
    if (!director->loading) {
        director->darkness = int_max(director->darkness - 1, 0);
        const Screen *next = tick_screen(director, stage, input);
        /* A press may have turned a page, and no frame should show the old page's widgets. */
        if (!next && ui_acted(stage->ui))
            next = tick_again(director, stage);
        if (next)
            director_go(director, stage, next);
    }
    request_art(director, stage);
}

static void draw_beneath_dialog(const Director *director, const Stage *stage, Canvas *canvas)
{
    const Host *host = director_host(director, stage);
    if (host && host_run(host)->game->definition->view->hidden_when_paused &&
        stage->visit->state != PLAY_STATE_BANKED) {
        dialog_draw_wallpaper(canvas, visit_game(stage->visit)->definition->card, stage->screen);
        return;
    }
    if (host)
        host_draw_resting(host, canvas);
    else
        lobby_draw_scenery(stage, canvas);
    draw_rect(canvas, stage->screen, DIM);
}

void director_draw(const Director *director, Stage stage, Canvas *canvas)
{
    if (director->loading)
        return;
    set_clock(director, &stage, director->next ? 0 : stage.blend);
    float age = (float)director->ticks + stage.blend;
    canvas_push(canvas);
    if (director->screen->is_dialog) {
        float scale =
            float_mix(POP_FROM_SCALE, 1, ease_out_back(tween_progress(age, 0, POP_TICKS)));
        draw_beneath_dialog(director, &stage, canvas);
        canvas_scale(canvas, rect_centre(stage.screen), scale, scale);
        canvas_fade(canvas, tween_progress(age, 0, POP_FADE_TICKS));
    }
    director->screen->draw(director->own, &stage, canvas);
    ui_draw(stage.ui, canvas);
    canvas_pop(canvas);
}

void director_draw_fade(const Director *director, Canvas *canvas)
{
    if (director->darkness > 0)
        draw_rect(canvas, canvas_bounds(canvas),
                  color_faded(COLOR_BLACK, (float)director->darkness / FADE_TICKS));
}

const Screen *director_destination(const Director *director)
{
    return director->next ? director->next : director->screen;
}

bool director_takes_input(const Director *director)
{
    return !director->next && director->darkness == 0 &&
           director->ticks >= director->screen->deaf_ticks;
}

const char *director_screen_name(const Director *director, const Stage *stage)
{
    const Screen *screen = director->screen;
    return screen->present_name ? screen->present_name(director->own, stage) : screen->name;
}

const Host *director_host(const Director *director, const Stage *stage)
{
    if (director->screen->host)
        return director->screen->host(director->own, stage);
    return director->screen->place == PLACE_GAME ? stage->visit->host : NULL;
}

const Ui *director_ui(const Director *director, const Stage *stage)
{
    return director->screen == &play_screen ? host_ui(stage->visit->host) : stage->ui;
}
