/* The wizard's steps for the wiring: each button and coin, and chords that send a coin.
 * No switch that a player can reach is left to give credits or to open the service menu. */
#include <string.h>
#include <strings.h>

#include "art/cabinet.h"
#include "cabinet/look/dialog.h"
#include "cabinet/service/form.h"
#include "cabinet/service/theme.h"
#include "cabinet/service/wizard/step.h"
#include "config/value.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define ICON_SIZE 96.0f

enum { SKIP_SECONDS = 10, CHORD_SECONDS = 10, REFUSAL_SECONDS = 30 };
enum { HOLD_TICKS = TICKS_PER_SECOND, PULSE_GAP_TICKS = TICKS_PER_SECOND / 2 };

/* Roles from FIRST_LOCKED on belong behind the coin door. */
enum { FIRST_LOCKED = ROLE_SERVICE };

static const struct {
    const char *request;
    SpriteId icon;
} QUESTIONS[ROLE_COUNT] = {
    /* Translators: in these, the stick is the joystick. About 28 letters. */
    {TR("Push the stick up"), ART_COMMON_STICK},
    {TR("Push the stick down"), ART_COMMON_STICK},
    {TR("Push the stick left"), ART_COMMON_STICK},
    {TR("Push the stick right"), ART_COMMON_STICK},
    {TR("Press A, which selects"), ART_COMMON_BUTTON_A},
    {TR("Press B, which cancels"), ART_COMMON_BUTTON_B},
    {TR("Press Start"), ART_COMMON_PLAY},
    {TR("Push the second stick up"), ART_COMMON_STICK},
    {TR("Push the second stick down"), ART_COMMON_STICK},
    {TR("Push the second stick left"), ART_COMMON_STICK},
    {TR("Push the second stick right"), ART_COMMON_STICK},
    {TR("Press player 2's A"), ART_COMMON_BUTTON_A},
    {TR("Press player 2's B"), ART_COMMON_BUTTON_B},
    {TR("Press player 2's Start"), ART_COMMON_PLAY},
    {TR("Press the service button"), ART_COMMON_LOCK},
    {TR("Press service credit"), ART_COMMON_LOCK},
    {TR("Drop a coin in slot 1"), ART_COMMON_COIN},
    {TR("Drop a coin in slot 2"), ART_COMMON_COIN},
    {TR("Pay at input 3"), ART_COMMON_COIN},
    {TR("Pay at input 4"), ART_COMMON_COIN},
    {TR("Pay at input 5"), ART_COMMON_COIN},
    {TR("Pay at input 6"), ART_COMMON_COIN},
    /* Translators: through the ticket dispenser, by hand. */
    {TR("Pull a ticket through"), ART_SERVICE_TAG},
};

typedef struct {
    int32_t ticks;
    const char *objection; /* To the last switch that was offered, or NULL. */
    RawSwitch held;        /* A coin's switch that is on offer as a button, or has no code. */
} Question;

typedef struct {
    int role;
    Question question;
    RawSwitch chosen[ROLE_COUNT]; /* An empty code was skipped. */
} Wiring;

static Label setting_of(int role)
{
    return label_format("buttons.%s", ROLE_NAMES[role]);
}

static bool has_role(const RawSwitch *edge, int role)
{
    return edge->roles & 1U << role;
}

static bool is_same_switch(const RawSwitch *first, const RawSwitch *second)
{
    return string_equal(first->code, second->code) && string_equal(first->port, second->port);
}

static bool is_taken(const Wiring *wiring, const RawSwitch *edge)
{
    for (int role = 0; role < wiring->role; role++) {
        if (is_same_switch(&wiring->chosen[role], edge))
            return true;
    }
    return false;
}

/* A button that was skipped keeps its switches, so they too are within a player's reach. */
static bool is_a_players(const Wiring *wiring, const RawSwitch *edge)
{
    for (int role = 0; role < FIRST_LOCKED; role++) {
        const RawSwitch *chosen = &wiring->chosen[role];
        if (chosen->code[0] != '\0' ? is_same_switch(chosen, edge) : has_role(edge, role))
            return true;
    }
    return false;
}

