/* Owns one of each part, and runs a tick. */
#include "art/cabinet.h"
#include "base/memory.h"
#include "cabinet/cabinet_private.h"
#include "cabinet/records/service_credits.h"
#include "cabinet/screens/shop/shop.h"
#include "cabinet/time/terms.h"
#include "cabinet/visit/schedule.h"
#include "cabinet/visit/wares.h"
#include "lang/tr.h"

enum { CHIME_TICKS = 2 * TICKS_PER_SECOND };

Cabinet *cabinet_create(const CabinetParts *parts, Error *error)
{
    Cabinet *cabinet = memory_zeroed(sizeof *cabinet);
    Records *records = NULL;
    if (!lineup_load(&cabinet->lineup, parts->catalog))
        error_set(error, "no game can be played: are the data files installed?");
    else if (!(records = records_open(parts->state_dir, parts->config, &payments_extension)))
        error_at(error, parts->state_dir, 0, "another cabinet is using this state directory");
    if (!records) {
        lineup_unload(&cabinet->lineup);
        free(cabinet);
        return NULL;
    }
    records->till.charges_nothing = parts->data_lost;
    if (parts->data_lost)
        store_declare_fleeting(
            records->store,
            TR_MESSAGE("The card's data is damaged beyond repair. Nothing is kept, so play "
                       "is free and no coins are taken. Flash a new card, or wipe this one."));
    else
        store_require_lasting(records->store, parts->scripted);
    cabinet->visit = visit_create(records, &cabinet->lineup, parts->sound, parts->seed);
    world_open(&cabinet->world, &records->scores, parts->state_dir, parts->scripted);
    for (int game = 0; game < parts->catalog.count; game++) {
        scores_set_rules(&records->scores, game, parts->catalog.games[game]->core->rules->version);
        world_set_levels(&cabinet->world, game, cabinet->lineup.games[game].levels.hash);
    }
    cabinet->scripted = parts->scripted;
    if (parts->scripted)
        payments_wait_for_link(records->extra);
    cabinet->records = cabinet->service.records = records;
    cabinet->director =
        (Director){SCREENS, parts->art, &cabinet->attract, .service = &cabinet->service};
    cabinet->speech.attract_turn = &cabinet->attract.turn;
    art_check_all(&cabinet->service.art_faults);
    cabinet->service.missing_letters = parts->missing_letters;
    cabinet->service.venue = venue_create(parts->config, parts->state_dir, parts->scripted);
    cabinet->idle_ui = ui_create(parts->sound);
    cabinet->stage = (Stage){.settings = config_settings(parts->config),
                             .languages = config_schema(parts->config)->languages,
                             .lineup = &cabinet->lineup,
                             .till = &records->till,
                             .scores = &records->scores,
                             .profiles = &records->profiles,
                             .tournaments = &records->tournaments,
                             .payments = records->extra,
                             .world = &cabinet->world,
                             .visit = cabinet->visit,
                             .lobby = &cabinet->lobby,
                             .checkout = &cabinet->checkout,
                             .toast = &cabinet->toast,
                             .speech = &cabinet->speech,
                             .ui = ui_create(parts->sound),
                             .sound = parts->sound,
                             .machine = &cabinet->machine};
    speech_prepare(&cabinet->stage);
    if (records->upkeep.restored)
        toast_show(&cabinet->toast, ART_COMMON_CHECK, tr("Restored. The stick can come out."));
    return cabinet;
}

void cabinet_destroy(Cabinet *cabinet)
{
    if (!cabinet)
        return;
    director_close(&cabinet->director, &cabinet->stage);
    highlight_search_destroy(cabinet->attract.search);
    cabinet->service.copying.called_off = true;
    errand_stop(&cabinet->service.errand);
    venue_destroy(cabinet->service.venue);
    visit_destroy(cabinet->visit);
    world_close(&cabinet->world);
    records_close(cabinet->records);
    ui_destroy(cabinet->stage.ui);
    ui_destroy(cabinet->idle_ui);
    lineup_unload(&cabinet->lineup);
    free(cabinet);
}

static ScreenId first_screen(Cabinet *cabinet)
{
    const Stage *stage = &cabinet->stage;
    cabinet->open_until_us = cabinet->machine.now_us;
    if (records_refusal(cabinet->records))
        return SCREEN_REFUSAL;
    if (visit_find_play(stage->visit, stage->screen))
        return SCREEN_PAUSE;
    /* With the data went the mark that it has been set up, and a passer-by must not do that. */
    if (stage->settings->cabinet.setup && !cabinet->machine.image.data_lost)
        return SCREEN_FIRST_WIZARD;
    return stage->till->terms.open ? SCREEN_TITLE : SCREEN_CLOSED;
}

