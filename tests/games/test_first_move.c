/* Every game shows a newcomer its first move, without words. */
#include "testing.h"

#include "art/cabinet.h"
#include "base/files.h"
#include "games/catalog.h"
#include "games/host_art.h"
#include "gfx/canvas_host.h"

enum { PATIENT_TICKS = 10 * TICKS_PER_SECOND, TICKS_PER_LOOK = 20 };

static bool has_drawn(const Canvas *canvas, const ArtCache *art, SpriteId id)
{
    const LoadedSprite *loaded = art_cache_find(art, id);
    const DrawList *list = canvas_list(canvas);
    for (const DrawItem *item = list->items; item < list->items + list->count; item++) {
        for (int level = 0; level < loaded->sprite->level_count; level++) {
            const SpriteCut *cut = &loaded->sprite->levels[level];
            if (item->page == &loaded->pages[cut->page] && box_contains(cut->kept, item->source))
                return true;
        }
    }
    return false;
}

/* Whether the game draws that sprite while it waits for a first move. */
static bool shows(const GameDefinition *definition, InputMethod method, bool as_demo, SpriteId id)
{
    Path data = path_data_dir();
    Viewport viewport = viewport_make(800, 480, 0, 0);
    Rect screen = {0, 0, viewport.size.x, viewport.size.y};
    Error error;
    Game game;
    assert_true(game_load(&game, definition, &(Problems){0}));
    HostParts parts = {sound_open(data.text), &(Volume){0}, &(uint32_t){0}, .demo = as_demo};
    sound_use_bank(parts.sound, game.core->id);
    ArtCache *art = art_cache_create(data.text, 1, LOAD_AT_ONCE);
    Canvas *canvas = canvas_create(art, data.text, &error);
    Host *host = host_create(&game, &parts, screen);
    assert_true(host_start(host, &(GameSetup){.seed = 1, .level = 1}, &error));

    bool shown = false;
    for (int tick = 1; tick <= PATIENT_TICKS && !shown; tick++) {
        host_tick(host, &(InputFrame){.method = method}, screen);
        if (tick % TICKS_PER_LOOK != 0)
            continue;
        load_host_art(art, host);
        canvas_begin(canvas, &viewport);
        host_draw(host, canvas, 0);
        shown = has_drawn(canvas, art, id);
    }
    host_destroy(host);
    canvas_destroy(canvas);
    art_cache_destroy(art);
    sound_close(parts.sound);
    game_unload(&game);
    return shown;
}

static void assert_each_game(InputMethod method, bool as_demo, SpriteId id, bool expected)
{
    GameCatalog catalog = catalog_games();
    for (int i = 0; i < catalog.count; i++) {
        if (shows(catalog.games[i], method, as_demo, id) != expected)
            fail_msg("in %s", catalog.games[i]->core->id);
    }
}

static void a_hand_shows_it_to_a_finger(void **state)
{
    (void)state;
    assert_each_game(INPUT_TOUCH, false, ART_COMMON_FINGER, true);
}

static void a_control_panel_shows_it_to_a_stick(void **state)
{
    (void)state;
    assert_each_game(INPUT_STICK, false, ART_COMMON_DECK, true);
}

static void a_demo_has_no_hand(void **state)
{
    (void)state;
    assert_each_game(INPUT_TOUCH, true, ART_COMMON_FINGER, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_shows_it_to_a_finger),
        cmocka_unit_test(a_control_panel_shows_it_to_a_stick),
        cmocka_unit_test(a_demo_has_no_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
