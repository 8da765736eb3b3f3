#include "cabinet/service/form.h"

#include <string.h>

#include "art/cabinet.h"
#include "base/utf8.h"
#include "cabinet/look/dialog.h"
#include "cabinet/service/theme.h"
#include "cabinet/service/value_words.h"
#include "config/table.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define ROW_GAP 4.0f
#define CONTROL_HEIGHT 52.0f
#define FIGURE_HEIGHT 32.0f
#define NOTE_LINE_HEIGHT 23.0f
#define TEXT_SIZE 20.0f
#define NOTE_SIZE 18.0f
/* An upper estimate, so that a note's height is known before it is drawn. */
#define NOTE_LETTER_WIDTH 9.5f
#define SMALLEST_LETTER_WIDTH 6.0f /* The same, for text that has shrunk. */
#define ICON_SIZE 30.0f
#define PADDING 12.0f
#define CONTROLS_SHARE 0.56f
#define MAX_CONTROLS_WIDTH 380.0f
#define MAX_ACTION_WIDTH 150.0f

#define MOST_FIGURE_SHARE 0.65f
#define PICTURE_SIZE vec2(340, 220)

/* The most of a value that fits on its button. */
enum { PREVIEW_COLUMNS = 26 };

void form_begin(Form *form, const Stage *stage, Rect body)
{
    form->stage = stage;
    form->body = form->rest = body;
    form->last_sheet = form->row_count = 0;
}

void form_end(Form *form)
{
    form->agreed = false;
    form->sheet = int_min(form->sheet, form->last_sheet);
}

/* NULL if the row falls on another sheet. */
static FormRow *add_row(Form *form, RowKind kind, float height, const char *label)
{
    if (height > form->rest.h && form->rest.h < form->body.h) {
        form->rest = form->body;
        form->last_sheet++;
    }
    Rect rect = layout_cut_top(&form->rest, height);
    layout_cut_top(&form->rest, ROW_GAP);
    if (form->last_sheet != form->sheet)
        return NULL;
    REQUIRE(form->row_count < FORM_MAX_ROWS);
    FormRow *row = &form->rows[form->row_count++];
    *row = (FormRow){.kind = kind, .rect = rect, .label_box = rect_inset(rect, PADDING, 0)};
    string_copy(row->label, sizeof row->label, label);
    return row;
}

static float count_lines(const char *text, float room)
{
    float lines = 0;
    while (*text) {
        Message paragraph;
        size_t length = strcspn(text, "\n");
        string_format(paragraph.text, sizeof paragraph.text, "%.*s", (int)length, text);
        lines += ceilf((float)utf8_columns(paragraph.text) * NOTE_LETTER_WIDTH / room);
        text += length + (text[length] == '\n');
    }
    return lines;
}

void form_note(Form *form, SpriteId icon, const char *text)
{
    float lines = count_lines(text, form->body.w - 3 * PADDING - ICON_SIZE);
    FormRow *row = add_row(form, ROW_NOTE, lines * NOTE_LINE_HEIGHT + PADDING, text);
    if (row)
        row->icon = icon;
}

void form_message(Form *form, SpriteId icon, const char *english)
{
    form_note(form, icon, tr_message(english).text);
}

void form_figure(Form *form, const char *label, const char *value)
{
    float room = (form->body.w - 2 * PADDING) / SMALLEST_LETTER_WIDTH;
    bool fits = (float)utf8_columns(value) <= room * MOST_FIGURE_SHARE &&
                (float)(utf8_columns(label) + utf8_columns(value)) <= room;
    FormRow *row = add_row(form, ROW_FIGURE, fits ? FIGURE_HEIGHT : CONTROL_HEIGHT, label);
    if (row)
        row->value = label_format("%s", value);
}