/* A port is named only to tell two identical encoders apart, so that one alone can be moved. */
static bool needs_port(const Wiring *wiring, int role)
{
    const RawSwitch *chosen = &wiring->chosen[role];
    for (int other = 0; other < ROLE_COUNT; other++) {
        if (other != role && string_equal(wiring->chosen[other].code, chosen->code))
            return true;
    }
    return chosen->second && role < FIRST_LOCKED;
}

/* A second identical encoder that is wired like the first needs no bindings of its own. */
static void forget_copies(Wiring *wiring)
{
    for (int role = ROLE_UP; role <= ROLE_START; role++) {
        const RawSwitch *first = &wiring->chosen[role];
        RawSwitch *second = &wiring->chosen[role + STICK_BUTTONS];
        bool is_copy = second->second && !first->second && string_equal(first->code, second->code);
        /* One that is a coin or another button now may be bound so by its port. */
        if (is_copy && (second->roles & ~(1U << (role + STICK_BUTTONS))) == 0)
            *second = (RawSwitch){0};
    }
}

/* Whether an item in the role's list means that switch, which it may give by name or by number. */
static bool item_means(const char *item, int role, const RawSwitch *edge)
{
    size_t length = strcspn(item, " @");
    Label name = label_format("%.*s", (int)length, item);
    bool names_device = item[length] != '\0';
    if (names_device && !has_role(edge, role))
        return false;
    return strcasecmp(name.text, edge->code) == 0 ||
           (edge->number != 0 && string_equal(name.text, label_format("%d", edge->number).text));
}

/* Takes a switch out of the role's list. If it is about to be bound `by_port`, which hides a
 * player's items that name no device, those stay, to serve should the encoders be moved. */
static void unbind(const Stage *stage, int role, const RawSwitch *edge, bool by_port)
{
    char before[SETTINGS_TEXT_SIZE], after[SETTINGS_TEXT_SIZE] = "", item[SETTINGS_TEXT_SIZE];
    bool found = false;
    config_value(stage->service->records->config, setting_of(role).text, before, sizeof before);
    for (const char *cursor = before; value_next_item(&cursor, ",", item, sizeof item);) {
        bool stays = by_port && role < FIRST_LOCKED && !strchr(item, '@');
        if (!stays && item_means(item, role, edge))
            found = true;
        else
            value_append(after, sizeof after, ", ", item);
    }
    /* It is there under some other name, and a locked role must not keep it. */
    bool hidden = !found && role >= FIRST_LOCKED && has_role(edge, role);
    if (found || hidden)
        form_change(stage, setting_of(role).text, hidden || after[0] == '\0' ? "none" : after);
}

/* A button keeps its other switches, such as a keyboard's. A coin slot keeps only the one that a
 * coin was seen to close, since an encoder's chord may send any other. */
static void bind(const Stage *stage, int role, const char *binding)
{
    char before[SETTINGS_TEXT_SIZE], after[SETTINGS_TEXT_SIZE] = "", item[SETTINGS_TEXT_SIZE];
    bool listed = false;
    config_value(stage->service->records->config, setting_of(role).text, before, sizeof before);
    for (const char *cursor = before; value_next_item(&cursor, ",", item, sizeof item);) {
        bool same = strcasecmp(item, binding) == 0;
        listed |= same;
        if (same || (role < ROLE_COIN1 && !string_equal(item, "none")))
            value_append(after, sizeof after, ", ", item);
    }
    if (!listed)
        value_append(after, sizeof after, ", ", binding);
    if (!string_equal(after, before))
        form_change(stage, setting_of(role).text, after);
}

static void bind_chosen(const Wiring *wiring, const Stage *stage)
{
    for (int role = 0; role < ROLE_COUNT; role++) {
        for (int other = 0; other < ROLE_COUNT; other++) {
            if (other != role && wiring->chosen[other].code[0] != '\0')
                unbind(stage, role, &wiring->chosen[other], needs_port(wiring, other));
        }
        const RawSwitch *chosen = &wiring->chosen[role];
        if (chosen->code[0] != '\0' && needs_port(wiring, role))
            bind(stage, role, label_format("%s@%s", chosen->code, chosen->port).text);
        else if (chosen->code[0] != '\0')
            bind(stage, role, chosen->code);
    }
}

