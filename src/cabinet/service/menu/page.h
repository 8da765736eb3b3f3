/* The pages of the service menu. A new one is a Page, and a line in menu.c. */
#pragma once

#include "art/cabinet.h"
#include "cabinet/service/form.h"

struct Page {
    const char *id;    /* Its button on the first page is `page.<id>`. */
    const char *title; /* A key for tr(). */
    SpriteId icon;
    size_t size; /* Of `own`, which starts zeroed. */
    void (*tick)(void *own, const Stage *stage, Form *form);
    /* Optional: draws what is not a row. */
    void (*draw)(const void *own, const Stage *stage, Canvas *canvas);

    bool fills_screen;  /* It has no header, and declares its own `back` or ends by itself. */
    bool tests_coins;   /* Pulses stay out of the books. */
    bool tests_buttons; /* Buttons do not steer the menu; holding B leaves. */
};

static inline Label page_widget_id(const Page *page)
{
    return label_format("page.%s", page->id);
}

/* A row that opens a page which is not on the first one. Going back from it returns here. */
static inline void page_link(Form *form, const Page *page, const char *label)
{
    if (form_button(form, page_widget_id(page).text, label, tr(page->title)))
        form->deeper = page;
}

/* A note, if the machine has refused what was last asked of it. */
static inline void page_show_refusal(Form *form)
{
    const char *refusal = form->stage->machine->faults[MACHINE_FAULT_REQUEST];
    if (refusal[0] != '\0')
        form_message(form, ART_COMMON_WARNING, refusal);
}

/* These add rows only on the system image. The last is for its faults. */
void update_page_link(Form *form);
void wifi_page_link(Form *form);
void image_offer_remedies(Form *form);

/* The row that the power page and the staff's share. */
void power_offer_restart(const Stage *stage, Form *form);

extern const Page audit_page, staff_page;
extern const Page faults_page, books_page, charts_page, collect_page;
extern const Page pricing_page, games_page, sound_page, display_page, cabinet_page, changes_page;
extern const Page hours_page, schedules_page, clock_page, zone_page, payments_page;
extern const Page scores_page, profiles_page, shelf_page, backup_page, practice_page, power_page;
extern const Page venue_page, language_page;
extern const Page outputs_page, switch_test_page, coin_test_page, touch_test_page, pattern_page;
