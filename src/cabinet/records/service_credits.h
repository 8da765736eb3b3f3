/* Credits that are given away: by the button, by the owner, and up to a day's limit by staff. */
#pragma once

#include "cabinet/records/records.h"

typedef enum { GIVEN_BY_BUTTON, GIVEN_BY_OWNER, GIVEN_BY_STAFF } Giver;

/* Adds one, and puts it in the trail. The staff's must be one that they have left. */
void records_add_service_credit(Records *records, Giver giver);
int records_staff_credits_left(const Records *records);

/* The business day that the staff's limit goes by, or 0 if the clock has not been set. */
int64_t records_staff_day(const Records *records);
