/* The operator's side of the cabinet: the service menu, the set-up wizard and the closed sign. Only
 * these screens can reach all of the records, change a setting or ask anything of the machine. */
#pragma once

#include "base/files.h"
#include "cabinet/records/faults.h"
#include "cabinet/records/records.h"
#include "cabinet/service/errand.h"
#include "cabinet/stage/screen.h"
#include "cabinet/venue/copies.h"
#include "cabinet/venue/venue.h"
#include "config/problems.h"
#include "config/settings.h"
#include "gfx/font_packages.h"

/* Notes each atlas that the program was built with and that has no file. */
void art_check_all(Problems *faults);

/* Notes why an atlas has failed to load, unless that is NULL or known. */
void art_check_note(Problems *faults, const char *fault);

typedef enum { OPENER_NONE, OPENER_BUTTON, OPENER_OWNER, OPENER_STAFF } Opener;

enum { MOST_FOUND_FILES = 60 };

/* Paths from the top of the USB stick. */
typedef struct {
    Label names[MOST_FOUND_FILES];
    int count;
    bool are_more;
    Label held;          /* The one that was not taken because it could cost the owner money, */
    const char *warning; /* and how. */
} FoundFiles;

/* Set `records`, `venue` and `missing_letters`, and zero the rest. */
struct Service {
    Records *records;
    MachineRequest request; /* This tick's. */
    Venue *venue;
    Copying copying;     /* Of a stick's logo and slides, by an errand. */
    Problems art_faults; /* These stand until the next start. */
    const MissingLetters *missing_letters;

    const Screen *interrupted; /* What the operator came in upon, or NULL. */
    int32_t held_ticks;        /* Of the corners. */
    int32_t unattended_ticks;  /* Since the last input to the menu. */
    Opener opener;             /* What has asked for the menu, until it opens. */
    bool staff_is_in;

    Errand errand;
    FoundFiles found;
    bool wants_fresh_start; /* A backup waits to be restored. */
    bool saw_trade, saw_rollback, saw_installing;
};

/* All that is wrong with the cabinet now. */
Faults faults_gather(const Service *service, const Stage *stage);

/* The same, as whoever is in the menu may see them. Any that could tell the staff of money or of a
 * setting gives way to a word for the owner. */
Faults faults_shown(const Service *service, const Stage *stage);

/* Call at each tick: it audits updates and their rollbacks. */
void image_watch(Service *service, const MachineReport *machine);

/* From now on the wizard does not open by itself, until a settings file asks for it anew. */
void wizard_retire(Service *service);

/* Watches for the service button and for held corners, and returns the screen to open, if any.
 * It retires the wizard of a cabinet that has begun to trade. */
ScreenId access_tick(Service *service, const Stage *stage, const InputFrame *input);

/* The menu is opening. Puts that in the trail, and says in `staff_is_in` for whom. */
void access_admit(Service *service);

/* Whether the menu has had no input for its time-out. Input to a practice game does not count,
 * since it could be anybody's. */
bool access_has_timed_out(const Service *service, const Settings *settings);

/* Where the cabinet goes when the operator has finished. */
ScreenId screen_after_service(const Stage *stage);
