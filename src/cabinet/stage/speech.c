#include "cabinet/stage/speech.h"

#include "lang/speak.h"

const LanguageOffer *speech_on_offer(const Stage *stage)
{
    const CabinetSettings *settings = &stage->settings->cabinet;
    LanguageOffer *offer = &stage->speech->offer;
    if (stage->speech->settings_generation == stage->settings->generation)
        return offer;
    stage->speech->settings_generation = stage->settings->generation;
    *offer = (LanguageOffer){1, {languages_find(stage->languages, settings->language)}};
    for (int i = 0; i < settings->languages.count; i++) {
        if (!string_equal(settings->languages.codes[i], settings->language))
            offer->list[offer->count++] =
                languages_find(stage->languages, settings->languages.codes[i]);
    }
    return offer;
}

void speech_prepare(const Stage *stage)
{
    const LanguageOffer *offer = speech_on_offer(stage);
    for (int i = offer->count - 1; i >= 0; i--)
        tr_speak(offer->list[i]);
}

/* Now and then a turn is skipped, or a game could always meet the same language. */
static int in_attract_loop(const Stage *stage, int languages)
{
    int games = games_on_offer(stage).count, turn = *stage->speech->attract_turn;
    return (turn % languages + (games > 1 ? turn / (games * languages) : 0)) % languages;
}

void speech_suit(const Stage *stage, Place place)
{
    const LanguageOffer *offer = speech_on_offer(stage);
    bool visited = place == PLACE_HALL || place == PLACE_LOBBY || place == PLACE_GAME;
    int chosen = place == PLACE_ATTRACT ? in_attract_loop(stage, offer->count) : 0;
    for (int i = 0; i < offer->count && visited; i++) {
        if (string_equal(offer->list[i]->code, visit_language(stage->visit)))
            chosen = i;
    }
    tr_speak(offer->list[chosen]);
}
