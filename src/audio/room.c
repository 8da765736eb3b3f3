#include "audio/room.h"

#include <math.h>
#include <string.h>

#include "audio/pitch.h"
#include "base/geometry.h"

/* No two lengths are in a simple ratio, so that their echoes do not pile up into a pitch. */
static const float DIFFUSER_SECONDS[ROOM_DIFFUSERS] = {0.0047f, 0.0083f, 0.0131f};
static const float LINE_SECONDS[ROOM_LINES] = {0.0313f, 0.0389f, 0.0467f, 0.0571f};

#define DECAY_DECIBELS_PER_SECOND 50.0f
#define DIFFUSION 0.62f
#define ABSORPTION_HZ 5000.0f
#define RETURN_GAIN 0.4f
#define DENORMAL_GUARD 1e-15f /* keeps a dying tail out of the slow denormal range */

static void delay_reset(Delay *delay, float frames)
{
    delay->length = (int)float_clamp(frames, BLOCK_FRAMES, ROOM_MAX_DELAY);
    delay->position = 0;
    memset(delay->samples, 0, (size_t)delay->length * sizeof *delay->samples);
}

static size_t frames_before_wrap(const Delay *delay)
{
    return (size_t)int_min(delay->length - delay->position, BLOCK_FRAMES);
}

static void delay_read(const Delay *delay, float *block)
{
    size_t first = frames_before_wrap(delay);
    memcpy(block, delay->samples + delay->position, first * sizeof *block);
    memcpy(block + first, delay->samples, (BLOCK_FRAMES - first) * sizeof *block);
}

static void delay_write(Delay *delay, const float *block)
{
    size_t first = frames_before_wrap(delay);
    memcpy(delay->samples + delay->position, block, first * sizeof *block);
    memcpy(delay->samples, block + first, (BLOCK_FRAMES - first) * sizeof *block);
    delay->position = (delay->position + BLOCK_FRAMES) % delay->length;
}

void room_reset(Room *room, float rate)
{
    for (int i = 0; i < ROOM_DIFFUSERS; i++)
        delay_reset(&room->diffusers[i], DIFFUSER_SECONDS[i] * rate);
    for (int i = 0; i < ROOM_LINES; i++) {
        delay_reset(&room->lines[i], LINE_SECONDS[i] * rate);
        room->feedback[i] = decibels_to_gain(-DECAY_DECIBELS_PER_SECOND * LINE_SECONDS[i]);
        room->absorbed[i] = 0;
    }
    room->absorption = expf(-TURN * ABSORPTION_HZ / rate);
}

static void diffuse(Delay *delay, float *block)
{
    float delayed[BLOCK_FRAMES];
    delay_read(delay, delayed);
    block_add(block, delayed, DIFFUSION);
    delay_write(delay, block);
    block_add(delayed, block, -DIFFUSION);
    memcpy(block, delayed, sizeof delayed);
}

/* Dulls each line's echo and scatters it to all four by a Householder reflection, which neither
 * adds nor loses energy. */
static void recirculate(Room *room, const float *restrict input,
                        float (*restrict echoes)[BLOCK_FRAMES])
{
    const float absorption = room->absorption;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float *absorbed = room->absorbed;
        float sum = 0;
        for (int line = 0; line < ROOM_LINES; line++) {
            float echo = echoes[line][i] * room->feedback[line];
            absorbed[line] = (1 - absorption) * echo + absorption * absorbed[line];
            sum += absorbed[line];
        }
        for (int line = 0; line < ROOM_LINES; line++)
            echoes[line][i] = input[i] + absorbed[line] - sum * 2 / ROOM_LINES;
    }
}

void room_render(Room *room, Bus *bus)
{
    for (int i = 0; i < BLOCK_FRAMES; i++)
        bus->room[i] += DENORMAL_GUARD;
    for (int i = 0; i < ROOM_DIFFUSERS; i++)
        diffuse(&room->diffusers[i], bus->room);

    float echoes[ROOM_LINES][BLOCK_FRAMES];
    for (int line = 0; line < ROOM_LINES; line++) {
        delay_read(&room->lines[line], echoes[line]);
        float polarity = line < ROOM_LINES / 2 ? 1.0f : -1.0f;
        block_add(line % 2 == 0 ? bus->left : bus->right, echoes[line], polarity * RETURN_GAIN);
    }
    recirculate(room, bus->room, echoes);
    for (int line = 0; line < ROOM_LINES; line++)
        delay_write(&room->lines[line], echoes[line]);
}
