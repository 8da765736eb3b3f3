#include "cabinet/screens/volume_row.h"

#include "art/cabinet.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define METER_GAP 6.0f
#define UNLIT_OPACITY 0.22f

void volume_row_tick(const Stage *stage, Rect row)
{
    Volume *volume = visit_volume(stage->visit);
    int down = game_button(stage, "volume.down", tr("Quieter"), ART_COMMON_MINUS,
                           layout_cut_left(&row, row.h));
    down -= game_button(stage, "volume.up", tr("Louder"), ART_COMMON_PLUS,
                        layout_cut_right(&row, row.h));
    volume->steps_down = int_clamp(volume->steps_down + down, 0, VOLUME_STEPS);
    if (down != 0)
        sound_play(stage->sound, "volume");
}

void volume_row_draw(Canvas *canvas, const Stage *stage, Rect row)
{
    int lit = VOLUME_STEPS - visit_volume(stage->visit)->steps_down;
    Rect area = rect_inset(row, row.h + DIALOG_GAP, DIALOG_GAP / 2);
    draw_sprite_fit(canvas, lit > 0 ? ART_COMMON_VOLUME : ART_COMMON_MUTE,
                    layout_cut_left(&area, area.h));
    layout_cut_left(&area, METER_GAP);
    for (int i = 0; i < VOLUME_STEPS; i++) {
        Rect bar = layout_column(area, i, VOLUME_STEPS, METER_GAP);
        bar = layout_cut_bottom(&bar, bar.h * (float)(i + 2) / (VOLUME_STEPS + 1));
        look_draw_pill(canvas, bar,
                       color_faded(game_theme(stage)->accent, i < lit ? 1 : UNLIT_OPACITY));
    }
}
