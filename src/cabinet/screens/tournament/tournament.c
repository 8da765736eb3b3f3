/* The chosen game's tournament: its table, each entry's replay, and the way in. */
#include "art/cabinet.h"
#include "cabinet/look/award.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/shop/shop.h"
#include "cabinet/screens/tournament/standings.h"
#include "cabinet/visit/schedule.h"
#include "game/stage_words.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define LINE_HEIGHT 27.0f
#define TERMS_SIZE 21.0f
#define RULES_SIZE 17.0f
#define OTHER_WIDTH 150.0f
#define FIGURE_WIDTH 70.0f
#define HEADER_HEIGHT 72.0f

static const Vec2 WIDE_SIZE = {704, 464}, TALL_SIZE = {464, 704};
/* With room for the terms to have a line of their own, above the figures. */
static const Vec2 ROOMY_SIZE = {464, 704 + LINE_HEIGHT + DIALOG_GAP};

typedef struct {
    bool shows_last;
    int page;
} Table;

typedef struct {
    Dialog dialog;
    Rect mascot, usher, terms, rules, rows, enter, other;
} TableLayout;

static const GameRounds *rounds_of(const Stage *stage)
{
    return &stage->tournaments->of[visit_game_index(stage->visit)];
}

static const Round *shown_round(const Table *table, const Stage *stage)
{
    return table->shows_last ? &rounds_of(stage)->last : &rounds_of(stage)->open;
}

static TableLayout lay_out(const Table *table, const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    bool roomy = tall && stage->screen.h >= ROOMY_SIZE.y + 2 * LOOK_MARGIN;
    Vec2 size = roomy ? ROOMY_SIZE : tall ? TALL_SIZE : WIDE_SIZE;
    TableLayout layout = {.dialog = dialog_lay_out(game_theme(stage), stage->screen, size)};
    layout.rows = layout.dialog.body;
    if (roomy)
        layout.terms = layout_cut_top(&layout.rows, LINE_HEIGHT + DIALOG_GAP);
    layout.enter = dialog_cut_button(&layout.rows);
    if (table->shows_last) {
        layout.other = layout.enter;
    } else if (rounds_of(stage)->last.count > 0) {
        layout.other = layout_cut_right(&layout.enter, OTHER_WIDTH);
        layout.enter.w -= DIALOG_GAP;
    }
    layout.rules = layout_cut_top(&layout.rows, HEADER_HEIGHT);
    layout.rules = rect_moved(layout.rules, vec2(0, -DIALOG_GAP / 2));
    layout.mascot = layout_cut_left(&layout.rules, FIGURE_WIDTH);
    layout.usher = layout_cut_right(&layout.rules, FIGURE_WIDTH);
    if (!roomy)
        layout.terms = layout_cut_top(&layout.rules, LINE_HEIGHT);
    return layout;
}

static ScreenId begin_entry(const Stage *stage, const Round *round, OrderId ticket)
{
    Error error;
    GameSetup setup = schedule_setup(visit_game(stage->visit), round);
    if (!check_payment(stage))
        return SCREEN_STAY;
    if (!visit_begin_entry(stage->visit, &setup, ticket, stage->screen, &error)) {
        refuse_play(stage, &error);
        return SCREEN_STAY;
    }
    if (ticket != 0)
        payments_use_entry(stage->payments, ticket, round);
    sound_play(stage->sound, "start");
    return SCREEN_PLAY;
}

static ScreenId offer_entry(const Stage *stage, const Round *round, Rect area)
{
    Widget enter = {"enter",
                    tr_in("a tournament", "Enter"),
                    area,
                    &game_theme(stage)->primary,
                    ART_COMMON_PLAY,
                    .preferred = true};
    OrderId ticket = round->row.paid
                         ? payments_unused_entry(stage->payments, visit_game_index(stage->visit))
                         : 0;
    if (!round->row.paid || ticket != 0)
        return ui_button(stage->ui, enter) ? begin_entry(stage, round, ticket) : SCREEN_STAY;

    bool signed_in = profiles_initials(stage->profiles) != NULL;
    /* Translators: take part in a tournament, for that price. */
    Label price =
        label_format(tr("Enter for %s"), payments_price(stage->payments, PRODUCT_ENTRY).text);
    enter.disabled =
        !payments_offer(stage->payments, PRODUCT_ENTRY) || !stage->settings->scores.profiles;
    enter.label = enter.disabled ? tr("Entries are closed")
                  : signed_in    ? price.text
                                 : tr("Sign in to enter");
    if (!ui_button(stage->ui, enter))
        return SCREEN_STAY;
    if (!signed_in)
        return SCREEN_PROFILE;
    /* So that nobody learns of the credit only after paying. */
    if (!check_payment(stage))
        return SCREEN_STAY;
    return checkout_begin(
        stage,
        (Checkout){.product = PRODUCT_ENTRY,
                   .title = label_format("%s", tr("One tournament entry")),
                   .note = label_format("%s", tr("One game. Any prize goes to the wallet that "
                                                 "pays, so do not pay from an exchange.")),
                   .back = SCREEN_TOURNAMENT},
        "");
}

static Label row_id(int index)
{
    return label_format("entry.%d", index + 1);
}

