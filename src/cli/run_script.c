#include "cli/run_script.h"

#include <sys/mman.h>

#include "audio/output.h"
#include "base/memory.h"
#include "base/strings.h"
#include "gfx/cpu/painter.h"
#include "platform/display/offscreen.h"
#include "platform/script/stand_in.h"
#include "platform/system/service.h"

enum {
    REST_TICKS = 3,
    SCREEN_CHANGE_TICKS = 10 * TICKS_PER_SECOND, /* far longer than any takes */
    FRAMES_PER_TICK = SOUND_RATE_DEFAULT / TICKS_PER_SECOND,
    SHOT_BYTES_A_PIXEL = 12, /* the painter's two pictures and the file's one */
};

typedef struct {
    Assembly *assembly;
    StandIn machine;
    Painter *painter;
    WavFile *wav;
    bool has_shot;
} Player;

static void record_sound(const Player *player)
{
    int16_t samples[FRAMES_PER_TICK * SOUND_CHANNELS] = {0};
    if (!player->assembly->asleep)
        sound_pull(player->assembly->sound, samples, FRAMES_PER_TICK);
    wav_write(player->wav, samples, FRAMES_PER_TICK);
}

static void pass_ticks(Player *player, int count)
{
    for (int tick = 0; tick < count; tick++) {
        MachineReport report;
        const InputFrame *input = stand_in_read(&player->machine, &report);
        MachineRequest request =
            assembly_tick(player->assembly, input, &report, &player->machine.viewport);
        stand_in_obey(&player->machine, &request);
        if (player->wav)
            record_sound(player);
    }
}

static CabinetStatus status_of(const Player *player)
{
    return cabinet_status(player->assembly->cabinet);
}

/* `goal` is a screen, "settled", or NULL for any screen that takes input. */
static bool has_reached(const Player *player, const char *goal)
{
    CabinetStatus status = status_of(player);
    if (goal && string_equal(goal, "settled"))
        return status.settled && !input_pending(&player->machine.collector);
    return status.takes_input && (!goal || string_equal(goal, status.screen));
}

static bool wait_for(Player *player, const char *goal, int limit, Error *error)
{
    for (int waited = 0; !has_reached(player, goal); waited++) {
        if (waited == limit)
            return error_set(error, "waited %d ticks for %s; the screen is %s", limit,
                             goal ? goal : "a change of screen to end", status_of(player).screen);
        pass_ticks(player, 1);
    }
    return true;
}

static bool touch(Player *player, int finger, TouchPhase phase, Vec2 at, Error *error)
{
    bool down = player->machine.fingers[finger].down;
    if (down == (phase == TOUCH_DOWN))
        return error_set(error, "finger %d is %s down", finger, down ? "already" : "not");
    stand_in_touch(&player->machine, finger, phase, at);
    pass_ticks(player, 1);
    return true;
}

static bool tap(Player *player, Vec2 at, Error *error)
{
    int finger = 0;
    while (finger < SCRIPT_FINGERS - 1 && player->machine.fingers[finger].down)
        finger++;
    return touch(player, finger, TOUCH_DOWN, at, error) &&
           touch(player, finger, TOUCH_UP, at, error);
}

static bool click(Player *player, const char *id, Error *error)
{
    const WidgetReport *widget = cabinet_widget(player->assembly->cabinet, id);
    if (!widget)
        return error_set(error, "no widget '%s' on the %s screen", id, status_of(player).screen);
    if (!widget->enabled)
        return error_set(error, "widget '%s' is disabled", id);
    Vec2 centre = viewport_units_to_upright(&player->machine.viewport, rect_centre(widget->rect));
    if (!tap(player, centre, error))
        return false;
    pass_ticks(player, 1); /* in which a game declares the widgets that the click has led to */
    return wait_for(player, NULL, SCREEN_CHANGE_TICKS, error);
}

static void press(Player *player, Role role)
{
    stand_in_switch(&player->machine, role, true);
    pass_ticks(player, stand_in_press_ticks(&player->machine, role));
    stand_in_end_press(&player->machine, role);
    pass_ticks(player, REST_TICKS);
}

static bool play(Player *player, const ScriptStep *step, Error *error)
{
    Cabinet *cabinet = player->assembly->cabinet;
    if (step->verb == VERB_VERSUS
            ? !cabinet_practise_match(cabinet, step->name, error)
            : !cabinet_practise(cabinet, step->name, int_max(step->level, 1), error))
        return false;
    pass_ticks(player, 1);
    return wait_for(player, NULL, SCREEN_CHANGE_TICKS, error);
}

