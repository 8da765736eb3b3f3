#include "audio/bank.h"

#include <stdlib.h>

#include "base/strings.h"

const Instrument *bank_instrument(const Bank *bank, const char *name)
{
    for (; bank; bank = bank->fallback) {
        for (int i = 0; i < bank->instrument_count; i++) {
            if (string_equal(bank->instruments[i].name, name))
                return &bank->instruments[i];
        }
    }
    return NULL;
}

const Cue *bank_cue(const Bank *bank, const char *name)
{
    for (; bank; bank = bank->fallback) {
        for (int i = 0; i < bank->cue_count; i++) {
            if (string_equal(bank->cues[i].name, name))
                return &bank->cues[i];
        }
    }
    return NULL;
}

const Tune *bank_tune(const Bank *bank, const char *name)
{
    for (; bank; bank = bank->fallback) {
        for (int i = 0; i < bank->tune_count; i++) {
            if (string_equal(bank->tunes[i].name, name))
                return &bank->tunes[i];
        }
    }
    return NULL;
}

const Instrument *bank_require_instrument(const Bank *bank, const Line *line, const char *name)
{
    const Instrument *instrument = bank_instrument(bank, name);
    if (!instrument)
        line_refuse(line, "there is no instrument '%s'", name);
    return instrument;
}

void bank_free(Bank *bank)
{
    for (int i = 0; i < bank->cue_count; i++) {
        for (int variation = 0; variation < CUE_MAX_VARIATIONS; variation++)
            score_free(&bank->cues[i].variations[variation]);
    }
    for (int i = 0; i < bank->tune_count; i++)
        tune_free(&bank->tunes[i]);
    free(bank->instruments);
    free(bank->cues);
    free(bank->tunes);
    *bank = (Bank){0};
}
