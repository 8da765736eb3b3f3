/* The wizard's steps for the panel: which way is up, and five targets. */
#include "art/cabinet.h"
#include "base/geometry.h"
#include "cabinet/look/look.h"
#include "cabinet/service/form.h"
#include "cabinet/service/theme.h"
#include "cabinet/service/wizard/press.h"
#include "gfx/viewport.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define ARROW_SIZE 120.0f
#define ARROW_BOB 8.0f
#define PULSE_SECONDS 1.2f
#define TARGET_SIZE 64.0f

enum { QUARTER_TURN = 90, FULL_TURN = 360 };
enum { CALIBRATION_TARGETS = 5, CALIBRATION_TERMS = 6 };

#define LARGEST_MISS 0.05f
/* Touches that lie in a line, or in a heap, say nothing about the other direction. */
#define LEAST_SPREAD 1e-4f

static Vec2 mean_of(const Vec2 points[CALIBRATION_TARGETS])
{
    Vec2 sum = {0, 0};
    for (int i = 0; i < CALIBRATION_TARGETS; i++)
        sum = vec2_add(sum, points[i]);
    return vec2_scale(sum, 1.0f / CALIBRATION_TARGETS);
}

/* Fits wanted = row[0]·x + row[1]·y + row[2]. About the mean, the normal equations are 2×2. */
static bool fit_row(const Vec2 touched[CALIBRATION_TARGETS],
                    const float wanted[CALIBRATION_TARGETS], float row[3])
{
    Vec2 mean = mean_of(touched);
    float xx = 0, xy = 0, yy = 0, xw = 0, yw = 0, mean_wanted = 0;
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        Vec2 p = vec2_subtract(touched[i], mean);
        xx += p.x * p.x;
        xy += p.x * p.y;
        yy += p.y * p.y;
        xw += p.x * wanted[i];
        yw += p.y * wanted[i];
        mean_wanted += wanted[i] / CALIBRATION_TARGETS;
    }
    float determinant = xx * yy - xy * xy;
    if (determinant < LEAST_SPREAD)
        return false;
    row[0] = (xw * yy - yw * xy) / determinant;
    row[1] = (yw * xx - xw * xy) / determinant;
    row[2] = mean_wanted - row[0] * mean.x - row[1] * mean.y;
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        if (fabsf(row[0] * touched[i].x + row[1] * touched[i].y + row[2] - wanted[i]) >
            LARGEST_MISS)
            return false;
    }
    return true;
}

/* Positions run from 0 to 1 on both axes. The matrix is libinput's `a b c d e f`, fitted by least
 * squares, so it also undoes a mirrored or turned panel. Returns false if no matrix brings every
 * touch near its target, as when one was missed. */
static bool calibration_fit(const Vec2 touched[CALIBRATION_TARGETS],
                            const Vec2 targets[CALIBRATION_TARGETS],
                            float matrix[CALIBRATION_TERMS])
{
    float across[CALIBRATION_TARGETS], down[CALIBRATION_TARGETS];
    for (int i = 0; i < CALIBRATION_TARGETS; i++) {
        across[i] = targets[i].x;
        down[i] = targets[i].y;
    }
    return fit_row(touched, across, matrix) &&
           fit_row(touched, down, matrix + CALIBRATION_TERMS / 2);
}

static const Vec2 TARGETS[CALIBRATION_TARGETS] = {
    {0.1f, 0.1f}, {0.9f, 0.1f}, {0.9f, 0.9f}, {0.1f, 0.9f}, {0.5f, 0.6f}};

static bool tick_upright(void *own, const Stage *stage, const WizardLayout *layout,
                         WizardWords *words)
{
    (void)layout;
    Press *press = own;
    wizard_say(words, tr("Which way is up?"),
               tr("Tap anywhere, or press any button, to turn the picture. When the arrow points "
                  "up, hold."));
    if (press_follow(press, stage->machine))
        form_change(
            stage, "display.rotation",
            label_number((stage->settings->display.rotation + QUARTER_TURN) % FULL_TURN).text);
    return press_is_held(press);
}

