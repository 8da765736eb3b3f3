/* What the rules of a match for two must offer. They are as pure as a game's for one, and play on
 * the same levels; a setup whose `opponent` is not OPPONENT_NONE is played by them. */
#pragma once

#include "game/rules/rules.h"

/* Seat 0 is Player 1, on the left or nearest. */
enum { MATCH_SEATS = 2, MATCH_DRAWN = MATCH_SEATS, MATCH_UNDECIDED = -1 };

static inline int other_seat(int seat)
{
    return MATCH_SEATS - 1 - seat;
}

/* The seat whose figure is the greater, or MATCH_DRAWN. */
static inline int seat_ahead(int64_t first, int64_t second)
{
    return first == second ? MATCH_DRAWN : second > first;
}

typedef struct {
    int32_t scores[MATCH_SEATS]; /* Whoever is ahead has more. */
    int32_t winner;              /* A seat or MATCH_DRAWN, by the time that it is GAME_OVER. */
    bool awaited[MATCH_SEATS];   /* That seat could act now. In a match of turns, one at most. */
} MatchStanding;

/* Like a GameBot. Its skill is BOT_RANDOM, BOT_NOVICE, BOT_CASUAL or BOT_EXPERT. */
typedef struct {
    size_t size;
    void (*start)(void *bot, int seat, BotSkill skill, Random random);
    GameCommand (*think)(void *bot, const void *state, const void *levels);
} MatchBot;

typedef struct {
    /* Set `version`, `state_size`, `verb_count`, `argument_limit`, `start`, `phase`, `fields` and
     * `valid`. A match starts at level 1, is never GAME_LOST, asks for no coin at a GAME_BREAK, and
     * comes to GAME_OVER even if neither seat ever sends a command. A forfeit never reaches it. */
    GameRules base;
    bool in_turns; /* So one finger or one stick can serve both players. */

    void (*step)(void *state, const void *levels, const GameCommand commands[MATCH_SEATS],
                 GameEvents *events);
    /* `standing` arrives zeroed, with MATCH_UNDECIDED. Called every tick. */
    void (*standing)(const void *state, MatchStanding *standing);
    MatchBot bot;
} MatchRules;
