/* What other cabinets send, whole and damaged. */
#include <string.h>

#include "base/memory.h"
#include "game/run.h"
#include "games/mermaid_match/rules/rules.h"
#include "games/mermaid_match/rules/state.h"
#include "link/group/score_messages.h"
#include "link/group/topics.h"
#include "link/group/trial.h"
#include "testing.h"

enum { TICKS_PLAYED = 400, DAMAGES = 150 };

typedef struct {
    Claim claim;
    uint8_t bytes[REPLAY_CAPACITY];
    Blob replay;
} Played;

static int load_rules(void **state)
{
    rulebook_load(*state = memory_zeroed(sizeof(Rulebook)));
    return ((Rulebook *)*state)->count > 0 ? 0 : -1;
}

static int unload_rules(void **state)
{
    rulebook_unload(*state);
    free(*state);
    return 0;
}

/* Ends the run. */
static Played *record(Run *run)
{
    Played *played = memory_zeroed(sizeof *played);
    ByteWriter out = {.bytes = played->bytes, .capacity = sizeof played->bytes};
    replay_write(run, &out);
    played->replay = (Blob){out.bytes, out.size};
    played->claim = (Claim){.score = run_outcome(run).score,
                            .reached = run_outcome(run).reached,
                            .seed = run->setup.seed};
    run_destroy(run);
    return played;
}

static Run *run_bot(const Game *game, GameSetup setup)
{
    Error error;
    Run *run = run_create(game);
    Bot *bot = bot_create(run_rules(run), BOT_RANDOM, 1);
    assert_true(run_start(run, &setup, &error));
    for (int i = 0; i < TICKS_PLAYED; i++)
        run_step(run, bot_command(bot, run));
    bot_destroy(bot);
    return run;
}

static Played *play(const Game *game, GameSetup setup)
{
    return record(run_bot(game, setup));
}

static Verdict judge(const Game *game, Claim claim, Blob replay)
{
    Trial trial;
    trial_begin(&trial, game, &claim, replay);
    Verdict verdict = trial_advance(&trial, TAPE_MOST_TICKS);
    trial_end(&trial);
    return verdict;
}

static void in_every_game_only_the_true_score_is_believed(void **state)
{
    const Rulebook *rulebook = *state;
    Random random = random_seeded(1, RANDOM_BOT);
    for (int i = 0; i < rulebook->count; i++) {
        const Game *game = &rulebook->games[i];
        Played *played = play(game, (GameSetup){.seed = 7, .level = 1});
        Played *unranked = play(game, (GameSetup){.seed = 7, .level = 1, .one_level = true});
        Claim further = played->claim, higher = played->claim;
        further.reached++;
        higher.score += 1000000;
        assert_int_equal(judge(game, played->claim, played->replay), VERDICT_BELIEVED);
        assert_int_equal(judge(game, further, played->replay), VERDICT_FALSE);
        assert_int_equal(judge(game, unranked->claim, unranked->replay), VERDICT_FALSE);
        assert_int_equal(
            judge(&rulebook->games[(i + 1) % rulebook->count], played->claim, played->replay),
            VERDICT_FALSE);
        for (int damage = 0; damage < DAMAGES; damage++) {
            uint8_t *byte = &played->bytes[random_below(&random, (int32_t)played->replay.size)];
            uint8_t sound = *byte;
            *byte = (uint8_t)random_next(&random);
            assert_int_equal(judge(game, higher, played->replay), VERDICT_FALSE);
            *byte = sound;
        }
        free(played);
        free(unranked);
    }
}

static Verdict judge_start(const Game *game, GameSetup setup)
{
    Played *played = play(game, setup);
    Verdict verdict = judge(game, played->claim, played->replay);
    free(played);
    return verdict;
}

static const Game *game_named(const Rulebook *rulebook, const char *id)
{
    const Game *game = rulebook->games;
    while (!string_equal(game->core->id, id))
        game++;
    return game;
}

static void no_game_is_believed_from_a_level_that_nothing_opened(void **state)
{
    const Rulebook *rulebook = *state;
    GameSetup later = {.level = 2};
    for (int i = 0; i < rulebook->count; i++)
        assert_int_equal(judge_start(&rulebook->games[i], later), VERDICT_FALSE);
}