/* Running out while painting would abort, and the panel may be far larger than any real one. */
static bool has_room_to_shoot(const DrawList *list, Error *error)
{
    size_t size = (size_t)list->width * (size_t)list->height * SHOT_BYTES_A_PIXEL;
    void *room = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (room == MAP_FAILED)
        return error_set(error, "a shot of %dx%d needs %zu MiB of memory, which is not free",
                         list->width, list->height, size >> 20);
    munmap(room, size);
    return true;
}

static bool shoot(Player *player, RendererChoice renderer, const char *path, Error *error)
{
    const DrawList *list = assembly_draw(player->assembly, &player->machine.viewport, 0);
    if (!player->has_shot && !has_room_to_shoot(list, error))
        return false;
    player->has_shot = true;
    if (renderer == RENDERER_GPU && !draw_list_recall_loose_art(list))
        list = assembly_draw(player->assembly, &player->machine.viewport, 0);
    if (renderer == RENDERER_GPU)
        return offscreen_write_png(list, path, error);
    painter_paint(player->painter, list);
    return image_write_png(painter_image(player->painter), path, error);
}

static bool print_state(Player *player, Error *error)
{
    char *line = assembly_state_line(player->assembly, &player->machine.viewport,
                                     input_pending(&player->machine.collector));
    bool printed = puts(line) >= 0 && fflush(stdout) == 0;
    free(line);
    return printed || error_set(error, "cannot write the state");
}

static bool carry_out(Player *player, const ScriptStep *step, Error *error)
{
    Vec2 at = vec2(step->x, step->y);
    switch (step->verb) {
    case VERB_WAIT:
        pass_ticks(player, step->ticks);
        return true;
    case VERB_UNTIL:
        return wait_for(player, step->name, step->ticks, error);
    case VERB_TAP:
        return tap(player, at, error);
    case VERB_DOWN:
        return touch(player, step->finger, TOUCH_DOWN, at, error);
    case VERB_MOVE:
        return touch(player, step->finger, TOUCH_MOVE, at, error);
    case VERB_UP:
        return touch(player, step->finger, TOUCH_UP, at, error);
    case VERB_CLICK:
        return click(player, step->name, error);
    case VERB_PRESS:
        press(player, step->role);
        return true;
    case VERB_HOLD:
    case VERB_RELEASE:
        stand_in_switch(&player->machine, step->role, step->verb == VERB_HOLD);
        return true;
    case VERB_PLAY:
    case VERB_VERSUS:
        return play(player, step, error);
    case VERB_BOT:
        if (step->rival[0] != '\0')
            return cabinet_use_bots(player->assembly->cabinet, step->name, step->rival, error);
        return cabinet_use_bot(player->assembly->cabinet, step->name, error);
    case VERB_ATTACH:
        stand_in_attach(&player->machine, step->attachment);
        return true;
    case VERB_TICKETS:
        dispenser_load(&player->machine.dispenser, step->tickets);
        return true;
    case VERB_JAM:
        player->machine.dispenser.jammed = true;
        return true;
    case VERB_CLOCK:
        stand_in_set_clock(&player->machine, step->local_time);
        return true;
    case VERB_SHOT:
        return shoot(player, player->assembly->settings->display.renderer, step->name, error);
    case VERB_GPU_SHOT:
        return shoot(player, RENDERER_GPU, step->name, error);
    default:
        return print_state(player, error);
    }
}

static bool follow(Player *player, const ScriptPlan *plan, Error *error)
{
    ScriptReader reader = {.file = plan->file};
    ScriptStep step;
    Error cause;
    for (ScriptRead read; (read = script_read(&reader, &step)) != SCRIPT_END;) {
        if (read == SCRIPT_BAD)
            return error_at(error, plan->name, reader.line, "%s", reader.cause);
        if (service_take_reload())
            config_reload(player->assembly->config);
        if (!carry_out(player, &step, &cause))
            return error_at(error, plan->name, reader.line, "%s", cause.text);
    }
    return true;
}

bool run_script(Assembly *assembly, const ScriptPlan *plan, Error *error)
{
    Player player = {.assembly = assembly, .painter = painter_create(), .wav = plan->wav};
    stand_in_start(&player.machine, assembly->settings, plan->width, plan->height);
    player.machine.usb_folder = plan->usb_folder;
    player.machine.image.folder = plan->image_folder;
    pass_ticks(&player, 1); /* the cabinet has no screen until its first */
    bool followed = follow(&player, plan, error);
    painter_destroy(player.painter);
    return followed;
}
