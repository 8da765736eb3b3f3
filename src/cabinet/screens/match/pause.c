/* A paused match, which is also where one comes back after a power cut. Either player may resume
 * it, it resumes by itself in the end, and it takes both to quit. */
#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/match/ends.h"
#include "cabinet/screens/volume_row.h"
#include "game/match_kit.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define ROW_HEIGHT 50.0f
#define PLATE_HEIGHT 36.0f
#define SCORE_SIZE 30.0f
#define SCORE_HEIGHT 40.0f
#define NOTE_SIZE 19.0f
#define BAR_HEIGHT 14.0f

static const Vec2 WIDE_SIZE = {560, 440}, TALL_SIZE = {464, 440}, TABLE_SIZE = {464, 350};

typedef struct {
    Dialog dialog;
    Rect standing, note, bar, resume, help, volume, quit;
} PauseLayout;

static Rect cut_row(Rect *rest)
{
    Rect row = layout_cut_bottom(rest, ROW_HEIGHT);
    layout_cut_bottom(rest, DIALOG_GAP);
    return row;
}

/* A table's ends have no room for the standing, and the far one has it in place of the volume. */
static PauseLayout lay_out(const Stage *stage)
{
    bool table = ends_count(stage) > 1;
    Vec2 size = rect_is_tall(stage->screen) ? TALL_SIZE : WIDE_SIZE;
    PauseLayout layout = {.dialog = ends_lay_out(stage, table ? TABLE_SIZE : size)};
    Rect rest = layout.dialog.body;
    layout.quit = cut_row(&rest);
    layout.volume = cut_row(&rest);
    Rect first = cut_row(&rest);
    layout.resume = layout_column(first, 0, 2, DIALOG_GAP);
    layout.help = layout_column(first, 1, 2, DIALOG_GAP);
    layout.bar = layout_cut_bottom(&rest, BAR_HEIGHT);
    layout.standing = table ? layout.volume : layout_cut_top(&rest, PLATE_HEIGHT + SCORE_HEIGHT);
    layout.note = rest;
    return layout;
}

/* Returns the seat that asks to quit, or NOBODY. */
static int offer_to_quit(const Stage *stage, Rect row)
{
    static const char *const ids[] = {"quit", "p2-quit"};
    /* Translators: a button that Player 1 presses to give up. */
    static const char *const labels[] = {TR("Player 1 quits"), TR("Player 2 quits")};
    Widget quit = {"quit", tr("Quit"), row, &game_theme(stage)->secondary, .icon = ART_COMMON_HOME};
    int players = visit_opponent(stage->visit) == OPPONENT_PERSON ? MATCH_SEATS : 1, asker = NOBODY;
    for (int seat = 0; seat < players; seat++) {
        if (players > ends_count(stage)) {
            quit.id = ids[seat];
            quit.label = tr(labels[seat]);
            quit.rect = layout_column(row, seat, players, DIALOG_GAP);
        }
        int quitter = visit_match_pause(stage->visit)->quitter;
        bool asked = quitter == seat || quitter == MATCH_DRAWN;
        quit.icon = asked ? ART_COMMON_CHECK : ART_COMMON_HOME;
        if (ends_button(stage, ends_count(stage) > 1 ? seat : 0, quit))
            asker = ends_presser(stage, seat);
    }
    return asker;
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    Visit *visit = stage->visit;
    const Theme *theme = game_theme(stage);
    PauseLayout layout = lay_out(stage);
    bool found = visit_play(visit)->state == PLAY_FOUND, resume = false, help = false;
    visit_hold_match(visit);
    sound_music(stage->sound, NULL);
    for (int end = 0; end < ends_count(stage); end++) {
        resume |= ends_button(stage, end,
                              (Widget){"resume", tr("Resume"), layout.resume, &theme->primary,
                                       ART_COMMON_PLAY, .cue = "resume", .beckons = true});
        if (ends_button(stage, end,
                        (Widget){"help", tr("How to play"), layout.help, &theme->secondary,
                                 .icon = ART_COMMON_HELP})) {
            stage->lobby->help_turned = ends_count(stage) > 1 && ends_presser(stage, end) > 0;
            help = true;
        }
    }
    volume_row_tick(stage, layout.volume);
    int quitter = offer_to_quit(stage, layout.quit);

    if (resume || ui_back(stage->ui))
        visit_resume_match(visit);
    else if (quitter != NOBODY)
        visit_ask_to_quit(visit, quitter);
    else if (visit_pause_has_run_out(visit))
        visit_end_pause(visit);
    else if (help && visit_match_pause(visit)->quitter == NOBODY)
        return SCREEN_PAUSE_HELP;
    if (!visit_is_mid_play(visit))
        return found && quitter == NOBODY ? SCREEN_TITLE : SCREEN_MATCH_RESULT;
    return visit_match_pause(visit)->length_us > 0 ? SCREEN_STAY : SCREEN_PLAY;
}

