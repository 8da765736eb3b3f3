/* What outlasts a play: the player, their chosen game, their progress in it and its editor. */
#include <string.h>

#include "base/memory.h"
#include "base/strings.h"
#include "cabinet/payments/payments.h"
#include "cabinet/visit/visit_private.h"
#include "game/record.h"

enum {
    EDITOR_TICKS_PER_CREDIT = WORKSHOP_MINUTES_PER_CREDIT * SECONDS_PER_MINUTE * TICKS_PER_SECOND
};

void visit_note_sticks(Visit *visit, int sticks)
{
    visit->two_sticks = sticks >= MATCH_SEATS;
}

Volume *visit_volume(Visit *visit)
{
    return &visit->volume;
}

Random *visit_random(Visit *visit)
{
    return &visit->random;
}

const char *visit_language(const Visit *visit)
{
    return visit->records->play.language;
}

void visit_choose_language(Visit *visit, const char *code)
{
    saved_play_set_language(&visit->records->play, visit->records->store, code);
}

int visit_game_index(const Visit *visit)
{
    return visit->game;
}

const Game *visit_game(const Visit *visit)
{
    REQUIRE(visit->game != NO_GAME);
    return &visit->lineup->games[visit->game];
}

void *visit_lobby(const Visit *visit)
{
    return visit->lobby;
}

void *visit_progress(const Visit *visit)
{
    return visit->progress;
}

WareSet *visit_worn(Visit *visit)
{
    return &visit->worn;
}

/* Progress */

/* In place, since a play's host may be looking at it. */
static void load_progress(Visit *visit)
{
    const GameProgress *kind = visit_game(visit)->definition->progress;
    if (!kind)
        return;
    void *stored = progress_load(&visit->records->profiles, visit->lineup, visit->game);
    if (!visit->progress)
        visit->progress = memory_zeroed(kind->size);
    memcpy(visit->progress, stored, kind->size);
    free(stored);
    visit->stored_progress_hash = record_hash(kind->fields, visit->progress);
}

SignIn visit_sign_in(Visit *visit, const char *initials, int code, bool as_new_player)
{
    Profiles *profiles = &visit->records->profiles;
    SignIn outcome = (as_new_player ? profiles_create : profiles_sign_in)(profiles, initials, code);
    if (outcome != SIGN_IN_DONE)
        return outcome;
    deeds_hand_over(&visit->deeds, profiles, visit->lineup);
    if (visit->game != NO_GAME)
        load_progress(visit);
    return outcome;
}

void visit_sign_out(Visit *visit)
{
    profiles_sign_out(&visit->records->profiles);
    visit->deeds.count = 0;
}

void visit_keep_progress(Visit *visit)
{
    const GameProgress *kind = visit_game(visit)->definition->progress;
    uint64_t hash = kind ? record_hash(kind->fields, visit->progress) : 0;
    if (!kind || hash == visit->stored_progress_hash)
        return;
    progress_store(&visit->records->profiles, visit->lineup, visit->game, visit->progress);
    visit->stored_progress_hash = hash;
}

void visit_fold_progress(Visit *visit, GameOutcome outcome, bool final)
{
    const GameProgress *kind = visit_game(visit)->definition->progress;
    if (!kind || visit_play(visit)->kind != PLAY_ORDINARY || visit_is_match(visit))
        return;
    Label news = {""};
    kind->fold(visit->progress, &outcome, final, &news);
    deeds_note(&visit->deeds, visit->game, &outcome, final);
    if (news.text[0] != '\0')
        visit->play.news = news;
    visit_keep_progress(visit);
}

/* The level editor */

void visit_describe_workshop(const Visit *visit, Workshop *workshop)
{
    const Records *records = visit->records;
    const Settings *settings = config_settings(records->config);
    workshop->shelf = &records->shelves.of[visit->game];
    /* Only a player who can sign in can make a level. */
    workshop->allowed = settings->game[visit->game].editor && settings->scores.profiles;
    workshop->metered =
        till_cost(&records->till, visit->game) > 0 || settings->credits.out_of_order;
    workshop->ticks_left = records->shelves.editor_ticks;
}

bool visit_buy_editor_time(Visit *visit)
{
    Till *till = &visit->records->till;
    if (!till_pay(till, visit->game))
        return false;
    shelves_add_editor_time(&visit->records->shelves,
                            till_cost(till, visit->game) * EDITOR_TICKS_PER_CREDIT);
    return true;
}

void visit_use_editor_tick(Visit *visit)
{
    shelves_use_editor_tick(&visit->records->shelves);
}

ShelfAnswer visit_shelve_level(Visit *visit, ShelfLevel *level)
{
    const char *initials = profiles_initials(&visit->records->profiles);
    string_copy(level->author, sizeof level->author, initials ? initials : "");
    return shelves_offer(&visit->records->shelves, visit->game, level);
}

void visit_count_level_play(Visit *visit, int32_t level_id)
{
    Records *records = visit->records;
    const Shelf *shelf = &records->shelves.of[visit->game];
    shelves_count_play(&records->shelves, visit->game, level_id);
    for (int i = 0; i < shelf->count; i++) {
        const ShelfLevel *level = &shelf->levels[i];
        if (level->id == level_id && payments_note_level_play(records->extra, level))
            saved_play_set_untouched(&records->play, records->store, false);
    }
}

/* The visit */

/* Records nothing. */
static void forget_game(Visit *visit)
{
    host_destroy(visit->play.host);
    free(visit->progress);
    free(visit->lobby);
    visit->play = (Play){0};
    visit->progress = visit->lobby = NULL;
    visit->worn = 0;
    visit->game = NO_GAME;
}

Visit *visit_create(Records *records, const Lineup *lineup, Sound *sound, uint32_t seed)
{
    Visit *visit = memory_zeroed(sizeof *visit);
    visit->records = records;
    visit->lineup = lineup;
    visit->sound = sound;
    visit->random = random_seeded(seed, RANDOM_CABINET);
    forget_game(visit);
    return visit;
}

void visit_destroy(Visit *visit)
{
    if (play_is_being_recorded(visit))
        play_store_snapshot(visit);
    forget_game(visit);
    free(visit);
}

void visit_choose_game(Visit *visit, int game)
{
    visit_bank(visit);
    forget_game(visit);
    visit->game = game;
    visit->lobby = memory_zeroed(visit_game(visit)->definition->lobby->size);
    load_progress(visit);
}

void visit_end(Visit *visit)
{
    visit_bank(visit);
    forget_game(visit);
    visit_sign_out(visit);
    visit_choose_language(visit, "");
    visit->volume = (Volume){0};
    memset(visit->tallies, 0, sizeof visit->tallies);
    memset(visit->lessons, 0, sizeof visit->lessons);
}
