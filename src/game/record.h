/* What can be done with any struct that has a FieldsFunction. Only record_json() allocates.
 *
 * A stored record is a list of fields: each is a key made from its name and place, a count, and
 * that many integers (see base/bytes.h). */
#pragma once

#include <jansson.h>

#include "base/bytes.h"
#include "base/error.h"
#include "game/rules/fields.h"

void record_save(FieldsFunction *fields, const void *record, ByteWriter *out);

/* Fields that the bytes lack keep their values, and stored ones that no longer exist are skipped.
 * On failure the record is partly filled and must not be used. */
bool record_load(FieldsFunction *fields, void *record, ByteReader in, Error *error);

/* Loads what it can of bytes that record_load() refuses: the fields before any damage, with each
 * value brought into its range. */
void record_salvage(FieldsFunction *fields, void *record, ByteReader in);

/* Whether every field is within its range. */
bool record_check(FieldsFunction *fields, const void *record, Error *error);

uint64_t record_hash(FieldsFunction *fields, const void *record);

/* A new JSON object, with nested structs as objects and arrays of them. */
json_t *record_json(FieldsFunction *fields, const void *record);
