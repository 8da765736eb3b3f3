/* A small room: all-pass diffusers in front of a network of four delay lines that feed each other.
 */
#pragma once

#include "audio/delay.h"
#include "audio/filter.h"

enum { ROOM_DIFFUSERS = 3, ROOM_LINES = 4, ROOM_WALLS = 2, ROOM_MAX_DELAY = 12288 };

/* By now an echo of the loudest sound is less than a 16-bit sample can hold. */
#define ROOM_RING_SECONDS 2.5f

typedef struct {
    Delay diffusers[ROOM_DIFFUSERS];
    Delay lines[ROOM_LINES];
    float feedback[ROOM_LINES];
    Filter walls[ROOM_WALLS]; /* dull the first lines, through which every echo soon passes */
    float storage[ROOM_DIFFUSERS + ROOM_LINES][DELAY_STORAGE(ROOM_MAX_DELAY)];
} Room;

void room_reset(Room *room, float rate);

/* Adds the reverberation of the bus's room channel to its left and right. */
void room_render(Room *room, Bus *bus);
