/* The set-up wizard. Its changes apply at once, on trial, and are stored only when confirmed. */
#include "art/cabinet.h"
#include "base/memory.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/keypad.h"
#include "cabinet/look/look.h"
#include "cabinet/service/form.h"
#include "cabinet/service/theme.h"
#include "cabinet/service/wizard/step.h"
#include "lang/tr.h"
#include "ui/layout.h"

/* Keeps the words clear of the touch targets in the corners. */
#define WIDE_SIDE_MARGIN 130.0f
#define TALL_TOP_MARGIN 130.0f
#define WORDS_HEIGHT 140.0f
#define HEADING_HEIGHT 46.0f
#define PROGRESS_HEIGHT 5.0f
#define AHEAD_OPACITY 0.25f
#define HEADING_SIZE 34.0f
#define ADVICE_SIZE 20.0f
#define BUTTON_WIDTH 400.0f
#define SLOTS_HEIGHT 44.0f
#define MAX_HEIGHT 800.0f

enum { GIVE_UP_SECONDS = 90, CONFIRM_SECONDS = 30 };
enum { TONE_TICKS = 3 * TICKS_PER_SECOND / 2 };

typedef struct {
    int32_t ticks;
    Form form;
} Tone;

static bool tick_tone(void *own, const Stage *stage, const WizardLayout *layout, WizardWords *words)
{
    Tone *tone = own;
    const char *fault = stage->machine->faults[MACHINE_FAULT_SOUND];
    bool left = tone->ticks / TONE_TICKS % 2 == 0;
    if (tone->ticks++ % TONE_TICKS == 0)
        sound_play(stage->sound, left ? "test_left" : "test_right");
    wizard_say(words, tr("Can you hear a tone?"),
               fault[0] != '\0' ? tr_message(fault).text
               : left           ? tr("It is on the left.")
                                : tr("It is on the right."));
    form_begin(&tone->form, stage, layout->body);
    int step = form_stepper(&tone->form, "volume", tr("Volume"),
                            label_format(tr("%d%%"), stage->settings->audio.volume).text);
    if (step != 0)
        config_step(stage->service->records->config, "audio.volume", step);
    return wizard_button(stage, layout, tr("Next"));
}

static void draw_tone(const void *own, const Stage *stage, const WizardLayout *layout,
                      Canvas *canvas)
{
    (void)stage, (void)layout;
    form_draw(&((const Tone *)own)->form, canvas);
}

static const WizardStep tone_step = {sizeof(Tone), tick_tone, .draw = draw_tone};

static bool tick_pin(void *own, const Stage *stage, const WizardLayout *layout, WizardWords *words)
{
    Keypad *keypad = own;
    Rect keys = layout->body;
    keys.h = layout->button.y + layout->button.h - keys.y;
    layout_cut_top(&keys, SLOTS_HEIGHT + DIALOG_GAP);
    keypad->kind = KEYPAD_DIGITS;
    keypad->length = LONGEST_PIN;
    keypad->least = keypad->typed[0] != '\0' ? SHORTEST_PIN : 0;
    wizard_say(
        words, tr("Pick a service PIN"),
        tr("Four to eight digits. It is asked for after you hold two opposite corners for 5 s. "
           "Leave it empty to change nothing."));
    return keypad_tick(keypad, stage->ui, stage->sound, &SERVICE_THEME, keys) &&
           (keypad->typed[0] == '\0' || form_change(stage, "service.pin", keypad->typed));
}

static void draw_pin(const void *own, const Stage *stage, const WizardLayout *layout,
                     Canvas *canvas)
{
    Rect body = layout->body;
    keypad_draw_slots(own, canvas, layout_cut_top(&body, SLOTS_HEIGHT), stage->seconds);
}

static const WizardStep pin_step = {sizeof(Keypad), tick_pin, .draw = draw_pin};

