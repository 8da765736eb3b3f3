/* The changes that make up one transaction. A change replaces the earlier ones that it overrides,
 * so a batch stays small however long a full disk keeps it waiting. For use inside store/. */
#pragma once

#include "store/tables.h"

typedef struct {
    TableAction action;
    StoreRow row; /* its blob belongs to the batch */
} Change;

typedef struct {
    Change *changes;
    int count, capacity;
    unsigned char *snapshot; /* set aside in advance, because snapshots come all through a game */
} Batch;

void batch_init(Batch *batch);
void batch_free(Batch *batch);
void batch_add(Batch *batch, TableAction action, const StoreRow *row);
void batch_empty(Batch *batch);

/* Moves `later`'s changes to the end of `batch`. */
void batch_absorb(Batch *batch, Batch *later);
