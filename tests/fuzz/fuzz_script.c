#include "fuzz/fuzz.h"
#include "platform/script/reader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    ScriptReader reader = {.file = fmemopen((void *)data, size, "r")};
    ScriptStep step;
    ScriptRead read;
    while ((read = script_read(&reader, &step)) == SCRIPT_STEP) {
        REQUIRE(step.verb < VERB_COUNT && step.role < ROLE_COUNT && step.ticks >= 0);
        REQUIRE(step.finger >= 0 && step.finger < SCRIPT_FINGERS);
    }
    REQUIRE(read == SCRIPT_END || reader.cause[0]);
    fclose(reader.file);
    return 0;
}
