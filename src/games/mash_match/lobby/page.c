#include "games/mash_match/lobby/page.h"

#include "art/cabinet.h"
#include "games/mash_match/view/backdrop.h"
#include "games/mash_match/view/style.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define MARGIN 8.0f
#define CORNER_BUTTON 54.0f
#define RIBBON_WIDTH 340.0f
#define RIBBON_HEIGHT 66.0f
#define TALLY_HEIGHT 44.0f
#define POP_SECONDS 0.28f
#define POP_STAGGER 0.018f

void mash_page_open(MashLobby *lobby, const LobbyScene *scene, MashPageId page)
{
    lobby->page = page;
    lobby->changed_at = scene->seconds;
    sound_play(scene->sound, "chalk");
}

void mash_page_show_world(MashLobby *lobby, const LobbyScene *scene, int world)
{
    const MashCampaign *campaign = scene->levels;
    lobby->world = world;
    lobby->scenery = campaign->worlds[world - 1].scene;
    lobby->changed_at = scene->seconds;
}

bool mash_page_corners(const LobbyScene *scene)
{
    Rect inside = rect_inset(scene->screen, MARGIN, MARGIN);
    Vec2 size = {CORNER_BUTTON, CORNER_BUTTON};
    bool back =
        ui_button(scene->ui, (Widget){"back", tr("Back"), layout_place(inside, size, vec2(0, 0)),
                                      &MASH_SMALL_BUTTON, .icon = ART_COMMON_BACK});
    volume_button(scene->ui, scene->volume, layout_place(inside, size, vec2(1, 0)),
                  &MASH_SMALL_BUTTON);
    return back || ui_back(scene->ui);
}

Rect mash_page_body(Rect screen)
{
    Rect body = rect_inset(screen, MARGIN, MARGIN);
    layout_cut_top(&body, RIBBON_HEIGHT + (rect_is_tall(screen) ? TALLY_HEIGHT : 0));
    return body;
}

void mash_page_draw_header(Canvas *canvas, Rect screen, const char *title, const char *stars)
{
    const float tally_padding = 9, lip = 2;
    Rect ribbon = {(screen.w - RIBBON_WIDTH) / 2, MARGIN, RIBBON_WIDTH, RIBBON_HEIGHT};
    mash_draw_ribbon(canvas, ribbon, title);
    if (!stars)
        return;
    float beside = (ribbon.x + ribbon.w + screen.w - MARGIN - CORNER_BUTTON) / 2;
    Vec2 at = rect_is_tall(screen) ? vec2(screen.w / 2, ribbon.h + TALLY_HEIGHT / 2)
                                   : vec2(beside, MARGIN + CORNER_BUTTON / 2);
    Rect tally = rect_around(at, 116.0f, TALLY_HEIGHT);
    mash_draw_plaque(canvas, tally);
    mash_draw_star_count(
        canvas, rect_moved(rect_inset(tally, tally_padding / 2, tally_padding), vec2(0, -lip / 2)),
        stars);
}

void mash_page_draw_note(Canvas *canvas, Rect area, const char *text)
{
    const float padding = 12;
    TextStyle style = {.size = MASH_NOTE_SIZE, .color = COLOR_WHITE};
    area = layout_centred(area, text_width(canvas, &style, text) + 2 * padding, area.h - 2);
    mash_draw_groove(canvas, area);
    draw_text(canvas, &style, area, text);
}

void mash_page_draw_scenery_up_to(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas,
                                  float ground)
{
    float pan = 1 - ease_out(tween_progress(scene->seconds, lobby->changed_at, 0.8f));
    mash_draw_backdrop(canvas, scene->screen,
                       (MashBackdrop){lobby->scenery,
                                      fminf(ground, mash_backdrop_low_horizon(scene->screen)), pan,
                                      scene->seconds});
}

void mash_page_draw_scenery(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    mash_page_draw_scenery_up_to(lobby, scene, canvas, scene->screen.h);
}

float mash_page_entrance(const MashLobby *lobby, const LobbyScene *scene, int index)
{
    return tween_pop(scene->seconds, lobby->changed_at + POP_STAGGER * (float)index, POP_SECONDS);
}

void mash_page_push_widget(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas,
                           const char *id, Rect area, int index)
{
    float scale = mash_page_entrance(lobby, scene, index);
    ui_push_look(scene->ui, canvas, id);
    canvas_scale(canvas, rect_centre(area), scale, scale);
}
