/* The wizard's steps for the wiring: each button and coin, and chords that send a coin. */
#include <strings.h>

#include "art/cabinet.h"
#include "cabinet/service/form.h"
#include "cabinet/service/wizard_step.h"
#include "config/value.h"
#include "ui/layout.h"

#define ICON_SIZE 96.0f

enum { SKIP_SECONDS = 10, CHORD_SECONDS = 10, WARNING_SECONDS = 15 };

static const struct {
    const char *setting, *request;
    SpriteId icon;
} ROLES[] = {
    {"buttons.up", "Push the stick up", ART_COMMON_STICK},
    {"buttons.down", "Push the stick down", ART_COMMON_STICK},
    {"buttons.left", "Push the stick left", ART_COMMON_STICK},
    {"buttons.right", "Push the stick right", ART_COMMON_STICK},
    {"buttons.a", "Press A, which selects", ART_COMMON_BUTTON_A},
    {"buttons.b", "Press B, which cancels", ART_COMMON_BUTTON_B},
    {"buttons.start", "Press Start", ART_COMMON_PLAY},
    {"buttons.service", "Press the service button", ART_COMMON_LOCK},
    {"buttons.service_credit", "Press service credit", ART_COMMON_LOCK},
    {"buttons.coin1", "Drop a coin in slot 1", ART_COMMON_COIN},
    {"buttons.coin2", "Drop a coin in slot 2", ART_COMMON_COIN},
};

typedef struct {
    int role;
    int32_t ticks;
    RawSwitch chosen[COUNT_OF(ROLES)]; /* An empty code was skipped. */
} Wiring;

static bool is_taken(const Wiring *wiring, const RawSwitch *edge)
{
    for (int role = 0; role < wiring->role; role++) {
        if (string_equal(wiring->chosen[role].code, edge->code) &&
            string_equal(wiring->chosen[role].port, edge->port))
            return true;
    }
    return false;
}

/* A port is named only to tell two identical encoders apart, so that one alone can be moved. */
static Label binding_of(const Wiring *wiring, int role)
{
    const RawSwitch *chosen = &wiring->chosen[role];
    for (int other = 0; chosen->code[0] != '\0' && other < COUNT_OF(ROLES); other++) {
        if (other != role && string_equal(wiring->chosen[other].code, chosen->code))
            return label_format("%s@%s", chosen->code, chosen->port);
    }
    return label_format("%s", chosen->code);
}

static bool belongs_to_another(const Wiring *wiring, int role, const char *item)
{
    for (int other = 0; other < COUNT_OF(ROLES); other++) {
        if (other != role && strcasecmp(wiring->chosen[other].code, item) == 0)
            return true;
    }
    return false;
}

/* The role keeps its other switches, such as a keyboard's, unless they now mean something else. */
static void bind_role(const Wiring *wiring, const Stage *stage, int role)
{
    char before[SETTINGS_TEXT_SIZE], after[SETTINGS_TEXT_SIZE] = "", item[SETTINGS_TEXT_SIZE];
    Label binding = binding_of(wiring, role);
    bool listed = binding.text[0] == '\0';
    config_value(stage->records->config, ROLES[role].setting, before, sizeof before);
    for (const char *cursor = before; value_next_item(&cursor, ",", item, sizeof item);) {
        if (belongs_to_another(wiring, role, item) || string_equal(item, "none"))
            continue;
        listed |= strcasecmp(item, binding.text) == 0;
        value_append(after, sizeof after, ", ", item);
    }
    if (!listed)
        value_append(after, sizeof after, ", ", binding.text);
    if (after[0] == '\0')
        string_copy(after, sizeof after, "none");
    if (!string_equal(after, before))
        form_change(stage, ROLES[role].setting, after);
}

static bool take_switch(Wiring *wiring, const Stage *stage)
{
    for (int i = 0; i < stage->machine->raw_switch_count; i++) {
        const RawSwitch *edge = &stage->machine->raw_switches[i];
        if (edge->closed && !is_taken(wiring, edge)) {
            wiring->chosen[wiring->role] = *edge;
            sound_play(stage->sound, "letter");
            return true;
        }
    }
    return false;
}

static bool tick_switches(void *own, const Stage *stage, const WizardLayout *layout,
                          WizardWords *words)
{
    Wiring *wiring = own;
    int left = wizard_count_down(&wiring->ticks, SKIP_SECONDS);
    wizard_say(words, ROLES[wiring->role].request,
               label_format("If this cabinet has none, skip it, or wait %d s.", left).text);
    bool skipped = wizard_button(stage, layout, "Skip") || left == 0;
    if (!take_switch(wiring, stage) && !skipped)
        return false;
    wiring->ticks = 0;
    if (wiring->role + 1 < COUNT_OF(ROLES)) {
        wiring->role++;
        return false;
    }
    for (int role = 0; role < COUNT_OF(ROLES); role++)
        bind_role(wiring, stage, role);
    return true;
}

static void draw_switches(const void *own, const Stage *stage, const WizardLayout *layout,
                          Canvas *canvas)
{
    (void)stage;
    draw_sprite_fit(canvas, ROLES[((const Wiring *)own)->role].icon,
                    layout_centred(layout->body, ICON_SIZE, ICON_SIZE));
}

const WizardStep switches_step = {sizeof(Wiring), tick_switches, draw_switches,
                                  .tests_buttons = true};

typedef struct {
    int32_t ticks;
    bool sent_coin;
} Chords;

static bool tick_chords(void *own, const Stage *stage, const WizardLayout *layout,
                        WizardWords *words)
{
    Chords *chords = own;
    /* The last coin of the step before may still be pulsing at first. */
    for (int i = 0; i < stage->machine->coin_edge_count; i++) {
        if (stage->machine->coin_edges[i].kind == COIN_EDGE_CLOSED &&
            chords->ticks > TICKS_PER_SECOND && !chords->sent_coin) {
            *chords = (Chords){.sent_coin = true};
            sound_play(stage->sound, "warning");
        }
    }
    int left =
        wizard_count_down(&chords->ticks, chords->sent_coin ? WARNING_SECONDS : CHORD_SECONDS);
    if (chords->sent_coin)
        wizard_say(words, "Those buttons send a coin!",
                   "Players could play for nothing. Turn off the encoder's shift functions with "
                   "its maker's "
                   "tool, or wire the coin switch to another input.");
    else
        wizard_say(
            words, "Try buttons together",
            label_format("Hold Start and press each other button in turn. Drop no coins. (%d s)",
                         left)
                .text);
    return wizard_button(stage, layout, "Next") || left == 0;
}

static void draw_chords(const void *own, const Stage *stage, const WizardLayout *layout,
                        Canvas *canvas)
{
    (void)stage;
    draw_sprite_fit(canvas,
                    ((const Chords *)own)->sent_coin ? ART_COMMON_WARNING : ART_COMMON_BUTTON_A,
                    layout_centred(layout->body, ICON_SIZE, ICON_SIZE));
}

const WizardStep chord_step = {sizeof(Chords), tick_chords, draw_chords, .tests_buttons = true};
