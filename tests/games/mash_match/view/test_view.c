#include "games/mash_match/drawn_play.h"
#include "games/mash_match/rules/bot.h"
#include "games/mash_match/theatre.h"
#include "games/mash_match/view/arrangement.h"
#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/view.h"
#include "games/mash_match/view/words.h"
#include "gfx/gpu/batcher.h"
#include "lang/speak.h"
#include "testing.h"

enum {
    MOST_DRAW_CALLS = 12,
    FIRST_ROCKS = 16,
    FIRST_FROST = 31,
    FIRST_WEEDS = 46,
    FIRST_TREASURE = 61
};

static const int SIZES[][2] = {{800, 480}, {480, 800}, {853, 480}, {480, 853},
                               {720, 480}, {480, 720}, {720, 540}, {480, 1536}};

static Theatre *ready_at(void **memory, int level)
{
    theatre_start(*memory, level, 800, 480);
    theatre_wait_for(*memory, MASH_READY);
    return *memory;
}

static void assert_frame_is_whole(Theatre *theatre)
{
    FrameReport report = theatre_draw(theatre);
    assert_int_equal(report.missing_sprites, 0);
    assert_int_equal(report.dropped, 0);
    for (int i = 0; i < report.text_count; i++) {
        if (report.texts[i].was_cut)
            fail_msg("\"%s\" is cut on level %d", report.texts[i].string, theatre->state.number);
    }
}

static void parts_stay_on_screen_and_apart(void **memory)
{
    (void)memory;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Rect screen = {0, 0, (float)SIZES[size][0], (float)SIZES[size][1]};
        MashArrangement at = mash_arrange(screen);
        const Rect parts[] = {at.frame,  at.moves,  at.goal,   at.score,
                              at.butter, at.finish, at.volume, at.pause};
        for (int i = 0; i < COUNT_OF(parts); i++) {
            assert_true(parts[i].w >= MIN_TARGET && parts[i].h >= MIN_TARGET);
            assert_true(parts[i].x >= 0 && parts[i].x + parts[i].w <= screen.w);
            assert_true(parts[i].y >= 0 && parts[i].y + parts[i].h <= screen.h);
            for (int other = 0; other < i; other++)
                assert_false(rect_overlaps(rect_inset(parts[i], 0.01f, 0.01f), parts[other]));
        }
        assert_false(rect_overlaps(at.note, at.grid));
        if (rect_is_tall(screen))
            assert_true(at.score.y > at.grid.y + at.grid.h && at.moves.y > at.grid.y + at.grid.h);
    }
}

static void every_briefing_fits_at_the_highest_score(void **memory)
{
    Theatre *theatre = *memory;
    for (int slot = 0; slot < theatre->campaign->world_count * (MASH_WORLD_LEVELS + 1); slot++) {
        int number = mash_level_number(1 + slot / (MASH_WORLD_LEVELS + 1),
                                       1 + slot % (MASH_WORLD_LEVELS + 1));
        theatre_start(theatre, number, 720, 480);
        theatre->lessons = UINT32_MAX;
        theatre->state.play.score = slot % 2 ? MASH_MAX_SCORE : 0;
        theatre_wait(theatre, 50);
        assert_frame_is_whole(theatre);
    }
}

static void each_obstacle_is_explained_once_a_visit(void **memory)
{
    static const struct {
        int level;
        const char *words;
    } firsts[] = {{1, "Swipe the potato"},
                  {FIRST_ROCKS, "won't budge"},
                  {FIRST_FROST, "can't move. Match it where"},
                  {FIRST_WEEDS, "snips none"},
                  {FIRST_TREASURE, "Clear the spot above it twice"}};
    for (int i = 0; i < COUNT_OF(firsts); i++) {
        Theatre *theatre = ready_at(memory, firsts[i].level);
        theatre_wait(theatre, 60);
        assert_true(theatre_shows(theatre, firsts[i].words));
        uint32_t learnt = theatre->lessons;
        theatre_start(theatre, firsts[i].level, 800, 480);
        theatre->lessons = learnt;
        theatre_wait(theatre, 100);
        assert_false(theatre_shows(theatre, firsts[i].words));
    }
}

