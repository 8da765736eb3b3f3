/* Which language the cabinet speaks: the venue's to its operator and when closed, a player's own
 * for their visit, and each in turn in the attract loop. */
#pragma once

#include "cabinet/stage/screen.h"

typedef struct {
    int count;
    const Language *list[LANGUAGES_MOST];
} LanguageOffer;

/* The venue's, and then the others that players may choose. */
LanguageOffer speech_on_offer(const Stage *stage);

/* Reads their files, so that no later frame waits for one, and speaks the venue's. */
void speech_prepare(const Stage *stage);

/* Sets the language of tr() for a screen in that place. */
void speech_suit(const Stage *stage, Place place, int attract_turn);
