#include "base/memory.h"
#include "base/strings.h"
#include "ui/widgets_private.h"

/* How far a finger may slide off a button and still press it. */
#define SLIDE_ALLOWANCE 16.0f

enum {
    /* A contact that has not moved for this long may be a palm. */
    PALM_TICKS = TICKS_FROM_MS(750),
    STEERING_PALM_TICKS = 8 * TICKS_PER_SECOND,
    TOUCH_REPEAT_AFTER = TICKS_FROM_MS(400),
    TOUCH_REPEAT_EVERY = TICKS_FROM_MS(100),
};

Ui *ui_create(Sound *sound)
{
    Ui *ui = memory_zeroed(sizeof *ui);
    ui->sound = sound;
    ui_reset(ui);
    return ui;
}

void ui_destroy(Ui *ui)
{
    free(ui);
}

void ui_reset(Ui *ui)
{
    ui->count = 0;
    ui->focus[0] = '\0';
    ui->grip = (Grip){.contact = NO_CONTACT};
    ui->pulse = (Pulse){0};
    ui->slide = (Slide){0};
    ui->ring = (Rect){0};
}

void ui_begin(Ui *ui, const InputFrame *input)
{
    ui->input = *input;
    ui->count = 0;
    ui->ticks++;
    ui->confirm_unused = input->pressed[BUTTON_A] || input->pressed[BUTTON_START];
    ui->back_unused = input->pressed[BUTTON_B];
    ui->focus_is_fresh = false;
    ui->focus_move.wanted = false;
    ui->pulse.ticks_left = int_max(ui->pulse.ticks_left - 1, 0);
    ui->slide.ticks_left = int_max(ui->slide.ticks_left - 1, 0);
    if (ui->grip.contact == NO_CONTACT)
        return;
    const Contact *contact = &input->contacts[ui->grip.contact];
    if (contact->landed || !(contact->down || contact->lifted))
        ui->grip.contact = NO_CONTACT;
}

void ui_ignore_buttons(Ui *ui)
{
    ui->confirm_unused = ui->back_unused = false;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        ui->input.pressed[button] = ui->input.repeated[button] = false;
}

void ui_end(Ui *ui)
{
    if (!ui_find(ui, ui->grip.id))
        ui->grip.contact = NO_CONTACT;
    ui_settle_focus(ui);
    ui_glide_ring(ui);
    for (int i = 0; i < ui->count; i++)
        ui->widgets[i].report.focused = string_equal(ui->widgets[i].report.id, ui->focus);
}

const Declared *ui_find(const Ui *ui, const char *id)
{
    for (int i = 0; i < ui->count; i++) {
        if (string_equal(ui->widgets[i].report.id, id))
            return &ui->widgets[i];
    }
    return NULL;
}

static Declared *declare(Ui *ui, const Widget *widget)
{
    REQUIRE(ui->count < UI_MAX_WIDGETS);
    Declared *declared = &ui->widgets[ui->count++];
    *declared = (Declared){
        .report = {.rect = widget->rect, .icon = widget->icon, .enabled = !widget->disabled},
        .skin = widget->skin,
        .preferred = widget->preferred,
        .self_dimming = widget->self_dimming,
        .beckons = widget->beckons,
        .turned = widget->turned};
    string_copy(declared->report.id, WIDGET_ID_SIZE, widget->id);
    string_copy(declared->report.label, WIDGET_LABEL_SIZE, widget->label ? widget->label : "");
    return declared;
}

static bool grip_gives_way(const Ui *ui)
{
    if (ui->grip.contact == NO_CONTACT)
        return true;
    const Contact *contact = &ui->input.contacts[ui->grip.contact];
    return !contact->travelled &&
           contact->age >= (ui->grip.steers ? STEERING_PALM_TICKS : PALM_TICKS);
}

/* Whether a playfield is held by something that has never moved, while a finger drags on it. */
static bool is_held_by_a_palm(const Ui *ui, const Declared *declared)
{
    const Contact *contacts = ui->input.contacts;
    if (!declared->steers || ui->grip.contact == NO_CONTACT || !ui->grip.steers ||
        contacts[ui->grip.contact].travelled)
        return false;
    for (const Contact *other = contacts; other < contacts + INPUT_MAX_CONTACTS; other++) {
        if (other->down && other->travelled && rect_contains(declared->report.rect, other->at))
            return true;
    }
    return false;
}

