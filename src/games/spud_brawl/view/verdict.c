#include "games/spud_brawl/view/verdict.h"

#include "art/cabinet.h"
#include "games/spud_brawl/rules/run.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define TALLEST_ROW 34.0f
#define VALUE_SHARE 0.42f
#define HEADING_HEIGHT 28.0f
#define TOTAL_SHARE 0.6f
#define TWO_LINES 42.0f
#define LEAST_WIDTH_FOR_ONE_LINE 400.0f
#define WORDS_HEIGHT 140.0f
#define HALO_REACH 0.12f
#define HERO_LIGHT RGB(0xFFA810)

enum { READY_TICKS = 30, POP_TICKS = 16, ROW_TICKS = 7 };

static const Vec2 BANNER_SIZE = {270, 46};

bool brawl_verdict_is_ready(const Scene *scene)
{
    return ((const BrawlState *)scene->state)->clock > READY_TICKS;
}

GameCommand brawl_verdict_control(const Scene *scene, const BrawlLayout *layout)
{
    Widget next = {.id = "next",
                   .label = tr("Next"),
                   .rect = layout->main_button,
                   .skin = &BRAWL_GREEN_BUTTON,
                   .icon = ART_COMMON_NEXT,
                   .preferred = true};
    if (ui_button(scene->ui, next))
        return (GameCommand){BRAWL_VERB_CONTINUE, 0, 0};
    return NO_COMMAND;
}

static void draw_sum(const BrawlState *state, Rect page, float clock, Canvas *canvas)
{
    const BrawlPayout *payout = &state->payout;
    const struct {
        const char *name;
        Label value;
    } rows[] = {
        /* Translators: this and the next four are rows of a sum of points. About 11 letters. */
        {tr("Kills"), tr_number(state->battle.kill_score)},
        {payout->flawless ? tr("Flawless win") : tr_in("a victory", "Win"),
         tr_number(payout->win_bonus)},
        {tr("Combo"), label_format("×%d", payout->combo)},
        {tr("Score"), label_format("+%s", tr_number(payout->total).text)},
    };
    float height = fminf(page.h / COUNT_OF(rows), TALLEST_ROW);
    Rect table = layout_cut_bottom(&page, height * COUNT_OF(rows));
    if (page.h > TALLEST_ROW)
        draw_sprite_fit(canvas, payout->win_bonus > 0 ? ART_PLAY_PURSE : ART_PLAY_HEART_EMPTY,
                        page);
    for (int i = 0; i < COUNT_OF(rows) && clock >= (float)(i * ROW_TICKS); i++) {
        bool total = i == COUNT_OF(rows) - 1;
        TextStyle style = {.size = total ? BRAWL_LARGE : BRAWL_BODY + 1,
                           .color = total ? BRAWL_INK_GOOD : BRAWL_INK,
                           .align = ALIGN_RIGHT};
        Rect row = layout_row(table, i, COUNT_OF(rows), 0);
        draw_text(canvas, &style,
                  layout_cut_right(&row, row.w * (total ? TOTAL_SHARE : VALUE_SHARE)),
                  rows[i].value.text);
        style.align = ALIGN_LEFT;
        hud_draw_condensed(canvas, &style, row, rows[i].name);
    }
}

static const char *consequence(const BrawlState *state)
{
    int32_t standing = brawl_battle_standing(&state->battle, BRAWL_PLAYER);
    if (state->battle.result == BRAWL_WON)
        return standing > 0 ? tr("Survivors return to your hand.") : tr("A win is a win!");
    if (state->hearts == 0)
        return tr("That was your last heart.");
    if (brawl_round_must_be_won(state->round))
        return tr("You lose a heart. This boss must be beaten: go again!");
    return tr("You lose a heart. On to the next round!");
}

static void draw_hero(const Scene *scene, Rect area, float pop, Canvas *canvas)
{
    const BrawlBattle *battle = &((const BrawlState *)scene->state)->battle;
    bool won = battle->result == BRAWL_WON;
    area = layout_fit(area, 1);
    Rect halo = rect_inset(area, -area.w * HALO_REACH, -area.h * HALO_REACH);
    hud_push_scaled(canvas, area, pop);
    hud_draw_tinted(canvas, ART_PLAY_RAYS, halo, won ? HERO_LIGHT : BRAWL_BAD);
    int32_t hero = brawl_hardest_hitter(battle, won ? BRAWL_PLAYER : BRAWL_ENEMY);
    draw_sprite(canvas, brawl_worn_portrait(battle->fighters[hero].kind, won ? scene->worn : 0),
                area);
    canvas_pop(canvas);
}

