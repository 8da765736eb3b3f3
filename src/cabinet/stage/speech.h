/* Which language the cabinet speaks: the venue's to its operator and when closed, a player's own
 * for their visit, and each in turn in the attract loop. */
#pragma once

#include "cabinet/stage/screen.h"

typedef struct {
    int count;
    const Language *list[LANGUAGES_MOST];
} LanguageOffer;

/* Set `attract_turn`, and zero the rest. */
struct Speech {
    const int *attract_turn;
    LanguageOffer offer;
    unsigned settings_generation; /* That the offer was made from. */
};

/* The venue's, and then the others that players may choose. Valid until the settings change. */
const LanguageOffer *speech_on_offer(const Stage *stage);

/* Reads their files, so that no later frame waits for one, and speaks the venue's. */
void speech_prepare(const Stage *stage);

/* Sets the language of tr() for a screen in that place. */
void speech_suit(const Stage *stage, Place place);
