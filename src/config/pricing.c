#include "config/pricing.h"

#include <string.h>

#include "base/strings.h"
#include "config/currency.h"
#include "config/schedules.h"
#include "config/types.h"
#include "config/value.h"

#define LAST_GOOD "last good pricing"
#define LINE_END "|"

/* Each value that the presets and files give a setting, in order, with a mark for its line's end.
 */
static Label written(const Layers *layers, int index)
{
    Label all = {""};
    for (int i = 0; i < layers->statements.count; i++) {
        const Statement *statement = &layers->statements.list[i];
        if (statement->setting != index || statement->kind != STATEMENT_VALUE ||
            statement->layer > LAYER_FILE)
            continue;
        value_append(all.text, sizeof all.text, "", statement->text);
        value_append(all.text, sizeof all.text, "", statement->unended ? "" : LINE_END);
    }
    return all;
}

/* What has gone from the end of what the files said, or NULL if they say something new. */
static const char *lost_text(const Layers *layers, int index)
{
    Label now = written(layers, index);
    const char *before = layers->memory.written[index].text;
    return string_after(before, now.text);
}

bool pricing_is_withdrawn(const Layers *layers, int index)
{
    const char *lost = lost_text(layers, index);
    return lost && *lost && !string_equal(lost, LINE_END);
}

bool pricing_is_as_written(const Layers *layers, int index)
{
    const char *lost = lost_text(layers, index);
    return lost && !*lost && layers->memory.written[index].text[0];
}

bool pricing_is_rewritten(const Layers *layers, int index)
{
    return !lost_text(layers, index) && layers->memory.written[index].text[0];
}

static bool seems_cut_short(const Layers *layers, int index, Origin origin)
{
    Label now = written(layers, index);
    size_t length = strlen(now.text);
    return origin.line > 0 && (length == 0 || now.text[length - 1] != *LINE_END) &&
           *lost_text(layers, index) != *LINE_END;
}

bool pricing_is_cut_short(const Layers *layers, int index, Origin origin)
{
    return pricing_is_withdrawn(layers, index) && seems_cut_short(layers, index, origin);
}

void pricing_renumber(Layers *layers, const ConfigSchema *before)
{
    Label old[SETTINGS_MAX];
    memcpy(old, layers->memory.written, sizeof old);
    for (int i = 0; i < setting_count(layers->schema); i++) {
        if (setting_schedule(layers->schema, i) < 0)
            continue;
        int was = setting_find(before, setting_at(layers->schema, i).name);
        layers->memory.written[i] = was < 0 ? label_format("%s", "") : old[was];
    }
}

static int mode_index(const Layers *layers)
{
    return setting_find(layers->schema, "credits.mode");
}

/* Also if the service menu had made it free for a while, above files that charged. */
static bool used_to_charge(const Layers *layers)
{
    const char *modes = layers->memory.written[mode_index(layers)].text;
    Label last = {""};
    for (Label next = {""}; value_next_item(&modes, LINE_END, next.text, sizeof next.text);)
        last = next;
    return layers->memory.has_pricing &&
           (layers->memory.pricing.mode == CREDITS_COIN || strcasestr(last.text, "coin") != NULL);
}

static bool hints_at_money(const Layers *layers, const Resolution *resolution)
{
    for (int i = 0; i < setting_count(layers->schema); i++) {
        Setting setting = setting_at(layers->schema, i);
        Origin origin = resolution->origins[i];
        bool makes_a_game_free = !string_equal(setting.section, "credits") &&
                                 resolution->settings.game[setting.game].credits == 0;
        if (setting_is_about_money(&setting) && (origin.place || origin.spoilt) &&
            !makes_a_game_free)
            return true;
    }
    return false;
}

static bool differs(const Layers *layers, const Setting *setting, const Settings *a,
                    const Settings *b)
{
    if (setting->spec->type == &TYPE_CURRENCY)
        return !currency_same(a->credits.pricing.currency, b->credits.pricing.currency);
    char first[SETTING_VALUE_SIZE];
    char second[SETTING_VALUE_SIZE];
    setting_format(layers->schema, setting, a, first, sizeof first);
    setting_format(layers->schema, setting, b, second, sizeof second);
    return !string_equal(first, second);
}

