#include "ui/volume.h"

#include "art/cabinet.h"
#include "lang/tr.h"

enum { HALF = VOLUME_STEPS / 2 };

int volume_percent(Volume volume)
{
    return 100 * (VOLUME_STEPS - volume.steps_down) / VOLUME_STEPS;
}

void volume_button(Ui *ui, Volume *volume, Rect rect, const ButtonSkin *skin)
{
    int down = volume->steps_down;
    SpriteId icon = down == VOLUME_STEPS ? ART_COMMON_MUTE
                    : down >= HALF       ? ART_COMMON_QUIET
                                         : ART_COMMON_VOLUME;
    Widget button = {
        .id = "volume", .label = tr("Volume"), .rect = rect, .skin = skin, .icon = icon};
    if (ui_button(ui, button))
        volume->steps_down = down == VOLUME_STEPS ? 0 : down >= HALF ? VOLUME_STEPS : HALF;
}
