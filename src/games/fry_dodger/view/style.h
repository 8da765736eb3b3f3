/* Colours, lettering and small drawings that all of Fry Dodger's screens share. */
#pragma once

#include "art/fry-dodger.h"
#include "game/theme.h"
#include "games/fry_dodger/rules/state.h"
#include "ui/hud.h"

#define FRY_INK RGB(0x2B0A0C)
#define FRY_CREAM RGB(0xFFF3D6)
#define FRY_YELLOW RGB(0xFFE45C)
#define FRY_ORANGE RGB(0xFF9A1F)
#define FRY_RED RGB(0xFF4030)
#define FRY_GREEN RGB(0x8CE84A)

#define FRY_PANEL_CORNER 28.0f
#define FRY_SLOT_CORNER 16.0f

#define FRY_UPWARD (-TURN / 4)

/* What scales a sprite of the `play` atlas to its size in units of the field. */
#define FRY_ART_SCALE 0.8f

typedef struct {
    const char *name; /* For tr(). */
    SpriteId icon;
    Color color;
} FryPowerLook;

extern const Theme FRY_THEME;
extern const MeterSkin FRY_BAR;
extern const TextStyle FRY_CLOSE_CALL_STYLE;

const FryPowerLook *fry_power_look(FryPower power);

/* Outlined lettering: plain, and in the game's fiery gold. */
TextStyle fry_plain_text(float size, TextAlign align);
TextStyle fry_gold_text(float size, TextAlign align);

/* A sprite of the `play` atlas at `scale` times its size in the field. */
Pose fry_pose(Vec2 at, float scale);

void fry_draw_glow(Canvas *canvas, Vec2 at, float radius, Color color);
void fry_draw_glint(Canvas *canvas, Vec2 at, float radius, float angle);