static void a_swap_is_shown_on_any_level_until_one_matches(void **memory)
{
    static const int levels[] = {1, 7, FIRST_WEEDS, FIRST_TREASURE};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Theatre *theatre = ready_at(memory, levels[i]);
        const Match3Guide *guide = &((MashView *)theatre->view)->board.guide;
        theatre_wait(theatre, 20 * TICKS_PER_SECOND);
        assert_int_equal(match3_count(match3_guide_cells(guide)), 2);
        theatre_tick(theatre, (GameCommand){MASH_SWAP, guide->swap.from, guide->swap.to});
        theatre_wait_for(theatre, MASH_CLEARING);
        theatre_wait_for(theatre, MASH_READY);
        theatre_wait(theatre, 20 * TICKS_PER_SECOND);
        assert_int_equal(match3_guide_cells(guide), 0);
    }
}

static void every_lesson_fits_beside_the_smallest_board(void **memory)
{
    Theatre *theatre = *memory;
    for (int tall = 0; tall < 2; tall++) {
        theatre_start(theatre, 1, tall ? 480 : 720, tall ? 720 : 480);
        theatre_wait(theatre, 100);
        for (int lesson = MASH_LESSON_NONE + 1; lesson < MASH_LESSON_COUNT; lesson++) {
            ((MashView *)theatre->view)->coach.lesson = lesson;
            assert_frame_is_whole(theatre);
        }
    }
}

/* The gallery shows only a few of them. */
static void every_note_fits_in_every_language(void **memory)
{
    static Languages languages;
    Theatre *theatre = *memory;
    languages_begin(&languages);
    for (int slot = 0; slot < 2 * theatre->campaign->world_count * (MASH_WORLD_LEVELS + 1);
         slot++) {
        int number = mash_level_number(1 + slot / 2 / (MASH_WORLD_LEVELS + 1),
                                       1 + slot / 2 % (MASH_WORLD_LEVELS + 1));
        theatre_start(theatre, number, SIZES[slot % 2][0], SIZES[slot % 2][1]);
        theatre_wait(theatre, 100);
        MashCoach *coach = &((MashView *)theatre->view)->coach;
        for (int language = languages.count - 1; language >= 0; language--) {
            tr_speak(&languages.list[language]);
            for (coach->lesson = MASH_LESSON_NONE + 1; coach->lesson < MASH_LESSON_COUNT;
                 coach->lesson++) {
                if (number == 1 || coach->lesson == MASH_LESSON_BRIEFING)
                    assert_frame_is_whole(theatre);
            }
        }
    }
}

static void only_stock_names_of_custom_levels_are_translated(void **memory)
{
    (void)memory;
    static Languages languages;
    languages_begin(&languages);
    tr_speak(languages_find(&languages, "ja"));
    Label stored = mash_stock_name(0), shown = mash_custom_name(stored.text);
    Label own = mash_custom_name("First Harvest"), alike = mash_custom_name("Bob's Patch");
    tr_speak(&languages.list[0]);
    assert_string_equal(stored.text, "Crispy Patch");
    assert_string_not_equal(shown.text, stored.text);
    assert_string_equal(own.text, "First Harvest");
    assert_string_equal(alike.text, "Bob's Patch");
}

static void stars_light_in_the_midst_of_a_chain_but_not_before_the_goal(void **memory)
{
    static const int levels[] = {1, FIRST_TREASURE}, lit[] = {2, 0};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Theatre *theatre = ready_at(memory, levels[i]);
        MashPlay *play = &theatre->state.play;
        play->score = (int32_t)mash_level_star_score(&play->level, 2);
        play->phase = MASH_FALLING;
        match3_begin_rest(&play->table, 200);
        theatre_wait(theatre, 150);
        assert_int_equal(play->stars, 0);
        assert_int_equal(((MashView *)theatre->view)->hud.stars.target, lit[i]);
    }
}

