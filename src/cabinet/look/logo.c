#include "cabinet/look/logo.h"

#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "ui/layout.h"
#include "ui/tween.h"

/* In the letters' own units. */
#define LETTER_PITCH 69.0f
#define LETTER_STAGGER 5.0f
#define LETTER_MARGIN 13.0f /* Blank, at the foot of a letter's picture. */
#define WORD_HEIGHT 104.0f
#define USHER_WIDTH 116.0f
#define USHER_HEADROOM 34.0f
#define WAVE_HEIGHT 12.0f

#define POP_START_SECONDS 0.2f
#define POP_SECONDS 0.6f
#define LETTER_DELAY_SECONDS 0.06f
#define WAVE_EVERY_SECONDS 1.9f
#define WAVE_SECONDS 0.42f
#define WAVE_STRETCH 0.06f

static const SpriteId LETTERS[] = {ART_TITLE_SPUD_S, ART_TITLE_SPUD_P, ART_TITLE_SPUD_U,
                                   ART_TITLE_SPUD_D, ART_TITLE_CADE_C, ART_TITLE_CADE_A,
                                   ART_TITLE_CADE_D, ART_TITLE_CADE_E};

static void draw_letter(Canvas *canvas, int index, Vec2 foot, float scale, float seconds)
{
    float age = seconds - POP_START_SECONDS - LETTER_DELAY_SECONDS * (float)index;
    float lift = ease_hump(tween_progress(fmodf(age, WAVE_EVERY_SECONDS), 0, WAVE_SECONDS));
    float size = scale * ease_out_elastic(tween_progress(age, 0, POP_SECONDS));
    foot.y -= scale * (WAVE_HEIGHT * lift + LETTER_STAGGER * (float)(index % 2));
    Pose pose = pose_at(foot, size);
    pose.pivot.y = 1;
    pose.scale.y *= 1 + WAVE_STRETCH * lift;
    draw_posed(canvas, LETTERS[index], pose);
}

void logo_draw(Canvas *canvas, Rect area, float seconds)
{
    const float word_width = LETTER_PITCH * ((float)COUNT_OF(LETTERS) + 0.5f);
    area = layout_fit(area, (word_width + USHER_WIDTH) / WORD_HEIGHT);
    float scale = area.h / WORD_HEIGHT;
    Rect usher = layout_cut_right(&area, USHER_WIDTH * scale);
    usher.y -= USHER_HEADROOM * scale;
    usher.h += USHER_HEADROOM * scale;
    area = rect_inset(area, scale * LETTER_PITCH / 4, -scale * LETTER_MARGIN);
    for (int i = 0; i < COUNT_OF(LETTERS); i++)
        draw_letter(canvas, i, rect_point(layout_column(area, i, COUNT_OF(LETTERS), 0), 0.5f, 1),
                    scale, seconds);
    cast_draw(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, usher, seconds);
}
