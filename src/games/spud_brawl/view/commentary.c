#include "games/spud_brawl/view/commentary.h"

#include <string.h>

#include "games/spud_brawl/rules/state.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define ONE_LINE 27.0f
#define TWO_LINES 41.0f
#define LEAST_WIDTH_FOR_ONE_LINE 480.0f
#define OLDER_OPACITY 0.82f

static void add(BrawlCommentary *commentary, BrawlSide favours, SpriteId picture, Label words)
{
    BrawlRemark *lines = commentary->lines;
    if (commentary->count == BRAWL_COMMENTARY_LINES)
        memmove(lines, lines + 1, (size_t)--commentary->count * sizeof *lines);
    lines[commentary->count++] = (BrawlRemark){words, favours, picture};
}

static Label describe_blow(const BrawlBattle *battle, BrawlEvent hit, int32_t absorbed)
{
    const char *who = brawl_fighter_name(battle, battle->beat.actor);
    const char *whom = brawl_short_name(battle->fighters[hit.seat].kind);
    bool burst = battle->beat.kind == BRAWL_BEAT_BURST;
    bool survived = brawl_alive(&battle->fighters[hit.seat]);
    if (absorbed > 0)
        return label_format(burst      ? tr("%s bursts on %s for %d (armor took %d).")
                            : survived ? tr("%s hits %s for %d (armor took %d).")
                                       : tr("%s mashes %s for %d (armor took %d)."),
                            who, whom, hit.amount, absorbed);
    if (burst)
        /* Translators: "Your Bloom" explodes, and does %d damage to "Titan". */
        return label_format(tr("%s bursts on %s for %d."), who, whom, hit.amount);
    if (survived)
        /* Translators: "Your Rogue" does %d damage to "Titan". */
        return label_format(tr("%s hits %s for %d."), who, whom, hit.amount);
    /* Translators: the blow that kills, as in mashed potato. */
    return label_format(tr("%s mashes %s for %d."), who, whom, hit.amount);
}

static Label describe_hit(const BrawlBattle *battle, BrawlEvent hit, int32_t absorbed)
{
    static const char *const ADVANTAGES[BRAWL_ELEMENTS] = {
        TR("Baked beats Frozen!"), TR("Frozen beats Sprouted!"), TR("Sprouted beats Baked!")};
    Label blow = describe_blow(battle, hit, absorbed);
    if (!hit.advantage)
        return blow;
    return label_format(tr_in("two sentences", "%s %s"), blow.text,
                        tr(ADVANTAGES[battle->fighters[battle->beat.actor].element]));
}

static Label describe_healing(const BrawlBattle *battle, BrawlEvent event)
{
    const char *healer = brawl_fighter_name(battle, battle->beat.actor);
    if (event.seat == battle->beat.actor)
        return label_format(tr("%s heals itself by %d."), healer, event.amount);
    /* Translators: "Your Healer" gives "Titan" %d health. */
    return label_format(tr("%s heals %s by %d."), healer,
                        brawl_short_name(battle->fighters[event.seat].kind), event.amount);
}

static void remark_on(BrawlCommentary *commentary, const BrawlBattle *battle, BrawlEvent event,
                      int32_t absorbed)
{
    int32_t actor = battle->beat.actor;
    BrawlSide side = brawl_seat_side(actor);
    SpriteId portrait = brawl_portrait(battle->fighters[actor].kind);
    if (event.kind == BRAWL_EVENT_HIT) {
        add(commentary, side, portrait, describe_hit(battle, event, absorbed));
    } else if (event.kind == BRAWL_EVENT_BLOCKED) {
        add(commentary, brawl_seat_side(event.seat), ART_PLAY_ABILITY_SHIELD,
            label_format(tr("%s blocks a hit with its Mash Shield."),
                         brawl_fighter_name(battle, event.seat)));
    } else if (event.kind == BRAWL_EVENT_HEALED) {
        add(commentary, side, ART_PLAY_ABILITY_HEAL, describe_healing(battle, event));
    } else if (event.kind == BRAWL_EVENT_BEAT && event.beat == BRAWL_BEAT_REFILL) {
        add(commentary, side, portrait, label_format("%s", tr("More tots pile into the gaps!")));
    } else if (event.kind == BRAWL_EVENT_STAGE && event.stage == BRAWL_STAGE_BATTLE) {
        commentary->count = 0;
        add(commentary, BRAWL_PLAYER, ART_PLAY_SPEED,
            label_format("%s", tr("Fight! The fastest go first.")));
    }
}

void brawl_commentary_update(BrawlCommentary *commentary, const BrawlBattle *battle,
                             const GameEvents *events)
{
    int32_t absorbed = 0;
    for (int i = 0; i < events->count; i++) {
        BrawlEvent event = brawl_event(events, i);
        remark_on(commentary, battle, event, absorbed);
        absorbed = event.kind == BRAWL_EVENT_ABSORBED ? event.amount : 0;
    }
}

void brawl_commentary_draw(const BrawlCommentary *commentary, Rect area, Canvas *canvas)
{
    float height = area.w >= LEAST_WIDTH_FOR_ONE_LINE ? ONE_LINE : TWO_LINES;
    for (int i = int_max(0, commentary->count - (int)(area.h / height)); i < commentary->count;
         i++) {
        const BrawlRemark *remark = &commentary->lines[i];
        Color ink = remark->favours == BRAWL_PLAYER ? BRAWL_INK_GOOD : BRAWL_INK_BAD;
        TextStyle style =
            brawl_ink(height == ONE_LINE ? BRAWL_BODY + 2 : BRAWL_BODY, ink, ALIGN_LEFT);
        Rect row = layout_cut_top(&area, height);
        canvas_push(canvas);
        canvas_fade(canvas, i == commentary->count - 1 ? 1 : OLDER_OPACITY);
        draw_sprite_fit(canvas, remark->picture, layout_cut_left(&row, 33.0f));
        draw_text(canvas, &style, rect_inset(row, 2, 0), remark->words.text);
        canvas_pop(canvas);
    }
}
