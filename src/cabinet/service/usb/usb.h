/* What the USB page does with a stick. Each call begins an errand on the stick's open folder. */
#pragma once

#include "cabinet/service/service.h"

void usb_back_up(Service *service, const Stage *stage);

/* Statements, books, the audit trail and a support report. */
void usb_export(Service *service, const Stage *stage);

void usb_save_setup(Service *service, const Stage *stage);

/* Fills `service->found` with the files that match a pattern, at the top of the stick or in a
 * folder there. */
void usb_search(Service *service, const Stage *stage, const char *pattern);

/* Each takes a name that a search found. The first ends by starting the cabinet again. A file that
 * could cost the owner money becomes `found.held` instead, and is taken if it is asked for again.
 */
void usb_restore(Service *service, const Stage *stage, const char *name);
void usb_load_setup(Service *service, const Stage *stage, const char *name);
