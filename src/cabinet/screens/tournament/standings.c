#include "cabinet/screens/tournament/standings.h"

#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/records/censor.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/screens/common.h"
#include "cabinet/screens/score_board.h"
#include "cabinet/time/calendar.h"
#include "cabinet/visit/schedule.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define ROW_GAP 2.0f
#define COLUMN_GAP 10.0f
#define TWO_COLUMN_ASPECT 1.5f
#define ROW_SIZE 22.0f
#define VACANCY_SIZE 19.0f
#define PRIZE_SIZE 16.0f
#define RANK_WIDTH 34.0f
#define NAME_WIDTH 58.0f
#define PRIZE_WIDTH 104.0f
#define PLAY_WIDTH 26.0f
#define EMPTY_OPACITY 0.5f
#define WINNER_SIZE 36.0f
#define CUP_SHARE 0.48f

#define TERMS_HEIGHT 34.0f
#define TERMS_SIZE 22.0f
#define ROW_DELAY_SECONDS 0.025f
#define ROW_POP_SECONDS 0.22f

enum { ATTRACT_SECONDS = 8 };

static const Vec2 WIDE_SIZE = {720, 380}, TALL_SIZE = {464, 600};

const char *standings_title(const Round *round)
{
    if (round->row.closed)
        /* Translators: the one before this. */
        return tr("Last tournament");
    return round->row.closes - round->row.opens > SECONDS_PER_DAY ? tr("This week's tournament")
                                                                  : tr("Today's tournament");
}

static bool shows_prizes(const Stage *stage, const Round *round)
{
    return round->row.paid && payments_offer(stage->payments, PRODUCT_ENTRY);
}

Label standings_terms(const Stage *stage, const Round *round)
{
    /* Translators: there is no prize money. */
    Label stakes = label_format("%s", tr("For the honour!"));
    if (shows_prizes(stage, round))
        stakes =
            /* Translators: the prize money. */
            label_format(tr("Pool: %s"),
                         payments_amount(payments_pool(stage->payments, round)).text);
    if (round->row.closed)
        return label_format("%s %s", tr("Final standings."), stakes.text);
    return label_format("%s %s", schedule_time_left(round, stage->machine->clock).text,
                        stakes.text);
}

const char *standings_name(const Settings *settings, const Entry *entry)
{
    const char *initials = entry->row.initials;
    bool shown =
        settings->scores.names && initials[0] != '\0' && !blocked_word(initials, &settings->scores);
    return shown ? initials : SCORE_NO_NAME;
}

Rect standings_row_area(Rect table, int row)
{
    int columns = table.w > table.h * TWO_COLUMN_ASPECT ? 2 : 1, rows = STANDINGS_ROWS / columns;
    return layout_row(layout_column(table, row / rows, columns, COLUMN_GAP), row % rows, rows,
                      ROW_GAP);
}

static void draw_entry(Canvas *canvas, const Stage *stage, const Round *round, const Entry *entry,
                       Rect area)
{
    TextStyle name = {.size = ROW_SIZE, .color = LOOK_CREAM, .align = ALIGN_LEFT};
    TextStyle score = {.size = ROW_SIZE, .color = LOOK_GOLD, .align = ALIGN_RIGHT};
    TextStyle prize = {.size = PRIZE_SIZE, .color = LOOK_CYAN, .align = ALIGN_LEFT};
    score_board_draw_name(canvas, &name, layout_cut_left(&area, NAME_WIDTH),
                          standings_name(stage->settings, entry));
    Rect play = rect_inset(layout_cut_right(&area, PLAY_WIDTH), ROW_GAP, 0);
    if (entry->replay_size > 0)
        draw_sprite_fit(canvas, ART_COMMON_PLAY, rect_moved(play, vec2(2 * ROW_GAP, 0)));
    if (entry->row.prize > 0 && shows_prizes(stage, round))
        draw_text(canvas, &prize, layout_cut_left(&area, PRIZE_WIDTH),
                  payments_amount(entry->row.prize).text);
    draw_text(canvas, &score, area, tr_number(entry->row.score).text);
}