/* Whole lines may go if that costs the operator nothing, as when a promotion ends. */
static bool is_no_loss(const Setting *setting, Origin origin, const Settings *now,
                       const Settings *last)
{
    if (setting->spec->type == &TYPE_BONUS)
        return true;
    if (string_equal(setting->name, "credits.price"))
        return origin.place && now->credits.pricing.price > last->credits.pricing.price;
    return string_equal(setting->spec->key, "credits") &&
           now->game[setting->game].credits > last->game[setting->game].credits;
}

static bool has_gone_missing(const Layers *layers, const Resolution *resolution,
                             const Settings *last, int index)
{
    const Settings *now = &resolution->settings;
    Setting setting = setting_at(layers->schema, index);
    Origin origin = resolution->origins[index];
    if (!layers->memory.has_pricing)
        return layers->memory.hinted && index == mode_index(layers) && !origin.place;
    if (origin.layer > LAYER_FILE)
        return false;
    if (index == mode_index(layers))
        return now->credits.pricing.mode == CREDITS_FREE &&
               (used_to_charge(layers) ||
                (!origin.place && timetable_charges(&layers->memory.timetable))) &&
               (!origin.place || pricing_is_withdrawn(layers, index));
    bool new_currency =
        !currency_same(now->credits.pricing.currency, last->credits.pricing.currency);
    if (!pricing_is_withdrawn(layers, index) || !differs(layers, &setting, now, last) ||
        (new_currency && setting_is_amount(&setting)))
        return false;
    return seems_cut_short(layers, index, origin) || !is_no_loss(&setting, origin, now, last);
}

static void report_missing(const Layers *layers, Resolution *resolution, int index)
{
    Setting setting = setting_at(layers->schema, index);
    Origin origin = resolution->origins[index];
    if (!layers->memory.has_pricing)
        problems_add(&resolution->problems, "settings", 0,
                     "they spoke of money before and no longer do; set 'mode' in [credits] to "
                     "free or coin");
    else if (pricing_is_cut_short(layers, index, origin))
        problems_add(&resolution->problems, origin.place, origin.line,
                     "the file seems cut short, so the last pricing stays; if this %s is meant, "
                     "press Enter after it",
                     setting.spec->key);
    else
        problems_add(&resolution->problems, "settings", 0,
                     "'%s' has gone from [%s], so the last pricing stays; put its file back, or "
                     "set it again",
                     setting.spec->key, setting.section);
}

static Settings with_last_good_pricing(const Layers *layers, const Settings *settings)
{
    Settings last = *settings;
    last.credits.pricing = layers->memory.pricing;
    last.timetable = layers->memory.timetable;
    for (int game = 0; game < layers->schema->game_count; game++) {
        if (layers->memory.game_credits[game] >= 0)
            last.game[game].credits = layers->memory.game_credits[game];
    }
    return last;
}

static void hold(const Layers *layers, Resolution *resolution, const Settings *last)
{
    for (int i = 0; i < setting_count(layers->schema); i++) {
        Setting setting = setting_at(layers->schema, i);
        Origin *origin = &resolution->origins[i];
        if (setting_is_pricing(&setting) &&
            (origin->spoilt || differs(layers, &setting, &resolution->settings, last)))
            *origin = (Origin){.place = LAST_GOOD, .spoilt = true};
    }
    resolution->settings = *last;
}

/* A bad schedule holds all of the pricing, but does not lock the service menu out of the rest. */
static bool follow_menu(const Layers *layers, Resolution *resolution, const Settings *last)
{
    Settings *now = &resolution->settings;
    for (int i = 0; i < setting_count(layers->schema); i++) {
        Setting setting = setting_at(layers->schema, i);
        if (setting_is_pricing(&setting) && resolution->origins[i].layer == LAYER_MENU &&
            differs(layers, &setting, now, last)) {
            if (currency_same(now->credits.pricing.currency, last->credits.pricing.currency))
                now->timetable = last->timetable;
            return true;
        }
    }
    return false;
}