static void take_landing_finger(Ui *ui, const Declared *declared)
{
    /* The finger is adopted a tick later, so that its drag is not measured from the palm. */
    if (is_held_by_a_palm(ui, declared)) {
        ui->grip.contact = NO_CONTACT;
        return;
    }
    if (!grip_gives_way(ui))
        return;
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        const Contact *contact = &ui->input.contacts[i];
        /* A playfield also adopts a moving finger that came down before it was there. */
        bool adopted = declared->steers && ui->grip.contact == NO_CONTACT && contact->down &&
                       contact->travelled;
        if ((contact->landed || adopted) && rect_contains(declared->report.rect, contact->at)) {
            ui->grip = (Grip){.contact = i, .steers = declared->steers, .inside = true};
            string_copy(ui->grip.id, WIDGET_ID_SIZE, declared->report.id);
            if (declared->report.enabled)
                ui_focus(ui, declared->report.id);
            return;
        }
    }
}

Touch ui_touch(const Ui *ui, const char *id)
{
    if (ui->grip.contact == NO_CONTACT || !string_equal(ui->grip.id, id))
        return (Touch){0};
    const Contact *contact = &ui->input.contacts[ui->grip.contact];
    return (Touch){contact->landed, contact->down,   contact->lifted,
                   contact->at,     contact->origin, contact->travelled};
}

static bool take_confirm(Ui *ui, const char *id)
{
    if (!ui->confirm_unused || !string_equal(ui->focus, id))
        return false;
    ui->confirm_unused = false;
    return true;
}

static bool finger_presses(Ui *ui, const Widget *widget)
{
    Touch touch = ui_touch(ui, widget->id);
    if (!touch.held && !touch.lifted)
        return false;
    Rect reach = rect_inset(widget->rect, -SLIDE_ALLOWANCE, -SLIDE_ALLOWANCE);
    ui->grip.inside = rect_contains(reach, touch.at);
    if (!widget->repeats)
        return touch.lifted && ui->grip.inside;
    int32_t age = ui->input.contacts[ui->grip.contact].age;
    bool due = age >= TOUCH_REPEAT_AFTER && age % TOUCH_REPEAT_EVERY == 0;
    return touch.landed || (touch.held && ui->grip.inside && due);
}

static bool stick_presses(Ui *ui, const Widget *widget)
{
    return take_confirm(ui, widget->id) ||
           (widget->repeats && ui->input.repeated[BUTTON_A] && !ui->input.pressed[BUTTON_A] &&
            string_equal(ui->focus, widget->id));
}

static void answer_press(Ui *ui, const Widget *widget)
{
    ui->pulse = (Pulse){.ticks_left = WIDGET_PULSE_TICKS, .refused = widget->disabled};
    string_copy(ui->pulse.id, WIDGET_ID_SIZE, widget->id);
    const char *cue = widget->disabled ? "refuse" : widget->cue ? widget->cue : "tap";
    if (cue[0] != '\0')
        sound_play(ui->sound, cue);
}

bool ui_button(Ui *ui, Widget widget)
{
    take_landing_finger(ui, declare(ui, &widget));
    if (!finger_presses(ui, &widget) && !stick_presses(ui, &widget))
        return false;
    answer_press(ui, &widget);
    return !widget.disabled;
}

AreaInput ui_area(Ui *ui, Widget widget, AreaKind kind)
{
    Declared *declared = declare(ui, &widget);
    declared->is_area = true;
    declared->steers = kind == AREA_STEERS;
    if (widget.disabled)
        return (AreaInput){0};
    take_landing_finger(ui, declared);
    bool focused = string_equal(ui->focus, widget.id);
    return (AreaInput){.touch = ui_touch(ui, widget.id),
                       .focused = focused,
                       .step = focused ? ui_stick_step(ui) : DIRECTION_NONE,
                       .confirmed = take_confirm(ui, widget.id)};
}

bool ui_back(Ui *ui)
{
    bool pressed = ui->back_unused;
    ui->back_unused = false;
    return pressed;
}

bool ui_acted(const Ui *ui)
{
    return ui->pulse.ticks_left == WIDGET_PULSE_TICKS ||
           (ui->input.pressed[BUTTON_B] && !ui->back_unused);
}

const InputFrame *ui_input(const Ui *ui)
{
    return &ui->input;
}

const char *ui_prompt(const Ui *ui, const char *by_touch, const char *by_stick)
{
    return ui->input.method == INPUT_STICK ? by_stick : by_touch;
}

int ui_widget_count(const Ui *ui)
{
    return ui->count;
}

const WidgetReport *ui_widget(const Ui *ui, int index)
{
    REQUIRE(index >= 0 && index < ui->count);
    return &ui->widgets[index].report;
}