static void lose(Run *run, uint32_t seed)
{
    Bot *bot = bot_create(run_rules(run), BOT_RANDOM, seed);
    while (!run_has_ended(run))
        run_step(run, bot_command(bot, run));
    bot_destroy(bot);
}

static void a_continue_is_never_believed(void **state)
{
    const Rulebook *rulebook = *state;
    for (int i = 0; i < rulebook->count; i++) {
        const Game *game = &rulebook->games[i];
        const GameSetup continued = {.level = 1, .continues = 1};
        assert_false(setup_is_fair(&continued, game));
        /* Spud Brawl cannot even begin one without the deck that it carries. */
        if (!string_equal(game->core->id, "spud-brawl"))
            assert_int_equal(judge_start(game, continued), VERDICT_FALSE);
        assert_int_equal(judge_start(game, (GameSetup){.level = 1, .carried = 9}), VERDICT_FALSE);
    }
    Error error;
    const Game *game = game_named(rulebook, "mermaid-match");
    Run *run = run_create(game);
    assert_true(run_start(run, &(GameSetup){.seed = 7, .level = 1}, &error));
    lose(run, 0);
    assert_true(run_retry(run, 1, &error));
    lose(run, 1);
    Played *played = record(run);
    assert_int_equal(judge(game, played->claim, played->replay), VERDICT_FALSE);
    free(played);
}

static void a_true_replay_of_earlier_rules_is_not_believed(void **state)
{
    Game game = *game_named(*state, "mermaid-match");
    GameCore core = *game.core;
    GameRules rules = *core.rules;
    game.core = &core;
    core.rules = &rules;
    rules.version = 2;
    assert_int_equal(judge_start(&game, (GameSetup){.level = 1, .rules = 2}), VERDICT_BELIEVED);
    assert_int_equal(judge_start(&game, (GameSetup){.level = 1, .rules = 1}), VERDICT_FALSE);
}

static void a_forged_purse_is_not_believed(void **state)
{
    GameSetup setup = {0};
    MERMAID_RULES.retry(&(MermaidState){.level = 1, .coins = MERMAID_STARTING_COINS + 1}, &setup);
    assert_int_equal(judge_start(game_named(*state, "mermaid-match"), setup), VERDICT_FALSE);
}

static void a_first_try_carries_nothing(void **state)
{
    const Game *game = game_named(*state, "mermaid-match");
    assert_int_equal(judge_start(game, (GameSetup){.level = 2}), VERDICT_FALSE);
    assert_int_equal(judge_start(game, (GameSetup){.level = 1, .content = {0, 1}}), VERDICT_FALSE);
    assert_int_equal(judge_start(game, (GameSetup){.level = 1, .content = {0, 0, 1}}),
                     VERDICT_FALSE);
}

static void a_list_keeps_ten_good_entries_of_a_game(void **state)
{
    const Game *game = &((Rulebook *)*state)->games[0];
    json_t *message = score_list_create("Caf\xC3\xA9\n\xFF");
    for (int i = 0; i < 30; i++) {
        Claim claim = {.id = "id",
                       .initials = "AB",
                       .score = 100 - i,
                       .place = i % 10 + 1,
                       .seed = UINT32_MAX};
        string_copy(claim.game, sizeof claim.game, game->core->id);
        claim.score = i == 0 ? INT64_MAX : claim.score;
        score_list_add(message, &claim, i == 1 ? rulebook_stamp(0, 0) : rulebook_stamp_of(game));
    }
    char *text = json_dumps(message, JSON_COMPACT);
    PeerList list;
    assert_true(score_list_read((Blob){text, strlen(text)}, *state, &list));
    assert_string_equal(list.venue, "Caf\xC3\xA9??");
    assert_int_equal(list.count, 8);
    assert_int_equal(list.claims[0].score, 98);
    assert_int_equal(list.claims[0].seed, UINT32_MAX);
    assert_false(score_list_read((Blob){text, strlen(text) - 1}, *state, &list));
    assert_int_equal(list.count, 0);
    free(text);
    json_decref(message);
}

