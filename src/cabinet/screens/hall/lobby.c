/* Runs the chosen game's own lobby, and starts the play that comes of it. */
#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/match/offer.h"
#include "cabinet/screens/shop/shop.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define INTRO "intro"

static const GameLobby *lobby_of(const Stage *stage)
{
    return visit_game(stage->visit)->definition->lobby;
}

static LobbyScene scene_of(const Stage *stage, float blend)
{
    Visit *visit = stage->visit;
    return (LobbyScene){
        .levels = visit_game(visit)->levels.data,
        .progress = visit_progress(visit),
        .worn = *visit_worn(visit),
        .best_score = (int32_t)scores_best(stage->scores, visit_game_index(visit)),
        .signed_in = profiles_initials(stage->profiles) != NULL,
        .offers_versus = offer_stands(stage, visit_game_index(visit), OPPONENT_PERSON),
        .offers_bots = offer_stands(stage, visit_game_index(visit), OPPONENT_EASY_BOT),
        .workshop = &stage->lobby->workshop,
        .screen = stage->screen,
        .seconds = ((float)stage->lobby->ticks + blend) / TICKS_PER_SECOND,
        .blend = blend,
        .ui = stage->ui,
        .sound = stage->sound,
        .volume = visit_volume(visit),
        .random = visit_random(visit)};
}

/* The level editor's paid time and shelf: this and workshop_answer() bracket the lobby's tick, and
 * act on the visit's Workshop. */
static void workshop_prepare(const Stage *stage)
{
    visit_describe_workshop(stage->visit, &stage->lobby->workshop);
    stage->lobby->workshop.request = WORKSHOP_IDLE;
}

static void save(const Stage *stage, ShelfLevel *level)
{
    ShelfAnswer answer = visit_shelve_level(stage->visit, level);
    if (answer == SHELF_ADDED)
        payments_note_author(stage->payments, level);
    if (answer == SHELF_REFUSED)
        /* Translators: the shelf holds the levels that players have made. */
        toast_show(stage->toast, ART_COMMON_CROSS, tr("The shelf is full"));
    else
        toast_show(stage->toast, ART_COMMON_CHECK, tr("Your level is on the shelf"));
}

static void workshop_answer(const Stage *stage)
{
    Workshop *workshop = &stage->lobby->workshop;
    if (workshop->request == WORKSHOP_WORK && workshop->metered)
        visit_use_editor_tick(stage->visit);
    else if (workshop->request == WORKSHOP_SAVE)
        save(stage, &workshop->level);
    else if (workshop->request == WORKSHOP_BUY_TIME && check_payment(stage) &&
             visit_buy_editor_time(stage->visit))
        sound_play(stage->sound, "confirm");
}

static ScreenId begin_play(const Stage *stage, const GameSetup *setup)
{
    Error error;
    if (!check_payment(stage))
        return SCREEN_STAY;
    if (!visit_begin_play(stage->visit, setup, stage->screen, &error)) {
        refuse_play(stage, &error);
        return SCREEN_STAY;
    }
    if (stage->lobby->workshop.request == WORKSHOP_PLAY)
        visit_count_level_play(stage->visit, stage->lobby->workshop.level.id);
    sound_play(stage->sound, "start");
    return SCREEN_PLAY;
}

static const char *present_name(const void *own, const Stage *stage)
{
    (void)own;
    const GameLobby *lobby = lobby_of(stage);
    return lobby->screen_name ? lobby->screen_name(visit_lobby(stage->visit)) : INTRO;
}

static bool on_intro(const Stage *stage)
{
    return string_equal(present_name(NULL, stage), INTRO);
}

static Rect button_area(const Stage *stage, int index)
{
    const int buttons = 2;
    const float gap = 6;
    Rect room = visit_game(stage->visit)->definition->extras->doors(stage->screen);
    bool stacked = room.h >= (float)buttons * MIN_TARGET;
    return stacked ? layout_row(room, index, buttons, gap)
                   : layout_column(room, index, buttons, gap);
}

static ScreenId offer_tournament_and_shop(const Stage *stage)
{
    ScreenId next = SCREEN_STAY;
    int buttons = 0;
    if (open_round(stage, visit_game_index(stage->visit)) &&
        game_button(stage, "tournament", tr("Tournament"), ART_COMMON_TROPHY,
                    button_area(stage, buttons++)))
        next = SCREEN_TOURNAMENT;
    if (shop_has_goods(stage) &&
        game_button(stage, "shop", tr("Shop"), ART_COMMON_BAG, button_area(stage, buttons)))
        next = SCREEN_SHOP;
    return next;
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    Visit *visit = stage->visit;
    LobbyScene scene = scene_of(stage, 0);
    GameSetup setup = visit_plain_setup(visit);
    sound_music(stage->sound, "menu");
    workshop_prepare(stage);
    checkout_offer_level_tips(stage);
    LobbyChoice choice = lobby_of(stage)->update(visit_lobby(visit), &scene, &setup);
    workshop_answer(stage);
    stage->lobby->ticks++;
    visit_keep_progress(visit);
    ScreenId extra =
        on_intro(stage) ? offer_tournament_and_shop(stage) : checkout_answer_level_tip(stage);
    if (extra)
        return extra;
    if (choice == LOBBY_PLAY)
        return begin_play(stage, &setup);
    if (choice == LOBBY_VERSUS)
        return offer_take(stage, OPPONENT_PERSON);
    if (choice == LOBBY_BOTS)
        return SCREEN_BOTS;
    if (choice == LOBBY_HELP)
        return SCREEN_LOBBY_HELP;
    return choice == LOBBY_LEAVE || ui_back(stage->ui) ? screen_after_game(stage) : SCREEN_STAY;
}

static void draw_scenery(const Stage *stage, Canvas *canvas)
{
    LobbyScene scene = scene_of(stage, 0);
    lobby_of(stage)->draw(visit_lobby(stage->visit), &scene, canvas);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    LobbyScene scene = scene_of(stage, stage->blend);
    lobby_of(stage)->draw(visit_lobby(stage->visit), &scene, canvas);
    if (on_intro(stage))
        draw_price_strip(canvas, stage, visit_game_index(stage->visit));
}

const Screen lobby_screen = {.id = SCREEN_LOBBY,
                             .name = INTRO,
                             .place = PLACE_LOBBY,
                             .patience = PATIENCE_USUAL,
                             .tick = tick,
                             .draw = draw,
                             .scenery = draw_scenery,
                             .present_name = present_name};