/* The switch that answers the present question, or NULL. */
static const RawSwitch *find_answer(Wiring *wiring, const Stage *stage)
{
    Question *question = &wiring->question;
    for (int i = 0; i < stage->machine->raw_switch_count; i++) {
        const RawSwitch *edge = &stage->machine->raw_switches[i];
        if (!edge->closed) {
            if (is_same_switch(edge, &question->held))
                question->held = (RawSwitch){0};
        } else if (wiring->role >= FIRST_LOCKED && is_a_players(wiring, edge)) {
            *question =
                (Question){.objection = tr("That switch is a player's button, so it cannot "
                                           "be this too. Use an input behind the coin door.")};
            sound_play(stage->sound, "refuse");
        } else if (is_taken(wiring, edge) ||
                   (wiring->role < ROLE_TICKET_NOTCH && edge->roles == 1U << ROLE_TICKET_NOTCH)) {
            continue;
        } else if (wiring->role < ROLE_COIN1 && wizard_is_coin(edge) &&
                   !has_role(edge, wiring->role)) {
            *question = (Question){
                .objection =
                    tr("That counts as a coin. If it is this button, hold it for a second."),
                .held = *edge};
        } else {
            return edge;
        }
    }
    bool was_held = question->held.code[0] != '\0' && question->ticks >= HOLD_TICKS;
    return was_held ? &question->held : NULL;
}

/* Whoever skips the start of the second stick, or a slot after the first, has no more of those. */
static int next_role(int role, bool answered, const Settings *settings)
{
    int next = role + 1;
    if (!answered && role == ROLE_P2_UP)
        next = ROLE_P2_START + 1;
    else if (!answered && role >= ROLE_COIN2 && role < ROLE_TICKET_NOTCH)
        next = ROLE_TICKET_NOTCH;
    return next == ROLE_TICKET_NOTCH && !settings->outputs.ticket_motor[0] ? ROLE_COUNT : next;
}

static bool tick_switches(void *own, const Stage *stage, const WizardLayout *layout,
                          WizardWords *words)
{
    Wiring *wiring = own;
    Question *question = &wiring->question;
    const RawSwitch *answer = find_answer(wiring, stage);
    int left = wizard_count_down(&question->ticks, SKIP_SECONDS);
    wizard_say(
        words, tr(QUESTIONS[wiring->role].request),
        question->objection
            ? question->objection
            : label_format(tr("If this cabinet has none, skip it, or wait %d s."), left).text);
    bool skipped = wizard_button(stage, layout, tr("Skip")) || left == 0;
    if (!answer && !skipped)
        return false;
    if (answer) {
        wiring->chosen[wiring->role] = *answer;
        sound_play(stage->sound, "letter");
    }
    *question = (Question){0};
    int next = next_role(wiring->role, answer != NULL, stage->settings);
    if (next == ROLE_COUNT) {
        if (wiring->chosen[ROLE_P2_UP].code[0] != '\0')
            form_change(stage, "buttons.sticks", "2");
        forget_copies(wiring);
        bind_chosen(wiring, stage);
        return true;
    }
    wiring->role = next;
    /* The chords' step ends this. */
    till_test_coins(&stage->service->records->till, wiring->role >= ROLE_COIN1);
    return false;
}

static void draw_switches(const void *own, const Stage *stage, const WizardLayout *layout,
                          Canvas *canvas)
{
    (void)stage;
    draw_sprite_fit(canvas, QUESTIONS[((const Wiring *)own)->role].icon,
                    layout_centred(layout->body, ICON_SIZE, ICON_SIZE));
}

const WizardStep switches_step = {sizeof(Wiring), tick_switches, draw_switches,
                                  .tests_buttons = true};

typedef struct {
    int32_t ticks, ticks_since_pulse;
    bool listening; /* The last coin of the step before has stopped pulsing. */
    int count;
    RawSwitch reached[MACHINE_MAX_EDGES]; /* Locked switches that the buttons have closed. */
} Chords;

