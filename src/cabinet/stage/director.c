#include "cabinet/stage/director.h"

#include "base/hash.h"
#include "base/memory.h"
#include "cabinet/look/curtain.h"
#include "cabinet/look/dialog.h"
#include "cabinet/stage/speech.h"
#include "gfx/canvas_host.h"

#define DIM RGBA(0x140A22, 0xB0)
/* This far into a fade or the curtain, a late letter is hard to see. */
#define OUT_OF_SIGHT 0.65f

enum { FADE_TICKS = 9, NEW_LETTERS_A_FRAME = 24 };

/* Seconds as a float would grow coarse on a screen that stays for days. */
enum { CLOCK_WRAP_TICKS = 3600 * TICKS_PER_SECOND };

static const Screen *find(const Director *director, ScreenId id)
{
    const Screen *const *screen = director->screens;
    while (*screen && (*screen)->id != id)
        screen++;
    REQUIRE(*screen != NULL);
    return *screen;
}

static void set_clock(const Director *director, Stage *stage, float blend)
{
    stage->ticks = director->ticks;
    stage->blend = blend;
    stage->seconds = ((float)(director->ticks % CLOCK_WRAP_TICKS) + blend) / TICKS_PER_SECOND;
}

static void list_art(const Director *director, const Stage *stage, ArtList *list)
{
    const Host *host = director_host(director, stage);
    Place place = director->screen->place;
    list->count = 0;
    art_list_add(list, "cabinet", "common");
    if (host)
        art_list_add_game(list, host_run(host)->game, host_atlases(host));
    if (place == PLACE_LOBBY) {
        const Game *game = visit_game(stage->visit);
        art_list_add_card(list, game);
        art_list_add_game(list, game,
                          lobby_atlases(game->definition->lobby, visit_lobby(stage->visit)));
    }
    if (place == PLACE_HALL || place == PLACE_OPERATOR || place == PLACE_CLOSED)
        art_list_add(list, "cabinet", "dialog");
    if (place == PLACE_OPERATOR)
        art_list_add(list, "cabinet", "service");
    if (director->screen->art && !director->screen->is_dialog)
        director->screen->art(director->own, stage, list);
}

/* What nothing waits for: a dialog's trimmings arrive while it pops up. */
static void list_trimmings(const Director *director, const Stage *stage, ArtList *list)
{
    const Screen *screen = director->screen;
    if (screen->is_dialog || director->interrupted)
        art_list_add(list, "cabinet", "dialog");
    if (screen->is_dialog && screen->art)
        screen->art(director->own, stage, list);
    if (screen->place == PLACE_ATTRACT || director->curtained)
        art_list_add(list, "cabinet", "attract");
}

static uint64_t hash_art(const ArtList *list)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < list->count; i++)
        hash = hash_string(hash, list->names[i]);
    return hash;
}

static void want_art(const Director *director, const ArtList *list)
{
    const char *names[ART_LIST_SIZE] = {0};
    for (int i = 0; i < list->count; i++)
        names[i] = list->names[i];
    art_cache_want(director->art, names, list->count);
}

void director_expect(const Director *director, Stage *stage, ScreenId first)
{
    Director expecting = {.art = director->art, .screen = find(director, first)};
    ArtList list;
    list_art(&expecting, stage, &list);
    list_trimmings(&expecting, stage, &list);
    want_art(&expecting, &list);
}

static int change_ticks(const Director *director)
{
    return director->curtained ? CURTAIN_TICKS : FADE_TICKS;
}

/* Whenever it needs other art, the screen waits out of sight until that has been decoded. */
static void request_art(Director *director, Stage *stage)
{
    ArtList list;
    list_art(director, stage, &list);
    uint64_t needed = hash_art(&list);
    list_trimmings(director, stage, &list);
    uint64_t wanted = hash_art(&list);
    director->loading |= needed != director->needed_art;
    if (wanted != director->wanted_art)
        want_art(director, &list);
    director->needed_art = needed;
    director->wanted_art = wanted;
    director->loading &= !art_cache_ready(director->art);
    if (director->loading)
        director->darkness = change_ticks(director);
}

static void swap_buttons(InputFrame *input, Button one, Button other)
{
    bool *const rows[] = {input->held, input->pressed, input->repeated};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        bool first = rows[i][one];
        rows[i][one] = rows[i][other];
        rows[i][other] = first;
    }
}

/* A dialog's focus moves the way that the stick is pushed, from either end of a table. */
static InputFrame as_the_screen_lies(const Screen *screen, const Stage *stage, InputFrame input)
{
    const Host *host = visit_play(stage->visit)->host;
    const MatchScene *match = host && screen->is_dialog ? host_match(host) : NULL;
    if (match && match->sides[input.stick].turned) {
        swap_buttons(&input, BUTTON_UP, BUTTON_DOWN);
        swap_buttons(&input, BUTTON_LEFT, BUTTON_RIGHT);
    }
    return input;
}

static ScreenId tick_screen(Director *director, Stage *stage, const InputFrame *input)
{
    const Screen *screen = director->screen;
    InputFrame heard = director_takes_input(director) ? as_the_screen_lies(screen, stage, *input)
                                                      : (InputFrame){.method = input->method};
    if (stage->machine->no_touch)
        heard.method = INPUT_STICK;
    /* A game's logo and its mascot fill the rest of its lobby. */
    stage->toast->at_foot = screen->id == SCREEN_LOBBY;
    set_clock(director, stage, 0);
    speech_suit(stage, screen->place);
    if (screen->is_dialog && screen->place == PLACE_GAME)
        host_rest(visit_play(stage->visit)->host, stage->screen);
    ui_begin(stage->ui, &heard);
    ScreenId next = screen->tick(director->own, stage);
    ui_end(stage->ui);
    director->ticks = int_min(director->ticks + 1, INT32_MAX - 1);
    return next;
}

