/* How to play, in the game's three pictured panels or its match's. */
#include "art/cabinet.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/match/ends.h"
#include "cabinet/screens/match/offer.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define BUTTON_WIDTH 240.0f
#define PANEL_HEADING_SIZE 24.0f
#define PANEL_HEADING_HEIGHT 32.0f
#define CAPTION_SIZE 19.0f
#define CAPTION_LINE 23.0f
#define LINE_FILL 0.85f /* How much of its width a wrapped line is expected to use. */
#define PICTURE_ASPECT (4.0f / 3)
#define DEAL_DELAY_SECONDS 0.09f
#define DEAL_SECONDS 0.3f
#define PICTURE_SHARE 0.55f

static const Vec2 WIDE_SIZE = {800, 470}, TALL_SIZE = {464, 740};

typedef struct {
    bool of_match;
    ScreenId back;
} Help;

static void open(void *own, const Stage *stage)
{
    bool paused = visit_play(stage->visit)->host != NULL;
    *(Help *)own = (Help){visit_is_match(stage->visit), paused ? SCREEN_PAUSE : SCREEN_LOBBY};
}

static void open_from_bots(void *own, const Stage *stage)
{
    (void)stage;
    *(Help *)own = (Help){true, SCREEN_BOTS};
}

/* Whether it faces the far end of a table. */
static bool is_turned(const Stage *stage)
{
    return visit_is_match(stage->visit) && stage->lobby->help_turned;
}

static Dialog lay_out(const Stage *stage, Rect *buttons)
{
    Dialog dialog = dialog_lay_out(game_theme(stage), stage->screen,
                                   rect_is_tall(stage->screen) ? TALL_SIZE : WIDE_SIZE);
    *buttons = dialog_cut_button(&dialog.body);
    return dialog;
}

/* With one game there is no menu, so its other doors are here. */
static bool stands_in_for_menu(const Stage *stage)
{
    return games_on_offer(stage).count == 1;
}

static ScreenId tick(void *own, const Stage *stage)
{
    Help *help = own;
    const Theme *theme = game_theme(stage);
    const char *player = profiles_initials(stage->profiles);
    bool offers_tables = help->back == SCREEN_LOBBY && stands_in_for_menu(stage);
    bool offers_profile = offers_tables && stage->settings->scores.profiles;
    bool offers_page = help->back == SCREEN_LOBBY &&
                       offer_stands(stage, visit_game_index(stage->visit), OPPONENT_EASY_BOT);
    int count = 1 + (offers_tables || offers_page) + offers_profile;
    Rect row;
    Dialog dialog = lay_out(stage, &row);
    row = layout_centred(row, BUTTON_WIDTH * (float)count, DIALOG_BUTTON_HEIGHT);
    Widget done = {"back",
                   /* Translators: "I understand", which closes the help. */
                   tr("Got it!"), layout_column(row, 0, count, DIALOG_GAP), &theme->primary,
                   .icon = ART_COMMON_CHECK, .turned = is_turned(stage)};
    if (done.turned)
        done.rect = side_rect(match_of(stage), 1, done.rect);
    bool back = ui_button(stage->ui, done) || visit_pause_has_run_out(stage->visit);
    /* With the menu's doors in the row, there is room for it only in the corner. */
    if (offers_page &&
        game_button(stage, "page", help->of_match ? tr("One player") : tr("Versus"),
                    help->of_match ? ART_COMMON_PERSON : ART_COMMON_VERSUS,
                    offers_tables ? dialog.right_corner : layout_column(row, 1, count, DIALOG_GAP)))
        help->of_match = !help->of_match;
    if (offers_tables &&
        ui_button(stage->ui,
                  (Widget){"tables", tr("Scores"), layout_column(row, 1, count, DIALOG_GAP),
                           &theme->secondary, .icon = ART_COMMON_TROPHY}))
        return SCREEN_TABLES;
    if (offers_profile &&
        ui_button(stage->ui, (Widget){"profile", player ? player : tr("Sign in"),
                                      layout_column(row, 2, count, DIALOG_GAP), &theme->secondary,
                                      .icon = ART_COMMON_PERSON}))
        return SCREEN_PROFILE;
    return back || ui_back(stage->ui) ? help->back : SCREEN_STAY;
}

