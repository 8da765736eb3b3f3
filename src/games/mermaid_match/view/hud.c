#include "games/mermaid_match/view/hud.h"

#include "art/mermaid-match.h"
#include "games/mermaid_match/view/look.h"
#include "games/mermaid_match/view/words.h"
#include "lang/numbers.h"
#include "lang/tr.h"
#include "ui/hud.h"

#define PADDING 10.0f
#define ICON_SIZE 38.0f
#define ICON_DEPTH 0.45f /* A panel's shadow takes up its lowest part. */
#define ICON_GAP 4.0f
#define CAPTION_LIFT 3.0f
#define METER_CORNER 5.5f
#define MESSAGE_LINE_HEIGHT 22.0f
#define MESSAGE_MARGIN 14.0f
/* Wrapped lines end short. */
#define WRAPPED_SHARE 0.85f
#define MESSAGE_RISE 14.0f

enum { MESSAGE_TICKS = 170, MESSAGE_FADE_TICKS = 12 };

MermaidHud mermaid_hud(const MermaidState *game)
{
    return (MermaidHud){.moves = counter_at(game->moves),
                        .coins = counter_at(game->coins),
                        .score = counter_at(game->score),
                        .collected = counter_at(game->collected)};
}

void mermaid_hud_tick(MermaidHud *hud, const MermaidState *game)
{
    counter_tick(&hud->moves, game->moves);
    counter_tick(&hud->coins, game->coins);
    counter_tick(&hud->score, game->score);
    counter_tick(&hud->collected, game->collected);
    /* The instruction stays for as long as it applies. */
    int least = game->aiming ? MESSAGE_FADE_TICKS : 0;
    hud->message_ticks = int_max(hud->message_ticks - 1, least);
}

void mermaid_hud_say(MermaidHud *hud, const char *message)
{
    hud->message = label_format("%s", message);
    hud->message_ticks = MESSAGE_TICKS;
}

void mermaid_hud_hush(MermaidHud *hud)
{
    hud->message_ticks = int_min(hud->message_ticks, MESSAGE_FADE_TICKS);
}

Rect mermaid_panel_icon(Rect panel)
{
    return layout_place(rect_inset(panel, PADDING, 0), vec2(ICON_SIZE, ICON_SIZE),
                        vec2(0, ICON_DEPTH));
}

static Rect beside_icon(Rect panel)
{
    Rect inside = rect_inset(panel, PADDING, PADDING);
    layout_cut_left(&inside, ICON_SIZE + ICON_GAP);
    return inside;
}

static Rect draw_captioned(Canvas *canvas, Rect panel, const char *caption, float size)
{
    const TextStyle style = {.size = size, .color = MERMAID_FOAM};
    mermaid_draw_glass(canvas, panel);
    Rect inside = rect_inset(panel, PADDING, PADDING - CAPTION_LIFT);
    draw_text(canvas, &style, layout_cut_top(&inside, size + CAPTION_LIFT), caption);
    return inside;
}

static void draw_moves(const MermaidHud *hud, Rect panel, Canvas *canvas)
{
    TextStyle style = mermaid_white_text(54.0f);
    if (hud->moves.target <= MERMAID_FEW_MOVES)
        style.color = RGB(0xFF9EC8);
    hud_draw_counter(canvas, &hud->moves, style, draw_captioned(canvas, panel, tr("MOVES"), 19.0f));
}

static void draw_score(const MermaidHud *hud, const Scene *scene, Rect panel, Canvas *canvas)
{
    const TextStyle style = {.size = 15.0f, .color = MERMAID_PALE_YELLOW};
    Rect inside = draw_captioned(canvas, panel, tr("SCORE"), 14.0f);
    int32_t rival = scene_score_to_beat(scene, hud->score.shown);
    layout_cut_bottom(&inside, CAPTION_LIFT);
    if (rival > 0)
        draw_text(canvas, &style, layout_cut_bottom(&inside, 18.0f),
                  label_format(tr("Beat %s"), tr_short_number(rival).text).text);
    hud_draw_counter(canvas, &hud->score, mermaid_white_text(24.0f), inside);
}

static void draw_objective(const MermaidHud *hud, const MermaidState *game, Rect panel,
                           Canvas *canvas)
{
    MermaidGoal goal = mermaid_goal(game->level);
    mermaid_draw_glass(canvas, panel);
    hud_push_scaled(canvas, mermaid_panel_icon(panel), counter_bounce(&hud->collected));
    draw_sprite_fit(canvas, mermaid_tile_sprite(goal.kind), mermaid_panel_icon(panel));
    canvas_pop(canvas);

    Rect inside = beside_icon(panel);
    Rect meter = rect_inset(layout_cut_bottom(&inside, 12.0f), ICON_GAP, 0);
    meter.y -= CAPTION_LIFT;
    draw_panel(canvas, ART_PLAY_METER_TRACK, meter, METER_CORNER);
    float share = fminf((float)hud->collected.shown / (float)goal.amount, 1);
    if (share > 0)
        draw_panel(canvas, ART_PLAY_METER, layout_cut_left(&meter, fmaxf(meter.w * share, meter.h)),
                   METER_CORNER);
    TextStyle style = mermaid_white_text(23.0f);
    inside.y -= CAPTION_LIFT;
    draw_text(canvas, &style, inside, mermaid_objective_text(game).text);
}

/* No larger than its words need, so that it hides as little of the mermaid as it can. */
static Rect fit_message(Rect room, float width)
{
    float inside = room.w - 2 * MESSAGE_MARGIN;
    float lines = width <= inside ? 1 : ceilf(width / (inside * WRAPPED_SHARE));
    Vec2 size = {width + 2 * (MESSAGE_MARGIN + ICON_GAP),
                 lines * MESSAGE_LINE_HEIGHT + 2 * PADDING + ICON_GAP};
    return layout_place(room, size, vec2(0.5f, 1));
}

static void draw_message(const MermaidHud *hud, Rect room, Canvas *canvas)
{
    if (hud->message_ticks == 0)
        return;
    float arrived =
        tween_progress((float)(MESSAGE_TICKS - hud->message_ticks), 0, MESSAGE_FADE_TICKS);
    TextStyle style = mermaid_white_text(19.0f);
    style.wrap = true;
    Rect panel = fit_message(room, text_width(canvas, &style, hud->message.text));
    canvas_push(canvas);
    canvas_fade(canvas, fminf(arrived, (float)hud->message_ticks / MESSAGE_FADE_TICKS));
    canvas_translate(canvas, vec2(0, -MESSAGE_RISE * (1 - ease_out_back(arrived))));
    mermaid_draw_glass(canvas, panel);
    draw_text(canvas, &style, rect_inset(panel, MESSAGE_MARGIN, PADDING), hud->message.text);
    canvas_pop(canvas);
}

void mermaid_draw_hud(const MermaidHud *hud, const Scene *scene, const MermaidLayout *layout,
                      Canvas *canvas)
{
    const MermaidState *game = scene->state;
    draw_moves(hud, layout->moves, canvas);
    draw_score(hud, scene, layout->score, canvas);
    draw_objective(hud, game, layout->objective, canvas);
    mermaid_draw_glass(canvas, layout->coins);
    draw_sprite_fit(canvas, ART_PLAY_COIN, mermaid_panel_icon(layout->coins));
    hud_draw_counter(canvas, &hud->coins, mermaid_gold_text(26.0f), beside_icon(layout->coins));
    draw_message(hud, layout->message, canvas);
}
