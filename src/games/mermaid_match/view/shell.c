#include "games/mermaid_match/view/shell.h"

#include "art/mermaid-match.h"
#include "base/strings.h"
#include "games/mermaid_match/rules/state.h"
#include "games/mermaid_match/view/look.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

/* Shares of the celebration. */
#define ARRIVES 0.14f
#define ARRIVAL 0.14f
#define OPENING 0.12f
#define LEAVING 0.08f

#define SHUT_HEIGHT 0.3f
#define BOWL_LIFT 26.0f
#define SHIVER_ANGLE 0.16f
#define PEARL_HOP_SHARE 0.17f
#define RAYS_SIZE 340.0f
#define RAYS_LIFT 50.0f

static void draw_treasure(Canvas *canvas, Vec2 hinge, float open, float progress)
{
    static const Vec2 heap[] = {{-54, -44}, {54, -46}, {-76, -20}, {76, -20},
                                {-38, -18}, {38, -18}, {0, -16}};
    float rise = 74.0f + 9.0f * ease_hump(cycle(progress, PEARL_HOP_SHARE));
    draw_posed(canvas, ART_PLAY_GREAT_PEARL,
               pose_at(vec2(hinge.x, hinge.y - rise * open), fminf(open, 1)));
    for (int i = 0; i < COUNT_OF(heap); i++)
        draw_posed(canvas, ART_PLAY_COIN,
                   pose_at(vec2_add(hinge, vec2_scale(heap[i], open)), fminf(open, 1)));
}

static void draw_clam(Canvas *canvas, Vec2 hinge, float open, float progress)
{
    float shiver =
        ease_wobble(1 - tween_progress(progress, ARRIVES, MERMAID_SHELL_OPENS - ARRIVES));
    canvas_push(canvas);
    if (progress < MERMAID_SHELL_OPENS)
        canvas_rotate(canvas, hinge, SHIVER_ANGLE * shiver);
    Pose lid = pose_at(vec2(hinge.x, hinge.y + BOWL_LIFT), 1);
    lid.pivot.y = 1;
    lid.scale.y = float_mix(SHUT_HEIGHT, 1, open);
    draw_posed(canvas, ART_PLAY_SHELL_LID, lid);
    draw_treasure(canvas, hinge, open, progress);
    Pose bowl = pose_at(vec2(hinge.x, hinge.y - BOWL_LIFT), 1);
    bowl.pivot.y = 0;
    draw_posed(canvas, ART_PLAY_SHELL_BOWL, bowl);
    canvas_pop(canvas);
}

static void draw_prize(Canvas *canvas, Rect area)
{
    TextStyle style = mermaid_gold_text(50.0f);
    area = layout_centred(area, 150.0f, area.h);
    draw_sprite_fit(canvas, ART_PLAY_COIN, layout_cut_left(&area, 46.0f));
    draw_text(canvas, &style, area, label_format("+%d", MERMAID_LEVEL_COINS).text);
}

void mermaid_draw_shell(Canvas *canvas, Rect board, int32_t level, const char *prompt,
                        float progress)
{
    float size = tween_pop(progress, ARRIVES, ARRIVAL) *
                 (1 - ease_in(tween_progress(progress, 1 - LEAVING, LEAVING)));
    if (size <= 0)
        return;
    float open = tween_pop(progress, MERMAID_SHELL_OPENS, OPENING);
    Vec2 hinge = rect_point(board, 0.5f, MERMAID_SHELL_DEPTH);
    hud_push_scaled(canvas, board, size);
    Pose rays = pose_at(vec2(hinge.x, hinge.y - RAYS_LIFT),
                        open * RAYS_SIZE / sprite_size(canvas, ART_PLAY_RAYS).x);
    rays.tint = RGB(0x7FF4FF);
    draw_posed(canvas, ART_PLAY_RAYS, rays);
    draw_clam(canvas, hinge, open, progress);
    mermaid_draw_ribbon(canvas, layout_cut_top(&board, 104.0f),
                        label_format(tr("Level %d done!"), level).text);
    TextStyle style = mermaid_white_text(19.0f);
    Rect foot = layout_cut_bottom(&board, 24.0f);
    if (prompt)
        draw_text(canvas, &style, foot, prompt);
    canvas_fade(canvas, fminf(open, 1));
    draw_prize(canvas, layout_cut_bottom(&board, 60.0f));
    canvas_pop(canvas);
}
