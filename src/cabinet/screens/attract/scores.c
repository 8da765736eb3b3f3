/* The top tens: in the attract loop, and to browse from the menu. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/score_board.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define LOGO_WIDTH 240.0f
#define BUTTON_SIZE 56.0f
#define MOST_HEIGHT 920.0f /* On a taller screen the header stays with the tables. */
#define MOST_LOGO_SHARE 0.45f

enum { PAGE_SECONDS = 8 };

/* A game's own tables, its World table, or one of its earlier rules. */
typedef struct {
    int game;
    bool world;
    int earlier; /* That version, or 0. */
} Page;

typedef struct {
    Rect header, left, logo, right, board;
} ScoresLayout;

static ScoresLayout lay_out(Rect screen)
{
    ScoresLayout layout;
    layout_cut_bottom(&screen, LOOK_STRIP_HEIGHT);
    layout.board =
        layout_centred(rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN / 2), screen.w, MOST_HEIGHT);
    layout.logo = layout.header = layout_cut_top(&layout.board, BILLBOARD_HEIGHT);
    float side = (layout.logo.w - fminf(LOGO_WIDTH, layout.logo.w * MOST_LOGO_SHARE)) / 2;
    layout.left = layout_cut_left(&layout.logo, side);
    layout.right = layout_cut_right(&layout.logo, side);
    return layout;
}

static bool has_world(const Stage *stage, int game)
{
    return stage->world->tables[game].count > 0;
}

static void draw_page(Canvas *canvas, const Stage *stage, Page page, float seconds)
{
    int game = page.game;
    ScoresLayout layout = lay_out(stage->screen);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    if (page.earlier)
        score_board_draw_earlier(canvas, stage, game, page.earlier, layout.board, seconds);
    else if (page.world)
        score_board_draw_world(canvas, stage, game, layout.board, seconds);
    else
        score_board_draw(canvas, stage, game, layout.board, seconds);
    draw_price_strip(canvas, stage, game);
}

typedef struct {
    int pages; /* The second, if there is one, is the World table. */
} Pages;

static bool shows_world(const Pages *shown, const Stage *stage)
{
    return shown->pages > 1 && stage->ticks >= PAGE_SECONDS * TICKS_PER_SECOND;
}

static ScreenId tick_attract(void *own, const Stage *stage)
{
    Pages *shown = own;
    sound_music(stage->sound, "scores");
    if (stage->ticks == 0)
        shown->pages = has_world(stage, attract_game(stage)) ? 2 : 1;
    if (!attract_time_is_up(stage, PAGE_SECONDS * shown->pages))
        return SCREEN_STAY;
    return stage->settings->attract.message[0] != '\0' || stage->attract->slideshow.slide
               ? SCREEN_VENUE
               : SCREEN_TITLE;
}

static void draw_attract(const void *own, const Stage *stage, Canvas *canvas)
{
    Page page = {attract_game(stage), .world = shows_world(own, stage)};
    draw_page(canvas, stage, page, stage->seconds - (page.world ? PAGE_SECONDS : 0));
    billboard_draw(canvas, stage, page.game, lay_out(stage->screen).header);
}

static const char *name_attract(const void *own, const Stage *stage)
{
    return shows_world(own, stage) ? "world" : "scores";
}

static void take_next_turn(void *own, const Stage *stage)
{
    (void)own;
    stage->attract->turn = (stage->attract->turn + 1) % INT32_MAX;
}

const Screen scores_screen = {.id = SCREEN_SCORES,
                              .name = "scores",
                              .place = PLACE_ATTRACT,
                              .size = sizeof(Pages),
                              .tick = tick_attract,
                              .draw = draw_attract,
                              .close = take_next_turn,
                              .present_name = name_attract,
                              .art = billboard_list_art};

typedef struct {
    int page, earlier;
    float turned_at;
} Browser;

typedef struct {
    int count;
    Page pages[2 * SETTINGS_MAX_GAMES];
} PageList;

static PageList list_pages(const Stage *stage)
{
    GameList offer = games_on_offer(stage);
    PageList list = {0};
    for (int i = 0; i < offer.count; i++) {
        list.pages[list.count++] = (Page){.game = offer.index[i]};
        if (has_world(stage, offer.index[i]))
            list.pages[list.count++] = (Page){offer.index[i], .world = true};
    }
    REQUIRE(list.count > 0);
    return list;
}

static bool header_button(Ui *ui, const char *id, const char *label, SpriteId icon, Rect side,
                          float anchor)
{
    return ui_button(
        ui, (Widget){.id = id,
                     .label = label,
                     .rect = layout_place(side, vec2(BUTTON_SIZE, BUTTON_SIZE), vec2(anchor, 0.5f)),
                     .skin = &CABINET_THEME.secondary,
                     .icon = icon});
}

/* The version with scores that comes before that one, or before the newest for 0; or else 0. */
static int earlier_rules(const Stage *stage, int game, int rules)
{
    rules = (rules > 0 ? rules : scores_rules(stage->scores, game)) - 1;
    while (rules > 0 && scores_kept(stage->scores, game, rules)->count == 0)
        rules--;
    return rules;
}

static Page present_page(const Browser *browser, const Stage *stage)
{
    PageList list = list_pages(stage);
    Page page = list.pages[browser->page % list.count];
    page.earlier = browser->earlier;
    return page;
}

static ScreenId tick_browser(void *own, const Stage *stage)
{
    Browser *browser = own;
    ScoresLayout layout = lay_out(stage->screen);
    int pages = list_pages(stage).count;
    int turned = 0;
    if (pages > 1) {
        turned +=
            header_button(stage->ui, "next", tr("Next game"), ART_COMMON_NEXT, layout.right, 0);
        turned -= header_button(stage->ui, "previous", tr("Previous game"), ART_COMMON_BACK,
                                layout.left, 1);
    }
    browser->page = int_wrap(browser->page + turned, pages);
    int game = present_page(browser, stage).game;
    int before = earlier_rules(stage, game, browser->earlier);
    bool looked_back =
        earlier_rules(stage, game, 0) > 0 &&
        header_button(stage->ui, "earlier", before > 0 ? tr("Earlier rules") : tr("Today's rules"),
                      before > 0 ? ART_COMMON_CLOCK : ART_COMMON_TROPHY, layout.right, 1);
    if (turned != 0 || looked_back) {
        browser->earlier = looked_back ? before : 0;
        browser->turned_at = stage->seconds;
    }
    bool leave = header_button(stage->ui, "back", tr("Menu"), ART_COMMON_HOME, layout.left, 0);
    return leave || ui_back(stage->ui) ? screen_on_arrival(stage) : SCREEN_STAY;
}

static void draw_browser(const void *own, const Stage *stage, Canvas *canvas)
{
    const Browser *browser = own;
    Page page = present_page(browser, stage);
    const GameCard *card = game_card(stage, page.game);
    ScoresLayout layout = lay_out(stage->screen);
    draw_page(canvas, stage, page, stage->seconds - browser->turned_at);
    draw_sprite_fit(canvas, card->logo, layout.logo);
    layout_cut_left(&layout.right, BUTTON_SIZE);
    if (earlier_rules(stage, page.game, 0) == 0)
        cast_draw(canvas, card->mascot, GAIT_HOP, layout.right, stage->seconds);
}

const Screen tables_screen = {.id = SCREEN_TABLES,
                              .name = "tables",
                              .place = PLACE_HALL,
                              .patience = PATIENCE_USUAL,
                              .size = sizeof(Browser),
                              .tick = tick_browser,
                              .draw = draw_browser,
                              .art = billboard_list_art};
