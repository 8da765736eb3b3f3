/* Linked into the program, this makes a later release of it: one with another step of schema. */
#include <string.h>

#include "store/schema.h"

enum { MOST_STEPS = 32 };

/* The names that the linker's --wrap gives them. */
Schema released_schema(void) __asm__("__real_schema_current");
Schema later_schema(void) __asm__("__wrap_schema_current");

Schema later_schema(void)
{
    static const char *steps[MOST_STEPS];
    Schema schema = released_schema();
    size_t count = (size_t)schema.version - (size_t)schema.first + 1;
    memcpy(steps, schema.steps, count * sizeof *steps);
    steps[count] = "CREATE TABLE later (name TEXT PRIMARY KEY, number INTEGER) WITHOUT ROWID;"
                   "INSERT INTO later SELECT name, number FROM facts;";
    return (Schema){steps, schema.first, schema.version + 1};
}