static void draw_upright(const void *own, const Stage *stage, const WizardLayout *layout,
                         Canvas *canvas)
{
    Rect arrow = layout_centred(layout->body, ARROW_SIZE, ARROW_SIZE);
    arrow.y += ARROW_BOB * wave(stage->seconds, PULSE_SECONDS);
    draw_sprite_fit(canvas, ART_SERVICE_THIS_WAY_UP, arrow);
    press_draw(own, layout, canvas);
}

const WizardStep upright_step = {sizeof(Press), tick_upright, draw_upright, .tests_buttons = true};

typedef struct {
    int count;
    Vec2 touched[CALIBRATION_TARGETS];
    bool missed;
} Targets;

/* From a share of the upright picture to a share of the unrotated display. */
static Vec2 on_display(Vec2 share, const DisplaySettings *display)
{
    const int side = 10000;
    Viewport square = viewport_make(side, side, display->rotation, display->margin);
    Vec2 units = vec2(share.x * square.size.x, share.y * square.size.y);
    return vec2_scale(viewport_upright_to_panel(&square, viewport_units_to_upright(&square, units)),
                      1.0f / (float)side);
}

static bool calibrate(const Targets *targets, const Stage *stage)
{
    Vec2 wanted[CALIBRATION_TARGETS];
    float m[CALIBRATION_TERMS];
    for (int i = 0; i < CALIBRATION_TARGETS; i++)
        wanted[i] = on_display(TARGETS[i], &stage->settings->display);
    return calibration_fit(targets->touched, wanted, m) &&
           form_change(
               stage, "touch.calibration",
               label_format("%.4f %.4f %.4f %.4f %.4f %.4f", m[0], m[1], m[2], m[3], m[4], m[5])
                   .text) &&
           form_change(stage, "touch.swap_xy", "no") &&
           form_change(stage, "touch.invert_x", "no") && form_change(stage, "touch.invert_y", "no");
}

static bool tick_targets(void *own, const Stage *stage, const WizardLayout *layout,
                         WizardWords *words)
{
    (void)layout;
    Targets *targets = own;
    const MachineReport *machine = stage->machine;
    wizard_say(words, targets->missed ? tr("Once more") : tr("Touch each target"),
               tr("Touch the middle of the target. With no touch panel, press any button."));
    for (int i = 0; i < machine->raw_switch_count; i++) {
        if (machine->raw_switches[i].closed && !wizard_is_coin(&machine->raw_switches[i]))
            return true;
    }
    for (int i = 0; i < machine->raw_touch_count && targets->count < CALIBRATION_TARGETS; i++) {
        if (machine->raw_touches[i].down) {
            sound_play_at(stage->sound, "letter", targets->count, 0);
            targets->touched[targets->count++] =
                vec2(machine->raw_touches[i].x, machine->raw_touches[i].y);
        }
    }
    if (targets->count < CALIBRATION_TARGETS)
        return false;
    if (calibrate(targets, stage))
        return true;
    sound_play(stage->sound, "refuse");
    *targets = (Targets){.missed = true};
    return false;
}

static void draw_targets(const void *own, const Stage *stage, const WizardLayout *layout,
                         Canvas *canvas)
{
    (void)layout;
    Vec2 share = TARGETS[((const Targets *)own)->count];
    Vec2 at = rect_point(stage->screen, share.x, share.y);
    float pulse = cycle(stage->seconds, PULSE_SECONDS);
    Pose ripple = pose_at(at, 0.5f + pulse);
    ripple.tint = color_faded(SERVICE_AMBER, 1 - pulse);
    draw_posed(canvas, ART_COMMON_RING, ripple);
    draw_sprite_fit(canvas, ART_SERVICE_TARGET, rect_around(at, TARGET_SIZE, TARGET_SIZE));
}

const WizardStep targets_step = {sizeof(Targets), tick_targets, draw_targets,
                                 .tests_buttons = true};
