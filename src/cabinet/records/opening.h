/* The steps that records_open takes around the store, for a caller that has rows of its own. */
#pragma once

#include "cabinet/records/records.h"

/* `records` must be zeroed. */
void opening_prepare(Records *records, Config *config, const RecordsExtension *extension);

/* A StoreRowHandler, whose `user` is the records. */
void opening_load_row(void *user, const StoreRow *row);

/* After the last row. */
void opening_start(Records *records, Store *store, const Replaced *replaced);

/* Frees what they hold, but not the records themselves or the store. */
void opening_release(Records *records);