static void draw_reason(const BrawlState *state, Rect page, Canvas *canvas)
{
    bool won = state->battle.result == BRAWL_WON, narrow = page.w < LEAST_WIDTH_FOR_ONE_LINE;
    TextStyle heading =
        brawl_ink(BRAWL_LARGE + 2, won ? BRAWL_INK_GOOD : BRAWL_INK_BAD, ALIGN_CENTRE);
    TextStyle reason = brawl_ink(BRAWL_LARGE - 1, BRAWL_INK, ALIGN_CENTRE), after = heading;
    after.size = BRAWL_BODY + 1;
    draw_text(canvas, &heading, layout_cut_top(&page, HEADING_HEIGHT),
              won ? tr("Why you won") : tr("Why you lost"));
    draw_text(canvas, &after, layout_cut_bottom(&page, narrow ? TWO_LINES : HEADING_HEIGHT),
              consequence(state));
    draw_text(canvas, &reason, page, brawl_verdict_reason(&state->battle, state->hindsight).text);
}

static void draw_damage_dealt(const Scene *scene, const BrawlLayout *layout, Canvas *canvas)
{
    BrawlArena arena = brawl_layout_arena(layout, scene->state, scene->blend);
    const BrawlBattle *battle = arena.battle;
    for (int seat = 0; seat < BRAWL_SEATS; seat++) {
        if (battle->fighters[seat].level == 0)
            continue;
        Rect tag = rect_inset(brawl_card_ribbon(arena.seats[seat]), 0, -1);
        canvas_cover(canvas, rect_inset(tag, 0, tag.h / 3));
        brawl_draw_tag(canvas, tag, brawl_seat_side(seat) == BRAWL_PLAYER ? BRAWL_GOOD : BRAWL_BAD,
                       /* Translators: the damage that a card did. About 11 letters. */
                       0, label_format(tr("Dealt %d"), battle->fighters[seat].dealt).text);
    }
}

void brawl_verdict_draw(const Scene *scene, const BrawlLayout *layout, Canvas *canvas)
{
    static const char *const HEADLINES[] = {[BRAWL_WON] = TR("Victory!"),
                                            /* Translators: a defeat, as in mashed potato. */
                                            [BRAWL_WIPED_OUT] = TR("Mashed!"),
                                            [BRAWL_OUT_OF_TURNS] = TR("Out of turns!")};
    const BrawlState *state = scene->state;
    bool over = state->stage == BRAWL_STAGE_OVER;
    float clock = over ? BRAWL_LONGEST_CLOCK : (float)state->clock + scene->blend;
    float scale = tween_pop(clock, 0, POP_TICKS);
    Rect banner = rect_around(rect_point(brawl_layout_lane(layout), 0.5f, 0.6f), BANNER_SIZE.x,
                              BANNER_SIZE.y);
    TextStyle earnings = brawl_gilt(BRAWL_HEADING);
    Rect page = brawl_draw_parchment(canvas, layout->tray);
    Rect picture = rect_is_tall(scene->screen) ? layout_cut_top(&page, page.h - WORDS_HEIGHT)
                                               : layout_cut_left(&page, page.h);
    draw_hero(scene, picture, scale, canvas);
    draw_reason(state, page, canvas);
    draw_sum(state, brawl_draw_parchment(canvas, layout->notes), clock, canvas);
    draw_damage_dealt(scene, layout, canvas);
    brawl_draw_captioned(canvas, brawl_draw_plaque(canvas, layout->gauge), ART_PLAY_COIN, &earnings,
                         label_format("+%d", state->battle.kill_points).text);
    hud_push_scaled(canvas, banner, scale);
    brawl_draw_banner(canvas, banner, over ? tr("Game over") : tr(HEADLINES[state->battle.result]));
    canvas_pop(canvas);
}
