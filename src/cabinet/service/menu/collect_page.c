/* Collecting the cash: counting it, closing the period, and the receipt. */
#include "art/cabinet.h"
#include "cabinet/look/keypad.h"
#include "cabinet/money/statement.h"
#include "cabinet/reports/books_report.h"
#include "cabinet/service/menu/books_pages.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/theme.h"
#include "config/value.h"
#include "gfx/qr.h"
#include "lang/numbers.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define GAP 8.0f
#define LEAST_WORDS_WIDTH 410.0f
#define LEAST_WORDS_HEIGHT 270.0f
#define RECEIPT_TEXT_SIZE 18.0f
#define AMOUNT_HEIGHT 64.0f
#define AMOUNT_SIZE 44.0f

typedef struct {
    bool counting;
    Keypad keypad; /* The cash that was counted, in minor units as on a till; or nothing. */
    Rect amount;

    int64_t period; /* Whose receipt this is. */
    char text[RECEIPT_SIZE];
    QrCode code;
    Rect words, code_area;
} Collection;

static int64_t counted_cash(const Collection *collection)
{
    int64_t counted = BOOKS_NOT_COUNTED;
    return string_to_int(collection->keypad.typed, 0, INT64_MAX, &counted) ? counted
                                                                           : BOOKS_NOT_COUNTED;
}

static void tick_counting(Collection *collection, const Stage *stage, Form *form)
{
    form_note(
        form, 0,
        tr("Type the coins and notes that you counted, with no decimal point. Leave out tokens."));
    Rect area = form_take_rest(form);
    collection->amount = layout_cut_top(&area, AMOUNT_HEIGHT);
    collection->counting =
        !keypad_tick(&collection->keypad, stage->ui, stage->sound, &SERVICE_THEME, area);
    if (!collection->counting)
        ui_focus(stage->ui, "collect");
}

/* Cash from a period that closed by itself may still be in the box. */
static void explain_last_period(const Book *last, Form *form)
{
    char text[FORM_TEXT_SIZE];
    if (last->period.ending == ENDED_BY_BACKUP) {
        string_format(text, sizeof text,
                      tr("The cabinet went back to a backup, in which period %lld"
                         " stood at %s. The box may also hold that, and what was taken after it."),
                      (long long)last->period.number, money_text(last, book_cash(last)).text);
        form_note(form, ART_COMMON_WARNING, text);
    } else if (last->period.ending == ENDED_BY_CURRENCY) {
        string_format(text, sizeof text,
                      tr("The box may also hold %s from before the change of currency."),
                      money_text(last, book_cash(last)).text);
        form_note(form, ART_COMMON_WARNING, text);
    }
}

static void write_question(const Book *book, int64_t counted, char out[FORM_TEXT_SIZE])
{
    Statement statement = statement_of(book);
    string_format(out, FORM_TEXT_SIZE,
                  /* Translators: the period's number, its takings, and the three shares of them. */
                  tr("Close period %lld at %s, and start the next at zero?\n"
                     "Tax %s, venue %s, operator %s."),
                  (long long)book->period.number, takings_text(book).text,
                  money_text(book, statement.tax).text, money_text(book, statement.venue).text,
                  money_text(book, statement.operator_share).text);
    if (counted != BOOKS_NOT_COUNTED)
        value_append(out, FORM_TEXT_SIZE, "\n",
                     label_format(tr("The count differs by %s."),
                                  money_text(book, counted - book_cash(book)).text)
                         .text);
}

static void offer_collection(Collection *collection, Records *records, Form *form)
{
    const Book *book = &records->books.current;
    int64_t counted = counted_cash(collection);
    char question[FORM_TEXT_SIZE];
    write_question(book, counted, question);
    if (form_risky(
            form, "collect",
            label_format(tr("The cash box should hold %s"), money_text(book, book_cash(book)).text)
                .text,
            tr_in("a short button", "Collect"), question)) {
        records_collect(records, counted);
        collection->keypad = (Keypad){0};
    }
    Label count = label_format(tr("Cash counted: %s"), money_text(book, counted).text);
    if (form_button(form, "count",
                    counted == BOOKS_NOT_COUNTED ? tr("Cash counted, if you like") : count.text,
                    tr_in("a short button", "Enter"))) {
        collection->counting = true;
        collection->keypad = (Keypad){.kind = KEYPAD_DIGITS, .length = KEYPAD_MAX_LENGTH};
    }
}