/* Adds a labelled row and gives the space for its controls, or returns false. */
static bool add_controls(Form *form, const char *label, float widest, Rect *controls)
{
    FormRow *row = add_row(form, ROW_CONTROL, CONTROL_HEIGHT, label);
    if (!row)
        return false;
    Rect inside = rect_inset(row->rect, ROW_GAP / 2, ROW_GAP / 2);
    *controls = layout_cut_right(&inside, fminf(inside.w * CONTROLS_SHARE, widest));
    row->label_box.w = inside.w - PADDING - ROW_GAP;
    return true;
}

bool form_button(Form *form, const char *id, const char *label, const char *action)
{
    Rect rect;
    return add_controls(form, label, MAX_ACTION_WIDTH, &rect) &&
           ui_button(form->stage->ui, (Widget){id, action, rect, .skin = &SERVICE_THEME.secondary});
}

void form_unavailable(Form *form, const char *id, const char *label, const char *action)
{
    Rect rect;
    if (add_controls(form, label, MAX_ACTION_WIDTH, &rect))
        ui_button(form->stage->ui,
                  (Widget){id, action, rect, &SERVICE_THEME.secondary, .disabled = true});
}

bool form_risky(Form *form, const char *id, const char *label, const char *action,
                const char *question)
{
    if (form_button(form, id, label, action)) {
        form->modal = MODAL_QUESTION;
        string_copy(form->subject, sizeof form->subject, id);
        string_copy(form->question, sizeof form->question, question);
        sound_play(form->stage->sound, "warning");
    }
    return form->agreed && string_equal(form->subject, id);
}

/* Cuts the two buttons off the ends of `controls`. */
static int step_buttons(Ui *ui, const char *id, Rect *controls)
{
    Widget less = {.label = tr_in("a step of a value", "Less"),
                   .rect = layout_cut_left(controls, controls->h),
                   .skin = &SERVICE_THEME.secondary,
                   .icon = ART_COMMON_MINUS,
                   .repeats = true};
    Widget more = less;
    Label less_id = label_format("%s.less", id), more_id = label_format("%s.more", id);
    less.id = less_id.text;
    more.id = more_id.text;
    more.label = tr_in("a step of a value", "More");
    more.icon = ART_COMMON_PLUS;
    more.rect = layout_cut_right(controls, controls->h);
    *controls = rect_inset(*controls, ROW_GAP, 0);
    int step = -ui_button(ui, less);
    return step + ui_button(ui, more);
}

int form_stepper(Form *form, const char *id, const char *label, const char *value)
{
    Rect controls;
    if (!add_controls(form, label, MAX_CONTROLS_WIDTH, &controls))
        return 0;
    int step = step_buttons(form->stage->ui, id, &controls);
    return step + ui_button(form->stage->ui, (Widget){id, value, controls, .skin = &SERVICE_FIELD});
}

static Setting setting_named(const Config *config, const char *name)
{
    return setting_at(config_schema(config), setting_find(config_schema(config), name));
}

static bool has_steps(const Stage *stage, const Setting *setting)
{
    const ConfigSchema *schema = config_schema(stage->service->records->config);
    Settings scratch = *stage->settings;
    return setting_step(schema, setting, 1, &scratch) ||
           setting_step(schema, setting, -1, &scratch);
}

static Label preview_of(const char *value)
{
    Label start = label_format("%s", value[0] ? value : tr("(empty)"));
    bool whole = utf8_columns(start.text) <= PREVIEW_COLUMNS;
    while (utf8_columns(start.text) > PREVIEW_COLUMNS)
        utf8_erase_last(start.text);
    return label_format("%s%s", start.text, whole ? "" : ELLIPSIS);
}

static bool is_secret(const char *name)
{
    return string_equal(name, "service.pin") || string_equal(name, "service.staff_pin");
}

const char *form_shown_value(const char *name, const char *value)
{
    return is_secret(name) && !string_equal(value, "none") ? "••••" : value;
}

