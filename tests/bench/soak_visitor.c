#include "soak_visitor.h"

#include "game/game.h"
#include "games/catalog.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    THINK_TICKS = 40,
    COIN_TICKS = 3,
    LONGEST_LULL = 20 * MINUTE,
    LONGEST_STAY = 8 * MINUTE,
};

static void touch(Visitor *visitor, Vec2 units)
{
    stand_in_touch(visitor->machine, 0, TOUCH_DOWN,
                   viewport_units_to_upright(&visitor->machine->viewport, units));
    visitor->touching = true;
}

static bool click(Visitor *visitor, const char *id)
{
    const WidgetReport *widget = cabinet_widget(visitor->assembly->cabinet, id);
    if (widget && widget->enabled)
        touch(visitor, rect_centre(widget->rect));
    return visitor->touching;
}

static void insert_coin(Visitor *visitor)
{
    stand_in_switch(visitor->machine, ROLE_COIN1, true);
    visitor->coin_ticks = COIN_TICKS;
    visitor->coins++;
}

static void use_bot(const Visitor *visitor, const char *skill)
{
    Error unused;
    if (!cabinet_use_bots(visitor->assembly->cabinet, skill, skill, &unused))
        cabinet_use_bot(visitor->assembly->cabinet, skill, &unused);
}

static void choose_game(Visitor *visitor)
{
    GameCatalog catalog = catalog_games();
    const char *id = catalog.games[visitor->visits % catalog.count]->core->id;
    click(visitor, label_format("game.%s", id).text);
}

/* Returns whether it found something to press that leads to a match. */
static bool seek_match(Visitor *visitor)
{
    static const char *const ids[] = {"versus", "versus",  "bots",  "easy",
                                      "hard",   "rematch", "replay"};
    return visitor->visits % 2 == 0 &&
           click(visitor, ids[random_below(&visitor->random, COUNT_OF(ids))]);
}

static void use_screen(Visitor *visitor, const char *screen)
{
    Random *random = &visitor->random;
    bool offered = string_equal(screen, "intro") || string_equal(screen, "lost");
    if (string_equal(screen, "play"))
        use_bot(visitor, "casual");
    else if (string_equal(screen, "menu"))
        choose_game(visitor);
    else if (offered && random_chance(random, 50))
        insert_coin(visitor);
    else if (string_equal(screen, "lost"))
        click(visitor, random_chance(random, 50) ? "retry" : "quit");
    else if (string_equal(screen, "initials"))
        click(visitor, random_chance(random, 70) ? "key.P" : "done");
    else if (!seek_match(visitor) && !click(visitor, "start") && !click(visitor, "resume") &&
             !click(visitor, "back"))
        touch(visitor, vec2(20, 20));
}

static void come_and_go(Visitor *visitor, int64_t now)
{
    if (!visitor->present && now >= visitor->next_arrival_tick) {
        visitor->present = true;
        visitor->visits++;
        visitor->leave_tick = now + random_between(&visitor->random, MINUTE, LONGEST_STAY);
    } else if (visitor->present && now >= visitor->leave_tick) {
        visitor->present = false;
        visitor->next_arrival_tick = now + random_between(&visitor->random, MINUTE, LONGEST_LULL);
        use_bot(visitor, "off");
    }
}

void visitor_act(Visitor *visitor)
{
    if (visitor->touching)
        stand_in_touch(visitor->machine, 0, TOUCH_UP, vec2(0, 0));
    visitor->touching = false;
    if (visitor->coin_ticks > 0 && --visitor->coin_ticks == 0)
        stand_in_switch(visitor->machine, ROLE_COIN1, false);
    int64_t now = visitor->machine->ticks;
    if (now % THINK_TICKS != 0)
        return;
    come_and_go(visitor, now);
    CabinetStatus status = cabinet_status(visitor->assembly->cabinet);
    if (visitor->present && status.takes_input)
        use_screen(visitor, status.screen);
}
