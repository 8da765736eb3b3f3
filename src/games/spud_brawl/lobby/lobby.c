#include "games/spud_brawl/lobby/lobby.h"

#include "art/cabinet.h"
#include "games/spud_brawl/lobby/progress.h"
#include "games/spud_brawl/lobby/spudbook.h"
#include "games/spud_brawl/view/card.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define GAP 8.0f
#define MENU_WIDTH 340.0f
#define MENU_HEIGHT 184.0f
#define BUTTON_HEIGHT 54.0f
#define ENTRANCE_SECONDS 0.6f
#define FAN_TILT 0.12f
#define FAN_CARD_SCALE 1.05f
#define KING_BEHIND_FAN 32.0f

static const Vec2 LARGEST_WIDE = {780, 450}, LARGEST_TALL = {460, 800};

typedef struct {
    bool reading;
    BrawlSpudbook book;
} Lobby;

typedef struct {
    Rect logo, tagline, cast, start, help, cards, record, back;
} Intro;

static Intro intro_for(Rect screen)
{
    bool tall = rect_is_tall(screen);
    Vec2 largest = tall ? LARGEST_TALL : LARGEST_WIDE;
    Intro intro = {.back = {GAP, GAP, BUTTON_HEIGHT, BUTTON_HEIGHT}};
    layout_cut_bottom(&screen, LOBBY_FOOTER_HEIGHT);
    Rect column = layout_centred(rect_inset(screen, GAP, GAP), largest.x, largest.y);
    if (!tall)
        intro.cast = layout_cut_left(&column, column.w - MENU_WIDTH - 2 * GAP);
    intro.logo = layout_cut_top(&column, 200.0f);
    intro.tagline = layout_cut_top(&column, 48.0f);
    Rect menu = layout_centred(layout_cut_bottom(&column, MENU_HEIGHT), MENU_WIDTH, MENU_HEIGHT);
    if (tall)
        intro.cast = column;
    intro.start = layout_cut_top(&menu, 76.0f);
    layout_cut_top(&menu, GAP);
    Rect row = layout_cut_top(&menu, BUTTON_HEIGHT);
    intro.help = layout_column(row, 0, 2, GAP);
    intro.cards = layout_column(row, 1, 2, GAP);
    intro.record = rect_inset(menu, 0, GAP / 2);
    return intro;
}

static LobbyChoice update_page(Lobby *lobby, const LobbyScene *scene)
{
    if (lobby->reading) {
        lobby->reading = brawl_spudbook_update(&lobby->book, scene);
        return LOBBY_STAY;
    }
    Intro intro = intro_for(scene->screen);
    Widget start = {/* Translators: the button that starts Spud Brawl. */
                    .label = tr("Brawl!"),
                    .rect = intro.start,
                    .skin = &BRAWL_RED_BUTTON};
    LobbyChoice choice =
        lobby_intro_buttons(scene, start, intro.help, intro.back, &BRAWL_WOOD_BUTTON);
    lobby->reading =
        /* Translators: the book of all the cards: a pun on "studbook". */
        ui_button(scene->ui, (Widget){"cards", tr("Spudbook"), intro.cards, &BRAWL_WOOD_BUTTON,
                                      .icon = brawl_worn_back(scene->worn)});
    return choice;
}

static LobbyChoice lobby_update(void *record, const LobbyScene *scene, GameSetup *setup)
{
    Lobby *lobby = record;
    (void)setup;
    bool was_reading = lobby->reading;
    LobbyChoice choice = update_page(lobby, scene);
    if (lobby->reading == was_reading)
        return choice;
    /* The frame that first shows a page must show its buttons, not the last page's. */
    ui_reset(scene->ui);
    choice = update_page(lobby, scene);
    if (was_reading)
        ui_focus(scene->ui, "cards");
    return choice;
}

