/* The screens that players see, a folder for each part of a visit; docs/cabinet.md shows how they
 * connect. This is what several of those folders share. */
#pragma once

#include "cabinet/stage/screen.h"

/* Where a passer-by goes from the attract loop: the menu, or the only game's intro. */
ScreenId screen_on_arrival(const Stage *stage);

/* Where a player goes on leaving a game: the menu, or with only one game the title. */
ScreenId screen_after_game(const Stage *stage);

/* Where a banked play goes: initials if they are earned, else the result. */
ScreenId screen_after_play(const Stage *stage);

/* Where a play goes that must stop: to the offer of more time, or else it is banked. */
ScreenId screen_when_time_is_up(const Stage *stage);

/* Whether a guest has earned something in that game that a profile could keep. */
bool can_keep_progress(const Stage *stage, int game);

/* Whether any game on offer is free, or the credits cover it. */
bool can_pay_for_a_game(const Stage *stage);

/* Why no coin would buy the chosen game now, or NULL. */
const char *why_not_on_sale(const Stage *stage);

/* What the chosen game costs and the credits held, or why it is not on sale. */
Label price_and_credits(const Stage *stage);

/* Whether the chosen game can be bought now. If not, the player is told what it costs, or why. */
bool check_payment(const Stage *stage);

/* Tells the player that a play could not begin, and the log why. */
void refuse_play(const Stage *stage, const Error *error);

/* Of the visit's play, which must exist. */
const Run *run_of(const Stage *stage);

/* That game's tournament, if it can be entered now; or NULL. */
const Round *open_round(const Stage *stage, int game);

/* The theme of the chosen game. */
const Theme *game_theme(const Stage *stage);

/* A button in the chosen game's plain skin, which needs no more than a square for its icon. */
bool game_button(const Stage *stage, const char *id, const char *label, SpriteId icon, Rect area);

/* The bottom LOOK_STRIP_HEIGHT of the screen: the price of `game` (or NO_GAME), the operator's
 * footer and the credits. */
void draw_price_strip(Canvas *canvas, const Stage *stage, int game);

/* A Screen's `art`, for look_draw_hall(): the arcade, and the card of each game on offer. */
void list_hall_art(const void *own, const Stage *stage, ArtList *list);

/* A Screen's `art`: the `award` atlas, with the rosettes, the cup and the usher's moods. */
void list_award_art(const void *own, const Stage *stage, ArtList *list);

/* A Screen's `art`: the game's moods, and the `award` atlas. */
void list_mood_art(const void *own, const Stage *stage, ArtList *list);
