/* The books in bars: by day and by game, or by hour and by weekday. */
#include "art/cabinet.h"
#include "cabinet/look/look.h"
#include "cabinet/service/menu/books_pages.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/theme.h"
#include "cabinet/time/dates.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define CHART_GAP 8.0f
#define CAPTION_HEIGHT 26.0f
#define CAPTION_SIZE 18.0f
#define AXIS_HEIGHT 20.0f
#define AXIS_SIZE 15.0f
#define BAR_GAP 3.0f
#define LEAST_BAR 2.0f
#define MAX_CHARTS_HEIGHT 640.0f
#define GAME_HEIGHT 48.0f
#define GAME_BAR 6.0f

enum { DAYS_SHOWN = 30, DAYS_PER_LABEL = 5, HOURS_PER_LABEL = 3, GAMES_SHOWN = 8, PERCENT = 100 };

typedef enum { SPAN_DAYS, SPAN_LIFETIME, SPAN_PERIOD, SPANS } Span;

typedef struct {
    Span span;
    bool plays;
    Rect area;
} ChartsView;

static void tick_charts(void *own, const Stage *stage, Form *form)
{
    ChartsView *view = own;
    Label period = period_text(&stage->service->records->books.current);
    const char *const spans[SPANS] = {tr("Last 30 days"), tr("Lifetime"), period.text};
    view->span = int_wrap(
        (int)view->span + form_stepper(form, "book", tr_in("a label before a choice", "Showing"),
                                       spans[view->span]),
        SPANS);
    if (form_stepper(form, "measure", tr_in("a label before a choice", "Counting"),
                     view->plays ? tr("Plays") : tr("Takings")))
        view->plays = !view->plays;
    view->area = form_take_rest(form);
    view->area.h = fminf(view->area.h, MAX_CHARTS_HEIGHT);
}

/* Returns the room that is left on the card. */
static Rect draw_card(Canvas *canvas, Rect area, const char *caption)
{
    TextStyle style = {.size = CAPTION_SIZE, .color = SERVICE_TEXT, .align = ALIGN_LEFT};
    service_draw_card(canvas, area);
    area = rect_inset(area, 2 * CHART_GAP, CHART_GAP / 2);
    draw_text(canvas, &style, layout_cut_top(&area, CAPTION_HEIGHT), caption);
    return area;
}

static void draw_bar(Canvas *canvas, Rect bar)
{
    TextStyle gold = look_gold(CAPTION_SIZE);
    draw_gradient(canvas, bar, gold.color, gold.lower);
}

static int64_t most_of(const int64_t *values, int count)
{
    int64_t most = 0;
    for (int i = 0; i < count; i++)
        most = values[i] > most ? values[i] : most;
    return most;
}

/* Returns the room for the axis. */
static Rect draw_bars(Canvas *canvas, Rect area, const int64_t *values, int count)
{
    Rect axis = layout_cut_bottom(&area, AXIS_HEIGHT);
    int64_t most = most_of(values, count);
    for (int i = 0; i < count; i++) {
        Rect bar = layout_column(area, i, count, BAR_GAP);
        float share = most > 0 ? (float)values[i] / (float)most : 0;
        draw_bar(canvas, layout_cut_bottom(&bar, fmaxf(bar.h * share, LEAST_BAR)));
    }
    return axis;
}

static void draw_label(Canvas *canvas, Rect axis, int index, int count, TextAlign align,
                       Label label)
{
    TextStyle style = {.size = AXIS_SIZE, .color = SERVICE_QUIET, .align = align};
    draw_text(canvas, &style, layout_column(axis, index, count, BAR_GAP), label.text);
}

static Label measure_text(const ChartsView *view, const Book *book, int64_t value)
{
    return view->plays ? tr_number(value) : money_text(book, value);
}

static void draw_hours(const ChartsView *view, const Book *book, Canvas *canvas, Rect area)
{
    const int64_t *values = &book->value[view->plays ? BOOK_PLAYS_BY_HOUR : BOOK_MONEY_BY_HOUR];
    Label best = measure_text(view, book, most_of(values, HOURS_PER_DAY));
    area = draw_card(canvas, area, label_format(tr("By hour. Best: %s"), best.text).text);
    Rect axis = draw_bars(canvas, area, values, HOURS_PER_DAY);
    for (int hour = 0; hour < HOURS_PER_DAY; hour += HOURS_PER_LABEL)
        draw_label(canvas, axis, hour / HOURS_PER_LABEL, HOURS_PER_DAY / HOURS_PER_LABEL,
                   ALIGN_LEFT, tr_number(hour));
}

