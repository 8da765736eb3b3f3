#include "games/mash_match/view/coach.h"

#include "art/mash-match.h"
#include "games/mash_match/view/hud.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "games/match3/rules/groups.h"
#include "games/match3/view/guide.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define PICTURE_SIZE 54.0f
/* A narrower column needs all its height for words. */
#define PICTURED_WIDTH 130.0f
#define PICTURED_WORDS 520.0f /* Their length in one line of the least size. */
#define SPECIAL_MARGIN 6.0f
#define POP_TICKS 14.0f
#define POP_DROP 24.0f

enum {
    BRIEFING_TICKS = 3 * TICKS_PER_SECOND,
    LESSON_TICKS = 12 * TICKS_PER_SECOND,
    LEAST_READING_TICKS = TICKS_PER_SECOND / 2,
    BUTTER_WORTH_TELLING = 6,
    FIRST_WORLD = 1,
    HAS_MATCHED = 1 << MASH_LESSON_NONE, /* the one bit of `lessons` that no note has */
};

/* clang-format off */
static const struct {
    Match3Tile picture;
    const char *heading, *by_touch, *by_stick;
} NOTES[MASH_LESSON_COUNT] = {
    [MASH_LESSON_SWAP] = {{MASH_GOLDIE, MASH_PLAIN}, TR("Swap, match, MASH!"),
        TR("Swipe the potato along with the hand to line up three of a kind."),
        TR("Move to a glowing potato, press A, and push it towards the other.")},
    /* Translators: the chef's notes are tight: keep each under about 85 letters. */
    [MASH_LESSON_ROCK] = {{MASH_ROCK, MASH_PLAIN}, TR("Rocks"),
        TR("They won't budge. Break one with a match beside it, or a blast."), NULL},
    [MASH_LESSON_FROST] = {{MASH_RUBY, MASH_FROZEN}, TR("Frozen soil"),
        TR("A frozen potato can't move. Match it where it stands to thaw it."), NULL},
    [MASH_LESSON_WEED] = {{MASH_WEED, MASH_PLAIN}, TR("Weeds"),
        TR("Match beside one to snip it. After a move that snips none, they spread!"), NULL},
    [MASH_LESSON_TREASURE] = {{MASH_TREASURE, MASH_BURIED}, TR("Buried treasure"),
        TR("Clear the spot above it twice to dig it up, then drop it to the bottom row."), NULL},
    [MASH_LESSON_FINISH] = {{MASH_SWEETIE, MASH_PLAIN}, TR("This level is yours"),
        TR("Play on, or press Finish to turn your spare moves into specials."), NULL},
    [MASH_LESSON_COMBO] = {{MASH_VIOLET, MASH_LOADED}, TR("Mega combo"),
        TR("Swap two specials with each other. No match needed!"), NULL},
    [MASH_LESSON_MASHER] = {{MASH_MASHER, MASH_GOLDEN}, TR("Golden Masher"),
        TR("Swap it with any potato to mash every one of that kind."), NULL},
    [MASH_LESSON_LOADED] = {{MASH_GOLDIE, MASH_LOADED}, TR("Loaded Potato"),
        TR("Match it with its own kind to blast everything around it."), NULL},
    /* Translators: a special piece, like the Loaded Potato (one with toppings). */
    [MASH_LESSON_BAKED] = {{MASH_RUBY, MASH_BAKED_ROW}, TR("Baked Potato"),
        TR("Match it with its own kind to clear the line that its arrows show."), NULL},
    [MASH_LESSON_FOUR] = {{MASH_VIOLET, MASH_BAKED_ROW}, TR("Go big"),
        TR("Match four or more at once to cook up a special. Try this swap!"), NULL},
    /* Translators: Slim is a potato. */
    [MASH_LESSON_SLIM] = {{MASH_SLIM, MASH_PLAIN}, TR("Meet Slim"),
        TR("Tall, skinny and sassy, but mashes just like the rest."), NULL},
    /* Translators: a pun on "to flatter"; it is about the butter meter. */
    [MASH_LESSON_BUTTER] = {{MASH_GOLDIE, MASH_PLAIN}, TR("Butter it up"),
        TR("Chain reactions fill the butter meter. Fill it for a MASH ATTACK!"), NULL},
};
/* clang-format on */