void standings_draw_row(Canvas *canvas, const Stage *stage, const Round *round, int index,
                        Rect area)
{
    TextStyle vacancy = {.size = VACANCY_SIZE, .color = LOOK_CYAN, .align = ALIGN_LEFT};
    const Entry *entry = index < round->count ? &round->entries[index] : NULL;
    int rank = entry ? round_rank(round, entry) : index + 1;
    bool invites = index == round->count && !round->row.closed;
    float age = stage->seconds - ROW_DELAY_SECONDS * (float)(index % STANDINGS_ROWS);
    look_push_scale(canvas, rect_centre(area), tween_pop(age, 0, ROW_POP_SECONDS));
    draw_panel(canvas, entry && rank == 1 ? ART_DIALOG_ROW_GOLD : ART_DIALOG_ROW, area,
               SCORE_ROW_CORNER);
    canvas_fade(canvas, entry || invites ? 1 : EMPTY_OPACITY);
    area = rect_inset(area, COLUMN_GAP / 2, 0);
    score_board_draw_rank(canvas, rect_inset(layout_cut_left(&area, RANK_WIDTH), 0, ROW_GAP), rank,
                          ROW_SIZE);
    area = rect_inset(area, COLUMN_GAP / 2, 0);
    if (entry)
        draw_entry(canvas, stage, round, entry, area);
    else if (invites)
        draw_text(canvas, &vacancy, area, tr("This place could be yours!"));
    canvas_pop(canvas);
}

/* The cup, and whose it is. */
static void draw_honours(Canvas *canvas, const Stage *stage, const Round *round, Rect area)
{
    TextStyle title = look_cream(VACANCY_SIZE, ALIGN_CENTRE), name = look_gold(WINNER_SIZE);
    const Entry *best =
        round->count > 0 && round->entries[0].row.score > 0 ? &round->entries[0] : NULL;
    bool shared = best && round->count > 1 && round_rank(round, &round->entries[1]) == 1;
    draw_panel(canvas, ART_DIALOG_ROW, area, SCORE_ROW_CORNER);
    area = rect_inset(area, COLUMN_GAP, COLUMN_GAP);
    cast_draw_on_show(canvas, ART_AWARD_CUP, GAIT_SWAY, LOOK_GOLD,
                      layout_cut_left(&area, area.w * CUP_SHARE), stage->seconds);
    area = layout_centred(area, area.w, TERMS_HEIGHT + 2 * WINNER_SIZE);
    name.wrap = true;
    draw_text(canvas, &title, layout_cut_top(&area, TERMS_HEIGHT),
              /* Translators: a caption above a name, "A tie!" or "Nobody". */
              round->row.closed ? tr("The cup went to")
              : best            ? tr("In the lead")
                     /* Translators: a caption above "Up for grabs!". */
                     : tr("The cup is"));
    draw_text(canvas, &name, area,
              shared              ? tr("A tie!")
              : best              ? champion_name(standings_name(stage->settings, best))
              : round->row.closed ? tr("Nobody")
                                  : tr("Up for grabs!"));
}

int standings_draw_spare_room(Canvas *canvas, const Stage *stage, const Round *round, int page,
                              Rect table)
{
    const int half = STANDINGS_ROWS / 2;
    if (round->count + !round->row.closed > page * STANDINGS_ROWS + half)
        return STANDINGS_ROWS;
    Rect area = standings_row_area(table, half);
    area.h = table.y + table.h - area.y;
    draw_honours(canvas, stage, round, area);
    return half;
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    sound_music(stage->sound, "scores");
    bool open = open_round(stage, attract_game(stage)) != NULL;
    return open && !attract_time_is_up(stage, ATTRACT_SECONDS) ? SCREEN_STAY : SCREEN_SCORES;
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    const Round *round = &stage->tournaments->of[attract_game(stage)].open;
    Vec2 size = rect_is_tall(stage->screen) ? TALL_SIZE : WIDE_SIZE;
    TextStyle terms = look_cream(TERMS_SIZE, ALIGN_CENTRE);
    Rect rest = stage->screen;
    layout_cut_bottom(&rest, LOOK_STRIP_HEIGHT);
    rest = layout_centred(rest, size.x + 2 * LOOK_MARGIN, size.y + BILLBOARD_HEIGHT);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    billboard_draw(canvas, stage, attract_game(stage),
                   rect_inset(layout_cut_top(&rest, BILLBOARD_HEIGHT), LOOK_MARGIN, ROW_GAP));
    Dialog dialog = dialog_lay_out(&CABINET_THEME, rest, size);
    dialog_draw(canvas, &dialog, standings_title(round));
    draw_text(canvas, &terms, layout_cut_top(&dialog.body, TERMS_HEIGHT),
              standings_terms(stage, round).text);
    int rows = standings_draw_spare_room(canvas, stage, round, 0, dialog.body);
    for (int row = 0; row < rows; row++)
        standings_draw_row(canvas, stage, round, row, standings_row_area(dialog.body, row));
    draw_price_strip(canvas, stage, attract_game(stage));
}

const Screen standings_screen = {.id = SCREEN_STANDINGS,
                                 .name = "standings",
                                 .place = PLACE_ATTRACT,
                                 .tick = tick,
                                 .draw = draw,
                                 .art = billboard_list_art};
