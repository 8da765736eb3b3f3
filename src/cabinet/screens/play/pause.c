/* Pause, which is also where a game comes back after a power cut. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/volume_row.h"
#include "game/stage_words.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define PODIUM_WIDTH 200.0f
#define PODIUM_HEIGHT 250.0f
#define STATUS_SIZE 20.0f
#define STATUS_HEIGHT 30.0f

enum { ROW_RESUME, ROW_HELP, ROW_VOLUME, ROW_QUIT, ROW_COUNT };

static const Vec2 WIDE_SIZE = {580, 380}, TALL_SIZE = {400, 620};

typedef struct {
    Dialog dialog;
    Rect podium, status, resume, help, volume, quit;
} PauseLayout;

static PauseLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    PauseLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    Rect rows = layout.dialog.body;
    layout.podium =
        tall ? layout_cut_top(&rows, PODIUM_HEIGHT) : layout_cut_left(&rows, PODIUM_WIDTH);
    (tall ? layout_cut_top : layout_cut_left)(&rows, DIALOG_GAP);
    layout.status = layout_cut_bottom(&layout.podium, STATUS_HEIGHT);
    layout.podium = layout_centred(layout.podium, PODIUM_WIDTH, layout.podium.h);
    layout.resume = layout_row(rows, ROW_RESUME, ROW_COUNT, DIALOG_GAP);
    layout.help = layout_row(rows, ROW_HELP, ROW_COUNT, DIALOG_GAP);
    layout.volume = layout_row(rows, ROW_VOLUME, ROW_COUNT, DIALOG_GAP);
    layout.quit = layout_row(rows, ROW_QUIT, ROW_COUNT, DIALOG_GAP);
    return layout;
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    if (visit_is_match(stage->visit))
        return SCREEN_MATCH_HELD;
    PauseLayout layout = lay_out(stage);
    bool resume = ui_button(stage->ui, (Widget){"resume", tr("Resume"), layout.resume,
                                                &game_theme(stage)->primary, ART_COMMON_PLAY,
                                                .cue = "resume", .beckons = true});
    bool help = game_button(stage, "help", tr("How to play"), ART_COMMON_HELP, layout.help);
    volume_row_tick(stage, layout.volume);
    bool quit = game_button(stage, "quit", tr("Quit"), ART_COMMON_HOME, layout.quit);
    sound_music(stage->sound, NULL);
    if (!resume && !quit && !ui_back(stage->ui))
        return help ? SCREEN_PAUSE_HELP : SCREEN_STAY;
    visit_take_up_found_play(stage->visit);
    if (!quit) {
        host_resume(visit_play(stage->visit)->host);
        return SCREEN_PLAY;
    }
    visit_bank(stage->visit);
    return screen_after_play(stage);
}

static void draw_status(Canvas *canvas, const Stage *stage, Rect box)
{
    const GameDefinition *game = visit_game(stage->visit)->definition;
    GameOutcome outcome = run_outcome(run_of(stage));
    TextStyle reached = dialog_text(game->theme, STATUS_SIZE, ALIGN_LEFT);
    TextStyle score = dialog_accent(game->theme, STATUS_SIZE, ALIGN_RIGHT);
    dialog_draw_well(canvas, game->theme, box);
    box = rect_inset(box, DIALOG_GAP, 0);
    draw_text(canvas, &score, layout_cut_right(&box, box.w / 2), tr_number(outcome.score).text);
    draw_text(canvas, &reached, box, stage_numbered(game->core, (int)outcome.reached).text);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    const GameDefinition *game = visit_game(stage->visit)->definition;
    PauseLayout layout = lay_out(stage);
    dialog_draw(canvas, &layout.dialog,
                visit_play(stage->visit)->state == PLAY_FOUND ? tr("Your game is saved")
                                                              : tr("Paused"));
    cast_draw_on_show(canvas, game->card->mascot, GAIT_SWAY, game->theme->accent, layout.podium,
                      stage->seconds);
    draw_status(canvas, stage, layout.status);
    volume_row_draw(canvas, stage, layout.volume);
}

const Screen pause_screen = {.id = SCREEN_PAUSE,
                             .name = "pause",
                             .place = PLACE_GAME,
                             .patience = PATIENCE_FOR_CHANGE,
                             .is_dialog = true,
                             .tick = tick,
                             .draw = draw};