static void note_reached(Chords *chords, const Stage *stage, const RawSwitch *edge)
{
    for (int i = 0; i < chords->count; i++) {
        if (is_same_switch(&chords->reached[i], edge))
            return;
    }
    if (chords->count < COUNT_OF(chords->reached))
        chords->reached[chords->count++] = *edge;
    sound_play(stage->sound, "warning");
}

/* An I-PAC sends nothing for the buttons of a chord, so any locked switch counts, even alone. */
static void watch_chords(Chords *chords, const Stage *stage)
{
    bool was_listening = chords->listening;
    for (int i = 0; i < stage->machine->raw_switch_count; i++) {
        const RawSwitch *edge = &stage->machine->raw_switches[i];
        if (!edge->closed || has_role(edge, ROLE_TICKET_NOTCH))
            continue;
        chords->ticks = 0;
        if (wizard_is_coin(edge) && !chords->listening) {
            chords->ticks_since_pulse = 0;
            continue;
        }
        chords->listening = true;
        if (edge->roles >> FIRST_LOCKED != 0)
            note_reached(chords, stage, edge);
    }
    chords->listening |= ++chords->ticks_since_pulse > PULSE_GAP_TICKS;
    if (chords->listening && !was_listening) {
        till_test_coins(&stage->service->records->till, false);
        till_test_coins(&stage->service->records->till, true);
    }
}

static void refuse_reached(const Chords *chords, const Stage *stage)
{
    for (int i = 0; i < chords->count; i++) {
        for (int role = FIRST_LOCKED; role < ROLE_COUNT; role++)
            unbind(stage, role, &chords->reached[i], false);
    }
}

/* Returns whether the operator has read it. Only they can tell a chord from a coin that fell. */
static bool tick_refusal(Chords *chords, const Stage *stage, const WizardLayout *layout,
                         WizardWords *words)
{
    bool coin = wizard_is_coin(&chords->reached[0]);
    char advice[sizeof words->advice];
    string_format(advice, sizeof advice,
                  tr("So %s will be ignored. Wire that switch to another input, or turn off the "
                     "encoder's shift key with its maker's tool. Then run this wizard again."),
                  chords->reached[0].code);
    wizard_say(words, coin ? tr("Those buttons send a coin!") : tr("That is a service switch!"),
               advice);
    Rect room = layout->body;
    Rect rect = layout_centred(dialog_cut_button(&room), layout->button.w, layout->button.h);
    /* Translators: a chord is several buttons pressed together. */
    if (ui_button(stage->ui,
                  (Widget){"retry", coin ? tr("That was a real coin") : tr("That was no chord"),
                           rect, &SERVICE_THEME.secondary, .icon = ART_COMMON_RETRY})) {
        till_book_test_coins(&stage->service->records->till);
        *chords = (Chords){.listening = true};
    }
    return wizard_button(stage, layout, tr("Next")) ||
           wizard_count_down(&chords->ticks, REFUSAL_SECONDS) == 0;
}

static bool tick_chords(void *own, const Stage *stage, const WizardLayout *layout,
                        WizardWords *words)
{
    Chords *chords = own;
    bool over;
    watch_chords(chords, stage);
    if (chords->count > 0) {
        over = tick_refusal(chords, stage, layout, words);
    } else {
        int left = wizard_count_down(&chords->ticks, CHORD_SECONDS);
        wizard_say(
            words, tr("Try buttons together"),
            label_format(
                tr("Hold Start and press each other button in turn. Drop no coins. (%d s)"), left)
                .text);
        over = wizard_button(stage, layout, tr("Next")) || left == 0;
    }
    if (over) {
        refuse_reached(chords, stage);
        till_test_coins(&stage->service->records->till, false);
    }
    return over;
}

static void draw_chords(const void *own, const Stage *stage, const WizardLayout *layout,
                        Canvas *canvas)
{
    (void)stage;
    bool refused = ((const Chords *)own)->count > 0;
    Rect room = layout->body;
    if (refused)
        dialog_cut_button(&room);
    draw_sprite_fit(canvas, refused ? ART_COMMON_WARNING : ART_COMMON_BUTTON_A,
                    layout_centred(room, ICON_SIZE, ICON_SIZE));
}

const WizardStep chord_step = {sizeof(Chords), tick_chords, draw_chords, .tests_buttons = true};
