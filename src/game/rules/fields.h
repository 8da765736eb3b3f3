/* Naming the fields of a flat struct, once, for saving, loading, hashing and the `state` dump.
 *
 * A FieldsFunction calls these for every field, always in the same order and whatever the values.
 * Loading refuses a value outside its range, so give indices their true limits. A stored record is
 * matched by name: a field that it lacks keeps the value it had, so fields can be added later.
 *
 *     FIELD(fields, "moves", state->moves, 0, MAX_MOVES);
 *     FIELD_ARRAY(fields, "kinds", state->kinds, 0, KIND_COUNT - 1);
 *     for (int i = 0; i < SLOTS; i++) {
 *         fields_enter(fields, "cards", i);
 *         FIELD(fields, "health", state->cards[i].health, 0, MAX_HEALTH);
 *         fields_leave(fields);
 *     }
 */
#pragma once

#include "base/random.h"

typedef enum {
    FIELD_BOOL,
    FIELD_I8,
    FIELD_U8,
    FIELD_I16,
    FIELD_U16,
    FIELD_I32,
    FIELD_U32,
    FIELD_I64,
} FieldType;

/* One integer, or an array of them. */
typedef struct {
    const char *name;
    void *values;
    FieldType type;
    int32_t count;
    bool is_array;
    int64_t low, high;
} Field;

/* Whatever walks the fields. Games only pass it along. */
typedef struct Fields Fields;
struct Fields {
    void (*visit)(Fields *fields, const Field *field);
    void (*enter)(Fields *fields, const char *name, int32_t index);
    void (*leave)(Fields *fields);
};

typedef void FieldsFunction(void *record, Fields *fields);

/* clang-format off */
#define FIELD_TYPE_OF(value)                                                                       \
    _Generic((value), bool: FIELD_BOOL, int8_t: FIELD_I8, uint8_t: FIELD_U8, int16_t: FIELD_I16,   \
             uint16_t: FIELD_U16, int32_t: FIELD_I32, uint32_t: FIELD_U32, int64_t: FIELD_I64)
/* clang-format on */

/* Any bool, enum or sized integer. */
#define FIELD(fields, name, value, low, high)                                                      \
    (fields)->visit(fields, &(Field){name, &(value), FIELD_TYPE_OF(value), 1, false, low, high})

#define FIELD_FLAG(fields, name, value) FIELD(fields, name, value, 0, 1)

#define FIELD_ARRAY(fields, name, array, low, high)                                                \
    (fields)->visit(fields, &(Field){name, array, FIELD_TYPE_OF((array)[0]), COUNT_OF(array),      \
                                     true, low, high})

enum { FIELDS_NO_INDEX = -1, FIELDS_MAX_DEPTH = 6 };

/* Opens a nested struct: element `index` of an array of them, or the only one. */
static inline void fields_enter(Fields *fields, const char *name, int32_t index)
{
    fields->enter(fields, name, index);
}

static inline void fields_leave(Fields *fields)
{
    fields->leave(fields);
}

static inline void fields_random(Fields *fields, const char *name, Random *random)
{
    fields->visit(fields,
                  &(Field){name, &random->state, FIELD_I64, 1, false, INT64_MIN, INT64_MAX});
}
