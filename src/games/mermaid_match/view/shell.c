#include "games/mermaid_match/view/shell.h"

#include "art/cabinet.h"
#include "art/mermaid-match.h"
#include "base/strings.h"
#include "games/mermaid_match/rules/state.h"
#include "games/mermaid_match/view/look.h"
#include "ui/layout.h"
#include "ui/tween.h"

/* Shares of the celebration. */
#define ARRIVES 0.14f
#define ARRIVAL 0.14f
#define OPENING 0.12f
#define LEAVING 0.08f

#define HINGE_DEPTH 0.63f
#define SHUT_HEIGHT 0.3f
#define BOWL_LIFT 26.0f
#define GLOW_SIZE 380.0f
#define GLOW_LIFT 50.0f
#define GLOW_COLOR RGBA(0xFFE98A, 0xD0)
#define HEADING_SIZE 46.0f
#define PRIZE_SIZE 50.0f
#define WORDS_HEIGHT 110.0f

static void draw_coins(Canvas *canvas, Vec2 hinge, float open)
{
    static const Vec2 heap[] = {{0, -76},  {-36, -46}, {36, -48}, {0, -46}, {-70, -20},
                                {70, -20}, {-35, -16}, {35, -16}, {0, -14}};
    for (int i = 0; i < COUNT_OF(heap); i++)
        draw_posed(canvas, ART_PLAY_COIN,
                   pose_at(vec2_add(hinge, vec2_scale(heap[i], open)), fminf(open, 1)));
}

static void draw_clam(Canvas *canvas, Vec2 hinge, float open)
{
    Pose lid = pose_at(vec2(hinge.x, hinge.y + BOWL_LIFT), 1);
    lid.pivot.y = 1;
    lid.scale.y = float_mix(SHUT_HEIGHT, 1, open);
    draw_posed(canvas, ART_PLAY_SHELL_LID, lid);
    draw_coins(canvas, hinge, open);
    Pose bowl = pose_at(vec2(hinge.x, hinge.y - BOWL_LIFT), 1);
    bowl.pivot.y = 0;
    draw_posed(canvas, ART_PLAY_SHELL_BOWL, bowl);
}

void mermaid_draw_shell(Canvas *canvas, Rect board, int32_t level, float progress)
{
    float size = ease_out_back(tween_progress(progress, ARRIVES, ARRIVAL)) *
                 (1 - ease_in(tween_progress(progress, 1 - LEAVING, LEAVING)));
    if (size <= 0)
        return;
    float open = ease_out_back(tween_progress(progress, MERMAID_SHELL_OPENS, OPENING));
    Vec2 hinge = rect_point(board, 0.5f, HINGE_DEPTH);
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(board), size, size);
    Pose glow = pose_at(vec2(hinge.x, hinge.y - GLOW_LIFT),
                        GLOW_SIZE / sprite_size(canvas, ART_COMMON_GLOW).x);
    glow.tint = color_faded(GLOW_COLOR, open);
    draw_posed(canvas, ART_COMMON_GLOW, glow);
    draw_clam(canvas, hinge, open);

    TextStyle heading = mermaid_white_text(HEADING_SIZE);
    TextStyle prize = mermaid_gold_text(PRIZE_SIZE);
    draw_text(canvas, &heading, layout_cut_top(&board, WORDS_HEIGHT),
              label_format("Level %d done!", level).text);
    canvas_fade(canvas, fminf(open, 1));
    draw_text(canvas, &prize, layout_cut_bottom(&board, WORDS_HEIGHT),
              label_format("+%d", MERMAID_LEVEL_COINS).text);
    canvas_pop(canvas);
}
