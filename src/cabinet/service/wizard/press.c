#include "cabinet/service/wizard/press.h"

#include "cabinet/look/look.h"
#include "cabinet/service/theme.h"
#include "ui/layout.h"

#define BAR_HEIGHT 16.0f
#define TRACK_COLOR RGBA(0xFFFFFF, 0x30)

enum { HOLD_TICKS = 3 * TICKS_PER_SECOND / 2 };

bool press_follow(Press *press, const MachineReport *machine)
{
    bool was_pressing = press->pressing;
    for (int i = 0; i < machine->raw_touch_count; i++)
        was_pressing |= press->pressing = machine->raw_touches[i].down;
    for (int i = 0; i < machine->raw_switch_count; i++) {
        if (!wizard_is_coin(&machine->raw_switches[i]))
            was_pressing |= press->pressing = machine->raw_switches[i].closed;
    }
    press->held_ticks = press->pressing ? int_min(press->held_ticks + 1, HOLD_TICKS) : 0;
    return was_pressing && !press->pressing;
}

bool press_is_held(const Press *press)
{
    return press->held_ticks == HOLD_TICKS;
}

void press_draw(const Press *press, const WizardLayout *layout, Canvas *canvas)
{
    Rect bar = layout_centred(layout->button, layout->button.w, BAR_HEIGHT);
    look_draw_pill(canvas, bar, TRACK_COLOR);
    bar.w *= (float)press->held_ticks / HOLD_TICKS;
    look_draw_pill(canvas, bar, SERVICE_AMBER);
}