static void every_combo_draws_whole_in_few_calls(void **memory)
{
    static const char *const pairs[] = {". . g- r|", ". . g+ r-", ". . g+ r+", ". . M! v",
                                        ". . M! v-", ". . M! v+", ". . M! M!"};
    Batcher *batcher = batcher_create();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Theatre *theatre = ready_at(memory, FIRST_TREASURE);
        theatre->state.play.table.board =
            drawn_play((Drawing){{"@ % r* r*", "", "", pairs[i], "", "$2 $1"}}).table.board;
        theatre->state.play.butter = i == 0 ? MASH_BUTTER_FULL : 0;
        theatre_tick(theatre, (GameCommand){MASH_SWAP, AT(3, 2), AT(3, 3)});
        assert_int_equal(theatre->state.play.phase, MASH_SWAPPING);
        while (theatre->state.play.phase != MASH_READY) {
            theatre_wait(theatre, 9);
            assert_frame_is_whole(theatre);
            assert_in_range(batcher_build(batcher, canvas_list(theatre->canvas)).count, 1,
                            MOST_DRAW_CALLS);
        }
        assert_int_equal(sound_unknown_names(theatre->scene.sound), 0);
    }
    batcher_destroy(batcher);
}

static void a_won_level_ends_on_its_breakdown(void **memory)
{
    Theatre *theatre = ready_at(memory, 2);
    while (!theatre->state.play.won) {
        Match3Swap swap = mash_hint(&theatre->state.play);
        theatre_tick(theatre, (GameCommand){MASH_SWAP, swap.from, swap.to});
        theatre_wait_for(theatre, MASH_READY);
    }
    theatre_wait(theatre, 1);
    assert_true(theatre_shows(theatre, "Finish"));
    theatre_tick(theatre, (GameCommand){.verb = MASH_FINISH});
    theatre_wait_for(theatre, MASH_ENDED);
    theatre_wait(theatre, 100);
    assert_frame_is_whole(theatre);
    assert_true(theatre_shows(theatre, "Level 2 won!"));
    assert_true(theatre_shows(theatre, label_number(theatre->state.play.match_points).text));
    assert_true(theatre_shows(theatre, "Next Level"));
}

static void the_arcade_run_shows_its_rival_and_counts_down_a_finale(void **memory)
{
    Theatre *theatre = ready_at(memory, 1);
    MashPlay *play = &theatre->state.play;
    theatre->top = (TopScores){2, {{"TOP", MASH_MAX_SCORE}, {"LOW", 20}}};
    assert_true(theatre_shows(theatre, "Beat 20"));
    while (!play->won) {
        Match3Swap swap = mash_hint(play);
        theatre_tick(theatre, (GameCommand){MASH_SWAP, swap.from, swap.to});
    }
    assert_true(theatre_shows(theatre, "Beat 9,999,999"));
    const Counter *moves = &((MashView *)theatre->view)->hud.moves;
    int spare = play->moves;
    theatre_wait(theatre, 1);
    assert_false(theatre_shows(theatre, "Finish"));
    theatre_wait_for(theatre, MASH_CHARGING);
    assert_int_equal(moves->target, spare);
    theatre_wait(theatre, play->table.motion.length / 2);
    assert_in_range(moves->target, 1, spare - 1);
    assert_frame_is_whole(theatre);
    theatre_wait_for(theatre, MASH_ENDED);
    assert_int_equal(moves->target, 0);
    theatre_wait(theatre, 100);
    assert_frame_is_whole(theatre);
    assert_true(theatre_shows(theatre, label_number(play->finale_points).text));
    assert_true(theatre_shows(theatre, "Next Stop"));
    assert_false(theatre_shows(theatre, "Retry"));
    assert_int_equal(sound_unknown_names(theatre->scene.sound), 0);
}

