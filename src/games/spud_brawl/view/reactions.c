#include "games/spud_brawl/view/reactions.h"

#include "games/spud_brawl/rules/run.h"
#include "games/spud_brawl/view/look.h"
#include "games/spud_brawl/view/shows.h"
#include "lang/tr.h"

/* One tick's means of making a fuss. */
typedef struct {
    BrawlEffects *effects;
    const Scene *scene;
    const BrawlArena *arena;
    const BrawlState *state;
    BrawlLayout layout;
} Fuss;

static void show_verdict(const Fuss *fuss)
{
    Sound *sound = fuss->scene->sound;
    if (fuss->state->battle.result != BRAWL_WON) {
        sound_play(sound, fuss->state->hearts == 0 ? "game_over" : "lose");
        brawl_sound_from(fuss->scene, "heart_lost", fuss->layout.round);
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_SPARKS, fuss->layout.round, BRAWL_BAD);
        return;
    }
    sound_play(sound, "win");
    sound_play_at(sound, "combo", fuss->state->combo - 1, 0);
    for (int slot = 0; slot < BRAWL_SLOTS; slot++)
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_WINNINGS,
                    brawl_layout_lane_at(&fuss->layout, slot), COLOR_WHITE);
}

static void show_stage(const Fuss *fuss, BrawlStage stage)
{
    Sound *sound = fuss->scene->sound;
    if (stage == BRAWL_STAGE_OPENING)
        sound_play(sound, brawl_run_has_entrance(fuss->state) ? "boss" : "round");
    else if (stage == BRAWL_STAGE_BATTLE)
        sound_play(sound, "fight");
    else if (stage == BRAWL_STAGE_VERDICT)
        show_verdict(fuss);
}

static void celebrate(const Fuss *fuss, const char *cue, const Burst *burst, Rect area)
{
    brawl_spray(fuss->effects, fuss->scene, burst, area, COLOR_WHITE);
    brawl_sound_from(fuss->scene, cue, area);
}

static void show_trade(const Fuss *fuss, BrawlEvent event)
{
    const BrawlLayout *layout = &fuss->layout;
    switch (event.kind) {
    case BRAWL_EVENT_LOOTED:
        celebrate(fuss, event.offer == BRAWL_LOOT_CARDS ? "points" : "loot", &BRAWL_SPARKS,
                  brawl_layout_loot(layout, event.offer));
        if (fuss->state->stage == BRAWL_STAGE_SHOP)
            brawl_sound_from(fuss->scene, "shop", layout->mat);
        break;
    case BRAWL_EVENT_BOUGHT:
        brawl_spray(fuss->effects, fuss->scene, &BRAWL_COINS,
                    brawl_layout_stock(layout, event.offer), COLOR_WHITE);
        celebrate(fuss, "buy", &BRAWL_SPARKS, brawl_layout_deck(layout, event.place));
        break;
    case BRAWL_EVENT_SOLD:
        celebrate(fuss, "sell", &BRAWL_COINS, brawl_layout_deck(layout, event.place));
        break;
    case BRAWL_EVENT_RESTOCKED:
        for (int place = 0; place < BRAWL_STOCK_SIZE; place++)
            brawl_spray(fuss->effects, fuss->scene, &BRAWL_RIPPLE,
                        brawl_layout_stock(layout, place), BRAWL_CREAM);
        brawl_sound_from(fuss->scene, "restock", layout->mat);
        break;
    case BRAWL_EVENT_HEART_BOUGHT:
        celebrate(fuss, "heart", &BRAWL_SPARKS, layout->round);
        break;
    default:
        brawl_sound_from(fuss->scene, "combine", layout->mat);
    }
}

static void show_event(const Fuss *fuss, BrawlEvent event)
{
    switch (event.kind) {
    case BRAWL_EVENT_STAGE:
        show_stage(fuss, event.stage);
        break;
    case BRAWL_EVENT_REFUSED:
        brawl_sound_from(fuss->scene, "refuse", fuss->layout.mat);
        if (event.verb == BRAWL_VERB_PLACE)
            brawl_remark(fuss->effects, fuss->layout.mat, tr("Not enough Starch"));
        break;
    case BRAWL_EVENT_SHUFFLED:
        brawl_sound_from(fuss->scene, "shuffle", fuss->layout.tray);
        break;
    case BRAWL_EVENT_DREW:
        brawl_sound_from(fuss->scene, "draw", fuss->layout.tray);
        break;
    case BRAWL_EVENT_OVERFLOWED:
        brawl_remark(fuss->effects, fuss->layout.mat, tr("Hand full: oldest discarded"));
        break;
    default:
        if (event.kind >= BRAWL_EVENT_LOOTED)
            show_trade(fuss, event);
        else
            brawl_react_in_arena(fuss->effects, fuss->scene, fuss->arena, event);
    }
}

void brawl_react(BrawlEffects *effects, const Scene *scene, const GameEvents *events)
{
    BrawlLayout layout = brawl_layout(scene->screen, scene->state);
    BrawlArena arena = brawl_layout_arena(&layout, scene->state, 0);
    Fuss fuss = {effects, scene, &arena, scene->state, layout};
    for (int i = 0; i < events->count; i++)
        show_event(&fuss, brawl_event(events, i));
    bool peaked = brawl_show_has_peaked(fuss.state);
    if (peaked && !effects->has_thundered)
        brawl_thunder(effects, scene, layout.whole);
    effects->has_thundered = peaked;
}
