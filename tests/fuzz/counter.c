/* The harnesses without libFuzzer, to count the lines that a corpus reaches.
 * Usage: counter FILE... */
#include <stdlib.h>

#include "fuzz/fuzz.h"

enum { LARGEST_INPUT = 1 << 20 };

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        size_t size;
        char *bytes = file_read(argv[i], LARGEST_INPUT, &size, &(Error){""});
        REQUIRE(bytes);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    return EXIT_SUCCESS;
}
