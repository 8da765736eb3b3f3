#include "games/fry_dodger/lobby/lobby.h"

#include "games/fry_dodger/lobby/skins.h"
#include "games/fry_dodger/view/figure.h"
#include "games/fry_dodger/view/kitchen.h"
#include "games/fry_dodger/view/style.h"
#include "games/fry_dodger/view/view.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define MARGIN 12.0f
#define GAP 8.0f
#define BUTTON_ROW_HEIGHT 68.0f
#define PREVIEW_HEIGHT 204.0f
#define SMALL_BUTTON 54.0f
#define LARGEST_STAGE vec2(420, 470)
#define LOGO_BOB 4.0f

/* The hero, the block and the cleaver are composed in this box. */
#define TABLEAU ((Rect){0, 0, 270, 200})
#define BLOCK_AT vec2(135, 225)
#define HERO_FEET vec2(122, 172)
#define CLEAVER_TIP vec2(204, 166)
#define SPOTLIGHT RGBA(0xFF9A1F, 0x99)
#define HERO_HOP 20.0f
#define HOP_STRETCH 0.08f
#define BREATH 0.025f
#define QUIVER 0.08f
/* How far down its picture a figure meets the ground. */
#define FOOTING 0.95f

#define ENTRANCE_SECONDS 0.5f
#define HOP_SECONDS 0.4f
#define SWAY_SECONDS 3.4f

typedef struct {
    float picked_at;
} FryLobby;

typedef struct {
    Rect logo, hero, preview, skins, back, start, help;
} IntroLayout;

static IntroLayout lay_out(Rect screen)
{
    IntroLayout layout;
    layout_cut_bottom(&screen, LOBBY_FOOTER_HEIGHT - GAP);
    Rect stage = rect_inset(screen, MARGIN, MARGIN), menu;
    Vec2 menu_size = {FRY_SKINS_SIZE.x,
                      PREVIEW_HEIGHT + FRY_SKINS_SIZE.y + GAP + BUTTON_ROW_HEIGHT};
    if (rect_is_tall(screen)) {
        stage = layout_centred(stage, stage.w, LARGEST_STAGE.y + menu_size.y);
        menu = layout_cut_bottom(&stage, menu_size.y);
    } else {
        stage = layout_centred(stage, LARGEST_STAGE.x + menu_size.x, stage.h);
        menu = layout_cut_right(&stage, menu_size.x);
    }
    stage = layout_centred(stage, LARGEST_STAGE.x, LARGEST_STAGE.y);
    layout.logo = layout_cut_top(&stage, stage.h * 0.55f);
    layout.hero = layout_fit(stage, TABLEAU.w / TABLEAU.h);

    menu = layout_centred(menu, menu_size.x, menu_size.y);
    layout.preview = layout_cut_top(&menu, PREVIEW_HEIGHT);
    layout.skins = layout_cut_top(&menu, FRY_SKINS_SIZE.y);
    Rect row = layout_cut_bottom(&menu, BUTTON_ROW_HEIGHT);
    layout.back = layout_centred(layout_cut_left(&row, SMALL_BUTTON), SMALL_BUTTON, SMALL_BUTTON);
    layout.help = layout_centred(layout_cut_right(&row, SMALL_BUTTON), SMALL_BUTTON, SMALL_BUTTON);
    layout.start = rect_inset(row, GAP, 0);
    return layout;
}

static LobbyChoice update(void *record, const LobbyScene *scene, GameSetup *setup)
{
    FryLobby *lobby = record;
    const FryProgress *progress = scene->progress;
    IntroLayout layout = lay_out(scene->screen);
    if (fry_skins_update(scene, layout.skins))
        lobby->picked_at = scene->seconds;
    setup->skin = (int32_t)progress->skin;

    Widget start = {.label = ui_prompt(scene->ui, tr("Tap to Start"),
                                       scene->offers_bots ? tr("Start") : tr("Press A to Start")),
                    .rect = layout.start,
                    .skin = &FRY_THEME.primary};
    return lobby_intro_buttons(scene, start, layout.help, layout.back, &FRY_THEME.secondary);
}

static void draw_logo(Canvas *canvas, Rect area, float seconds)
{
    float scale = tween_pop(seconds, 0, ENTRANCE_SECONDS);
    hud_push_scaled(canvas, area, scale);
    canvas_translate(canvas, vec2(0, LOGO_BOB * wave(seconds, SWAY_SECONDS)));
    draw_sprite_fit(canvas, ART_CARD_LOGO, area);
    canvas_pop(canvas);
}

static void draw_hero(Canvas *canvas, Rect area, SpriteId portrait, float since_picked,
                      float seconds)
{
    canvas_push(canvas);
    canvas_translate(canvas, vec2(area.x, area.y));
    canvas_scale(canvas, vec2(0, 0), area.w / TABLEAU.w, area.w / TABLEAU.w);
    fry_draw_glow(canvas, rect_centre(TABLEAU), TABLEAU.w / 2, SPOTLIGHT);
    draw_posed(canvas, ART_LOBBY_BLOCK, pose_at(BLOCK_AT, 1));

    Pose cleaver = pose_at(CLEAVER_TIP, 1);
    cleaver.pivot = vec2(0.5f, FOOTING);
    cleaver.angle =
        QUIVER * ease_wobble(tween_progress(fmodf(seconds, SWAY_SECONDS), 0, HOP_SECONDS));
    draw_posed(canvas, ART_LOBBY_CLEAVER, cleaver);

    float hop = ease_hump(tween_progress(since_picked, 0, HOP_SECONDS));
    float tall = 1 + BREATH * wave(seconds, 1.3f) + HOP_STRETCH * hop;
    Pose hero = pose_at(vec2(HERO_FEET.x, HERO_FEET.y - HERO_HOP * hop), 1);
    hero.pivot.y = FOOTING;
    hero.scale = vec2(1 / tall, tall);
    draw_posed(canvas, portrait, hero);
    canvas_pop(canvas);
}

static void draw(const void *record, const LobbyScene *scene, Canvas *canvas)
{
    const FryLobby *lobby = record;
    const FryProgress *progress = scene->progress;
    IntroLayout layout = lay_out(scene->screen);
    fry_draw_kitchen(canvas, scene->screen, scene->seconds);

    draw_logo(canvas, layout.logo, scene->seconds);
    const FryLimitedSkin *limited = fry_limited_skin(scene->worn);
    draw_hero(canvas, layout.hero, limited ? limited->portrait : fry_skin_portrait(progress->skin),
              scene->seconds - lobby->picked_at, scene->seconds);
    fry_draw_preview(canvas, layout.preview, ui_input(scene->ui)->method == INPUT_STICK,
                     scene->seconds);
    fry_skins_draw(scene, layout.skins, canvas);
}

const GameLobby FRY_LOBBY = {
    .size = sizeof(FryLobby),
    .atlases = {{"lobby", "play", "field", "kitchen"}},
    .update = update,
    .draw = draw,
};