static void open_keyboard(Form *form, const Setting *setting, const char *value)
{
    const ConfigSchema *schema = config_schema(form->stage->service->records->config);
    bool secret = is_secret(setting->name);
    form->modal = MODAL_KEYBOARD;
    form->opened_empty = secret || string_equal(value, "none");
    form->keyboard = keyboard_with(form->opened_empty ? "" : value);
    form->keyboard.secret = secret;
    string_copy(form->subject, sizeof form->subject, setting->name);
    string_format(form->question, sizeof form->question, tr("%s: %s"), tr(setting->spec->label),
                  value_hint(schema, setting).text);
}

void form_setting(Form *form, const char *name, const char *label)
{
    Config *config = form->stage->service->records->config;
    Setting setting = setting_named(config, name);
    Rect controls;
    if (!add_controls(form, label ? label : tr(setting.spec->label), MAX_CONTROLS_WIDTH, &controls))
        return;
    int step =
        has_steps(form->stage, &setting) ? step_buttons(form->stage->ui, name, &controls) : 0;
    if (step != 0)
        config_step(config, name, step);

    char value[SETTINGS_TEXT_SIZE];
    config_value(config, name, value, sizeof value);
    Label preview = preview_of(value_on_screen(&setting, form_shown_value(name, value)).text);
    if (ui_button(form->stage->ui, (Widget){name, preview.text, controls, .skin = &SERVICE_FIELD}))
        open_keyboard(form, &setting, value);
}

const char *form_text(Form *form, FormText row)
{
    Rect controls;
    Label preview = preview_of(row.secret && row.value[0] ? "••••" : row.value);
    if (add_controls(form, row.label, MAX_CONTROLS_WIDTH, &controls) &&
        ui_button(form->stage->ui,
                  (Widget){row.id, preview.text, controls, .skin = &SERVICE_FIELD})) {
        form->modal = MODAL_TEXT;
        form->keyboard = keyboard_with(row.secret ? "" : row.value);
        form->keyboard.secret = row.secret;
        string_copy(form->subject, sizeof form->subject, row.id);
        string_copy(form->question, sizeof form->question, row.hint);
    }
    return form->agreed && string_equal(form->subject, row.id) ? form->keyboard.text : NULL;
}

void form_refuse_text(Form *form, const char *cause)
{
    stage_refuse(form->stage, ART_COMMON_CROSS, tr_message(cause).text);
    form->modal = MODAL_TEXT;
}

void form_settings(Form *form, const char *const *names)
{
    for (; *names; names++)
        form_setting(form, *names, NULL);
}

bool form_change(const Stage *stage, const char *name, const char *value)
{
    Config *config = stage->service->records->config;
    Error error;
    if (config_change(config, name, value, &error))
        return true;
    /* The error would list a choice's words in English. */
    stage_refuse(stage, ART_COMMON_CROSS,
                 setting_named(config, name).spec->words ? tr("That is not one of the choices")
                                                         : tr_message(error.text).text);
    return false;
}

void form_picture(Form *form, SpriteId picture)
{
    FormRow *row =
        form->rest.h < PICTURE_SIZE.y ? NULL : add_row(form, ROW_PICTURE, form->rest.h, "");
    if (row)
        row->icon = picture;
}

Rect form_take_rest(Form *form)
{
    return layout_cut_top(&form->rest, form->rest.h);
}

static void draw_row(const FormRow *row, Canvas *canvas)
{
    TextStyle style = {.size = row->kind == ROW_NOTE ? NOTE_SIZE : TEXT_SIZE,
                       .color = row->kind == ROW_NOTE && !row->icon ? SERVICE_QUIET : SERVICE_TEXT,
                       .align = ALIGN_LEFT,
                       .wrap = row->rect.h > FIGURE_HEIGHT};
    TextStyle figure = {
        .size = TEXT_SIZE, .color = SERVICE_AMBER, .align = ALIGN_RIGHT, .wrap = style.wrap};
    Rect box = row->label_box;
    service_draw_card(canvas, row->rect);
    if (row->icon) {
        draw_sprite_fit(canvas, row->icon, layout_cut_left(&box, ICON_SIZE));
        layout_cut_left(&box, PADDING);
    }
    if (row->kind == ROW_FIGURE) {
        float width = fminf(text_width(canvas, &figure, row->value.text) + PADDING,
                            box.w * MOST_FIGURE_SHARE);
        draw_text(canvas, &figure, layout_cut_right(&box, width), row->value.text);
    }
    draw_text(canvas, &style, box, row->label);
}

