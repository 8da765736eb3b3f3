#include "store/xrp_rows.h"

#include "base/hash.h"
#include "lang/mark.h"

int64_t xrp_level_key(const void *text, size_t length)
{
    return (int64_t)hash_bytes(HASH_START, text, length);
}

const char *payment_verdict_text(int64_t verdict)
{
    static const char *const texts[PAYMENT_VERDICTS] = {
        /* Translators: this and the next seven are verdicts on a payment. */
        [PAYMENT_ACCEPTED] = TR("accepted"),
        [PAYMENT_TOO_MUCH] = TR("too much"),
        [PAYMENT_TOO_LITTLE] = TR("too little"),
        [PAYMENT_UNKNOWN_TAG] = TR("unknown tag"),
        [PAYMENT_REPEATED] = TR("paid twice"),
        [PAYMENT_NO_BUYER] = TR("profile deleted"),
        [PAYMENT_IN_DOUBT] = TR("entry cleared by a restore"),
    };
    return verdict >= 0 && verdict < PAYMENT_VERDICTS ? texts[verdict] : TR("unexplained");
}
