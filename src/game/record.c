#include "game/record.h"

#include <inttypes.h>

#include "base/hash.h"

/* Five bytes when stored, and wide enough that a game's few thousand keys do not collide. */
#define KEY_MASK UINT64_C(0x3FFFFFFFF)

static int64_t field_get(const Field *field, int32_t index)
{
    switch (field->type) {
    case FIELD_BOOL:
        return ((const bool *)field->values)[index];
    case FIELD_I8:
        return ((const int8_t *)field->values)[index];
    case FIELD_U8:
        return ((const uint8_t *)field->values)[index];
    case FIELD_I16:
        return ((const int16_t *)field->values)[index];
    case FIELD_U16:
        return ((const uint16_t *)field->values)[index];
    case FIELD_I32:
        return ((const int32_t *)field->values)[index];
    case FIELD_U32:
        return ((const uint32_t *)field->values)[index];
    case FIELD_I64:
        break;
    }
    return ((const int64_t *)field->values)[index];
}

static void field_set(const Field *field, int32_t index, int64_t value)
{
    switch (field->type) {
    case FIELD_BOOL:
        ((bool *)field->values)[index] = value != 0;
        break;
    case FIELD_I8:
    case FIELD_U8:
        ((uint8_t *)field->values)[index] = (uint8_t)value;
        break;
    case FIELD_I16:
    case FIELD_U16:
        ((uint16_t *)field->values)[index] = (uint16_t)value;
        break;
    case FIELD_I32:
    case FIELD_U32:
        ((uint32_t *)field->values)[index] = (uint32_t)value;
        break;
    case FIELD_I64:
        ((int64_t *)field->values)[index] = value;
        break;
    }
}

/* A walk over the fields. Each job uses the members that it needs. */
typedef struct {
    Fields fields;
    int depth;
    uint64_t places[FIELDS_MAX_DEPTH + 1];
    json_t *objects[FIELDS_MAX_DEPTH + 1];
    uint64_t hash;
    ByteWriter *out;
    ByteReader in;
    Error *error;
    bool failed, forgiving;
} Walk;

static void enter_anywhere(Fields *fields, const char *name, int32_t index)
{
    (void)name;
    (void)index;
    Walk *walk = (Walk *)fields;
    REQUIRE(walk->depth < FIELDS_MAX_DEPTH);
    walk->depth++;
}

static void enter_place(Fields *fields, const char *name, int32_t index)
{
    Walk *walk = (Walk *)fields;
    enter_anywhere(fields, name, index);
    walk->places[walk->depth] = hash_int(hash_string(walk->places[walk->depth - 1], name), index);
}

static void leave(Fields *fields)
{
    ((Walk *)fields)->depth--;
}

static int64_t key_of(const Walk *walk, const Field *field)
{
    return (int64_t)(hash_int(hash_string(walk->places[walk->depth], field->name), 0) & KEY_MASK);
}

static void save_field(Fields *fields, const Field *field)
{
    Walk *walk = (Walk *)fields;
    bytes_put_int(walk->out, key_of(walk, field));
    bytes_put_int(walk->out, field->count);
    for (int32_t i = 0; i < field->count; i++)
        bytes_put_int(walk->out, field_get(field, i));
}

void record_save(FieldsFunction *fields, const void *record, ByteWriter *out)
{
    Walk walk = {.fields = {save_field, enter_place, leave}, .places = {HASH_START}, .out = out};
    fields((void *)record, &walk.fields);
}

static void skip_values(ByteReader *in, int64_t count)
{
    for (int64_t i = 0; i < count && !in->failed; i++)
        bytes_get_int(in, INT64_MIN, INT64_MAX);
}

static void skip_field_body(ByteReader *in)
{
    skip_values(in, bytes_get_int(in, 0, INT32_MAX));
}

/* Leaves the reader after the key. Fields are nearly always in order, so it looks on from where it
 * is before it goes round to the start. */
static bool seek_key(ByteReader *in, int64_t key)
{
    size_t began = in->position;
    bool wrapped = false;
    while (!in->failed && !(wrapped && in->position >= began)) {
        if (!bytes_remain(in)) {
            in->position = 0;
            wrapped = true;
        } else if (bytes_get_int(in, 0, INT64_MAX) == key) {
            return true;
        } else {
            skip_field_body(in);
        }
    }
    return false;
}

