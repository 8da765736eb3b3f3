#include "game/bot.h"

#include "base/memory.h"

struct Bot {
    const GameBot *kind;
    max_align_t mind[];
};

Bot *bot_create(const GameRules *rules, BotSkill skill, uint32_t seed)
{
    Bot *bot = memory_zeroed(sizeof *bot + rules->bot.size);
    bot->kind = &rules->bot;
    bot->kind->start(bot->mind, skill, random_seeded(seed, RANDOM_BOT));
    return bot;
}

void bot_destroy(Bot *bot)
{
    free(bot);
}

GameCommand bot_command(Bot *bot, const Run *run)
{
    return bot->kind->think(bot->mind, run->state, run->game->levels.data);
}

bool bot_skill_named(const char *name, BotSkill *skill)
{
    static const char *const names[BOT_SKILL_COUNT] = {"random", "casual", "expert"};
    for (BotSkill each = 0; each < BOT_SKILL_COUNT; each++) {
        if (string_equal(name, names[each])) {
            *skill = each;
            return true;
        }
    }
    return false;
}
