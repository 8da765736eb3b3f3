/* Pages of settings, and the list of what was changed on them. Settings that could leave the
 * operator unable to see or touch are not here: the wizard tries those, and reverts. Scripts find a
 * row by its sheet, so new rows go last. */
#include "art/cabinet.h"
#include "cabinet/records/service_credits.h"
#include "cabinet/service/menu/page.h"
#include "config/value.h"
#include "lang/tr.h"

static void tick_inputs(void *own, const Stage *stage, Form *form)
{
    (void)own, (void)stage;
    for (int slot = 1; slot <= SETTINGS_COIN_SLOTS; slot++) {
        form_setting(form, label_format("credits.coin%d", slot).text, NULL);
        form_setting(form, label_format("credits.coin%d_kind", slot).text, NULL);
    }
}

static const Page inputs_page = {"inputs", TR_IN("a page of the service menu", "Inputs"),
                                 ART_COMMON_COIN, .tick = tick_inputs};

static void tick_pricing(void *own, const Stage *stage, Form *form)
{
    (void)own;
    Till *till = &stage->service->records->till;
    Label credits;
    /* The currency stands before the amounts, since a change to it resets them. */
    form_settings(form, (const char *[]){"credits.mode", "credits.currency", "credits.price",
                                         "credits.coin1", "credits.coin2", "credits.bonus",
                                         "credits.minutes_per_credit", "credits.max", NULL});
    for (int game = 0; game < stage->lineup->count; game++) {
        const GameDefinition *definition = stage->lineup->games[game].definition;
        form_setting(form, label_format("game.%s.credits", definition->core->id).text,
                     label_format(tr("Credits for %s"), definition->core->name).text);
    }
    till_describe_credits(till, credits.text, sizeof credits.text);
    if (form_button(form, "credit.add", tr("Service credit"), tr_in("a short button", "Add one")))
        records_add_service_credit(stage->service->records, GIVEN_BY_OWNER);
    if (form_risky(form, "credit.clear", label_format(tr("Credits held: %s"), credits.text).text,
                   tr_in("a short button", "Clear"),
                   tr("Take away every credit that is waiting to be played?")))
        records_clear_credits(stage->service->records, CONFIG_MENU_ORIGIN);
    form_setting(form, "credits.expire_hours", NULL);
    page_link(form, &inputs_page, tr("Coins, notes, cards and tokens"));
    page_link(form, &schedules_page, tr("Happy hours and free times"));
    page_link(form, &outputs_page, tr("Tickets, meter and start lamp"));
}

const Page pricing_page = {"pricing", TR_IN("a page of the service menu", "Pricing"),
                           ART_SERVICE_TAG, .tick = tick_pricing};

/* The others keep their order, and one that is switched on comes last. */
static void toggle_game(const Stage *stage, int game)
{
    const GameList *enabled = &stage->settings->cabinet.games;
    char ids[SETTINGS_TEXT_SIZE] = "";
    for (int i = 0; i < enabled->count; i++) {
        if (enabled->index[i] != game)
            value_append(ids, sizeof ids, ", ", stage->lineup->games[enabled->index[i]].core->id);
    }
    if (!game_list_has(enabled, game))
        value_append(ids, sizeof ids, ", ", stage->lineup->games[game].core->id);
    if (ids[0] == '\0')
        toast_show(stage->toast, ART_COMMON_CROSS, tr("One game must stay on"));
    else
        form_change(stage, "cabinet.games", ids);
}

static void tick_games(void *own, const Stage *stage, Form *form)
{
    (void)own;
    for (int game = 0; game < stage->lineup->count; game++) {
        const GameDefinition *definition = stage->lineup->games[game].definition;
        if (form_stepper(form, label_format("game.%s", definition->core->id).text,
                         definition->core->name,
                         game_list_has(&stage->settings->cabinet.games, game)
                             ? tr_in("a game is offered", "On")
                             : tr_in("a game is not offered", "Off")))
            toggle_game(stage, game);
    }
    form_settings(form, (const char *[]){"cabinet.versus", NULL});
}

const Page games_page = {"games", TR_IN("a page of the service menu", "Games"), ART_COMMON_STICK,
                         .tick = tick_games};