static void check_value(Walk *walk, const Field *field, int64_t value)
{
    if (walk->failed || (value >= field->low && value <= field->high))
        return;
    walk->failed = true;
    error_set(walk->error, "%s is %" PRId64 ", outside %" PRId64 " to %" PRId64, field->name, value,
              field->low, field->high);
}

static void load_field(Fields *fields, const Field *field)
{
    Walk *walk = (Walk *)fields;
    if (walk->failed || !seek_key(&walk->in, key_of(walk, field)))
        return;
    int64_t stored = bytes_get_int(&walk->in, 0, INT32_MAX);
    for (int32_t i = 0; i < field->count && i < stored; i++) {
        int64_t value = bytes_get_int(&walk->in, INT64_MIN, INT64_MAX);
        if (!walk->forgiving)
            check_value(walk, field, value);
        /* Even when it is refused, since the fields function goes on, and may count on it. */
        value = value < field->low ? field->low : value > field->high ? field->high : value;
        field_set(field, i, value);
    }
    skip_values(&walk->in, stored - field->count);
}

/* The stored fields, up to the first that is cut short or damaged. */
static ByteReader whole_part(ByteReader in)
{
    size_t start = in.position, end = start;
    while (bytes_remain(&in)) {
        bytes_get_int(&in, 0, INT64_MAX);
        skip_field_body(&in);
        end = in.failed ? end : in.position;
    }
    return bytes_reader(in.bytes + start, end - start);
}

bool record_load(FieldsFunction *fields, void *record, ByteReader in, Error *error)
{
    Walk walk = {.fields = {load_field, enter_place, leave},
                 .places = {HASH_START},
                 .in = whole_part(in),
                 .error = error};
    if (in.failed || walk.in.size < in.size - in.position)
        return error_set(error, "the record is cut short or damaged");
    fields(record, &walk.fields);
    return !walk.failed && record_check(fields, record, error);
}

void record_salvage(FieldsFunction *fields, void *record, ByteReader in)
{
    Walk walk = {.fields = {load_field, enter_place, leave},
                 .places = {HASH_START},
                 .in = whole_part(in),
                 .forgiving = true};
    fields(record, &walk.fields);
}

static void check_field(Fields *fields, const Field *field)
{
    for (int32_t i = 0; i < field->count; i++)
        check_value((Walk *)fields, field, field_get(field, i));
}

bool record_check(FieldsFunction *fields, const void *record, Error *error)
{
    Walk walk = {.fields = {check_field, enter_anywhere, leave}, .error = error};
    fields((void *)record, &walk.fields);
    return !walk.failed;
}

static void hash_field(Fields *fields, const Field *field)
{
    Walk *walk = (Walk *)fields;
    for (int32_t i = 0; i < field->count; i++)
        walk->hash = hash_int(walk->hash, field_get(field, i));
}

uint64_t record_hash(FieldsFunction *fields, const void *record)
{
    Walk walk = {.fields = {hash_field, enter_anywhere, leave}, .hash = HASH_START};
    fields((void *)record, &walk.fields);
    return walk.hash;
}

static json_t *json_of_value(const Field *field, int32_t index)
{
    int64_t value = field_get(field, index);
    return field->type == FIELD_BOOL ? json_boolean(value) : json_integer(value);
}

static void dump_field(Fields *fields, const Field *field)
{
    Walk *walk = (Walk *)fields;
    json_t *value = field->is_array ? json_array() : json_of_value(field, 0);
    for (int32_t i = 0; field->is_array && i < field->count; i++)
        json_array_append_new(value, json_of_value(field, i));
    json_object_set_new(walk->objects[walk->depth], field->name, value);
}

static void enter_object(Fields *fields, const char *name, int32_t index)
{
    Walk *walk = (Walk *)fields;
    json_t *parent = walk->objects[walk->depth];
    json_t *object = json_object();
    enter_anywhere(fields, name, index);
    walk->objects[walk->depth] = object;
    if (index == FIELDS_NO_INDEX) {
        json_object_set_new(parent, name, object);
        return;
    }
    if (!json_is_array(json_object_get(parent, name)))
        json_object_set_new(parent, name, json_array());
    json_array_append_new(json_object_get(parent, name), object);
}

json_t *record_json(FieldsFunction *fields, const void *record)
{
    Walk walk = {.fields = {dump_field, enter_object, leave}, .objects = {json_object()}};
    fields((void *)record, &walk.fields);
    return walk.objects[0];
}