/* Releases the message. */
static ReplayPart receive(json_t *message, const char *id, ByteWriter *got)
{
    char *text = json_dumps(message, JSON_COMPACT);
    ReplayPart part = replay_message_read((Blob){text, strlen(text)}, id, got);
    json_decref(message);
    free(text);
    return part;
}

static bool replay_arrives(size_t size, const char *id)
{
    uint8_t *sent = memory_zeroed(size);
    for (size_t i = 0; i < size; i++)
        sent[i] = (uint8_t)(i % 251);
    ByteWriter got = {.bytes = memory_zeroed(REPLAY_CAPACITY), .capacity = REPLAY_CAPACITY};
    ReplayPart last = PART_MORE_FOLLOW;
    int parts = 0;
    while (last == PART_MORE_FOLLOW)
        last = receive(replay_message_create("id", (Blob){sent, size}, parts++), id, &got);
    bool arrived = last == PART_LAST && parts == replay_part_count((Blob){sent, size}) &&
                   got.size == size && memcmp(got.bytes, sent, size) == 0;
    free(got.bytes);
    free(sent);
    return arrived;
}

static void a_short_part_cannot_ask_for_more(void **state)
{
    (void)state;
    uint8_t bytes[16];
    json_t *message = replay_message_create("id", (Blob){"short", 5}, 0);
    json_object_set_new(message, "more", json_true());
    assert_int_equal(receive(message, "id", &(ByteWriter){bytes, .capacity = sizeof bytes}),
                     PART_UNUSABLE);
}

static void a_long_venue_is_seen_to_be_cut(void **state)
{
    json_t *message = score_list_create("じゃがいもゲームセンター横浜みなとみらい中央店");
    char *text = json_dumps(message, JSON_COMPACT);
    PeerList list;
    assert_true(score_list_read((Blob){text, strlen(text)}, *state, &list));
    assert_string_equal(list.venue, "じゃがいもゲームセンター横浜みなとみらい…");
    free(text);
    json_decref(message);
}

static void the_longest_replay_travels_and_a_longer_does_not(void **state)
{
    (void)state;
    assert_true(replay_arrives(REPLAY_CAPACITY, "id"));
    assert_true(replay_arrives(REPLAY_PART_SIZE, "id"));
    assert_false(replay_arrives(REPLAY_CAPACITY + 1, "id"));
    assert_false(replay_arrives(10, "another"));
}

static void a_topic_names_one_cabinet_of_this_group(void **state)
{
    (void)state;
    static const char *const others[] = {"spudcade/world2/a/scores",
                                         "spudcade/world//scores",
                                         "spudcade/world/a/b/scores",
                                         "spudcade/world/a/scores/b",
                                         "spudcade/world/a",
                                         "",
                                         "spudcade/world/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/scores"};
    char login[SETTINGS_WORD_SIZE];
    assert_true(topic_match("spudcade/world/Pier_2/scores", "world", LEAF_SCORES, login));
    assert_string_equal(login, "Pier_2");
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(topic_match(others[i], "world", LEAF_SCORES, login));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_game_only_the_true_score_is_believed),
        cmocka_unit_test(no_game_is_believed_from_a_level_that_nothing_opened),
        cmocka_unit_test(a_continue_is_never_believed),
        cmocka_unit_test(a_true_replay_of_earlier_rules_is_not_believed),
        cmocka_unit_test(a_forged_purse_is_not_believed),
        cmocka_unit_test(a_first_try_carries_nothing),
        cmocka_unit_test(a_short_part_cannot_ask_for_more),
        cmocka_unit_test(a_list_keeps_ten_good_entries_of_a_game),
        cmocka_unit_test(a_long_venue_is_seen_to_be_cut),
        cmocka_unit_test(the_longest_replay_travels_and_a_longer_does_not),
        cmocka_unit_test(a_topic_names_one_cabinet_of_this_group),
    };
    return cmocka_run_group_tests_name("strangers", tests, load_rules, unload_rules);
}
