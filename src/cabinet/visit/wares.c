#include "cabinet/visit/wares.h"

#include <string.h>

#include "cabinet/time/calendar.h"
#include "lang/tr.h"

const GameShop *wares_shop(const Game *game)
{
    static const GameShop none = {0};
    const GameExtras *extras = game->definition->extras;
    return extras && extras->shop ? extras->shop : &none;
}

WareSet wares_of_kind(const Game *game, WareKind kind)
{
    const GameShop *shop = wares_shop(game);
    WareSet set = 0;
    for (int ware = 0; ware < shop->count; ware++)
        set |= shop->wares[ware].kind == kind ? ware_bit(ware) : 0;
    return set;
}

WareSet wares_of_season(const Game *game, Season season)
{
    const GameShop *shop = wares_shop(game);
    WareSet set = 0;
    for (int ware = 0; ware < shop->count; ware++)
        set |= shop->wares[ware].season == season ? ware_bit(ware) : 0;
    return set;
}

static Label item_name(const Game *game, int ware)
{
    return label_format("%s.%s", game->core->id, wares_shop(game)->wares[ware].id);
}

WareSet wares_owned(const Payments *payments, const Game *game, WareSet among)
{
    const GameShop *shop = wares_shop(game);
    WareSet owned = 0;
    int skin = 0;
    for (int ware = 0; ware < shop->count; ware++) {
        bool token = shop->wares[ware].kind == WARE_TOKEN_SKIN;
        if ((among & ware_bit(ware)) &&
            (token ? payments_holds_skin(payments, skin)
                   : payments_owns(payments, item_name(game, ware).text)))
            owned |= ware_bit(ware);
        skin += token;
    }
    return owned;
}

WareSet wares_draw_pack(WareSet among, Random *random)
{
    WareSet pack = 0;
    for (int card = 0; card < PACK_CARDS && among != pack;) {
        WareSet drawn = ware_bit(random_below(random, WARES_MAX)) & among & ~pack;
        pack |= drawn;
        card += drawn != 0;
    }
    return pack;
}

void wares_add_items(Items *items, const Game *game, WareSet wares)
{
    for (int ware = 0; ware < wares_shop(game)->count; ware++) {
        size_t used = strlen(items->text);
        if (!(wares & ware_bit(ware)))
            continue;
        bool fits = string_format(items->text + used, sizeof items->text - used, "%s%s",
                                  used > 0 ? " " : "", item_name(game, ware).text);
        REQUIRE(fits);
    }
}

WareSet wares_in_items(const Game *game, const char *items)
{
    char spaced[sizeof(Items) + 2];
    WareSet set = 0;
    string_format(spaced, sizeof spaced, " %s ", items);
    for (int ware = 0; ware < wares_shop(game)->count; ware++) {
        if (strstr(spaced, label_format(" %s ", item_name(game, ware).text).text))
            set |= ware_bit(ware);
    }
    return set;
}

void wares_dress(Visit *visit, const Payments *payments)
{
    const GameShop *shop =
        visit_game_index(visit) == NO_GAME ? NULL : wares_shop(visit_game(visit));
    *visit_worn(visit) = shop && shop->count > 0 ? wares_owned(payments, visit_game(visit),
                                                               *shop->chosen(visit_progress(visit)))
                                                 : 0;
}

static void choose(Visit *visit, const Payments *payments, WareSet off, WareSet on)
{
    const GameShop *shop = wares_shop(visit_game(visit));
    REQUIRE(shop->chosen != NULL);
    WareSet *chosen = shop->chosen(visit_progress(visit));
    *chosen = (*chosen & ~off) | on;
    visit_keep_progress(visit);
    wares_dress(visit, payments);
}

void wares_put_on(Visit *visit, const Payments *payments, WareSet wares)
{
    for (WareKind kind = 0; kind < WARE_KINDS; kind++) {
        WareSet alike = wares_of_kind(visit_game(visit), kind);
        if (wares & alike)
            choose(visit, payments, kind == WARE_RARE_CARD ? 0 : alike, wares & alike);
    }
}

void wares_take_off(Visit *visit, const Payments *payments, WareSet wares)
{
    choose(visit, payments, wares, 0);
}

Season season_at(MachineClock clock)
{
    const int months = 3;
    return (Season)(SEASON_FROST + (calendar_date(calendar_local(clock)).month - 1) / months);
}

const char *season_pass_name(Season season)
{
    static const char *const names[] = {
        /* Translators: frost, blossom, sun and harvest name the quarters of the year. */
        [SEASON_FROST] = TR("Frost season pass"),
        [SEASON_BLOSSOM] = TR("Blossom season pass"),
        [SEASON_SUN] = TR("Sun season pass"),
        [SEASON_HARVEST] = TR("Harvest season pass")};
    REQUIRE(season != SEASON_NONE);
    return tr(names[season]);
}