static void draw_help_panel(Canvas *canvas, const Stage *stage, const HelpPanel *panel, Rect area)
{
    bool beside = rect_is_tall(stage->screen);
    TextAlign align = beside ? ALIGN_LEFT : ALIGN_CENTRE;
    TextStyle heading = dialog_accent(game_theme(stage), PANEL_HEADING_SIZE, align);
    TextStyle caption = dialog_text(game_theme(stage), CAPTION_SIZE, align);
    dialog_draw_well(canvas, game_theme(stage), area);

    area = rect_inset(area, DIALOG_GAP / 2, DIALOG_GAP / 2);
    Rect picture = beside ? layout_cut_left(&area, area.w * PICTURE_SHARE)
                          : layout_cut_top(&area, area.h * PICTURE_SHARE);
    panel->picture(canvas, layout_fit(picture, PICTURE_ASPECT), stage->seconds);
    area = rect_inset(area, DIALOG_GAP / 2, 0);
    float lines = ceilf(text_width(canvas, &caption, tr(panel->caption)) / (area.w * LINE_FILL));
    Vec2 words = {area.w, PANEL_HEADING_HEIGHT + lines * CAPTION_LINE + DIALOG_GAP / 2};
    area = layout_place(area, words, vec2(0, beside ? 0.5f : 0));
    draw_text(canvas, &heading, layout_cut_top(&area, PANEL_HEADING_HEIGHT), tr(panel->heading));
    draw_text(canvas, &caption, area, tr(panel->caption));
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Help *help = own;
    const GameDefinition *game = visit_game(stage->visit)->definition;
    const HelpPanel *panels = help->of_match ? game->match_view->help : game->help;
    Rect buttons;
    Dialog dialog = lay_out(stage, &buttons);
    canvas_push(canvas);
    if (is_turned(stage))
        canvas_turn(canvas, rect_centre(stage->screen));
    dialog_draw(canvas, &dialog, help->of_match ? tr("How to play a match") : tr("How to play"));
    for (int i = 0; i < HELP_PANELS; i++) {
        Rect area = rect_is_tall(stage->screen)
                        ? layout_row(dialog.body, i, HELP_PANELS, DIALOG_GAP)
                        : layout_column(dialog.body, i, HELP_PANELS, DIALOG_GAP);
        float dealt = tween_progress(stage->seconds, DEAL_DELAY_SECONDS * (float)i, DEAL_SECONDS);
        look_push_scale(canvas, rect_centre(area), ease_out_back(dealt));
        draw_help_panel(canvas, stage, &panels[i], area);
        canvas_pop(canvas);
    }
    canvas_pop(canvas);
}

const Screen lobby_help_screen = {.id = SCREEN_LOBBY_HELP,
                                  .name = "help",
                                  .place = PLACE_LOBBY,
                                  .patience = PATIENCE_USUAL,
                                  .is_dialog = true,
                                  .size = sizeof(Help),
                                  .tick = tick,
                                  .draw = draw,
                                  .open = open};

const Screen pause_help_screen = {.id = SCREEN_PAUSE_HELP,
                                  .name = "help",
                                  .place = PLACE_GAME,
                                  .patience = PATIENCE_FOR_CHANGE,
                                  .is_dialog = true,
                                  .size = sizeof(Help),
                                  .tick = tick,
                                  .draw = draw,
                                  .open = open};

const Screen bots_help_screen = {.id = SCREEN_BOTS_HELP,
                                 .name = "help",
                                 .place = PLACE_LOBBY,
                                 .patience = PATIENCE_USUAL,
                                 .is_dialog = true,
                                 .size = sizeof(Help),
                                 .tick = tick,
                                 .draw = draw,
                                 .open = open_from_bots};