/* Finds a swap whose match takes in one of `wanted` and at least `least` cells of one kind. */
static bool find_swap(MashCoach *coach, const Match3Board *board, Match3Set wanted, int least)
{
    Match3Moves moves = match3_matching_moves(board);
    for (int i = 0; i < match3_move_count(moves); i++) {
        Match3Swap swap = match3_move_at(moves, i);
        Match3Set matched = match3_matched_by(board, swap);
        Match3Set ends = matched & match3_swap_cells(swap);
        if (!(matched & wanted) || match3_count(matched) < least || match3_count(ends) != 1)
            continue;
        coach->swap = swap;
        coach->about |= matched | match3_swap_cells(swap);
        coach->shows_swap = true;
        return true;
    }
    return false;
}

/* Points at some tiles, and at a swap that deals with them if there is one. */
static bool point_out(MashCoach *coach, const Match3Board *board, Match3Set tiles, Match3Set reach)
{
    coach->about = tiles;
    if (tiles)
        find_swap(coach, board, reach, MATCH3_LINE);
    return tiles != 0;
}

static bool point_out_pair(MashCoach *coach, Match3Set these, Match3Set those)
{
    Match3Moves pairs = {0};
    match3_add_moves_between(&pairs, these, those);
    if (match3_move_count(pairs) == 0)
        return false;
    coach->swap = match3_move_at(pairs, 0);
    coach->about = match3_swap_cells(coach->swap);
    coach->shows_swap = true;
    return true;
}

static bool applies(MashCoach *coach, const MashState *state)
{
    const Match3Board *board = &state->play.table.board;
    const MashSurvey survey = mash_survey(board);
    Match3Set loaded = match3_of_special(board, MASH_LOADED);
    Match3Set baked = survey.specials & ~loaded & ~survey.of[MASH_MASHER];
    bool beginner = !state->custom && mash_world_of(state->number) == FIRST_WORLD;
    switch (coach->lesson) {
    case MASH_LESSON_SWAP:
        return beginner && state->play.score == 0 &&
               find_swap(coach, board, MATCH3_ALL, MATCH3_LINE);
    case MASH_LESSON_ROCK:
        return point_out(coach, board, survey.of[MASH_ROCK], match3_beside(survey.of[MASH_ROCK]));
    case MASH_LESSON_FROST:
        return point_out(coach, board, survey.frozen, survey.frozen);
    case MASH_LESSON_WEED:
        return point_out(coach, board, survey.of[MASH_WEED], match3_beside(survey.of[MASH_WEED]));
    case MASH_LESSON_TREASURE:
        return point_out(coach, board, survey.buried, match3_up(survey.buried));
    case MASH_LESSON_BRIEFING:
        return state->play.moves == state->play.level.moves;
    case MASH_LESSON_FINISH:
        return state->play.won && state->play.finale == MASH_FINALE_ON_FINISH;
    case MASH_LESSON_COMBO:
        return point_out_pair(coach, survey.specials, survey.specials);
    case MASH_LESSON_MASHER:
        return point_out_pair(coach, survey.of[MASH_MASHER], survey.potatoes & ~survey.frozen);
    case MASH_LESSON_LOADED:
        return point_out(coach, board, loaded, loaded);
    case MASH_LESSON_BAKED:
        return point_out(coach, board, baked, baked);
    case MASH_LESSON_FOUR:
        return beginner && find_swap(coach, board, MATCH3_ALL, MATCH3_LINE + 1);
    case MASH_LESSON_SLIM:
        return point_out(coach, board, survey.of[MASH_SLIM], 0);
    default:
        return state->play.butter >= BUTTER_WORTH_TELLING;
    }
}

static void begin_lesson(MashCoach *coach, const Scene *scene)
{
    coach->rested = true;
    for (int lesson = MASH_LESSON_NONE + 1; lesson < MASH_LESSON_COUNT; lesson++) {
        bool briefing = lesson == MASH_LESSON_BRIEFING;
        uint32_t bit = briefing ? 0 : UINT32_C(1) << lesson;
        MashCoach trial = {.lesson = lesson, .briefed = coach->briefed || briefing, .rested = true};
        if ((*scene->lessons & bit) || (briefing && coach->briefed) ||
            !applies(&trial, scene->state))
            continue;
        *coach = trial;
        *scene->lessons |= bit;
        sound_play(scene->sound, "chalk");
        return;
    }
}

static bool lesson_is_over(const MashCoach *coach, const Scene *scene)
{
    /* The first lesson stays until it is done. */
    if (coach->lesson == MASH_LESSON_SWAP)
        return false;
    bool brief = coach->lesson == MASH_LESSON_BRIEFING;
    bool dismissed = ui_input(scene->ui)->activity && (brief || coach->age > LEAST_READING_TICKS);
    return dismissed || coach->age >= (brief ? BRIEFING_TICKS : LESSON_TICKS);
}

