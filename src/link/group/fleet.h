/* A group's cabinets, as their retained messages describe them. */
#pragma once

#include <stdio.h>

#include "store/link/claims.h"

typedef struct FleetCabinet FleetCabinet;

/* Zero-initialise it, and name the group. */
typedef struct {
    const char *group;
    int count;
    bool overfull;                             /* some cabinets are left out */
    FleetCabinet *cabinets[CLAIMS_MOST_PEERS]; /* by login */
} Fleet;

/* Takes in any message at all. Give it the logins' own before those under LOGIN/ID. */
void fleet_receive(void *fleet, const char *topic, Blob payload);
void fleet_free(Fleet *fleet);

void fleet_print_table(const Fleet *fleet, FILE *out);
void fleet_print_json(const Fleet *fleet, FILE *out);
