#include "games/spud_tap/rules/rules.h"
#include "lang/mark.h"

enum { LONGEST_PEEP = 90, MOST_HITS = TAP_LEVELS * TAP_HITS_PER_LEVEL };

/* Always from another hole, and for less time at each level. */
static void peep(TapState *tap)
{
    tap->hole = (tap->hole + random_between(&tap->random, 1, TAP_HOLES - 1)) % TAP_HOLES;
    tap->ticks_left = LONGEST_PEEP - 12 * (tap->level - 1);
}

static bool start(void *state, const GameSetup *setup, const void *levels)
{
    (void)levels;
    TapState *tap = state;
    if (setup->level < 1 || setup->level > TAP_LEVELS)
        return false;
    tap->random = random_seeded(setup->seed, RANDOM_GAMEPLAY);
    tap->one_level = setup->one_level;
    tap->level = setup->level;
    tap->lives = TAP_LIVES;
    peep(tap);
    return true;
}

static GamePhase phase(const void *state)
{
    const TapState *tap = state;
    return tap->won || tap->lives == 0 ? GAME_OVER : GAME_READY;
}

static void hit(TapState *tap, GameEvents *events)
{
    int32_t points = 10 * ++tap->streak;
    tap->score += points;
    tap_emit(events, (TapEvent){TAP_EVENT_HIT, .hole = tap->hole, .points = points});
    if (++tap->hits == TAP_HITS_PER_LEVEL) {
        tap->hits = 0;
        tap->won = tap->one_level || tap->level == TAP_LEVELS;
        tap->level += !tap->won;
    }
    peep(tap);
}

static void step(void *state, const void *levels, GameCommand command, GameEvents *events)
{
    (void)levels;
    TapState *tap = state;
    if (phase(tap) == GAME_OVER)
        return;
    bool tapped = command.verb == TAP_VERB_TAP && command.a >= 0 && command.a < TAP_HOLES;
    if (tapped && command.a == tap->hole) {
        hit(tap, events);
        return;
    }
    bool ducked = --tap->ticks_left == 0;
    if (tapped || ducked) {
        tap->streak = 0;
        tap_emit(events, (TapEvent){.kind = TAP_EVENT_SLIP});
    }
    if (ducked) {
        tap->lives--;
        peep(tap);
    }
}

static void outcome(const void *state, const void *levels, GameOutcome *result)
{
    (void)levels;
    const TapState *tap = state;
    result->score = tap->score;
    result->reached = tap->level;
    result->won = tap->won;
    result->lines[0].label = TR("Potatoes tapped");
    result->lines[0].value = tap->score;
}

static void name_fields(void *record, Fields *fields)
{
    TapState *tap = record;
    fields_random(fields, "random", &tap->random);
    FIELD_FLAG(fields, "one_level", tap->one_level);
    FIELD_FLAG(fields, "won", tap->won);
    FIELD(fields, "level", tap->level, 1, TAP_LEVELS);
    FIELD(fields, "lives", tap->lives, 0, TAP_LIVES);
    FIELD(fields, "score", tap->score, 0, 10 * MOST_HITS * MOST_HITS);
    FIELD(fields, "hits", tap->hits, 0, TAP_HITS_PER_LEVEL - 1);
    FIELD(fields, "streak", tap->streak, 0, MOST_HITS);
    FIELD(fields, "hole", tap->hole, 0, TAP_HOLES - 1);
    FIELD(fields, "ticks_left", tap->ticks_left, 1, LONGEST_PEEP);
}

static bool valid(const void *state, const void *levels)
{
    (void)levels;
    const TapState *tap = state;
    return !tap->won || tap->lives > 0;
}

typedef struct {
    Random random;
    BotSkill skill;
} TapBot;

static void bot_start(void *mind, BotSkill skill, Random random)
{
    *(TapBot *)mind = (TapBot){random, skill};
}

/* The better bots aim, and the best is quicker. The staller is as quick, but begins late. */
static GameCommand bot_think(void *mind, const void *state, const void *levels)
{
    static const int TAP_PERCENT[BOT_SKILL_COUNT] = {
        [BOT_RANDOM] = 8, [BOT_CASUAL] = 4, [BOT_EXPERT] = 8, [BOT_MASHER] = 12, [BOT_STALLER] = 8};
    (void)levels;
    TapBot *bot = mind;
    const TapState *tap = state;
    bool waits = bot->skill == BOT_STALLER && tap->ticks_left > LONGEST_PEEP / 2;
    if (waits || !random_chance(&bot->random, TAP_PERCENT[bot->skill]))
        return NO_COMMAND;
    bool blind = bot->skill == BOT_RANDOM || bot->skill == BOT_MASHER;
    int32_t hole = blind ? random_below(&bot->random, TAP_HOLES) : tap->hole;
    return (GameCommand){TAP_VERB_TAP, .a = (int16_t)hole};
}

const GameRules TAP_RULES = {
    .version = 1,
    .state_size = sizeof(TapState),
    .verb_count = TAP_VERB_COUNT,
    .argument_limit = TAP_HOLES,
    .start = start,
    .step = step,
    .phase = phase,
    .outcome = outcome,
    .fields = name_fields,
    .valid = valid,
    .bot = {sizeof(TapBot), bot_start, bot_think},
};
