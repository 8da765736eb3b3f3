/* A service page's rows, which are declared anew at each tick and laid out in as many sheets as
 * they need. A row that is not on the present sheet does nothing. Texts come translated. */
#pragma once

#include "cabinet/service/keyboard.h"
#include "cabinet/service/service.h"
#include "lang/tr.h"

enum { FORM_MAX_ROWS = 56, FORM_TEXT_SIZE = MESSAGE_SIZE };

typedef enum { ROW_NOTE, ROW_FIGURE, ROW_CONTROL, ROW_PICTURE } RowKind;

typedef struct {
    RowKind kind;
    Rect rect, label_box;
    char label[FORM_TEXT_SIZE];
    Label value;
    SpriteId icon;
} FormRow;

typedef struct Page Page;

typedef enum { MODAL_NONE, MODAL_QUESTION, MODAL_KEYBOARD, MODAL_TEXT } FormModal;

/* Zeroed whenever a page opens. */
typedef struct {
    const Stage *stage; /* Only during a tick. */
    Rect body, rest;
    int sheet, last_sheet; /* The one shown, and the one being filled. */
    FormRow rows[FORM_MAX_ROWS];
    int row_count;

    FormModal modal;
    char subject[CONFIG_NAME_SIZE]; /* The row that asked, or the setting being typed. */
    char question[FORM_TEXT_SIZE];
    bool agreed; /* To the question, or to the text that was typed. */
    Keyboard keyboard;
    bool opened_empty; /* If it is closed so too, the setting stays as it is. */

    bool finished;      /* A page sets it to go back, */
    const Page *deeper; /* or this to open a page of its own, */
    ScreenId leave_for; /* or this to close the menu. */
} Form;

/* A wrapped paragraph, after an icon if it is not 0. */
void form_note(Form *form, SpriteId icon, const char *text);

/* The same for a message in English (lang/message.h). */
void form_message(Form *form, SpriteId icon, const char *english);

void form_figure(Form *form, const char *label, const char *value);

/* A label, and a button that says `action`. Returns true when it is pressed. */
bool form_button(Form *form, const char *id, const char *label, const char *action);

/* The same, dimmed. */
void form_unavailable(Form *form, const char *id, const char *label, const char *action);

/* A form_button() for what cannot be undone: true only after a yes to the question. */
bool form_risky(Form *form, const char *id, const char *label, const char *action,
                const char *question);

/* A value between `<id>.less` and `<id>.more`. Returns -1, 0 or 1. */
int form_stepper(Form *form, const char *id, const char *label, const char *value);

/* Changes the setting of that name, which is also its widget's id: by steps if it has them, and
 * on a keyboard. With a NULL label it takes the setting's own. */
void form_setting(Form *form, const char *name, const char *label);

typedef struct {
    const char *id, *label, *hint, *value;
    bool secret;
} FormText;

/* Text that is no setting. Returns what has just been typed for it, or NULL. */
const char *form_text(Form *form, FormText row);

/* Says why not, given a message in English, and brings the keyboard back. */
void form_refuse_text(Form *form, const char *cause);

/* A setting's value as it may be shown: dots for a secret. */
const char *form_shown_value(const char *name, const char *value);

/* A row for each name in a list that ends with NULL. */
void form_settings(Form *form, const char *const *names);

/* Changes a setting, or tells the operator why not. */
bool form_change(const Stage *stage, const char *name, const char *value);

/* Ends a short page with a picture, if its sheet has room for one. */
void form_picture(Form *form, SpriteId picture);

/* Takes the rest of the sheet, for a page to draw on. */
Rect form_take_rest(Form *form);

/* The rest is for the menu itself. While a modal is up, it takes the place of the page. */
void form_begin(Form *form, const Stage *stage, Rect body);
void form_end(Form *form);
void form_tick_modal(Form *form, const Stage *stage, Rect body);
void form_draw(const Form *form, Canvas *canvas);
void form_draw_modal(const Form *form, const Stage *stage, Canvas *canvas);
