#include "audio/room.h"

#include "audio/pitch.h"
#include "base/geometry.h"

/* No two lengths are in a simple ratio, so that their echoes do not pile up into a pitch. */
static const float DIFFUSER_SECONDS[ROOM_DIFFUSERS] = {0.0047f, 0.0083f, 0.0131f};
static const float LINE_SECONDS[ROOM_LINES] = {0.0313f, 0.0389f, 0.0467f, 0.0571f};

#define DECAY_DECIBELS_PER_SECOND 50.0f
#define DIFFUSION 0.62f
#define ABSORPTION_HZ 4500.0f
#define ABSORPTION_Q 0.5f
#define RETURN_GAIN 0.4f
#define DENORMAL_GUARD 1e-15f /* keeps a dying tail out of the slow denormal range */

/* No delay is under a block long, so all of a block's echoes are known before it is written. */
static void start_delay(Delay *delay, float *storage, float frames)
{
    delay_start(delay, storage, (int)float_clamp(frames, BLOCK_FRAMES, ROOM_MAX_DELAY));
}

void room_reset(Room *room, float rate)
{
    for (int i = 0; i < ROOM_DIFFUSERS; i++)
        start_delay(&room->diffusers[i], room->storage[ROOM_LINES + i], DIFFUSER_SECONDS[i] * rate);
    for (int i = 0; i < ROOM_LINES; i++) {
        start_delay(&room->lines[i], room->storage[i], LINE_SECONDS[i] * rate);
        room->feedback[i] = decibels_to_gain(-DECAY_DECIBELS_PER_SECOND * LINE_SECONDS[i]);
    }
    for (int i = 0; i < ROOM_WALLS; i++) {
        room->walls[i] = (Filter){0};
        filter_tune(&room->walls[i], FILTER_LOWPASS, ABSORPTION_HZ / rate, ABSORPTION_Q);
    }
}

static void diffuse(Delay *delay, Quad *block)
{
    const Quad *echoes = block_const_quads(delay_output(delay));
    Quad *stored = block_quads(delay_input(delay));
    for (int i = 0; i < BLOCK_QUADS; i++) {
        Quad echo = echoes[i];
        Quad sum = block[i] + echo * DIFFUSION + DENORMAL_GUARD;
        stored[i] = sum;
        block[i] = echo - sum * DIFFUSION;
    }
    delay_advance(delay);
}

/* Each side hears the difference of two lines, which share the input but not their echoes. */
static void add_echoes(float *side, const Delay *line, const Delay *opposite)
{
    const Quad *added = block_const_quads(delay_output(line));
    const Quad *taken = block_const_quads(delay_output(opposite));
    for (int i = 0; i < BLOCK_QUADS; i++)
        block_quads(side)[i] += (added[i] - taken[i]) * RETURN_GAIN;
}

/* Scatters each line's echo to all four by a Householder reflection, which neither adds nor loses
 * energy. */
static void recirculate(Room *room, const Quad *input)
{
    float dulled[ROOM_WALLS][BLOCK_FRAMES];
    const Quad *echoes[ROOM_LINES];
    Quad *stored[ROOM_LINES];
    float feedback[ROOM_LINES];
    for (int line = 0; line < ROOM_LINES; line++) {
        const float *echo = delay_output(&room->lines[line]);
        if (line < ROOM_WALLS) {
            filter_run(&room->walls[line], echo, dulled[line]);
            echo = dulled[line];
        }
        echoes[line] = block_const_quads(echo);
        stored[line] = block_quads(delay_input(&room->lines[line]));
        feedback[line] = room->feedback[line];
    }
    for (int i = 0; i < BLOCK_QUADS; i++) {
        Quad a = echoes[0][i] * feedback[0], b = echoes[1][i] * feedback[1];
        Quad c = echoes[2][i] * feedback[2], d = echoes[3][i] * feedback[3];
        Quad shared = input[i] - (a + b + c + d) / 2;
        stored[0][i] = a + shared;
        stored[1][i] = b + shared;
        stored[2][i] = c + shared;
        stored[3][i] = d + shared;
    }
    for (int line = 0; line < ROOM_LINES; line++)
        delay_advance(&room->lines[line]);
}

void room_render(Room *room, Bus *bus)
{
    for (int i = 0; i < ROOM_DIFFUSERS; i++)
        diffuse(&room->diffusers[i], block_quads(bus->room));
    add_echoes(bus->left, &room->lines[0], &room->lines[2]);
    add_echoes(bus->right, &room->lines[1], &room->lines[3]);
    recirculate(room, block_quads(bus->room));
}
