/* Getting into the service menu: by its button, or by held corners and the PIN; and keeping
 * passers-by out of the wizard. */
#include "cabinet/look/dialog.h"
#include "cabinet/look/keypad.h"
#include "cabinet/service/service.h"
#include "cabinet/service/theme.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define CORNER_SIZE 80.0f
#define SLOTS_HEIGHT 50.0f

enum { HOLD_SECONDS = 5, GIVE_UP_SECONDS = 20 };
enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8 };

static const Vec2 PIN_BOX = {440, 464};

static unsigned held_corners(const InputFrame *input, Rect screen)
{
    unsigned corners = 0;
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        Vec2 at = input->contacts[i].at;
        bool left = at.x < CORNER_SIZE;
        bool right = at.x > screen.w - CORNER_SIZE;
        if (!input->contacts[i].down || !(left || right))
            continue;
        if (at.y < CORNER_SIZE)
            corners |= left ? TOP_LEFT : TOP_RIGHT;
        else if (at.y > screen.h - CORNER_SIZE)
            corners |= left ? BOTTOM_LEFT : BOTTOM_RIGHT;
    }
    return corners;
}

static bool corners_are_held(const Stage *stage, const InputFrame *input)
{
    unsigned corners = held_corners(input, stage->screen);
    if (stage->machine->single_touch)
        return corners != 0;
    return ((corners & TOP_LEFT) && (corners & BOTTOM_RIGHT)) ||
           ((corners & TOP_RIGHT) && (corners & BOTTOM_LEFT));
}

bool access_has_timed_out(const Service *service, const Settings *settings)
{
    return service->unattended_ticks > settings->service.idle_seconds * TICKS_PER_SECOND;
}

/* The change stands until the file's value changes. */
void wizard_retire(Service *service)
{
    Error error;
    if (config_settings(service->records->config)->cabinet.setup)
        config_change(service->records->config, "cabinet.setup", "no", &error);
}

/* Whoever finds the wizard open could make a button give credits, or pick the PIN. This acts once
 * in a run, so that a settings file can still ask for the wizard at the next start. */
static void retire_wizard_once_trading(Service *service)
{
    const int64_t *lifetime = service->records->books.lifetime.value;
    if (service->saw_trade || config_is_on_trial(service->records->config))
        return;
    service->saw_trade = lifetime[BOOK_SPENT] || lifetime[BOOK_TICKETS_WON] || lifetime[BOOK_XRP];
    if (service->saw_trade)
        wizard_retire(service);
}

ScreenId access_tick(Service *service, const Stage *stage, const InputFrame *input)
{
    retire_wizard_once_trading(service);
    service->unattended_ticks += !access_has_timed_out(service, stage->settings);
    if (input->pressed[BUTTON_SERVICE]) {
        service->opener = OPENER_BUTTON;
        return SCREEN_SERVICE;
    }
    const ServiceSettings *settings = &stage->settings->service;
    if (!(settings->pin[0] || settings->staff_pin[0]) || !corners_are_held(stage, input)) {
        service->held_ticks = 0;
        return SCREEN_STAY;
    }
    /* Once for each hold, so that something left lying on a corner does not block the games. */
    if (service->held_ticks > HOLD_SECONDS * TICKS_PER_SECOND)
        return SCREEN_STAY;
    return ++service->held_ticks > HOLD_SECONDS * TICKS_PER_SECOND ? SCREEN_PIN : SCREEN_STAY;
}

void access_admit(Service *service)
{
    Records *records = service->records;
    service->unattended_ticks = 0;
    service->staff_is_in = service->opener == OPENER_STAFF;
    if (service->opener == OPENER_STAFF) {
        audit_note(&records->audit, AUDIT_STAFF_MENU, TR_MESSAGE("opened with the staff PIN"));
    } else if (service->opener != OPENER_NONE) {
        audit_note(&records->audit, AUDIT_MENU,
                   service->opener == OPENER_OWNER ? TR_MESSAGE("opened with the owner's PIN")
                                                   : TR_MESSAGE("opened with the service button"));
        guard_forgive(&records->guard, &records->audit);
    }
    service->opener = OPENER_NONE;
}