void form_draw(const Form *form, Canvas *canvas)
{
    for (const FormRow *row = form->rows; row < form->rows + form->row_count; row++) {
        if (row->kind == ROW_PICTURE)
            draw_sprite_fit(canvas, row->icon,
                            layout_centred(row->rect, PICTURE_SIZE.x, PICTURE_SIZE.y));
        else
            draw_row(row, canvas);
    }
}

/* What takes a page's place for a moment: a question, or the keyboard. */
#define QUESTION_SIZE 22.0f
#define HINT_SIZE 18.0f
#define WIDE_HINT_HEIGHT 46.0f
#define TALL_HINT_HEIGHT 76.0f

static const Vec2 QUESTION_BOX = {464, 290};

static Dialog question_dialog(const Form *form, Rect *buttons)
{
    Dialog dialog = dialog_lay_out(&SERVICE_THEME, form->body, QUESTION_BOX);
    *buttons = dialog_cut_button(&dialog.body);
    return dialog;
}

static bool tick_question(Form *form)
{
    Ui *ui = form->stage->ui;
    Rect buttons;
    question_dialog(form, &buttons);
    bool no = ui_button(ui, (Widget){"no", tr("No"), layout_column(buttons, 0, 2, DIALOG_GAP),
                                     &SERVICE_THEME.primary, ART_COMMON_CROSS, .preferred = true});
    form->agreed =
        ui_button(ui, (Widget){"yes", tr("Yes"), layout_column(buttons, 1, 2, DIALOG_GAP),
                               &SERVICE_THEME.secondary, ART_COMMON_CHECK, .cue = "confirm"});
    return no || form->agreed;
}

static Rect cut_hint(Rect *area)
{
    return layout_cut_top(area, rect_is_tall(*area) ? TALL_HINT_HEIGHT : WIDE_HINT_HEIGHT);
}

static Rect keyboard_area(const Form *form)
{
    Rect area = form->body;
    cut_hint(&area);
    return area;
}

static bool tick_keyboard(Form *form)
{
    const char *text = form->keyboard.text;
    if (!keyboard_tick(&form->keyboard, form->stage->ui, keyboard_area(form)))
        return false;
    form->agreed = form->modal == MODAL_TEXT;
    return form->agreed || (form->opened_empty && text[0] == '\0') ||
           form_change(form->stage, form->subject, text);
}

void form_tick_modal(Form *form, const Stage *stage, Rect body)
{
    form->stage = stage;
    form->body = body;
    if (form->modal == MODAL_QUESTION ? tick_question(form) : tick_keyboard(form)) {
        form->modal = MODAL_NONE;
        ui_focus(stage->ui, form->subject);
    }
}

void form_draw_modal(const Form *form, const Stage *stage, Canvas *canvas)
{
    if (form->modal == MODAL_QUESTION) {
        Rect buttons;
        Dialog dialog = question_dialog(form, &buttons);
        TextStyle style = dialog_text(&SERVICE_THEME, QUESTION_SIZE, ALIGN_CENTRE);
        service_draw_dialog(canvas, &dialog, tr("Are you sure?"));
        draw_text(canvas, &style, dialog.body, form->question);
        return;
    }
    Rect hint = form->body;
    TextStyle style = dialog_text(&SERVICE_THEME, HINT_SIZE, ALIGN_CENTRE);
    draw_text(canvas, &style, cut_hint(&hint), form->question);
    keyboard_draw(&form->keyboard, canvas, keyboard_area(form), stage->seconds);
}
