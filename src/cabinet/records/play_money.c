/* The steps of a play that touch its money. */
#include "base/strings.h"
#include "cabinet/records/records.h"

static void note_payment(Records *records, int players)
{
    SavedPlay *play = &records->play;
    int cost = till_cost(&records->till, play->game);
    if (cost > 0)
        play->row.credits = (int64_t)players * cost;
    play->row.paid_at_ms = play->age_us / US_PER_MS;
}

static bool begin_play(Records *records, int game, const PlaySnapshot *first, ScoreId earlier,
                       int players)
{
    SavedPlay *play = &records->play;
    REQUIRE(!play->exists);
    bool is_gift =
        till_cost(&records->till, game) == 0 || till_takes_a_gift(&records->till, game, players);
    if (!till_pay_for(&records->till, game, players))
        return false;
    saved_play_set_gift(play, records->store, is_gift);
    play->exists = true;
    play->game = game;
    play->age_us = 0;
    play->row = (PlayRow){.profile = records->profiles.current, .visit_score = earlier};
    string_copy(play->row.game, sizeof play->row.game,
                config_schema(records->config)->game_ids[game]);
    note_payment(records, players);
    saved_play_set_untouched(play, records->store, true);
    saved_play_update(play, records->store, first);

    int64_t local = calendar_local(records->clock);
    books_add(&records->books, BOOK_PLAYS + game, players);
    books_add(&records->books, BOOK_PLAYS_BY_HOUR + calendar_hour(local), players);
    books_add(&records->books, BOOK_PLAYS_BY_WEEKDAY + calendar_weekday(local), players);
    return true;
}

bool records_begin_play(Records *records, int game, const PlaySnapshot *first, ScoreId earlier)
{
    return begin_play(records, game, first, earlier, 1);
}

bool records_begin_match(Records *records, int game, const PlaySnapshot *first, int players)
{
    if (!begin_play(records, game, first, 0, players))
        return false;
    books_add(&records->books, BOOK_MATCHES + game, 1);
    return true;
}

bool records_extend_play(Records *records)
{
    REQUIRE(records->play.exists);
    if (!till_pay(&records->till, records->play.game))
        return false;
    note_payment(records, 1);
    saved_play_save_row(&records->play, records->store);
    return true;
}

ScoreId records_end_play(Records *records, const NewScore *score, bool refund)
{
    SavedPlay *play = &records->play;
    REQUIRE(play->exists);
    if (refund && play->row.credits > 0)
        till_refund(&records->till, play->game, play->row.credits, play->is_gift);
    saved_play_drop(play, records->store);
    return play->game < 0 ? 0
                          : scores_add(&records->scores, play->game, score, play->row.visit_score,
                                       records->upkeep.cabinet_id);
}

void records_withdraw_entry(Records *records, EntryId id)
{
    const Round *round;
    const Entry *entry = tournaments_find(&records->tournaments, id, &round);
    if (entry && !round->row.closed)
        records->extension->return_ticket(records->extra, entry->row.ticket);
    tournaments_delete_entry(&records->tournaments, id);
}

void records_refund_entry(Records *records)
{
    const Entry *entry =
        tournaments_find(&records->tournaments, records->tournaments.playing, NULL);
    if (entry && entry->row.ticket != 0)
        records_withdraw_entry(records, entry->row.serial);
}
