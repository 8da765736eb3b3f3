#include "games/fry_dodger/view/limited.h"

#include "art/fry-dodger.h"

const FryLimitedSkin *fry_limited_skin(WareSet worn)
{
    static const FryLimitedSkin skins[FRY_LIMITED_SKINS] = {
        {ART_PLAY_BODY_COSMIC, ART_LOBBY_PORTRAIT_COSMIC},
        {ART_PLAY_BODY_ROBO, ART_LOBBY_PORTRAIT_ROBO},
        {ART_PLAY_BODY_MAGMA, ART_LOBBY_PORTRAIT_MAGMA},
    };
    int ware = wares_first(worn, 0, FRY_LIMITED_SKINS);
    return ware == NO_WARE ? NULL : &skins[ware];
}
