#include "games/fry_dodger/view/steering.h"

#include "games/fry_dodger/view/field.h"

/* In units of the field. The lift dwindles over the last stretch of the screen, so that the
 * bottom edge stays within a finger's reach. */
#define FINGER_LIFT 50.0f
#define LIFT_STRETCH 100.0f

static GameCommand head_for(Vec2 point)
{
    return (GameCommand){FRY_VERB_HEAD, (int16_t)lroundf(float_clamp(point.x, 0, FRY_FIELD_WIDTH)),
                         (int16_t)lroundf(float_clamp(point.y, 0, FRY_FIELD_HEIGHT))};
}

static Vec2 above_finger(Rect screen, Vec2 finger)
{
    FryField field = fry_field_on(screen);
    float room_below = (screen.y + screen.h - finger.y) / field.scale;
    Vec2 aim = fry_field_from_screen(field, finger);
    aim.y -= FINGER_LIFT * float_clamp(room_below / LIFT_STRETCH, 0, 1);
    return aim;
}

static GameCommand follow_stick(const bool *held)
{
    int16_t across = (int16_t)(held[BUTTON_RIGHT] - held[BUTTON_LEFT]);
    int16_t down = (int16_t)(held[BUTTON_DOWN] - held[BUTTON_UP]);
    if (across == 0 && down == 0)
        return NO_COMMAND;
    return (GameCommand){held[BUTTON_A] ? FRY_VERB_DASH : FRY_VERB_WALK, across, down};
}

GameCommand fry_steer(const Scene *scene)
{
    Widget surface = {.id = "field", .label = "Field", .rect = scene->screen, .preferred = true};
    Touch touch = ui_area(scene->ui, surface, AREA_STEERS).touch;
    const InputFrame *input = ui_input(scene->ui);
    if (input->method == INPUT_MOUSE)
        return head_for(fry_field_from_screen(fry_field_on(scene->screen), input->mouse));
    GameCommand by_stick = follow_stick(input->held);
    if (by_stick.verb == VERB_NONE && touch.held)
        return head_for(above_finger(scene->screen, touch.at));
    return by_stick;
}
