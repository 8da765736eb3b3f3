#include "games/fry_dodger/view/style.h"

#include "lang/mark.h"

#define BUTTON_CORNER 22.0f
#define BAR_CORNER 7.0f

const Theme FRY_THEME = {
    .panel = ART_PLAY_PANEL,
    .panel_corner = FRY_PANEL_CORNER,
    .panel_padding = 22,
    .primary = {ART_PLAY_BUTTON,
                BUTTON_CORNER,
                {.size = 28, .color = COLOR_WHITE, .outline = RGB(0x6B1408)}},
    .secondary = {ART_PLAY_BUTTON_PLAIN,
                  BUTTON_CORNER,
                  {.size = 22, .color = COLOR_WHITE, .outline = RGB(0x1B2233)}},
    .heading = {.size = 36, .color = FRY_YELLOW, .lower = FRY_ORANGE, .outline = FRY_INK},
    .body = {.size = 20, .color = FRY_CREAM},
    .accent = FRY_YELLOW,
};

const MeterSkin FRY_BAR = {.track = ART_PLAY_BAR,
                           .fill = ART_PLAY_BAR,
                           .track_corner = BAR_CORNER,
                           .fill_corner = BAR_CORNER,
                           .track_tint = RGBA(0x0C0610, 0xD0),
                           .rim = 1.5f,
                           .stepped = true};

const TextStyle FRY_CLOSE_CALL_STYLE = {
    .size = 20, .color = COLOR_WHITE, .lower = RGB(0x7CE0FF), .outline = RGB(0x0A2260)};

static const FryPowerLook POWER_LOOKS[FRY_POWER_COUNT] = {
    [FRY_POWER_NONE] = {"", 0, COLOR_WHITE},
    /* Translators: power-ups start here. About 16 letters. */
    [FRY_POWER_FOIL] = {TR("Tin Foil Armor"), ART_PLAY_POWER_FOIL, RGB(0x6CCBFF)},
    [FRY_POWER_HOT] = {TR("Hot Potato"), ART_PLAY_POWER_HOT, RGB(0xFF6A2A)},
    /* Translators: the potato shrinks. */
    [FRY_POWER_TOT] = {TR("Tater Tot Mode"), ART_PLAY_POWER_TOT, RGB(0x4FE09A)},
    [FRY_POWER_GHOST] = {TR("Ghost Spud"), ART_PLAY_POWER_GHOST, RGB(0xC4ECFF)},
    [FRY_POWER_MAGNET] = {TR("Magnet"), ART_PLAY_POWER_MAGNET, RGB(0xC070FF)},
};

const FryPowerLook *fry_power_look(FryPower power)
{
    return &POWER_LOOKS[power];
}

TextStyle fry_plain_text(float size, TextAlign align)
{
    return (TextStyle){.size = size, .color = FRY_CREAM, .outline = FRY_INK, .align = align};
}

TextStyle fry_gold_text(float size, TextAlign align)
{
    TextStyle style = FRY_THEME.heading;
    style.size = size;
    style.align = align;
    return style;
}

Pose fry_pose(Vec2 at, float scale)
{
    return pose_at(at, scale * FRY_ART_SCALE);
}

static Pose pose_of_radius(const Canvas *canvas, SpriteId sprite, Vec2 at, float radius)
{
    return pose_at(at, 2 * radius / sprite_size(canvas, sprite).x);
}

void fry_draw_glow(Canvas *canvas, Vec2 at, float radius, Color color)
{
    Pose pose = pose_of_radius(canvas, ART_PLAY_GLOW, at, radius);
    pose.tint = color;
    pose.additive = true;
    draw_posed(canvas, ART_PLAY_GLOW, pose);
}

void fry_draw_glint(Canvas *canvas, Vec2 at, float radius, float angle)
{
    Pose pose = pose_of_radius(canvas, ART_PLAY_SPARK, at, radius);
    pose.angle = angle;
    draw_posed(canvas, ART_PLAY_SPARK, pose);
}