static bool attract_is_silent(const Cabinet *cabinet)
{
    int every = cabinet->records->till.terms.attract_sound;
    return every == 0 || cabinet->attract.turn % every != 0;
}

static void set_sound_levels(Cabinet *cabinet)
{
    const AudioSettings *audio = &cabinet->stage.settings->audio;
    Place place = director_destination(&cabinet->director)->place;
    /* Neither a player nor a schedule may silence the operator's sound test. */
    Volume volume = {place == PLACE_OPERATOR ? 0 : visit_volume(cabinet->visit)->steps_down};
    int loudest = place == PLACE_OPERATOR ? audio->volume : cabinet->records->till.terms.volume;
    sound_set_levels(cabinet->stage.sound, loudest * volume_percent(volume) / 100,
                     audio->music_volume, audio->mono);
    sound_hush(cabinet->stage.sound,
               place == PLACE_ATTRACT && attract_is_silent(cabinet) && cabinet->loud_ticks == 0);
}

/* Returns whether a coin or a service credit has just become safe to show. */
static bool announce_coins(Cabinet *cabinet)
{
    Till *till = &cabinet->records->till;
    cabinet->loud_ticks = int_max(cabinet->loud_ticks - 1, 0);
    if (till_take_chimes(till) == 0)
        return false;
    /* A coin ends the attract loop, and its toast stays up in the visit's language. */
    Place place = cabinet->director.screen->place;
    speech_suit(&cabinet->stage, place == PLACE_ATTRACT ? PLACE_HALL : place);
    Label credits;
    till_describe_credits(till, credits.text, sizeof credits.text);
    bool free_play = till->terms.pricing.mode == CREDITS_FREE;
    toast_show(&cabinet->toast, ART_COMMON_COIN,
               free_play ? tr("Thank you! Play is free")
                         : label_format(tr("Credits: %s"), credits.text).text);
    speech_suit(&cabinet->stage, place);
    cabinet->loud_ticks = CHIME_TICKS;
    set_sound_levels(cabinet);
    sound_play(cabinet->stage.sound, "coin");
    return true;
}

static bool is_wizard(const Screen *screen)
{
    return screen->id == SCREEN_WIZARD || screen->id == SCREEN_FIRST_WIZARD;
}

static bool must_close(Cabinet *cabinet, const Screen *screen)
{
    /* The grace starts afresh after the service menu, so that an operator can practise at night. */
    if (screen->id == SCREEN_SERVICE || screen->id == SCREEN_WIZARD ||
        cabinet->stage.till->terms.open)
        cabinet->open_until_us = cabinet->machine.now_us;
    bool playing =
        screen->place == PLACE_GAME ||
        (screen->place == PLACE_LOBBY && cabinet->lobby.workshop.request == WORKSHOP_WORK);
    int64_t grace_us = playing ? (int64_t)CLOSING_GRACE_SECONDS * US_PER_SECOND : 0;
    return cabinet->machine.now_us - cabinet->open_until_us > grace_us &&
           screen->place != PLACE_CLOSED && screen->place != PLACE_OPERATOR;
}

static bool practice_is_over(const Cabinet *cabinet, const Screen *screen)
{
    return screen->place == PLACE_GAME && visit_play(cabinet->visit)->kind == PLAY_PRACTICE &&
           visit_is_mid_play(cabinet->visit) &&
           access_has_timed_out(&cabinet->service, cabinet->stage.settings);
}

static bool player_pressed(const InputFrame *input)
{
    bool pressed = input_any_landed(input);
    for (Button button = 0; button <= BUTTON_START; button++)
        pressed |= input->pressed[button];
    return pressed;
}