static const char *focused_widget(const Theatre *theatre)
{
    const Ui *ui = theatre->scene.ui;
    for (int i = 0; i < ui_widget_count(ui); i++) {
        if (ui_widget(ui, i)->focused)
            return ui_widget(ui, i)->id;
    }
    return "";
}

static void push(Theatre *theatre, Button button)
{
    input_button(&theatre->input, button, true);
    theatre_wait(theatre, 1);
    input_button(&theatre->input, button, false);
    theatre_wait(theatre, 1);
}

static void play_to_the_finale(Theatre *theatre)
{
    while (!theatre->state.play.won) {
        Match3Swap swap = mash_hint(&theatre->state.play);
        theatre_tick(theatre, (GameCommand){MASH_SWAP, swap.from, swap.to});
    }
    theatre_wait_for(theatre, MASH_CHARGING);
    assert_true(theatre->state.play.in_finale);
}

static void the_stick_comes_to_pause_at_a_levels_end_only_if_pushed(void **memory)
{
    Theatre *theatre = ready_at(memory, 1);
    play_to_the_finale(theatre);
    for (int tick = 0; tick < TICKS_PER_SECOND * 60; tick++) {
        if (!string_equal(focused_widget(theatre), "board"))
            break;
        theatre_wait(theatre, 1);
    }
    assert_string_equal(focused_widget(theatre), "next");

    play_to_the_finale(ready_at(memory, 1));
    push(theatre, BUTTON_RIGHT);
    push(theatre, BUTTON_RIGHT);
    assert_string_equal(focused_widget(theatre), "pause");
}

static void potatoes_blink_briefly_on_their_own_time(void **memory)
{
    (void)memory;
    int previous_start = 0, in_unison = 0;
    for (int who = 0; who < MATCH3_CELLS; who++) {
        int starts[2], found = 0, shut = 0;
        for (int tick = 1; found < 2; tick++) {
            bool was =
                mash_blinking(MASH_FACE_IDLE, who, ((float)tick - 0.5f) / 60) == MASH_FACE_BLINK;
            bool is =
                mash_blinking(MASH_FACE_IDLE, who, ((float)tick + 0.5f) / 60) == MASH_FACE_BLINK;
            if (is && !was)
                starts[found++] = tick;
            shut += is && found == 1;
        }
        assert_int_equal(shut, 9);
        assert_in_range(starts[1] - starts[0], 180, 300);
        in_unison += int_abs(starts[0] - previous_start) < 9;
        previous_start = starts[0];
    }
    assert_in_range(in_unison, 0, MATCH3_CELLS / 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_stay_on_screen_and_apart),
        cmocka_unit_test(every_briefing_fits_at_the_highest_score),
        cmocka_unit_test(each_obstacle_is_explained_once_a_visit),
        cmocka_unit_test(a_swap_is_shown_on_any_level_until_one_matches),
        cmocka_unit_test(every_note_fits_in_every_language),
        cmocka_unit_test(only_stock_names_of_custom_levels_are_translated),
        cmocka_unit_test(every_lesson_fits_beside_the_smallest_board),
        cmocka_unit_test(stars_light_in_the_midst_of_a_chain_but_not_before_the_goal),
        cmocka_unit_test(every_combo_draws_whole_in_few_calls),
        cmocka_unit_test(a_won_level_ends_on_its_breakdown),
        cmocka_unit_test(the_arcade_run_shows_its_rival_and_counts_down_a_finale),
        cmocka_unit_test(the_stick_comes_to_pause_at_a_levels_end_only_if_pushed),
        cmocka_unit_test(potatoes_blink_briefly_on_their_own_time),
    };
    return cmocka_run_group_tests(tests, theatre_build, theatre_strike);
}
