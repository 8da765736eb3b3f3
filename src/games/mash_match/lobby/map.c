/* The worlds as islands in the sky, with stepping stones from each to the next. */
#include "art/mash-match.h"
#include "base/strings.h"
#include "games/mash_match/lobby/page.h"
#include "games/mash_match/view/backdrop.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define ISLAND_SIZE 200.0f
#define TALL_SPAN 900.0f
#define SIGN_WIDTH 150.0f
#define SIGN_HEIGHT 58.0f
#define SKY_TOP RGB(0x3F9CE8)
#define SKY_BOTTOM RGB(0xD4F2FA)
#define LOCKED_TINT RGB(0xB4BACC)
#define TALL_RIGHT 0.94f
#define TALL_LEFT 0.06f
#define LAND_SHARE 0.9f
#define ISLAND_DELAY 3 /* In turns of the page's entrance. */
#define SIGN_PADDING vec2(7, 6)
#define LOCK_INSET 6.0f

enum { CLOUDS = 7, STONES = 9 };

static const SpriteId ISLANDS[MASH_SCENE_COUNT] = {ART_LOBBY_ISLAND_GARDEN, ART_LOBBY_ISLAND_FIELDS,
                                                   ART_LOBBY_ISLAND_FROST, ART_LOBBY_ISLAND_WEEDS,
                                                   ART_LOBBY_ISLAND_DEEP};

/* They zigzag along the screen's long side, shrinking if there are many. */
static Rect island_area(const LobbyScene *scene, int world)
{
    const MashCampaign *campaign = scene->levels;
    bool tall = rect_is_tall(scene->screen);
    Rect body = mash_page_body(scene->screen);
    body = layout_centred(body, TALL_SPAN, TALL_SPAN);
    float length = tall ? body.h : body.w;
    float size = fminf(fminf(ISLAND_SIZE, (tall ? body.w : body.h) / 2),
                       2 * length / (float)(campaign->world_count + 1));
    float along =
        campaign->world_count > 1 ? (float)(world - 1) / (float)(campaign->world_count - 1) : 0.5f;
    float across = (float)(world % 2);
    return layout_place(body, vec2(size, size),
                        tall ? vec2(float_mix(TALL_RIGHT, TALL_LEFT, across), along)
                             : vec2(along, across));
}

static Label island_id(int world)
{
    return label_format("world.%d", world);
}

static bool is_open(const LobbyScene *scene, int world)
{
    const MashProgress *progress = scene->progress;
    for (int place = 1; place <= MASH_WORLD_LEVELS; place++) {
        if (mash_campaign_is_open(scene->levels, &progress->stars, mash_level_number(world, place)))
            return true;
    }
    return false;
}

/* A locked world can still be looked at. */
static LobbyChoice update(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)setup;
    const MashCampaign *campaign = scene->levels;
    for (int world = 1; world <= campaign->world_count; world++) {
        if (ui_button(scene->ui,
                      (Widget){island_id(world).text, mash_world_name(campaign, world),
                               island_area(scene, world), .preferred = world == lobby->world})) {
            mash_page_show_world(lobby, scene, world);
            mash_page_open(lobby, scene, MASH_PAGE_LEVELS);
        }
    }
    if (mash_page_corners(scene))
        mash_page_open(lobby, scene, MASH_PAGE_LEVELS);
    return LOBBY_STAY;
}

static void draw_path(const LobbyScene *scene, Canvas *canvas, int world)
{
    const float bob = 2.5f, bob_seconds = 2, lean = 0.05f;
    Vec2 from = rect_centre(island_area(scene, world - 1)),
         to = rect_centre(island_area(scene, world));
    for (int i = 1; i <= STONES; i++) {
        Pose stone = pose_at(vec2_mix(from, to, (float)i / (STONES + 1)), 1);
        stone.at.y += bob * wave(scene->seconds - (float)i / STONES, bob_seconds);
        stone.angle = lean * wave(scene->seconds + (float)i, bob_seconds);
        stone.tint = is_open(scene, world) ? COLOR_WHITE : LOCKED_TINT;
        draw_posed(canvas, ART_LOBBY_STEPPING_STONE, stone);
    }
}

static void draw_sign(const LobbyScene *scene, Canvas *canvas, Rect island, int world)
{
    const MashCampaign *campaign = scene->levels;
    const MashProgress *progress = scene->progress;
    Rect sign = layout_place(island, vec2(SIGN_WIDTH, SIGN_HEIGHT), vec2(0.5f, 1));
    mash_draw_plaque(canvas, sign);
    sign = rect_inset(sign, SIGN_PADDING.x, SIGN_PADDING.y);
    mash_write(canvas, mash_white_text(19.0f), layout_cut_top(&sign, sign.h / 2),
               mash_world_name(campaign, world));
    Label count =
        mash_stars_total(&progress->stars) < mash_world_gate(world)
            /* Translators: after a picture of a star: so many stars open this world. About 12
               letters. */
            ? label_format(tr_n("%d to open", "%d to open", mash_world_gate(world)),
                           mash_world_gate(world))
            : label_format("%d/%d", mash_stars_in_world(&progress->stars, world), MASH_WORLD_STARS);
    mash_draw_star_count(canvas, rect_inset(sign, 0, 1), count.text);
}

static void draw_island(const LobbyScene *scene, Canvas *canvas, Rect area, int world)
{
    const float badge = 0.3f;
    const MashCampaign *campaign = scene->levels;
    Rect land = {area.x, area.y, area.w, area.h * LAND_SHARE};
    Vec2 badge_size = {area.w * badge, area.h * badge};
    bool open = is_open(scene, world);
    canvas_push(canvas);
    canvas_tint(canvas, open ? COLOR_WHITE : LOCKED_TINT);
    draw_sprite_fit(canvas, ISLANDS[campaign->worlds[world - 1].scene], land);
    canvas_pop(canvas);
    if (!open)
        draw_sprite_fit(
            canvas, ART_LOBBY_LOCK,
            rect_inset(layout_place(land, badge_size, vec2(0.5f, 0.4f)), LOCK_INSET, LOCK_INSET));
    else if (world == mash_world_of(mash_progress_next_level(scene->progress, campaign)))
        mash_draw_chef(canvas, layout_place(land, badge_size, vec2(0.08f, 0.42f)), MASH_FACE_HAPPY,
                       scene->seconds);
    draw_sign(scene, canvas, area, world);
}

static void draw(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    const MashCampaign *campaign = scene->levels;
    const MashProgress *progress = scene->progress;
    draw_gradient(canvas, scene->screen, SKY_TOP, SKY_BOTTOM);
    mash_draw_clouds(canvas, ART_LOBBY_CLOUD, scene->screen, CLOUDS, scene->seconds);
    for (int world = 2; world <= campaign->world_count; world++)
        draw_path(scene, canvas, world);
    for (int world = 1; world <= campaign->world_count; world++) {
        Rect area = island_area(scene, world);
        mash_page_push_widget(lobby, scene, canvas, island_id(world).text, area,
                              ISLAND_DELAY * world);
        draw_island(scene, canvas, area, world);
        canvas_pop(canvas);
    }
    mash_page_draw_header(canvas, scene->screen, tr("World Map"),
                          tr_number(mash_stars_total(&progress->stars)).text);
}

const MashPage MASH_MAP_PAGE = {"map", update, draw};