static void draw_weekdays(const ChartsView *view, const Book *book, Canvas *canvas, Rect area)
{
    const int64_t *values =
        &book->value[view->plays ? BOOK_PLAYS_BY_WEEKDAY : BOOK_MONEY_BY_WEEKDAY];
    Label best = measure_text(view, book, most_of(values, DAYS_PER_WEEK));
    area = draw_card(canvas, area, label_format(tr("By weekday. Best: %s"), best.text).text);
    int64_t in_order[DAYS_PER_WEEK];
    for (int place = 0; place < DAYS_PER_WEEK; place++)
        in_order[place] = values[tr_weekday_at(place)];
    Rect axis = draw_bars(canvas, area, in_order, DAYS_PER_WEEK);
    for (int place = 0; place < DAYS_PER_WEEK; place++)
        draw_label(canvas, axis, place, DAYS_PER_WEEK, ALIGN_CENTRE,
                   label_format("%s", tr_weekday_short(tr_weekday_at(place))));
}

static void draw_days(const ChartsView *view, const Days *days, const Book *sum, Canvas *canvas,
                      Rect area)
{
    int64_t values[DAYS_SHOWN];
    int64_t first = days->today - DAYS_SHOWN + 1;
    for (int i = 0; i < DAYS_SHOWN; i++) {
        Book day = days_sum(days, sum->period.currency, first + i, first + i);
        values[i] = view->plays ? book_plays(&day) : book_takings(&day);
    }
    area = draw_card(canvas, area,
                     label_format(tr("By day. Best: %s. Today: %s"),
                                  measure_text(view, sum, most_of(values, DAYS_SHOWN)).text,
                                  measure_text(view, sum, values[DAYS_SHOWN - 1]).text)
                         .text);
    Rect axis = draw_bars(canvas, area, values, DAYS_SHOWN);
    for (int i = DAYS_PER_LABEL - 1; i < DAYS_SHOWN; i += DAYS_PER_LABEL)
        draw_label(canvas, axis, i / DAYS_PER_LABEL, DAYS_SHOWN / DAYS_PER_LABEL, ALIGN_RIGHT,
                   tr_number(calendar_date((first + i) * SECONDS_PER_DAY).day));
}

static void draw_game(Canvas *canvas, Rect row, const char *name, int64_t value, int64_t total)
{
    TextStyle style = {.size = CAPTION_SIZE, .color = SERVICE_TEXT, .align = ALIGN_LEFT};
    TextStyle figure = {.size = CAPTION_SIZE, .color = SERVICE_AMBER, .align = ALIGN_RIGHT};
    float share = total > 0 ? (float)value / (float)total : 0;
    Rect bar = layout_cut_bottom(&row, GAME_BAR);
    draw_bar(canvas, layout_cut_left(&bar, fmaxf(bar.w * share, LEAST_BAR)));
    draw_text(canvas, &style, layout_column(row, 0, 2, 0), name);
    draw_text(
        canvas, &figure, layout_column(row, 1, 2, 0),
        label_format(tr("%s (%d%%)"), tr_number(value).text, (int)lroundf(share * PERCENT)).text);
}

/* Money buys credits for any game, so what a game earns is the credits that are spent on it. */
static void draw_games(const ChartsView *view, const Stage *stage, const Book *sum, Canvas *canvas,
                       Rect area)
{
    BookEntry first = view->plays ? BOOK_PLAYS : BOOK_CREDITS;
    const int64_t *values = &sum->value[first];
    int count = stage->lineup->count;
    int shown = int_min(count, GAMES_SHOWN);
    area = draw_card(canvas, area,
                     view->plays ? tr("Plays of each game") : tr("Which games earn, in credits"));
    area = rect_inset(area, 0, CHART_GAP);
    area.h = fminf(area.h, GAME_HEIGHT * (float)shown);
    for (int game = 0; game < count; game++) {
        int rank = 0;
        for (int other = 0; other < count; other++)
            rank += other < game ? values[other] >= values[game] : values[other] > values[game];
        if (rank < shown)
            draw_game(canvas, layout_row(area, rank, shown, BAR_GAP),
                      stage->lineup->games[game].core->name, values[game],
                      book_total(sum, first, count));
    }
}

static void draw_charts(const void *own, const Stage *stage, Canvas *canvas)
{
    const ChartsView *view = own;
    const Books *books = &stage->service->records->books;
    if (view->span != SPAN_DAYS) {
        const Book *book = view->span == SPAN_PERIOD ? &books->current : &books->lifetime;
        draw_hours(view, book, canvas, layout_row(view->area, 0, 2, CHART_GAP));
        draw_weekdays(view, book, canvas, layout_row(view->area, 1, 2, CHART_GAP));
        return;
    }
    const Days *days = &books->days;
    Book sum =
        days_sum(days, books->lifetime.period.currency, days->today - DAYS_SHOWN + 1, days->today);
    Rect (*half)(Rect, int, int, float) = rect_is_tall(stage->screen) ? layout_row : layout_column;
    draw_days(view, days, &sum, canvas, half(view->area, 0, 2, CHART_GAP));
    draw_games(view, stage, &sum, canvas, half(view->area, 1, 2, CHART_GAP));
}

const Page charts_page = {"charts",          TR_IN("a page of the service menu", "Charts"),
                          ART_SERVICE_CHART, sizeof(ChartsView),
                          tick_charts,       .draw = draw_charts};
