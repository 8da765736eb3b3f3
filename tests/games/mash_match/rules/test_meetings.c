/* Every blast against everything that can stand in it. The `?` of each board is taken in turn by
 * each guest, and the tile at row 3, column 1 is swapped to the right. */
#include "testing.h"

#include "games/mash_match/drawn_play.h"

enum { PLAIN, ROCK, WEED, FROZEN, FREE_CHEST, BURIED_CHEST, ROW, COLUMN, LOADED, MASHER, GUESTS };

static const char *const GUEST_CELLS[GUESTS] = {".",  "@",  "%",  ".*", "$",
                                                "$1", ".-", ".|", ".+", "M!"};

typedef enum { STRIKES_ALL, STRIKES_POTATOES, STRIKES_LOOSE_POTATOES } Reach;

/* An obstacle takes the place of a potato and is not counted, so it costs 10. The buried chest is
 * one dig from free, and adds 200 where the cell above it clears. A special adds 10 for each cell
 * that was not struck already; a Masher takes the commonest background variety. */
typedef struct {
    const char *name;
    Drawing drawing;
    int guest_at;
    Reach reach;
    int scores[GUESTS];
} Meeting;

/* clang-format off */
static const Meeting MEETINGS[] = {
    {"a Baked row: 8, and 2 more of its match; the Masher adds 14 rubies",
     {{[2] = ". .  g",
       [3] = ". g- . . . . ?",
       [4] = ". .  g"}},
     AT(3, 6), STRIKES_ALL, {100, 90, 90, 90, 90, 90, 100, 170, 160, 240}},
    {"a Baked column: 8, and 2 more of its match; the Masher adds 13 violets",
     {{[3] = ". g| . g g",
       [6] = ". .  ?"}},
     AT(6, 2), STRIKES_ALL, {100, 90, 90, 90, 90, 290, 170, 100, 160, 230}},
    {"a Loaded Potato: 9, and 1 more of its match; the Masher adds 15 violets",
     {{[3] = ". g+ . g g",
       [4] = ". ?"}},
     AT(4, 1), STRIKES_ALL, {100, 90, 90, 90, 90, 290, 150, 150, 150, 250}},
    {"a Masher and a violet: 16 violets and itself",
     {{[3] = ". M! v",
       [6] = ". .  . . ?"}},
     AT(6, 4), STRIKES_POTATOES, {170, 160, 160, 160, 160, 160, 230, 210, 250, 160}},
    {"Baked + Baked: 15; the Masher adds 14 rubies",
     {{[3] = ". g- r-",
       [6] = ". .  ?"}},
     AT(6, 2), STRIKES_ALL, {150, 140, 140, 140, 140, 340, 220, 150, 210, 290}},
    {"Baked + Loaded: 24 + 24 - 9; the Masher adds 5 rubies",
     {{[3] = ". g- r+",
       [6] = ". .  .  ?"}},
     AT(6, 3), STRIKES_ALL, {390, 380, 380, 380, 380, 580, 440, 390, 420, 440}},
    {"Loaded + Loaded: 25; the Masher adds 11 rubies",
     {{[3] = ". g+ r+",
       [5] = ". .  .  . ?"}},
     AT(5, 4), STRIKES_ALL, {250, 240, 240, 240, 240, 440, 280, 280, 300, 360}},
    {"Masher + Baked, which this seed turns along its row: 8; the Masher adds 14 rubies",
     {{[3] = ". M! g| . . . ?"}},
     AT(3, 6), STRIKES_ALL, {80, 70, 70, 70, 70, 70, 80, 150, 140, 220}},
    {"Masher + Loaded: 9 for each of two Goldies; the Masher adds 11 sweeties",
     {{[3] = ". M! g+",
       [5] = ". .  .  . . . g",
       [6] = ". .  .  . . ?"}},
     AT(6, 5), STRIKES_ALL, {180, 170, 170, 170, 170, 370, 230, 230, 230, 290}},
    {"Masher + Masher: all 64",
     {{[3] = ". M! M!",
       [5] = ". .  .  . ?"}},
     AT(5, 4), STRIKES_ALL, {640, 630, 630, 630, 630, 830, 640, 640, 640, 640}},
    {"a MASH ATTACK: every loose potato",
     {{[5] = ". . . . ?"}},
     AT(5, 4), STRIKES_LOOSE_POTATOES, {640, 630, 630, 630, 630, 830, 640, 640, 640, 630}},
};
/* clang-format on */

