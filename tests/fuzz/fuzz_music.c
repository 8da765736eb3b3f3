/* The bytes are read as instruments, as cues and as a tune, over the cabinet's own bank. */
#include "audio/bank.h"
#include "audio/tune_length.h"
#include "base/files.h"
#include "fuzz/fuzz.h"

static const Bank *cabinet_bank(void)
{
    static Bank bank;
    Error error;
    if (bank.instrument_count == 0) {
        Path path = path_join(path_data_dir().text, "cabinet/sound/instruments.txt");
        REQUIRE(bank_read_instruments(&bank, path.text, &error));
    }
    return &bank;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = fuzz_file(data, size);
    Bank bank = {.fallback = cabinet_bank()};
    Error error;
    bank_read_instruments(&bank, path, &error);
    bank_read_cues(&bank, path, &error);
    if (bank_read_tune(&bank, "tune", path, &error))
        REQUIRE(tune_seconds(bank_tune(&bank, "tune")) > 0);
    bank_free(&bank);
    return 0;
}