static const WizardStep *const STEPS[] = {&language_step, &upright_step, &targets_step,
                                          &switches_step, &chord_step,   &tone_step,
                                          &pin_step};

typedef struct {
    bool from_menu;
    int step; /* COUNT_OF(STEPS) is the confirmation. */
    void *own;
    WizardWords words;
    int32_t quiet_ticks, confirm_ticks;
    bool kept;
} Wizard;

static WizardLayout lay_out(Rect screen)
{
    WizardLayout layout = {
        .body = layout_centred(rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN), screen.w, MAX_HEIGHT)};
    if (rect_is_tall(screen))
        layout_cut_top(&layout.body, TALL_TOP_MARGIN);
    else
        layout.body = rect_inset(layout.body, WIDE_SIDE_MARGIN, 0);
    layout.words = layout_cut_top(&layout.body, WORDS_HEIGHT);
    layout.button =
        layout_centred(dialog_cut_button(&layout.body), BUTTON_WIDTH, DIALOG_BUTTON_HEIGHT);
    return layout;
}

void wizard_say(WizardWords *words, const char *heading, const char *advice)
{
    words->heading = label_format("%s", heading);
    string_copy(words->advice, sizeof words->advice, advice);
}

bool wizard_button(const Stage *stage, const WizardLayout *layout, const char *label)
{
    return ui_button(stage->ui, (Widget){"next", label, layout->button, &SERVICE_THEME.primary,
                                         ART_COMMON_NEXT, .preferred = true});
}

int wizard_count_down(int32_t *ticks, int seconds)
{
    return int_max(seconds - (*ticks)++ / TICKS_PER_SECOND, 0);
}

static void go_to_step(Wizard *wizard, int step)
{
    free(wizard->own);
    wizard->step = step;
    wizard->own = step < COUNT_OF(STEPS) ? memory_zeroed(STEPS[step]->size) : NULL;
}

/* A wizard that opened by itself may be in anybody's hands, so it replaces no PIN. */
static int step_after(const Wizard *wizard, const Stage *stage)
{
    int next = wizard->step + 1;
    bool keeps_pin = !wizard->from_menu && stage->settings->service.pin[0];
    return next + (keeps_pin && next < COUNT_OF(STEPS) && STEPS[next] == &pin_step);
}

static void open_by_itself(void *own, const Stage *stage)
{
    Config *config = stage->service->records->config;
    Label origin;
    config_origin(config, "cabinet.language", origin.text, sizeof origin.text);
    /* Whoever wrote the language in the settings has answered the first step. */
    bool asks =
        string_equal(origin.text, "default") || string_equal(origin.text, CONFIG_MENU_ORIGIN);
    config_begin_trial(config);
    go_to_step(own, asks ? 0 : 1);
}

static void open_from_menu(void *own, const Stage *stage)
{
    ((Wizard *)own)->from_menu = true;
    open_by_itself(own, stage);
}

static void close(void *own, const Stage *stage)
{
    Wizard *wizard = own;
    free(wizard->own);
    till_test_coins(&stage->service->records->till, false);
    config_end_trial(stage->service->records->config, wizard->kept);
    if (wizard->kept)
        wizard_retire(stage->service);
    toast_show(stage->toast, wizard->kept ? ART_COMMON_CHECK : ART_COMMON_RETRY,
               wizard->kept ? tr("Set-up saved") : tr("Set-up left as it was"));
}

static bool tick_confirmation(Wizard *wizard, const Stage *stage, const WizardLayout *layout)
{
    int left = wizard_count_down(&wizard->confirm_ticks, CONFIRM_SECONDS);
    wizard_say(
        &wizard->words, tr("Keep this set-up?"),
        label_format(tr("If the picture, touch and buttons are right, keep it. Otherwise all "
                        "goes back in %d s."),
                     left)
            .text);
    bool undo = ui_button(
        stage->ui, (Widget){"no", tr("Go back"), layout_column(layout->button, 0, 2, DIALOG_GAP),
                            &SERVICE_THEME.secondary, ART_COMMON_RETRY, .preferred = true});
    wizard->kept =
        ui_button(stage->ui, (Widget){"yes", tr_in("a short button", "Keep"),
                                      layout_column(layout->button, 1, 2, DIALOG_GAP),
                                      &SERVICE_THEME.primary, ART_COMMON_CHECK, .cue = "confirm"});
    return undo || wizard->kept || left == 0;
}

