/* Naming a score that is already in the tables. */
#include "art/cabinet.h"
#include "cabinet/dialog.h"
#include "cabinet/keypad.h"
#include "cabinet/screens/screens.h"
#include "ui/layout.h"

#define SLOTS_HEIGHT 72.0f
#define SLOTS_WIDTH 220.0f
#define SCORE_SIZE 34.0f
#define NOTE_SIZE 20.0f
#define NOTE_HEIGHT 34.0f

enum { ENTRY_SECONDS = 30, HURRY_SECONDS = 5 };

static const Vec2 WIDE_SIZE = {700, 450}, TALL_SIZE = {464, 600};

typedef struct {
    Dialog dialog;
    Rect score, slots, note, keys;
} InitialsLayout;

static InitialsLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    InitialsLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    layout.keys = layout.dialog.body;
    if (tall)
        layout.score = layout_cut_top(&layout.keys, SCORE_SIZE + 2 * DIALOG_GAP);
    layout.slots = layout_cut_top(&layout.keys, SLOTS_HEIGHT);
    if (tall) {
        layout.note = layout_cut_top(&layout.keys, NOTE_HEIGHT);
    } else {
        float side = (layout.slots.w - SLOTS_WIDTH) / 2;
        layout.score = layout_cut_left(&layout.slots, side);
        layout.note = layout_cut_right(&layout.slots, side);
    }
    layout_cut_top(&layout.keys, DIALOG_GAP);
    return layout;
}

static int seconds_left(const Stage *stage)
{
    return int_max(ENTRY_SECONDS - stage->ticks / TICKS_PER_SECOND, 0);
}

static void open(void *own, const Stage *stage)
{
    Keypad *keypad = own;
    const char *player = profiles_initials(&stage->records->profiles);
    *keypad = (Keypad){.kind = KEYPAD_LETTERS, .length = INITIALS_LENGTH};
    string_copy(keypad->typed, INITIALS_LENGTH + 1, player ? player : "");
    sound_play(stage->sound, "high_score");
}

static const Screen *tick(void *own, const Stage *stage)
{
    Keypad *keypad = own;
    bool done =
        keypad_tick(keypad, stage->ui, stage->sound, game_theme(stage), lay_out(stage).keys);
    int left = seconds_left(stage);
    sound_music(stage->sound, "scores");
    if (left <= HURRY_SECONDS && stage->ticks % TICKS_PER_SECOND == 0)
        sound_play_at(stage->sound, "tick", HURRY_SECONDS - left, 0);
    return done || left == 0 ? &result_screen : NULL;
}

/* Here, so that whatever takes the screen away keeps what was typed. */
static void close(void *own, const Stage *stage)
{
    const Keypad *keypad = own;
    if (keypad->typed[0] == '\0')
        return;
    tournaments_name(&stage->records->tournaments, stage->visit->contest, keypad->typed);
    if (!scores_name(&stage->records->scores, stage->visit->entry, keypad->typed))
        toast_show(stage->toast, ART_COMMON_CROSS, "Score kept, but not that name");
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Theme *theme = game_theme(stage);
    InitialsLayout layout = lay_out(stage);
    TextStyle score = dialog_accent(theme, SCORE_SIZE, ALIGN_CENTRE);
    TextStyle note = dialog_text(theme, NOTE_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &layout.dialog, stage->visit->contest ? "Name your entry" : "High score!");
    draw_text(canvas, &score, layout.score, label_number(stage->visit->best.score).text);
    keypad_draw_slots(own, canvas, theme, layout.slots, stage->seconds);
    draw_text(canvas, &note, layout.note,
              label_format("Your initials: %d s", seconds_left(stage)).text);
}

const Screen initials_screen = {.name = "initials",
                                .place = PLACE_GAME,
                                .is_dialog = true,
                                .deaf_ticks = TICKS_PER_SECOND / 2,
                                .size = sizeof(Keypad),
                                .tick = tick,
                                .draw = draw,
                                .open = open,
                                .close = close};
