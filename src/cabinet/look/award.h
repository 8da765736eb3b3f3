/* What makes much of a score: its counting, its rosette and its confetti. */
#pragma once

#include "game/theme.h"
#include "ui/particles.h"

/* How long a score takes to count up, from when its screen opens. */
enum { AWARD_COUNT_TICKS = 54 };
#define AWARD_COUNT_SECONDS ((float)AWARD_COUNT_TICKS / TICKS_PER_SECOND)

/* What a number shows while it counts up from `seconds` = 0. */
int64_t award_counted(int64_t value, float seconds);

/* The sound of that. Call it at each tick. */
void award_tick_count(Sound *sound, int32_t ticks, int64_t score);

/* A plate on which the score counts up, and lands with a bounce. */
void award_draw_score(Canvas *canvas, Rect box, int64_t score, float seconds);

/* On top of something round. */
void award_draw_crown(Canvas *canvas, Rect head, float scale);

/* A rosette that climbs through the ranks while the score counts, and then stamps this one. */
void award_draw_rosette(Canvas *canvas, Rect area, int rank, float seconds);

/* A ticket that says how many were won, if any were. It pops up as the score lands. */
void award_draw_tickets(Canvas *canvas, Rect area, int count, float seconds);

/* Fires confetti from both sides of the area for a while, from `ticks` = 0. */
void award_tick_confetti(Particles *confetti, Rect area, int32_t ticks, Random *random);