static ScreenId tick(void *own, const Stage *stage)
{
    Wizard *wizard = own;
    WizardLayout layout = lay_out(stage->screen);
    bool busy = stage->machine->raw_switch_count > stage->machine->coin_edge_count ||
                stage->machine->raw_touch_count > 0 || ui_input(stage->ui)->activity;
    wizard->quiet_ticks = busy ? 0 : wizard->quiet_ticks + 1;
    sound_music(stage->sound, NULL);
    if (wizard->quiet_ticks > GIVE_UP_SECONDS * TICKS_PER_SECOND)
        return screen_after_service(stage);
    if (wizard->step == COUNT_OF(STEPS)) {
        if (!tick_confirmation(wizard, stage, &layout))
            return SCREEN_STAY;
        return wizard->from_menu ? SCREEN_SERVICE : screen_after_service(stage);
    }
    if (STEPS[wizard->step]->tests_buttons)
        ui_ignore_buttons(stage->ui);
    if (STEPS[wizard->step]->tick(wizard->own, stage, &layout, &wizard->words)) {
        sound_play(stage->sound, "confirm");
        go_to_step(wizard, step_after(wizard, stage));
        ui_slide_in(stage->ui, layout.words, vec2(1, 0));
    }
    return SCREEN_STAY;
}

/* A mark along the top edge for each step, and one for the confirmation. */
static void draw_progress(Canvas *canvas, Rect screen, int step)
{
    const int count = COUNT_OF(STEPS) + 1;
    Rect edge = layout_cut_top(&screen, PROGRESS_HEIGHT);
    for (int i = 0; i < count; i++)
        draw_rect(canvas, layout_column(edge, i, count, PROGRESS_HEIGHT),
                  i <= step ? SERVICE_AMBER : color_faded(SERVICE_QUIET, AHEAD_OPACITY));
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Wizard *wizard = own;
    WizardLayout layout = lay_out(stage->screen);
    TextStyle heading = service_text(HEADING_SIZE, ALIGN_CENTRE);
    TextStyle advice = dialog_text(&SERVICE_THEME, ADVICE_SIZE, ALIGN_CENTRE);
    Rect words = layout.words;
    advice.color = SERVICE_QUIET;
    service_draw_backdrop(canvas, stage->screen);
    draw_progress(canvas, stage->screen, wizard->step);
    ui_push_slide(stage->ui, canvas);
    draw_text(canvas, &heading, layout_cut_top(&words, HEADING_HEIGHT), wizard->words.heading.text);
    draw_text(canvas, &advice, words, wizard->words.advice);
    canvas_pop(canvas);
    if (wizard->step < COUNT_OF(STEPS) && STEPS[wizard->step]->draw)
        STEPS[wizard->step]->draw(wizard->own, stage, &layout, canvas);
}

const Screen wizard_screen = {.id = SCREEN_WIZARD,
                              .name = "setup",
                              .place = PLACE_OPERATOR,
                              .size = sizeof(Wizard),
                              .tick = tick,
                              .draw = draw,
                              .open = open_from_menu,
                              .close = close};

const Screen first_wizard_screen = {.id = SCREEN_FIRST_WIZARD,
                                    .name = "setup",
                                    .place = PLACE_OPERATOR,
                                    .size = sizeof(Wizard),
                                    .tick = tick,
                                    .draw = draw,
                                    .open = open_by_itself,
                                    .close = close};