/* What takes the cabinet to another screen, whatever the present one wants. */
static ScreenId interruption(Cabinet *cabinet, const InputFrame *input, bool coin)
{
    const Screen *screen = director_destination(&cabinet->director);
    ScreenId asked = access_tick(&cabinet->service, &cabinet->stage, input);
    /* Or a look at the PIN pad would start their countdowns again, or stop a rival's match. */
    bool in_match =
        visit_is_match(cabinet->visit) && visit_play(cabinet->visit)->state == PLAY_RUNNING;
    if (asked == SCREEN_PIN &&
        (screen->id == SCREEN_LOST || screen->id == SCREEN_CONTINUE || in_match))
        asked = SCREEN_STAY;
    if (screen->place != PLACE_OPERATOR)
        cabinet->service.interrupted = screen;
    if (asked &&
        (screen->place != PLACE_OPERATOR || (screen->id == SCREEN_PIN && asked != SCREEN_PIN)))
        return asked;
    if (must_close(cabinet, screen))
        return SCREEN_CLOSED;
    if ((screen->id == SCREEN_PAUSE || screen->id == SCREEN_PAUSE_HELP) &&
        visit_is_overdue(cabinet->visit))
        return screen_when_time_is_up(&cabinet->stage);
    if (practice_is_over(cabinet, screen)) {
        toast_show(&cabinet->toast, ART_COMMON_CLOCK, tr("Practice is over"));
        return SCREEN_TITLE;
    }
    bool fully_attracting =
        screen->place == PLACE_ATTRACT && cabinet->director.screen->place == PLACE_ATTRACT;
    if (!(coin || player_pressed(input)) || !fully_attracting)
        return SCREEN_STAY;
    cabinet->loud_ticks = CHIME_TICKS;
    set_sound_levels(cabinet);
    sound_play(cabinet->stage.sound, "whoosh");
    /* With one game there is no menu to offer the languages. */
    if (screen_after_game(&cabinet->stage) != SCREEN_MENU &&
        speech_on_offer(&cabinet->stage)->count > 1)
        return SCREEN_LANGUAGE;
    if (coin || !shows_one_game(cabinet->director.screen))
        return screen_on_arrival(&cabinet->stage);
    visit_choose_game(cabinet->visit, attract_game(&cabinet->stage));
    return SCREEN_LOBBY;
}

static void tick_screens(Cabinet *cabinet, const InputFrame *input)
{
    Director *director = &cabinet->director;
    Stage *stage = &cabinet->stage;
    IdleVerdict verdict = director->next ? IDLE_PRESENT
                                         : idle_tick(&cabinet->idle, stage, director->screen,
                                                     cabinet->idle_ui, input);
    if (verdict == IDLE_PRESENT) {
        director_tick(director, stage, input);
    } else if (verdict == IDLE_GONE) {
        visit_walk_away(stage->visit);
        director_go(director, stage, SCREEN_TITLE);
    } else if (idle_is_asking(&cabinet->idle)) {
        director_hold(director, stage);
    } else if (director->screen->id == SCREEN_PLAY) {
        host_resume(visit_play(stage->visit)->host);
    }
    if (!director->next && director->screen->patience == PATIENCE_ENDLESS)
        cabinet->idle = (IdleWatch){0};
}

/* Not by a pause, which is the player's own choice, nor by the PIN pad, which is anybody's. */
static bool player_is_kept_waiting(const Cabinet *cabinet)
{
    const Screen *screen = cabinet->director.screen;
    return (screen->place == PLACE_OPERATOR && screen->id != SCREEN_PIN) ||
           cabinet->director.loading || cabinet->machine.display_lost;
}

static void tend_art(Cabinet *cabinet)
{
    const Director *director = &cabinet->director;
    Service *service = &cabinet->service;
    art_check_note(&service->art_faults, art_cache_fault(director->art));
    venue_tick(service->venue);
    slideshow_tick(&cabinet->attract.slideshow, service->venue, director->art, director->screen);
}

static void tick_world(Cabinet *cabinet)
{
    int64_t now_us = cabinet->machine.now_us;
    world_tick(&cabinet->world, now_us);
    if (world_wants_faults(&cabinet->world, now_us)) {
        Faults faults = faults_gather(&cabinet->service, &cabinet->stage);
        world_publish_faults(&cabinet->world, &faults, now_us);
    }
}

void cabinet_expect(Cabinet *cabinet, Rect screen)
{
    cabinet->stage.screen = screen;
    director_expect(&cabinet->director, &cabinet->stage, SCREEN_TITLE);
}

static bool is_attended(const Cabinet *cabinet)
{
    if (!cabinet->director.screen)
        return false;
    Place place = director_destination(&cabinet->director)->place;
    return place != PLACE_ATTRACT && place != PLACE_CLOSED;
}

static bool could_start_a_game(const Cabinet *cabinet)
{
    Place place = cabinet->director.screen->place;
    return can_pay_for_a_game(&cabinet->stage) && place != PLACE_OPERATOR &&
           place != PLACE_CLOSED && !visit_is_mid_play(cabinet->visit);
}

/* Adds to what the operator's screens have asked of the machine. */
static void complete_request(Cabinet *cabinet)
{
    const Records *records = cabinet->records;
    MachineRequest *request = &cabinet->service.request;
    request->wants_coins |=
        till_wants_coins(&records->till) && cabinet->director.screen->place != PLACE_CLOSED;
    request->wants_stick |= cabinet->service.errand.phase != ERRAND_NONE;
    request->outputs.start_lamp |= could_start_a_game(cabinet);
    request->outputs.meter = records->meter.on;
    request->outputs.ticket_motor = records->tickets.motor;
    request->asleep &= !meter_is_busy(&records->meter, &cabinet->machine) &&
                       !tickets_are_due(&records->tickets, &cabinet->machine);
}