static ScreenId offer_replays(const Table *table, const Stage *stage, Rect rows)
{
    const Round *round = shown_round(table, stage);
    ScreenId next = SCREEN_STAY;
    int first = table->page * STANDINGS_ROWS;
    for (int index = first; index < int_min(first + STANDINGS_ROWS, round->count); index++) {
        const Entry *entry = &round->entries[index];
        if (ui_button(stage->ui,
                      (Widget){row_id(index).text, standings_name(stage->settings, entry),
                               standings_row_area(rows, index - first),
                               .disabled = entry->replay_size == 0, .self_dimming = true})) {
            stage->lobby->watched = entry->row.serial;
            next = SCREEN_REPLAY;
        }
    }
    return next;
}

static void turn_pages(Table *table, const Stage *stage, const TableLayout *layout)
{
    Widget other = {"other", tr_in("a tournament", "Previous"), layout->other,
                    &game_theme(stage)->secondary, .icon = ART_COMMON_CLOCK};
    if (table->shows_last)
        other = (Widget){"other",         standings_title(&rounds_of(stage)->open),
                         layout->other,   &game_theme(stage)->primary,
                         ART_COMMON_NEXT, .preferred = true};
    if ((table->shows_last || rounds_of(stage)->last.count > 0) && ui_button(stage->ui, other))
        *table = (Table){.shows_last = !table->shows_last};
    int pages = int_max(shown_round(table, stage)->count - 1, 0) / STANDINGS_ROWS + 1;
    if (pages > 1)
        table->page +=
            game_button(stage, "more", tr("More"), ART_COMMON_NEXT, layout->dialog.right_corner);
    table->page %= pages;
}

/* After a replay it opens where it was. */
static void open(void *own, const Stage *stage)
{
    const Round *round;
    const Entry *entry = tournaments_find(stage->tournaments, stage->lobby->watched, &round);
    stage->lobby->watched = 0;
    if (entry && (round == &rounds_of(stage)->open || round == &rounds_of(stage)->last))
        *(Table *)own =
            (Table){round->row.closed != 0, (int)(entry - round->entries) / STANDINGS_ROWS};
}

static ScreenId tick(void *own, const Stage *stage)
{
    const Table *table = own;
    TableLayout layout = lay_out(table, stage);
    const Round *round = open_round(stage, visit_game_index(stage->visit));
    if (!round)
        return SCREEN_LOBBY;
    sound_music(stage->sound, "menu");
    ScreenId entered = table->shows_last ? SCREEN_STAY : offer_entry(stage, round, layout.enter);
    turn_pages(own, stage, &layout);
    ScreenId watched = offer_replays(own, stage, layout.rows);
    return dialog_back_button(stage->ui, layout.dialog.theme, layout.dialog.left_corner)
               ? SCREEN_LOBBY
           : entered ? entered
                     : watched;
}

static Label rules_of(const Stage *stage, const Round *round)
{
    const Game *game = visit_game(stage->visit);
    const GameTournament *tournament = game->definition->extras->tournament;
    GameSetup setup = schedule_setup(game, round);
    Label what = setup.one_level ? stage_for_everyone(game->core, (int)setup.level)
                                 : label_format("%s", tr("The same game for all."));
    if (round->row.closed)
        /* Translators: a tournament. */
        what = label_format("%s", tr("This one is over."));
    else if (round->row.rules != game->core->rules->version)
        what = label_format("%s", tr("The earlier rules, the same for all."));
    if (round->row.closed || !round->row.paid || !payments_offer(stage->payments, PRODUCT_ENTRY))
        return label_format("%s\n%s", what.text, tr("Pick a score to watch it."));
    int places = tournament->places;
    /* Translators: the pool is the prize money. */
    Label shares = label_format(
        tr_n("The top %d takes the pool.", "The top %d share the pool.", places), places);
    return label_format("%s\n%s", what.text,
                        places == 1 ? tr("The winner takes the pool.") : shares.text);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Table *table = own;
    const Round *round = shown_round(table, stage);
    TableLayout layout = lay_out(table, stage);
    TextStyle terms = dialog_accent(game_theme(stage), TERMS_SIZE, ALIGN_CENTRE);
    TextStyle rules = dialog_text(game_theme(stage), RULES_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &layout.dialog, standings_title(round));
    cast_draw(canvas, visit_game(stage->visit)->definition->card->mascot, GAIT_HOP, layout.mascot,
              stage->seconds);
    cast_draw(canvas, ART_AWARD_USHER_CHEERING, GAIT_SWAY, layout.usher, stage->seconds);
    draw_text(canvas, &terms, layout.terms, standings_terms(stage, round).text);
    draw_text(canvas, &rules, layout.rules, rules_of(stage, round).text);
    int rows = standings_draw_spare_room(canvas, stage, round, table->page, layout.rows);
    for (int row = 0; row < rows; row++) {
        int index = table->page * STANDINGS_ROWS + row;
        ui_push_look(stage->ui, canvas, row_id(index).text);
        standings_draw_row(canvas, stage, round, index, standings_row_area(layout.rows, row));
        canvas_pop(canvas);
    }
}

const Screen tournament_screen = {.id = SCREEN_TOURNAMENT,
                                  .name = "tournament",
                                  .place = PLACE_LOBBY,
                                  .patience = PATIENCE_USUAL,
                                  .is_dialog = true,
                                  .size = sizeof(Table),
                                  .tick = tick,
                                  .draw = draw,
                                  .open = open,
                                  .art = list_award_art};
