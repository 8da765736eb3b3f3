#include "games/fry_dodger/extras.h"

#include "games/fry_dodger/progress.h"
#include "games/fry_dodger/view/limited.h"
#include "ui/tween.h"

#define BREATH 0.025f
#define BREATH_SECONDS 1.3f

static const int PRIZES[] = {60, 25, 15};

static const Ware WARES[FRY_LIMITED_SKINS] = {
    {"cosmic", "Cosmic Spud", WARE_TOKEN_SKIN, SEASON_NONE},
    {"robo", "Robo Spud", WARE_TOKEN_SKIN, SEASON_NONE},
    {"magma", "Magma Spud", WARE_TOKEN_SKIN, SEASON_NONE},
};

static WareSet *chosen(void *progress)
{
    return &((FryProgress *)progress)->wares;
}

static void draw_ware(Canvas *canvas, int ware, Rect area, float seconds)
{
    float tall = 1 + BREATH * wave(seconds + (float)ware, BREATH_SECONDS);
    canvas_push(canvas);
    canvas_scale(canvas, rect_point(area, 0.5f, 1), 1 / tall, tall);
    draw_sprite_fit(canvas, fry_limited_skin(ware_bit(ware))->portrait, area);
    canvas_pop(canvas);
}

/* The top left corner, clear of the logo. */
static Rect doors(Rect screen)
{
    const Rect row = {8, 8, 118, 56}, stack = {8, 8, 56, 118};
    return rect_is_tall(screen) ? stack : row;
}

static const GameTournament TOURNAMENT = {.prize_percents = PRIZES, .places = COUNT_OF(PRIZES)};
static const GameShop SHOP = {WARES, COUNT_OF(WARES), chosen, draw_ware};

const GameExtras FRY_EXTRAS = {&TOURNAMENT, &SHOP, "Buy this potato a drink?", doors};
