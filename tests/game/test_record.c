/* Stored records outlive changes to their structs. */
#include "testing.h"

#include <stdlib.h>

#include "game/record.h"

typedef struct {
    int32_t moves;
    bool retired;
    uint8_t stars[2];
    struct {
        int16_t health;
    } cards[2];
} Old;

typedef struct {
    struct {
        int32_t health;
    } cards[2];
    int32_t added, moves;
    uint8_t stars[3];
} New;

static void old_fields(void *record, Fields *fields)
{
    Old *old = record;
    FIELD(fields, "moves", old->moves, 0, 999);
    FIELD_FLAG(fields, "retired", old->retired);
    FIELD_ARRAY(fields, "stars", old->stars, 0, 3);
    for (int i = 0; i < 2; i++) {
        fields_enter(fields, "cards", i);
        FIELD(fields, "health", old->cards[i].health, -9, 9);
        fields_leave(fields);
    }
}

static void new_fields(void *record, Fields *fields)
{
    New *new = record;
    for (int i = 0; i < 2; i++) {
        fields_enter(fields, "cards", i);
        FIELD(fields, "health", new->cards[i].health, -9, 9);
        fields_leave(fields);
    }
    FIELD(fields, "added", new->added, 0, 99);
    FIELD(fields, "moves", new->moves, 0, 99);
    FIELD_ARRAY(fields, "stars", new->stars, 0, 3);
}

static const Old SAMPLE = {12, true, {3, 1}, {{-4}, {5}}};

static ByteReader saved(const Old *old, uint8_t bytes[static 100])
{
    ByteWriter out = {bytes, .capacity = 100};
    record_save(old_fields, old, &out);
    return bytes_reader(bytes, out.size);
}

static void fields_may_be_added_dropped_widened_and_reordered(void **state)
{
    (void)state;
    uint8_t bytes[100];
    Error error;
    New new = {.added = 7};
    assert_true(record_load(new_fields, &new, saved(&SAMPLE, bytes), &error));
    assert_int_equal(new.moves, 12);
    assert_int_equal(new.added, 7);
    assert_memory_equal(new.stars, "\3\1\0", 3);
    assert_int_equal(new.cards[0].health, -4);
    assert_int_equal(new.cards[1].health, 5);
}

static void a_value_out_of_range_is_named(void **state)
{
    (void)state;
    uint8_t bytes[100];
    Error error;
    New new = {0};
    assert_false(record_load(new_fields, &new, saved(&(Old){.moves = 300}, bytes), &error));
    assert_string_equal(error.text, "moves is 300, outside 0 to 99");
    assert_int_equal(new.moves, 99); /* the rest of its fields function saw no more than that */
}

static void a_record_that_is_cut_short_is_refused(void **state)
{
    (void)state;
    uint8_t bytes[100];
    Error error;
    ByteReader in = saved(&SAMPLE, bytes);
    in.size--;
    assert_false(record_load(old_fields, &(Old){0}, in, &error));
}

static void salvage_keeps_what_precedes_the_damage_and_clamps_the_rest(void **state)
{
    (void)state;
    uint8_t bytes[100];
    New new = {0};
    ByteReader in = saved(&(Old){300, true, {3, 1}, {{-4}, {5}}}, bytes);
    in.size--;
    record_salvage(new_fields, &new, in);
    assert_int_equal(new.moves, 99);
    assert_memory_equal(new.stars, "\3\1\0", 3);
    assert_int_equal(new.cards[0].health, -4);
    assert_int_equal(new.cards[1].health, 0);
}

static void the_hash_sees_every_field(void **state)
{
    (void)state;
    Old other = SAMPLE;
    assert_int_equal(record_hash(old_fields, &other), record_hash(old_fields, &SAMPLE));
    other.cards[1].health++;
    assert_int_not_equal(record_hash(old_fields, &other), record_hash(old_fields, &SAMPLE));
}

static void json_follows_the_nesting(void **state)
{
    (void)state;
    json_t *object = record_json(old_fields, &SAMPLE);
    char *text = json_dumps(object, JSON_COMPACT);
    assert_string_equal(text, "{\"moves\":12,\"retired\":true,\"stars\":[3,1],"
                              "\"cards\":[{\"health\":-4},{\"health\":5}]}");
    free(text);
    json_decref(object);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_may_be_added_dropped_widened_and_reordered),
        cmocka_unit_test(a_value_out_of_range_is_named),
        cmocka_unit_test(a_record_that_is_cut_short_is_refused),
        cmocka_unit_test(salvage_keeps_what_precedes_the_damage_and_clamps_the_rest),
        cmocka_unit_test(the_hash_sees_every_field),
        cmocka_unit_test(json_follows_the_nesting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