ScreenId screen_after_service(const Stage *stage)
{
    const Visit *visit = stage->visit;
    const Screen *before = stage->service->interrupted;
    Place place = before ? before->place : PLACE_ATTRACT;
    if (records_refusal(stage->service->records))
        return SCREEN_REFUSAL;
    if (visit_is_mid_play(visit))
        return SCREEN_PAUSE;
    /* The player may be standing by, with a level to retry, a score to name or a draft open. */
    if (place == PLACE_GAME && visit_play(visit)->host && !visit_is_practice(visit))
        return before->id;
    bool in_lobby = place == PLACE_LOBBY &&
                    lineup_offers(stage->lineup, stage->settings, visit_game_index(visit));
    return in_lobby ? SCREEN_LOBBY : SCREEN_TITLE;
}

typedef struct {
    Keypad keypad;
    int32_t quiet_ticks;
} PinEntry;

static int seconds_to_wait(const Stage *stage)
{
    return guard_seconds_to_wait(&stage->service->records->guard);
}

/* If the two are the same, the staff know it, so it opens only their page. */
static Opener opener_of(const ServiceSettings *settings, const char *typed)
{
    if (settings->staff_pin[0] && string_equal(typed, settings->staff_pin))
        return OPENER_STAFF;
    return settings->pin[0] && string_equal(typed, settings->pin) ? OPENER_OWNER : OPENER_NONE;
}

static bool try_pin(PinEntry *entry, const Stage *stage)
{
    Service *service = stage->service;
    if (seconds_to_wait(stage) == 0) {
        service->opener = opener_of(&stage->settings->service, entry->keypad.typed);
        if (service->opener != OPENER_NONE)
            return true;
        guard_count_wrong_pin(&service->records->guard, &service->records->audit);
    }
    entry->keypad.typed[0] = '\0';
    sound_play(stage->sound, "refuse");
    return false;
}

static void open(void *own, const Stage *stage)
{
    (void)stage;
    ((PinEntry *)own)->keypad = (Keypad){KEYPAD_DIGITS, LONGEST_PIN, SHORTEST_PIN, .secret = true};
}

static ScreenId tick(void *own, const Stage *stage)
{
    PinEntry *entry = own;
    Dialog dialog = dialog_lay_out(&SERVICE_THEME, stage->screen, PIN_BOX);
    layout_cut_top(&dialog.body, SLOTS_HEIGHT + DIALOG_GAP);
    sound_music(stage->sound, NULL);
    entry->quiet_ticks = ui_input(stage->ui)->activity ? 0 : entry->quiet_ticks + 1;
    bool done = keypad_tick(&entry->keypad, stage->ui, stage->sound, &SERVICE_THEME, dialog.body);
    bool back = dialog_back_button(stage->ui, &SERVICE_THEME, dialog.left_corner);
    if (done && try_pin(entry, stage))
        return SCREEN_SERVICE;
    bool leave = back || entry->quiet_ticks > GIVE_UP_SECONDS * TICKS_PER_SECOND;
    return leave ? screen_after_service(stage) : SCREEN_STAY;
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const PinEntry *entry = own;
    Dialog dialog = dialog_lay_out(&SERVICE_THEME, stage->screen, PIN_BOX);
    int wait = seconds_to_wait(stage);
    service_draw_backdrop(canvas, stage->screen);
    service_draw_dialog(canvas, &dialog,
                        wait > 0 ? label_format(tr("Wait %d s"), wait).text : tr("Service PIN"));
    keypad_draw_slots(&entry->keypad, canvas, layout_cut_top(&dialog.body, SLOTS_HEIGHT),
                      stage->seconds);
}

const Screen pin_screen = {.id = SCREEN_PIN,
                           .name = "pin",
                           .place = PLACE_OPERATOR,
                           .size = sizeof(PinEntry),
                           .tick = tick,
                           .draw = draw,
                           .open = open};