/* King Russet looms behind a fan of three cards. */
static void draw_cast(Rect area, WareSet worn, float seconds, Canvas *canvas)
{
    static const BrawlCard FAN[] = {BRAWL_FRY_MAGE * BRAWL_TIERS + BRAWL_SILVER,
                                    BRAWL_VINE_DRUID * BRAWL_TIERS + BRAWL_SILVER,
                                    BRAWL_BAKED_WARRIOR * BRAWL_TIERS + BRAWL_GOLD};
    static const float SIDES[] = {-1, 1, 0};
    float spread = tween_pop(seconds, 0, ENTRANCE_SECONDS);
    Vec2 size = vec2(BRAWL_CARD_WIDTH * FAN_CARD_SCALE, BRAWL_CARD_HEIGHT * FAN_CARD_SCALE);
    Rect card = layout_place(rect_inset(area, 0, 24.0f), size, vec2(0.5f, 1));
    Rect king = {area.x, area.y + GAP, area.w, card.y - area.y + KING_BEHIND_FAN};
    Pose spotlight = pose_at(rect_centre(area), 2.1f);
    spotlight.tint = color_faded(BRAWL_GOLDEN, 0.55f);
    draw_posed(canvas, ART_PLAY_RAYS, spotlight);
    brawl_draw_clutter(canvas, layout_centred(king, king.w, 110.0f), seconds);
    king.y += 3.0f * wave(seconds, 3.4f);
    draw_sprite_fit(canvas, ART_BOSS_RUSSET_FIGURE, king);
    for (int i = 0; i < COUNT_OF(FAN); i++) {
        BrawlFace face = brawl_face(BRAWL_NEWEST_RULES, FAN[i]);
        Rect place = rect_moved(card, vec2(SIDES[i] * spread * (size.x + GAP), 0));
        canvas_push(canvas);
        canvas_rotate(canvas, rect_point(card, 0.5f, 1), SIDES[i] * spread * FAN_TILT);
        brawl_draw_card(canvas, &face, worn, rect_moved(place, vec2(0, -fabsf(SIDES[i]) * GAP)),
                        seconds);
        canvas_pop(canvas);
    }
}

static void draw_record(const LobbyScene *scene, Rect area, Canvas *canvas)
{
    const BrawlProgress *progress = scene->progress;
    TextStyle style = brawl_gilt(BRAWL_BODY + 2);
    Label words = tr_number(scene->best_score);
    if (scene->best_score <= 0)
        return;
    if (progress->best_round > 0)
        /* Translators: %s is the best score. */
        words = label_format(tr("%s · Furthest: round %d"), words.text, progress->best_round);
    brawl_draw_captioned(canvas, area, ART_COMMON_TROPHY, &style, words.text);
}

static void lobby_draw(const void *record, const LobbyScene *scene, Canvas *canvas)
{
    const Lobby *lobby = record;
    if (lobby->reading) {
        brawl_spudbook_draw(&lobby->book, scene, canvas);
        return;
    }
    Intro intro = intro_for(scene->screen);
    float seconds = scene->seconds;
    float scale = tween_pop(seconds, 0, ENTRANCE_SECONDS);
    TextStyle tagline = brawl_paint(BRAWL_BODY + 2, BRAWL_CREAM);
    tagline.wrap = true;
    brawl_draw_table(canvas, scene->screen);
    draw_cast(intro.cast, scene->worn, seconds, canvas);
    hud_push_scaled(canvas, intro.logo, scale);
    draw_sprite_fit(canvas, ART_CARD_LOGO, intro.logo);
    canvas_pop(canvas);
    draw_text(canvas, &tagline, intro.tagline,
              tr("Build your deck. Deploy your spuds.\nDominate the table."));
    draw_record(scene, intro.record, canvas);
}

static const char *lobby_screen_name(const void *record)
{
    const Lobby *lobby = record;
    return lobby->reading ? "spudbook" : "intro";
}

const GameLobby BRAWL_LOBBY = {
    .size = sizeof(Lobby),
    .atlases = {{"play", "wares", BRAWL_BOSS_ATLASES}},
    .update = lobby_update,
    .draw = lobby_draw,
    .screen_name = lobby_screen_name,
};
