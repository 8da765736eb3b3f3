/* Naming a score that is already in the tables. */
#include "art/cabinet.h"
#include "cabinet/look/award.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/keypad.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define SCORE_HEIGHT 46.0f
#define SLOTS_HEIGHT 76.0f
#define SLOTS_WIDTH 226.0f
#define CUP_SHARE 0.42f
#define NOTE_SIZE 18.0f
#define TIMER_HEIGHT 30.0f
#define SECONDS_WIDTH 50.0f
#define BAR_HEIGHT 14.0f

enum { ENTRY_SECONDS = 30, HURRY_SECONDS = 5 };

static const Vec2 WIDE_SIZE = {700, 464}, TALL_SIZE = {464, 600};

typedef struct {
    Keypad keypad;
    Particles confetti;
    int32_t quiet_ticks;
} Naming;

typedef struct {
    Dialog dialog;
    Rect left, right, score, slots, timer, keys;
} InitialsLayout;

static InitialsLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    InitialsLayout layout = {
        .dialog = dialog_lay_out(game_theme(stage), stage->screen, tall ? TALL_SIZE : WIDE_SIZE)};
    layout.keys = layout.dialog.body;
    Rect top = layout_cut_top(&layout.keys, SCORE_HEIGHT + DIALOG_GAP / 2 + SLOTS_HEIGHT);
    float side = (top.w - SLOTS_WIDTH) / 2;
    layout.left = layout_cut_left(&top, side);
    layout.right = layout_cut_right(&top, side);
    layout.score = layout_cut_top(&top, SCORE_HEIGHT);
    layout.slots = layout_cut_bottom(&top, SLOTS_HEIGHT);
    layout.timer = layout_cut_top(&layout.keys, TIMER_HEIGHT);
    return layout;
}

static int seconds_left(const Naming *naming)
{
    return int_max(ENTRY_SECONDS - naming->quiet_ticks / TICKS_PER_SECOND, 0);
}

static void open(void *own, const Stage *stage)
{
    Keypad *keypad = &((Naming *)own)->keypad;
    const char *player = profiles_initials(stage->profiles);
    *keypad = (Keypad){.kind = KEYPAD_LETTERS, .length = INITIALS_LENGTH};
    string_copy(keypad->typed, INITIALS_LENGTH + 1, player ? player : "");
    sound_play(stage->sound, "high_score");
}

static ScreenId tick(void *own, const Stage *stage)
{
    Naming *naming = own;
    InitialsLayout layout = lay_out(stage);
    bool done =
        keypad_tick(&naming->keypad, stage->ui, stage->sound, game_theme(stage), layout.keys);
    naming->quiet_ticks = ui_input(stage->ui)->activity ? 0 : naming->quiet_ticks + 1;
    int left = seconds_left(naming);
    award_tick_confetti(&naming->confetti, layout.dialog.frame, stage->ticks,
                        visit_random(stage->visit));
    sound_music(stage->sound, "scores");
    if (left <= HURRY_SECONDS && naming->quiet_ticks % TICKS_PER_SECOND == 0)
        sound_play_at(stage->sound, "tick", HURRY_SECONDS - left, 0);
    return done || left == 0 ? SCREEN_RESULT : SCREEN_STAY;
}

/* Here, so that whatever takes the screen away keeps what was typed. */
static void close(void *own, const Stage *stage)
{
    const Keypad *keypad = &((const Naming *)own)->keypad;
    if (keypad->typed[0] == '\0')
        return;
    if (!visit_name_score(stage->visit, keypad->typed))
        toast_show(stage->toast, ART_COMMON_CROSS, tr("Score kept, but not that name"));
}

static void draw_timer(Canvas *canvas, const Naming *naming, const Stage *stage, Rect area)
{
    TextStyle prompt = dialog_text(game_theme(stage), NOTE_SIZE, ALIGN_LEFT);
    TextStyle seconds = dialog_accent(game_theme(stage), NOTE_SIZE, ALIGN_RIGHT);
    int left = seconds_left(naming);
    const char *words = tr("Your initials");
    draw_text(canvas, &prompt,
              layout_cut_left(&area, text_width(canvas, &prompt, words) + DIALOG_GAP), words);
    draw_text(canvas, &seconds, layout_cut_right(&area, SECONDS_WIDTH),
              /* Translators: seconds. */
              label_format(tr("%d s"), left).text);
    look_draw_bar(
        canvas, layout_centred(area, area.w, BAR_HEIGHT),
        1 - tween_progress((float)naming->quiet_ticks, 0, ENTRY_SECONDS * TICKS_PER_SECOND),
        left <= HURRY_SECONDS ? LOOK_PINK : LOOK_LIME);
}

/* Where there is room, a cup stands on the side nearer the score. */
static void draw_admirer(Canvas *canvas, const Stage *stage, SpriteId admirer, Rect area,
                         Rect (*cut_inner)(Rect *, float))
{
    if (!rect_is_tall(stage->screen))
        draw_sprite_fit(canvas, ART_AWARD_CUP,
                        rect_inset(cut_inner(&area, area.w * CUP_SHARE), DIALOG_GAP / 2, 0));
    layout_cut_top(&area, DIALOG_GAP);
    cast_draw(canvas, admirer, GAIT_LEAP, area, stage->seconds);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Naming *naming = own;
    const GameCard *card = visit_game(stage->visit)->definition->card;
    InitialsLayout layout = lay_out(stage);
    dialog_draw(canvas, &layout.dialog,
                /* Translators: put initials to a score in a tournament. */
                visit_play(stage->visit)->entry ? tr("Name your entry") : tr("High score!"));
    draw_admirer(canvas, stage, cast_mascot(card, MOOD_GLAD), layout.left, layout_cut_right);
    draw_admirer(canvas, stage, ART_AWARD_USHER_CHEERING, layout.right, layout_cut_left);
    /* The counting is kept for the result. */
    award_draw_score(canvas, layout.score, visit_play(stage->visit)->best.score,
                     AWARD_COUNT_SECONDS + stage->seconds);
    keypad_draw_slots(&naming->keypad, canvas, layout.slots, stage->seconds);
    draw_timer(canvas, naming, stage, layout.timer);
    particles_draw(&naming->confetti, canvas, stage->blend);
}

const Screen initials_screen = {.id = SCREEN_INITIALS,
                                .name = "initials",
                                .place = PLACE_GAME,
                                .is_dialog = true,
                                .deaf_ticks = TICKS_PER_SECOND / 2,
                                .size = sizeof(Naming),
                                .tick = tick,
                                .draw = draw,
                                .open = open,
                                .close = close,
                                .art = list_mood_art};