void pricing_settle(const Layers *layers, Resolution *resolution)
{
    CreditSettings *credits = &resolution->settings.credits;
    Origin *mode = &resolution->origins[mode_index(layers)];
    bool mode_is_lost = !mode->place && pricing_is_withdrawn(layers, mode_index(layers));
    ScheduleVerdict schedules = schedules_settle(layers, resolution);
    if (!mode->place && (schedules.speak_of_money || hints_at_money(layers, resolution))) {
        credits->pricing.mode = CREDITS_COIN;
        mode->place = "implied by the other settings for credits";
    }
    Settings last = with_last_good_pricing(layers, &resolution->settings);
    bool mistaken = false;
    bool amended = false; /* some amount is newly written */
    bool priced = false;  /* the files still give some of it */
    int missing = -1;
    for (int i = setting_count(layers->schema) - 1; i >= 0; i--) {
        Setting setting = setting_at(layers->schema, i);
        if (!setting_is_pricing(&setting))
            continue;
        mistaken |= resolution->origins[i].spoilt;
        amended |= i != mode_index(layers) && !lost_text(layers, i);
        priced |= i != mode_index(layers) && written(layers, i).text[0];
        if (has_gone_missing(layers, resolution, &last, i)) {
            resolution->origins[i].spoilt = true;
            missing = i;
        }
    }
    resolution->pricing_is_good = !mistaken && !schedules.mistaken && missing < 0 && mode->place;
    resolution->is_plainly_free =
        credits->pricing.mode == CREDITS_FREE && mode->place && !mode->spoilt;
    if (!mistaken && missing < 0 &&
        (!schedules.mistaken || !mode->place ||
         (layers->memory.has_pricing && follow_menu(layers, resolution, &last))))
        return;
    if (!mistaken && missing >= 0 && (!resolution->is_plainly_free || amended))
        report_missing(layers, resolution, missing);
    if (layers->memory.has_pricing) {
        /* What is left of a free cabinet's file may hint at money, but asks for none. */
        bool wrecked = mode_is_lost && missing >= 0 && !priced;
        bool plainly_coin = credits->pricing.mode == CREDITS_COIN && !mode->spoilt && !wrecked;
        bool charges = plainly_coin || (used_to_charge(layers) && !resolution->is_plainly_free);
        last.credits.pricing.mode = charges ? CREDITS_COIN : CREDITS_FREE;
        hold(layers, resolution, &last);
    } else if (!resolution->is_plainly_free) {
        credits->pricing.mode = CREDITS_COIN;
        credits->out_of_order = true;
    }
}

void pricing_remember(Layers *layers, const Resolution *resolution)
{
    PricingMemory *memory = &layers->memory;
    const Settings *settings = &resolution->settings;
    /* A file that cannot be read may turn out to have said nothing of money. */
    memory->hinted |= settings->credits.out_of_order &&
                      (!layers->statements.lost_a_file ||
                       resolution->origins[mode_index(layers)].layer > LAYER_DEFAULT);
    if (!resolution->pricing_is_good &&
        !(resolution->is_plainly_free && layers->memory.has_pricing))
        return;
    for (int i = 0; i < setting_count(layers->schema); i++) {
        Setting setting = setting_at(layers->schema, i);
        bool good = resolution->pricing_is_good || i == mode_index(layers);
        /* The loss still counts when the change that hides it is undone. */
        bool hidden_loss =
            resolution->origins[i].layer > LAYER_FILE && pricing_is_withdrawn(layers, i);
        bool remembered = setting_is_pricing(&setting) || setting_schedule(layers->schema, i) >= 0;
        if (remembered && good && !hidden_loss)
            memory->written[i] = written(layers, i);
    }
    memory->pricing = settings->credits.pricing;
    memory->timetable = settings->timetable;
    for (int game = 0; game < layers->schema->game_count; game++)
        memory->game_credits[game] = settings->game[game].credits;
    memory->has_pricing = true;
}