/* A backup's period may have had its receipt already, with other figures. */
static void follow_receipt(Collection *collection, const Stage *stage)
{
    const Records *records = stage->service->records;
    const Book *last = books_collected(&records->books);
    if (collection->period == last->period.number || last->period.ending == ENDED_BY_BACKUP ||
        !records_settled(records))
        return;
    collection->period = last->period.number;
    receipt_write(&records->books, last, stage->settings->cabinet.name, collection->text);
    qr_encode(&collection->code, collection->text);
}

/* The code has the whole height of a wide screen, so that its modules are large. */
static void tick_collection(Collection *collection, const Stage *stage, Form *form)
{
    const Book *last = books_collected(&stage->service->records->books);
    bool has_receipt =
        form->agreed || (last->period.number != 0 && last->period.ending != ENDED_BY_BACKUP);
    bool beside = has_receipt && !rect_is_tall(stage->screen);
    explain_last_period(last, form);
    if (beside) {
        collection->code_area =
            layout_cut_right(&form->rest, fminf(form->rest.h, form->rest.w - LEAST_WORDS_WIDTH));
        layout_cut_right(&form->rest, GAP);
    }
    offer_collection(collection, stage->service->records, form);
    if (last->period.number == 0)
        form_note(form, 0,
                  tr("After a collection its receipt appears here, to scan with a phone."));
    collection->words = form_take_rest(form);
    if (!beside)
        collection->code_area =
            layout_cut_top(&collection->words,
                           fminf(collection->words.w, collection->words.h - LEAST_WORDS_HEIGHT));
    follow_receipt(collection, stage);
}

static void tick_collect(void *own, const Stage *stage, Form *form)
{
    Collection *collection = own;
    collection->amount = collection->words = (Rect){0};
    const Records *records = stage->service->records;
    if (records->books.current.period.in_doubt) {
        form_note(
            form, ART_COMMON_WARNING,
            tr("The tax or the venue's share is mistyped, cut short or gone from the settings. A "
               "statement cannot be changed, so set it before you collect."));
        page_link(form, &statements_page, tr("Tax and shares"));
    } else if (!records_may_collect(records)) {
        const char *why = records->till.on_trial
                              ? TR_MESSAGE("Checking an update. One moment, please.")
                              : store_fault(records->store);
        form_note(form, ART_COMMON_WARNING, tr_message(why).text);
    } else if (collection->counting) {
        tick_counting(collection, stage, form);
    } else {
        tick_collection(collection, stage, form);
    }
}

/* The first line has the venue's name, and no amount. */
static Message receipt_on_screen(const char *receipt)
{
    Message translated = tr_message(receipt), shown = {""};
    const char *rest = translated.text;
    for (Label line; value_next_item(&rest, "\n", line.text, sizeof line.text);)
        value_append(shown.text, sizeof shown.text, "\n",
                     shown.text[0] ? tr_points(line.text).text : line.text);
    return shown;
}

static void draw_collect(const void *own, const Stage *stage, Canvas *canvas)
{
    const Collection *collection = own;
    if (collection->amount.h > 0) {
        TextStyle style = {.size = AMOUNT_SIZE, .color = SERVICE_AMBER};
        int64_t counted = counted_cash(collection);
        draw_text(canvas, &style, collection->amount,
                  counted == BOOKS_NOT_COUNTED
                      ? tr("Not counted")
                      : money_text(&stage->service->records->books.current, counted).text);
    } else if (collection->words.h > 0 && collection->period != 0) {
        TextStyle style = {
            .size = RECEIPT_TEXT_SIZE, .color = SERVICE_TEXT, .align = ALIGN_LEFT, .wrap = true};
        draw_qr(canvas, &collection->code, collection->code_area);
        draw_text(canvas, &style, rect_inset(collection->words, GAP, 0),
                  receipt_on_screen(collection->text).text);
    }
}

/* Translators: emptying the cash box. */
const Page collect_page = {"collect",       TR_IN("a page of the service menu", "Collect"),
                           ART_COMMON_COIN, sizeof(Collection),
                           tick_collect,    .draw = draw_collect};