static void tick_sound(void *own, const Stage *stage, Form *form)
{
    (void)own;
    form_settings(form, (const char *[]){"audio.volume", "audio.music_volume", "audio.mono",
                                         "attract.sound", NULL});
    if (form_button(form, "test.left", tr("Left speaker"), tr_in("a test tone", "Play")))
        sound_play(stage->sound, "test_left");
    if (form_button(form, "test.right", tr("Right speaker"), tr_in("a test tone", "Play")))
        sound_play(stage->sound, "test_right");
}

const Page sound_page = {"sound", TR_IN("a page of the service menu", "Sound"), ART_COMMON_VOLUME,
                         .tick = tick_sound};

static void tick_display(void *own, const Stage *stage, Form *form)
{
    (void)own, (void)stage;
    form_settings(form, (const char *[]){"display.brightness", "display.margin", "display.table",
                                         "display.when_closed", "cabinet.reduce_flashing", NULL});
    form_note(form, ART_SERVICE_WAND,
              tr("The set-up wizard turns the picture and aligns touch with it."));
}

const Page display_page = {"display", TR_IN("a page of the service menu", "Display"),
                           ART_SERVICE_MONITOR, .tick = tick_display};

static void tick_cabinet(void *own, const Stage *stage, Form *form)
{
    (void)own, (void)stage;
    form_settings(form,
                  (const char *[]){"cabinet.name", "cabinet.footer", "attract.message",
                                   "cabinet.idle_seconds", "scores.names", "scores.profiles",
                                   "scores.blocked_words", "service.pin", "service.idle_seconds",
                                   "scores.tournaments", "cabinet.turn_minutes", NULL});
    wifi_page_link(form);
    page_link(form, &venue_page, tr("Logo, colour and slides"));
    form_settings(form, (const char *[]){"service.staff_pin", "service.staff_credits", NULL});
    page_link(form, &language_page, tr("The venue's language, and the players'"));
}

const Page cabinet_page = {"cabinet", TR_IN("a page of the service menu", "Cabinet"),
                           ART_SERVICE_CABINET, .tick = tick_cabinet};

/* It records that the wizard need not open by itself again, which a reset must not undo. */
static bool is_bookkeeping(const ConfigChange *change)
{
    return string_equal(change->name, "cabinet.setup");
}

/* At one stroke, or each pricing on the way would count as the last good one. */
static void undo_all(const Stage *stage)
{
    Config *config = stage->service->records->config;
    const ConfigChange *changes;
    ConfigChange kept = {0};
    for (int i = config_changes(config, &changes) - 1; i >= 0; i--) {
        if (is_bookkeeping(&changes[i]))
            kept = changes[i];
    }
    config_undo_change(config, NULL);
    if (kept.name[0])
        form_change(stage, kept.name, kept.value);
}

static void list_changes(const Stage *stage, Form *form)
{
    enum { SHOWN_SIZE = 41 };
    Config *config = stage->service->records->config;
    const ConfigChange *changes;
    int count = config_changes(config, &changes);
    if (count == 0 || (count == 1 && is_bookkeeping(changes))) {
        form_note(form, ART_COMMON_CHECK,
                  tr("Nothing has been changed here: the settings files apply as they are."));
        return;
    }
    bool reset = form_risky(
        form, "reset", tr("Every change made here"), tr_in("a short button", "Reset all"),
        tr("Go back to the settings files for everything, the wizard's results too?"));
    Label undone = {""};
    for (int i = 0; i < count; i++) {
        char value[SHOWN_SIZE];
        string_copy(value, sizeof value, form_shown_value(changes[i].name, changes[i].value));
        if (!is_bookkeeping(&changes[i]) &&
            form_risky(
                form, label_format("undo.%s", changes[i].name).text,
                /* Translators: a setting's name and value, as a file has them. */
                label_format(tr("%s = %s"), changes[i].name, value).text,
                tr_in("a short button", "Undo"),
                label_format(tr("Go back to the settings files for %s?"), changes[i].name).text))
            undone = label_format("%s", changes[i].name);
    }
    if (reset)
        undo_all(stage);
    else if (undone.text[0] != '\0')
        config_undo_change(config, undone.text);
}

static void tick_changes(void *own, const Stage *stage, Form *form)
{
    (void)own;
    list_changes(stage, form);
    page_link(form, &audit_page, tr("Who did what, and when"));
}

const Page changes_page = {"changes", TR_IN("a page of the service menu", "Changes"),
                           ART_SERVICE_SLIDERS, .tick = tick_changes};
