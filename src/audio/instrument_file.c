/* Reads instruments.txt: an `instrument` line, and then a line for each of its layers. */
#include "audio/bank.h"

#include "base/memory.h"
#include "base/strings.h"

/* No attack or release can be so short that it clicks. */
#define SHORTEST_ATTACK 0.001f
#define SHORTEST_FALL 0.01f
#define LONGEST_TIME 60.0f
#define LOWEST_HZ 10.0f
#define HIGHEST_HZ 20000.0f

static const char *const SOURCE_NAMES[SOURCE_COUNT] = {
    [SOURCE_SINE] = "sine",   [SOURCE_TRIANGLE] = "triangle", [SOURCE_SAW] = "saw",
    [SOURCE_PULSE] = "pulse", [SOURCE_STRING] = "string",     [SOURCE_NOISE] = "noise",
};

static const Layer PLAIN_LAYER = {
    .ratio = 1,
    .envelope = {.attack = 0.002f, .decay = 1, .release = 0.15f},
    .bend = {.time = 0.05f},
    .wobble_rate = 5.5f,
    .resonance = 0.7f,
    .follow = 1,
    .sweep = {.time = 0.1f},
    .duty = 0.3f,
    .brightness = 4,
    .damping = 60,
};

static bool read_layer_options(const Line *line, Layer *layer)
{
    const Parameter parameters[] = {
        {"level", &layer->level, LEVEL_LOWEST, LEVEL_HIGHEST},
        {"ratio", &layer->ratio, 0.125f, 32},
        {"hz", &layer->hz, LOWEST_HZ, HIGHEST_HZ},
        {"detune", &layer->detune, -100, 100},
        {"attack", &layer->envelope.attack, SHORTEST_ATTACK, LONGEST_TIME},
        {"decay", &layer->envelope.decay, SHORTEST_FALL, LONGEST_TIME},
        {"sustain", &layer->envelope.sustain, 0, 1},
        {"release", &layer->envelope.release, SHORTEST_FALL, LONGEST_TIME},
        {"bend", &layer->bend.amount, -48, 48},
        {"bend_time", &layer->bend.time, SHORTEST_ATTACK, LONGEST_TIME},
        {"slide", &layer->slide, -400, 400},
        {"vibrato", &layer->vibrato, 0, 1200},
        {"tremolo", &layer->tremolo, 0, 1},
        {"wobble", &layer->wobble_rate, 0.1f, 60},
        {"lowpass", &layer->lowpass, LOWEST_HZ, HIGHEST_HZ},
        {"bandpass", &layer->bandpass, LOWEST_HZ, HIGHEST_HZ},
        {"highpass", &layer->highpass, LOWEST_HZ, HIGHEST_HZ},
        {"resonance", &layer->resonance, 0.3f, 30},
        {"follow", &layer->follow, 0, 1},
        {"sweep", &layer->sweep.amount, -8, 8},
        {"sweep_time", &layer->sweep.time, SHORTEST_ATTACK, LONGEST_TIME},
        {"duty", &layer->duty, 0.05f, 0.5f},
        {"brightness", &layer->brightness, 0.5f, 50},
        {"damping", &layer->damping, 1, 2000},
        {"crackle", &layer->crackle, 10, 8000},
    };
    return line_expect(line, 0, 0, "OPTION=VALUE...") &&
           line_options(line, parameters, COUNT_OF(parameters));
}

static bool read_layer(Bank *bank, const Line *line, Source source)
{
    if (bank->instrument_count == 0)
        return line_refuse(line, "a layer must follow an instrument line");
    Instrument *instrument = &bank->instruments[bank->instrument_count - 1];
    if (instrument->layer_count == INSTRUMENT_MAX_LAYERS)
        return line_refuse(line, "an instrument has at most %d layers", INSTRUMENT_MAX_LAYERS);
    Layer layer = PLAIN_LAYER;
    layer.source = source;
    if (!read_layer_options(line, &layer))
        return false;
    if ((layer.lowpass > 0) + (layer.bandpass > 0) + (layer.highpass > 0) > 1)
        return line_refuse(line, "a layer has only one of lowpass, bandpass and highpass");
    instrument->layers[instrument->layer_count++] = layer;
    return true;
}

static bool read_instrument(Bank *bank, const Line *line)
{
    Instrument instrument = {.room = 0.2f};
    const Parameter parameters[] = {
        {"level", &instrument.level, LEVEL_LOWEST, LEVEL_HIGHEST},
        {"room", &instrument.room, 0, 1},
    };
    if (!line_expect(line, 1, 1, "NAME") || !line_name(line, instrument.name) ||
        !line_options(line, parameters, COUNT_OF(parameters)))
        return false;
    if (bank_instrument(bank, instrument.name) != bank_instrument(bank->fallback, instrument.name))
        return line_refuse(line, "there is already an instrument '%s'", instrument.name);
    size_t size = (size_t)(bank->instrument_count + 1) * sizeof instrument;
    bank->instruments = memory_resize(bank->instruments, size);
    bank->instruments[bank->instrument_count++] = instrument;
    return true;
}

static bool read_line(void *bank, const Line *line)
{
    if (string_equal(line->keyword, "instrument"))
        return read_instrument(bank, line);
    for (int source = 0; source < SOURCE_COUNT; source++) {
        if (string_equal(line->keyword, SOURCE_NAMES[source]))
            return read_layer(bank, line, (Source)source);
    }
    return line_refuse(line, "'%s' is not instrument, sine, triangle, saw, pulse, string or noise",
                       line->keyword);
}

bool bank_read_instruments(Bank *bank, const char *path, Error *error)
{
    return lines_read(path, read_line, bank, error);
}