MachineRequest cabinet_tick(Cabinet *cabinet, const InputFrame *input, const MachineReport *machine,
                            Rect screen)
{
    Stage *stage = &cabinet->stage;
    if (cabinet->director.screen && !player_is_kept_waiting(cabinet))
        visit_pass_time(stage->visit, machine->now_us - cabinet->machine.now_us);
    cabinet->machine = *machine;
    cabinet->service.request = (MachineRequest){0};
    stage->screen = screen;
    visit_note_sticks(stage->visit, machine->sticks);
    cabinet->records->till.attended = is_attended(cabinet);
    records_tick(cabinet->records, machine);
    image_watch(&cabinet->service, machine);
    errand_tick(&cabinet->service.errand, &cabinet->service, records_settled(cabinet->records),
                cabinet->scripted);
    tick_world(cabinet);
    if (!cabinet->director.screen)
        director_cut(&cabinet->director, stage, first_screen(cabinet));
    schedule_tick(cabinet->records, stage->lineup, visit_random(stage->visit));
    wares_dress(stage->visit, stage->payments);
    checkout_give_thanks(stage, cabinet->director.screen);
    if (input->pressed[BUTTON_SERVICE_CREDIT] && !cabinet->records->till.testing &&
        !is_wizard(cabinet->director.screen))
        records_add_service_credit(cabinet->records, GIVEN_BY_BUTTON);

    bool coin = announce_coins(cabinet);
    bool plays_itself = visit_play(cabinet->visit)->host &&
                        host_plays_itself(visit_play(cabinet->visit)->host) &&
                        cabinet->director.screen->id == SCREEN_PLAY;
    if (coin || plays_itself || (machine->display_lost && visit_is_mid_play(cabinet->visit)))
        cabinet->idle = (IdleWatch){0};
    ScreenId next = interruption(cabinet, input, coin);
    if (next)
        director_go(&cabinet->director, stage, next);
    set_sound_levels(cabinet);
    tick_screens(cabinet, input);
    tend_art(cabinet);
    toast_tick(&cabinet->toast);
    cabinet->pointer = input->mouse;
    cabinet->shows_pointer = input->method == INPUT_MOUSE && !machine->desktop &&
                             cabinet->director.screen->place != PLACE_ATTRACT;

    MachineRequest *request = &cabinet->service.request;
    if (request->action == MACHINE_DO_SET_CLOCK)
        watch_setting_of_clock(&cabinet->records->watch, &cabinet->records->audit,
                               request->local_time);
    if (cabinet->scripted)
        records_drain(cabinet->records);
    cabinet->ticks++;
    complete_request(cabinet);
    return *request;
}

bool cabinet_wants_fresh_start(const Cabinet *cabinet)
{
    StickState stick = cabinet->machine.stick.state;
    return cabinet->service.wants_fresh_start && records_settled(cabinet->records) &&
           stick != STICK_OPEN && stick != STICK_BUSY;
}

/* What everybody is shown. With no input, nobody could reach the service menu. */
static const char *public_notice(const Cabinet *cabinet)
{
    const MachineReport *machine = &cabinet->machine;
    Place place = cabinet->director.screen->place;
    if (machine->faults[MACHINE_FAULT_INPUT][0] || place != PLACE_ATTRACT)
        return machine->faults[MACHINE_FAULT_INPUT];
    if (machine->image.data_lost)
        return TR_MESSAGE("The card's data is damaged. Play is free, so please put no coins in.");
    return machine->image.on_trial ? TR_MESSAGE("Checking an update. One moment, please.") : "";
}

void cabinet_draw(const Cabinet *cabinet, Canvas *canvas, float blend)
{
    Stage stage = cabinet->stage;
    stage.blend = idle_is_asking(&cabinet->idle) ? 0 : blend;
    director_draw(&cabinet->director, stage, canvas);
    idle_draw(&cabinet->idle, cabinet->idle_ui, canvas);
    director_draw_fade(&cabinet->director, &stage, canvas);
    toast_draw_notice(canvas, tr_message(public_notice(cabinet)).text);
    toast_draw(&cabinet->toast, canvas);
    if (cabinet->shows_pointer) {
        Pose pointer = pose_at(cabinet->pointer, 1);
        pointer.pivot = vec2(0, 0);
        draw_posed(canvas, ART_COMMON_POINTER, pointer);
    }
}

bool cabinet_has_stored(const Cabinet *cabinet)
{
    return store_health(cabinet->records->store) == STORE_WORKING &&
           records_settled(cabinet->records);
}