static Label note_of(const Stage *stage)
{
    const MatchPause *pause = visit_match_pause(stage->visit);
    int seconds = (int)((pause->length_us - pause->passed_us + US_PER_SECOND - 1) / US_PER_SECOND);
    if (pause->quitter == MATCH_DRAWN)
        return label_format(
            tr("You have both quit. It is a draw in %d s, unless one of you resumes."), seconds);
    if (pause->quitter != NOBODY)
        return label_format(tr("Player %d wants to stop. Quit too for a draw, or resume. In %d s, "
                               "Player %d forfeits."),
                            pause->quitter + 1, seconds, pause->quitter + 1);
    if (visit_play(stage->visit)->state == PLAY_FOUND)
        /* Translators: "it" is the saved match; s is seconds. */
        return label_format(tr("It will wait for you for %d s."), seconds);
    return label_format(tr("Play goes on in %d s. Pauses left: %d"), seconds,
                        visit_pauses_left(stage->visit));
}

static void draw_standing(Canvas *canvas, const Stage *stage, Rect area)
{
    const MatchScene *match = match_of(stage);
    TextStyle score = dialog_accent(game_theme(stage), SCORE_SIZE, ALIGN_CENTRE);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        Rect box = layout_column(area, seat, MATCH_SEATS, DIALOG_GAP);
        dialog_draw_well(canvas, game_theme(stage), box);
        if (box.h > ROW_HEIGHT)
            draw_seat_plate(canvas, seat, match->sides[seat].name,
                            layout_cut_top(&box, PLATE_HEIGHT), true);
        else
            draw_seat_badge(
                canvas, seat,
                rect_inset(layout_cut_left(&box, box.h), DIALOG_GAP / 2, DIALOG_GAP / 2));
        draw_text(canvas, &score, box, tr_number(match->standing.scores[seat]).text);
    }
}

static void draw_end(Canvas *canvas, const Stage *stage, const PauseLayout *layout, int end)
{
    const MatchPause *pause = visit_match_pause(stage->visit);
    TextStyle note = dialog_text(game_theme(stage), NOTE_SIZE, ALIGN_CENTRE);
    bool found = visit_play(stage->visit)->state == PLAY_FOUND;
    float left = pause->length_us > pause->passed_us
                     ? 1 - (float)pause->passed_us / (float)pause->length_us
                     : 0;
    dialog_draw(canvas, &layout->dialog, found ? tr("Your match is saved") : tr("Paused"));
    if (pause->length_us > 0)
        look_draw_evenly(canvas, &note, layout->note, note_of(stage).text);
    bool one_asks = pause->quitter != NOBODY && pause->quitter != MATCH_DRAWN;
    look_draw_bar(canvas, layout->bar, left,
                  one_asks ? seat_colors(pause->quitter).main : LOOK_GOLD);
    if (end == ends_count(stage) - 1)
        draw_standing(canvas, stage, layout->standing);
    if (end == 0)
        volume_row_draw(canvas, stage, layout->volume);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    PauseLayout layout = lay_out(stage);
    for (int end = 0; end < ends_count(stage); end++) {
        side_push(match_of(stage), end, canvas);
        draw_end(canvas, stage, &layout, end);
        canvas_pop(canvas);
    }
}

/* The other player is still making moves when it pops up. */
const Screen match_pause_screen = {.id = SCREEN_MATCH_PAUSE,
                                   .name = "pause",
                                   .place = PLACE_GAME,
                                   .is_dialog = true,
                                   .deaf_ticks = TICKS_PER_SECOND / 2,
                                   .tick = tick,
                                   .draw = draw};

/* When it is the cabinet that has stopped the match, and on coming back from help. */
const Screen match_held_screen = {.id = SCREEN_MATCH_HELD,
                                  .name = "pause",
                                  .place = PLACE_GAME,
                                  .is_dialog = true,
                                  .tick = tick,
                                  .draw = draw};