static bool is_cleared(int guest, Reach reach)
{
    if (guest == ROCK || guest == WEED || guest == MASHER)
        return reach == STRIKES_ALL;
    return guest != FROZEN && guest != FREE_CHEST && guest != BURIED_CHEST;
}

static void meet(const Meeting *meeting, int guest)
{
    MashPlay play = drawn_play_with(meeting->drawing, GUEST_CELLS[guest]);
    if (meeting->reach == STRIKES_LOOSE_POTATOES) {
        play.butter = MASH_BUTTER_FULL;
        play_come_to_rest(&play);
    } else {
        play_first_step(&play, AT(3, 1), AT(3, 2));
    }
    if (play.score != meeting->scores[guest])
        fail_msg("%s, with %s: %d, not %d", meeting->name, GUEST_CELLS[guest], play.score,
                 meeting->scores[guest]);
    assert_int_equal(match3_has(play.step.clearing, meeting->guest_at),
                     is_cleared(guest, meeting->reach));
    assert_int_equal(match3_has(play.step.thawed, meeting->guest_at),
                     guest == FROZEN && meeting->reach != STRIKES_LOOSE_POTATOES);
}

static void every_blast_meets_every_guest(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(MEETINGS); i++) {
        for (int guest = 0; guest < GUESTS; guest++)
            meet(&MEETINGS[i], guest);
    }
}

static void a_match_beside_a_guest_only_harms_rocks_and_weeds(void **state)
{
    (void)state;
    for (int guest = 0; guest < GUESTS; guest++) {
        Drawing drawing = {{[2] = ". . . ?", [3] = ". g . g g"}};
        MashPlay play = drawn_play_with(drawing, GUEST_CELLS[guest]);
        play_first_step(&play, AT(3, 1), AT(3, 2));
        assert_int_equal(play.score, 30);
        assert_int_equal(match3_has(play.step.clearing, AT(2, 3)), guest == ROCK || guest == WEED);
        assert_int_equal(play.step.thawed | play.step.fired | play.step.dug, 0);
    }
}

static void a_chest_rests_on_whatever_is_fixed_and_potatoes_pass_both(void **state)
{
    (void)state;
    const int fixed[] = {ROCK, WEED, FROZEN, BURIED_CHEST};
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        Drawing drawing = {{[1] = "r", [2] = "$", [3] = "?", [6] = ". g g", [7] = "g"}};
        MashPlay play = drawn_play_with(drawing, GUEST_CELLS[fixed[i]]);
        play_first_step(&play, AT(7, 0), AT(6, 0));
        mash_play_advance(&play, NULL);
        assert_int_equal(play.score, 30);
        assert_int_equal(play.table.motion.origin[AT(2, 0)], AT(2, 0));
        assert_int_equal(play.table.motion.origin[AT(4, 0)], AT(1, 0));
    }
}

static void only_a_clear_above_a_chest_digs(void **state)
{
    (void)state;
    const int guests[] = {ROCK, WEED, FROZEN, FREE_CHEST};
    const int scores[] = {90 + 200, 90 + 200, 90, 90};
    for (int i = 0; i < COUNT_OF(guests); i++) {
        Drawing drawing = {{[2] = ". . g", [3] = ". g- . . . . ?", [4] = ". . g . . . $1"}};
        MashPlay play = drawn_play_with(drawing, GUEST_CELLS[guests[i]]);
        play_first_step(&play, AT(3, 1), AT(3, 2));
        assert_int_equal(play.score, scores[i]);
    }
}

static void weeds_only_spread_over_plain_potatoes(void **state)
{
    (void)state;
    for (int guest = 0; guest < GUESTS; guest++) {
        MashPlay play = drawn_play_with((Drawing){{"% ? @", "@ @"}}, GUEST_CELLS[guest]);
        play.weeds_due = true;
        play_come_to_rest(&play);
        assert_int_equal(play.phase == MASH_SPREADING, guest == PLAIN);
        assert_int_equal(play.score, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_blast_meets_every_guest),
        cmocka_unit_test(a_match_beside_a_guest_only_harms_rocks_and_weeds),
        cmocka_unit_test(a_chest_rests_on_whatever_is_fixed_and_potatoes_pass_both),
        cmocka_unit_test(only_a_clear_above_a_chest_digs),
        cmocka_unit_test(weeds_only_spread_over_plain_potatoes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