/* A second tick within one, in which nothing happens. */
static ScreenId tick_again(Director *director, const Stage *stage)
{
    MachineReport quiet = *stage->machine;
    Stage same = *stage;
    quiet.coin_edge_count = quiet.raw_switch_count = quiet.raw_touch_count = 0;
    same.machine = &quiet;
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
        visit_end(stage->visit);
    else if (place == PLACE_HALL || place == PLACE_LOBBY)
        visit_leave_play(stage->visit);
    if (place != PLACE_LOBBY && place != PLACE_OPERATOR)
        stage->lobby->ticks = 0;
    bool in_game = place == PLACE_LOBBY || place == PLACE_GAME;
    sound_use_bank(stage->sound, in_game ? visit_game(stage->visit)->core->id : "cabinet");
}

/* The screen has its first tick at once, so that no frame shows it without its widgets. */
static void open_screen(Director *director, Stage *stage, ScreenId id)
{
    while (id != SCREEN_STAY) {
        const Screen *screen = find(director, id);
        bool operators = screen->place == PLACE_OPERATOR || screen->place == PLACE_CLOSED;
        director_close(director, stage);
        enter_place(stage, screen->place);
        speech_suit(stage, screen->place);
        stage->attract = screen->place == PLACE_ATTRACT ? director->attract : NULL;
        stage->service = operators ? director->service : NULL;
        director->screen = screen;
        director->own = memory_zeroed(screen->size);
        director->ticks = 0;
        ui_reset(stage->ui);
        set_clock(director, stage, 0);
        if (screen->open)
            screen->open(director->own, stage);
        id = tick_again(director, stage);
    }
    request_art(director, stage);
}

void director_cut(Director *director, Stage *stage, ScreenId next)
{
    director->darkness = 0;
    director->curtained = false;
    open_screen(director, stage, next);
}

void director_go(Director *director, Stage *stage, ScreenId id)
{
    const Screen *present = director->screen, *next = find(director, id);
    if (director->darkness == 0)
        director->curtained = present->place == PLACE_ATTRACT && next->place == PLACE_ATTRACT;
    if (next->place == present->place && (next->is_dialog || present->is_dialog))
        open_screen(director, stage, id);
    else
        director->next = next;
}

void director_tick(Director *director, Stage *stage, const InputFrame *input)
{
    director->interrupted = false;
    if (director->next) {
        if (++director->darkness >= change_ticks(director)) {
            director->darkness = change_ticks(director);
            open_screen(director, stage, director->next->id);
        }
        return;
    }
    if (!director->loading) {
        director->darkness = int_max(director->darkness - 1, 0);
        director->curtained &= director->darkness > 0;
        ScreenId next = tick_screen(director, stage, input);
        /* A press may have turned a page, and no frame should show the old page's widgets. */
        if (!next && ui_acted(stage->ui))
            next = tick_again(director, stage);
        if (next)
            director_go(director, stage, next);
    }
    request_art(director, stage);
}

void director_hold(Director *director, Stage *stage)
{
    director->interrupted = true;
    request_art(director, stage);
}

/* Neither a game against the clock nor a match is to be studied while it stands still. */
static bool hides_game(const Director *director, const Stage *stage)
{
    const Host *host = director_host(director, stage);
    return host && (host_view(host)->hidden_when_paused || host_match(host)) &&
           visit_play(stage->visit)->state != PLAY_BANKED;
}

static void draw_beneath_dialog(const Director *director, const Stage *stage, Canvas *canvas)
{
    const Host *host = director_host(director, stage);
    if (hides_game(director, stage)) {
        dialog_draw_wallpaper(canvas, visit_game(stage->visit)->definition->card, stage->screen);
        return;
    }
    if (host)
        host_draw_resting(host, canvas);
    else
        find(director, SCREEN_LOBBY)->scenery(stage, canvas);
    draw_rect(canvas, stage->screen, DIM);
}

static float hidden_share(const Director *director)
{
    return (float)director->darkness / (float)change_ticks(director);
}

void director_draw(const Director *director, Stage stage, Canvas *canvas)
{
    if (director->loading)
        return;
    set_clock(director, &stage, director->next ? 0 : stage.blend);
    if (director->interrupted && director->screen->id == SCREEN_PLAY &&
        hides_game(director, &stage)) {
        draw_beneath_dialog(director, &stage, canvas);
        return;
    }
    if (director->screen->is_dialog) {
        draw_beneath_dialog(director, &stage, canvas);
        dialog_push_pop(canvas, stage.screen, stage.seconds);
    } else {
        canvas_push(canvas);
    }
    if (hidden_share(director) > OUT_OF_SIGHT)
        canvas_ration_letters(canvas, NEW_LETTERS_A_FRAME);
    director->screen->draw(director->own, &stage, canvas);
    ui_draw(stage.ui, canvas);
    canvas_ration_letters(canvas, CANVAS_ALL_LETTERS);
    canvas_pop(canvas);
}

void director_draw_fade(const Director *director, const Stage *stage, Canvas *canvas)
{
    float hidden = hidden_share(director);
    if (director->darkness == 0)
        return;
    if (director->curtained && !stage->settings->cabinet.reduce_flashing)
        curtain_draw(canvas, stage->screen, hidden);
    else
        draw_rect(canvas, stage->screen, color_faded(COLOR_BLACK, hidden));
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
    return director->screen->place == PLACE_GAME ? visit_play(stage->visit)->host : NULL;
}

const Ui *director_ui(const Director *director, const Stage *stage)
{
    return director->screen->id == SCREEN_PLAY ? host_ui(visit_play(stage->visit)->host)
                                               : stage->ui;
}
