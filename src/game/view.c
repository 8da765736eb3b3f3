#include "game/view.h"

#include "art/cabinet.h"

HostRequest view_pause_button(const Scene *scene, Rect rect, const ButtonSkin *skin)
{
    /* The cabinet has its own sound for pausing. */
    Widget pause = {"pause", "Pause", rect, skin, ART_COMMON_PAUSE, .cue = ""};
    return !scene->demo && ui_button(scene->ui, pause) ? REQUEST_PAUSE : REQUEST_NONE;
}

AtlasList atlas_list_with(AtlasList list, const char *name)
{
    int count = 0;
    while (count < GAME_MAX_ATLASES - 1 && list.names[count])
        count++;
    REQUIRE(!list.names[count]);
    list.names[count] = name;
    return list;
}
