/* A small room: all-pass diffusers in front of a network of four delay lines that feed each other.
 */
#pragma once

#include "audio/block.h"

enum { ROOM_DIFFUSERS = 3, ROOM_LINES = 4, ROOM_MAX_DELAY = 12288 };

/* Every delay is at least a block long, so a whole block is read before any of it is written. */
typedef struct {
    int length, position;
    float samples[ROOM_MAX_DELAY];
} Delay;

typedef struct {
    Delay diffusers[ROOM_DIFFUSERS];
    Delay lines[ROOM_LINES];
    float feedback[ROOM_LINES];
    float absorption, absorbed[ROOM_LINES];
} Room;

void room_reset(Room *room, float rate);

/* Adds the reverberation of the bus's room channel to its left and right. */
void room_render(Room *room, Bus *bus);