bool mash_coach_sees_newcomer(const Scene *scene)
{
    return !scene->demo && !(*scene->lessons & HAS_MATCHED);
}

void mash_coach_update(MashCoach *coach, const Scene *scene)
{
    const MashPlay *play = &((const MashState *)scene->state)->play;
    if (play->phase == MASH_CLEARING)
        *scene->lessons |= HAS_MATCHED;
    if (scene->demo || play->phase != MASH_READY) {
        *coach = (MashCoach){.briefed = coach->briefed && play->phase != MASH_ENTERING};
    } else if (!coach->rested) {
        begin_lesson(coach, scene);
    } else if (coach->lesson != MASH_LESSON_NONE) {
        coach->age = int_min(coach->age + 1, LESSON_TICKS);
        if (lesson_is_over(coach, scene))
            *coach = (MashCoach){.briefed = coach->briefed, .rested = true};
    }
}

/* Takes the picture's place from the top of an upright note, or from the left of a low one. It
 * gives way to words that need the room. */
static Rect cut_picture(Canvas *canvas, Rect *inside, const char *body)
{
    const float gap = 8;
    bool upright = rect_is_tall(*inside);
    TextStyle least = mash_ink_text(TEXT_MIN_SIZE);
    if ((upright && inside->w < PICTURED_WIDTH) ||
        text_width(canvas, &least, body) > PICTURED_WORDS)
        return (Rect){inside->x, inside->y, 0, 0};
    if (upright)
        return layout_fit(layout_cut_top(inside, PICTURE_SIZE), 1);
    Rect picture = layout_fit(layout_cut_left(inside, PICTURE_SIZE), 1);
    layout_cut_left(inside, gap);
    return picture;
}

static const char *body_of(MashLesson lesson, const Scene *scene)
{
    if (lesson == MASH_LESSON_BRIEFING)
        return mash_level_idea(scene->state);
    const char *by_touch = NOTES[lesson].by_touch, *by_stick = NOTES[lesson].by_stick;
    return ui_prompt(scene->ui, tr(by_touch), tr(by_stick ? by_stick : by_touch));
}

static void write_note(Canvas *canvas, Rect box, const char *heading, const char *body)
{
    bool upright = box.w < 2 * PICTURED_WIDTH - PICTURE_SIZE;
    TextStyle style = mash_ink_text(upright ? 19.0f : 22.0f);
    style.color = RGB(0xC8281E);
    style.align = upright ? ALIGN_CENTRE : ALIGN_LEFT;
    float lines = upright && text_width(canvas, &style, heading) > box.w ? 1.7f : 1;
    draw_text(canvas, &style, body[0] ? layout_cut_top(&box, 26.0f * lines) : box, heading);
    style.color = MASH_INK;
    style.size = 18.0f;
    draw_text(canvas, &style, box, body);
}

void mash_coach_draw(const MashCoach *coach, const Scene *scene, const MashArrangement *parts,
                     Canvas *canvas)
{
    const MashLevel *level = &((const MashState *)scene->state)->play.level;
    if (coach->lesson == MASH_LESSON_NONE)
        return;
    float age = (float)coach->age + scene->blend;
    Rect area = parts->note;
    /* It slides in: growing would have every letter made at several sizes. */
    canvas_push(canvas);
    canvas_fade(canvas, tween_progress(age, 0, POP_TICKS / 2));
    canvas_translate(canvas, vec2(0, -POP_DROP * (1 - tween_pop(age, 0, POP_TICKS))));
    canvas_cover(canvas, area);
    Rect inside = mash_draw_paper(canvas, area);
    const char *body = body_of(coach->lesson, scene);
    Rect picture = cut_picture(canvas, &inside, body);
    if (coach->lesson == MASH_LESSON_BRIEFING) {
        mash_draw_objective_icon(canvas, level, picture, scene->seconds);
        write_note(canvas, inside, mash_objective_text(level).text, body);
    } else {
        float overhang =
            mash_is_special(NOTES[coach->lesson].picture) ? fminf(SPECIAL_MARGIN, picture.w) : 0;
        mash_draw_tile(canvas, NOTES[coach->lesson].picture,
                       rect_inset(picture, overhang, overhang),
                       (MashLook){.seconds = scene->seconds});
        write_note(canvas, inside, tr(NOTES[coach->lesson].heading), body);
    }
    canvas_pop(canvas);
}
