#include "games/merge_it/versus/view/hud.h"

#include "art/merge-it.h"
#include "game/match_kit.h"
#include "games/merge_it/view/hud.h"
#include "games/merge_it/view/jelly.h"
#include "games/merge_it/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define PANEL_PADDING vec2(12, 16)
#define CLOCK_SHARE 0.3f
#define CAPTION_HEIGHT 20.0f
#define TARGET_SHARE 0.34f
#define RUNG_SHARE 0.38f /* Of the ladder's width. */
#define TUBE_WIDTH 12.0f
#define BADGE_SIZE 27.0f
#define PLAQUE_CORNER 20.0f
#define PLAQUE_PADDING vec2(10, 4)
#define MOVES_SHARE 0.54f
#define CAPTION_INK RGB(0xFFD9A0)
#define BOOSTED_INK RGB(0x8CFFD8)
#define SPENT_TINT RGB(0x806070)

enum { RUNGS = 4 };

static void draw_block(Canvas *canvas, Rect area, int number)
{
    Camera camera = jelly_camera(rect_centre(area), fminf(area.w, area.h));
    Jelly block = jelly_at(number, vec3(0, 0, 0));
    jelly_draw(canvas, &camera, &block);
}

static void draw_climber(Canvas *canvas, Rect track, int seat, int highest)
{
    int rung = int_clamp(RACE_TARGET - 1 - highest, 0, RUNGS - 1);
    Vec2 at = highest >= RACE_TARGET ? rect_point(track, 0.5f, 0)
                                     : rect_centre(layout_row(track, rung, RUNGS, 0));
    Rect tube = layout_centred(track, TUBE_WIDTH, track.h);
    draw_panel(canvas, ART_PLAY_TUBE, tube, TUBE_WIDTH / 2);
    layout_cut_top(&tube, at.y - tube.y);
    hud_draw_tinted_panel(canvas, ART_PLAY_TUBE, tube, TUBE_WIDTH / 2, seat_colors(seat).main);
    draw_seat_badge(canvas, seat, rect_around(at, BADGE_SIZE, BADGE_SIZE));
}

void race_draw_ladder(Canvas *canvas, Rect area, const int highest[MATCH_SEATS])
{
    Rect top = layout_cut_top(&area, fminf(area.h * TARGET_SHARE, area.w));
    Rect rungs = layout_centred(area, area.w * RUNG_SHARE, area.h);
    Rect tracks[MATCH_SEATS] = {{area.x, area.y, rungs.x - area.x, area.h},
                                {rungs.x + rungs.w, area.y, rungs.x - area.x, area.h}};
    draw_sprite_fit(canvas, ART_PLAY_RAYS, top);
    for (int i = 0; i < RUNGS; i++)
        draw_block(canvas, layout_row(rungs, i, RUNGS, 1), RACE_TARGET - 1 - i);
    draw_block(canvas, rect_inset(top, top.h / 12, top.h / 12), RACE_TARGET);
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        draw_climber(canvas, tracks[seat], seat, highest[seat]);
}

void race_draw_panel(Canvas *canvas, Rect area, const Race *race)
{
    TextStyle caption = merge_ink(18.0f, MERGE_PLUM);
    int highest[MATCH_SEATS];
    for (int seat = 0; seat < MATCH_SEATS; seat++)
        highest[seat] = merge_board_highest(&race->lanes[seat].game.board);
    merge_draw_panel(canvas, area);
    area = rect_inset(area, PANEL_PADDING.x, PANEL_PADDING.y);
    Rect clock = layout_fit(layout_cut_top(&area, fminf(area.h * CLOCK_SHARE, area.w)), 1);
    int seconds = race_seconds_left(race);
    merge_draw_clock(canvas, clock, seconds, (float)seconds / RACE_SECONDS);
    /* Translators: above a picture of the block that wins. About 11 letters. */
    hud_draw_condensed(canvas, &caption, layout_cut_top(&area, CAPTION_HEIGHT), tr("Race to"));
    layout_cut_bottom(&area, PANEL_PADDING.y / 3);
    race_draw_ladder(canvas, area, highest);
}

void race_draw_plaque(Canvas *canvas, Rect area, int moves, int big_merge)
{
    TextStyle caption = merge_ink(15.0f, CAPTION_INK);
    TextStyle value = merge_ink(20.0f, big_merge < RACE_BIG_MERGE ? BOOSTED_INK : COLOR_WHITE);
    draw_panel(canvas, ART_PLAY_PLAQUE, area, PLAQUE_CORNER);
    area = rect_inset(area, PLAQUE_PADDING.x, PLAQUE_PADDING.y);
    Rect sweets = layout_cut_left(&area, area.w * MOVES_SHARE);
    float line = area.h * 0.4f;
    hud_draw_condensed(canvas, &caption, layout_cut_top(&sweets, line), tr("Moves"));
    /* Translators: above "6 blocks", the size of merge that throws one at the rival. About 12
     * letters. */
    hud_draw_condensed(canvas, &caption, layout_cut_top(&area, line), tr("To throw"));
    draw_text(canvas, &value, area,
              label_format(tr_n("%d block", "%d blocks", big_merge), big_merge).text);
    for (int i = 0; i < RACE_MOST_MOVES; i++)
        hud_draw_tinted(canvas, ART_PLAY_CANDY_STAR,
                        layout_fit(layout_column(sweets, i, RACE_MOST_MOVES, 0), 1),
                        i < moves ? COLOR_WHITE : SPENT_TINT);
}
