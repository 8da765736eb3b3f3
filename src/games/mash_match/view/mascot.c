#include "games/mash_match/view/mascot.h"

#include "art/mash-match.h"
#include "games/mash_match/view/style.h"
#include "lang/mark.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define LANDED_WIDTH 1.04f
#define JUMP_NARROWING 0.06f
#define LANDED_HEIGHT 0.95f
#define JUMP_STRETCH 0.08f
#define IDLE_SWING 0.3f
#define WAVE_EVERY_SECONDS 4.5f
#define WAVE_SECONDS 1.2f
#define ARM_REST 0.1f
#define LOGO_ARM_REST 0.75f
#define LOGO_ARM_SWING 0.4f
#define CHEF_BEHIND_SPUDS 0.6f
#define SPUD_SHARE 0.42f
#define HOP_STAGGER 0.2f
#define CARD_FOCUS vec2(0.5f, 0.85f)
#define HOP_HEIGHT 0.33f

#define STAGGER_SECONDS 0.07f
#define CHEER_HEIGHT 0.3f /* Of a potato. */

/* The chef's parts, on a sheet that is scaled to fit. */
static const Rect CHEF_SHEET = {0, 0, 240, 240};
static const Rect CHEF_BODY = {0, 0, 200, 240};
static const Rect CHEF_FACE = {32, 96, 136, 102};
static const Rect CHEF_ARM = {148, 42, 90, 140};
static const Vec2 CHEF_SHOULDER = {162, 168};
static const Vec2 CHEF_FEET = {100, 232};

/* Likewise the logo's. */
static const Rect LOGO_SHEET = {0, 0, 440, 260};
static const Rect LOGO_SPUD = {62, 2, 62, 62};
static const Rect LOGO_ARM = {106, 4, 20, 34};
static const Vec2 LOGO_SHOULDER = {116, 36};

enum { CHEF_BLINKER = 77, CARD_SPUDS = 3 };

static void push_sheet(Canvas *canvas, Rect sheet, Rect area, Vec2 anchor)
{
    float scale = fminf(area.w / sheet.w, area.h / sheet.h);
    Rect place = layout_place(area, vec2(sheet.w * scale, sheet.h * scale), anchor);
    canvas_push(canvas);
    canvas_translate(canvas, vec2(place.x, place.y));
    canvas_scale(canvas, vec2(0, 0), scale, scale);
}

static void draw_arm(Canvas *canvas, SpriteId arm, Rect area, Vec2 shoulder, float angle)
{
    canvas_push(canvas);
    canvas_rotate(canvas, shoulder, angle);
    draw_sprite(canvas, arm, area);
    canvas_pop(canvas);
}

/* He brandishes his masher now and then. A turned sprite is dear only while it moves. */
static float idle_swing(float seconds)
{
    return IDLE_SWING *
           ease_wobble(tween_progress(fmodf(seconds, WAVE_EVERY_SECONDS), 0, WAVE_SECONDS));
}

void mash_draw_chef(Canvas *canvas, Rect area, MashFace face, float seconds)
{
    static const SpriteId faces[MASH_FACE_COUNT] = {ART_CAST_CHEF_IDLE, ART_CAST_CHEF_BLINK,
                                                    ART_CAST_CHEF_HAPPY, ART_CAST_CHEF_WORRIED,
                                                    ART_CAST_CHEF_SAD};
    const float jump = 16, jump_seconds = 0.45f, droop = 0.9f;
    bool happy = face == MASH_FACE_HAPPY;
    push_sheet(canvas, CHEF_SHEET, area, vec2(0.5f, 1));
    if (happy) {
        float height = ease_hump(cycle(seconds, jump_seconds));
        canvas_translate(canvas, vec2(0, -jump * height));
        canvas_scale(canvas, CHEF_FEET, LANDED_WIDTH - JUMP_NARROWING * height,
                     LANDED_HEIGHT + JUMP_STRETCH * height);
    }
    float swing = happy ? 0.3f * wave(seconds, jump_seconds) : idle_swing(seconds);
    draw_arm(canvas, ART_CAST_CHEF_ARM, CHEF_ARM, CHEF_SHOULDER,
             face == MASH_FACE_SAD ? droop : swing + ARM_REST);
    draw_sprite(canvas, ART_CAST_CHEF, CHEF_BODY);
    draw_sprite(canvas, faces[mash_blinking(face, CHEF_BLINKER, seconds)], CHEF_FACE);
    canvas_pop(canvas);
}

void mash_draw_logo(Canvas *canvas, Rect area, float seconds)
{
    const float bob = 2.5f, bob_seconds = 1.6f, wave_seconds = 0.7f;
    push_sheet(canvas, LOGO_SHEET, area, vec2(0.5f, 0.5f));
    draw_sprite(canvas, ART_CARD_LOGO, LOGO_SHEET);
    canvas_push(canvas);
    canvas_translate(canvas, vec2(0, bob * wave(seconds, bob_seconds)));
    draw_arm(canvas, ART_CARD_LOGO_SPUD_ARM, LOGO_ARM, LOGO_SHOULDER,
             LOGO_ARM_REST + LOGO_ARM_SWING * wave(seconds, wave_seconds));
    mash_draw_gliding(canvas, ART_CARD_LOGO_SPUD, LOGO_SPUD);
    canvas_pop(canvas);
    canvas_pop(canvas);
}

/* Three friends hop in turn beside the chef, or in front of him on a narrow card. */
static void draw_card_scene(Canvas *canvas, Rect area, float seconds)
{
    static const SpriteId friends[CARD_SPUDS] = {ART_CARD_SPUD_RUBY, ART_CARD_SPUD_VIOLET,
                                                 ART_CARD_SPUD_SWEETIE};
    const float round_seconds = 1.8f, hop_share = 0.28f, wide = 1.5f;
    draw_sprite_cover(canvas, ART_CARD_SCENE, area, CARD_FOCUS);
    Rect row = rect_inset(area, area.w * 0.04f, area.h * 0.03f);
    Rect stage = row;
    if (area.w > area.h * wide) {
        stage = layout_cut_right(&row, row.h);
    } else {
        stage.h -= row.w / CARD_SPUDS * CHEF_BEHIND_SPUDS;
        stage = layout_cut_bottom(&stage, area.h * 0.52f);
    }
    mash_draw_chef(canvas, stage, MASH_FACE_IDLE, seconds);
    float size = fminf(row.w / CARD_SPUDS, row.h * SPUD_SHARE);
    row = layout_place(row, vec2(size * CARD_SPUDS, size), vec2(1, 1));
    for (int i = 0; i < CARD_SPUDS; i++) {
        float hop = ease_hump(
            tween_progress(cycle(seconds, round_seconds), HOP_STAGGER * (float)i, hop_share));
        draw_sprite(
            canvas, friends[i],
            rect_moved(layout_column(row, i, CARD_SPUDS, 0), vec2(0, -hop * size * HOP_HEIGHT)));
    }
}

const GameCard MASH_CARD = {
    .logo = ART_CARD_LOGO,
    .mascot = ART_CAST_MASCOT,
    .glad = ART_MOODS_GLAD,
    .sad = ART_MOODS_SAD,
    .scene = draw_card_scene,
    .color = RGB(0x5CC83A),
    /* Translators: the chef's boast. */
    .tagline = TR("Three of a kind? That's a mash combo, baby."),
    .how_by_touch = TR("Swipe a potato to line up three of a kind"),
    .how_by_stick = TR("Press A, then push, to line up three of a kind"),
};

void mash_draw_crowd(Canvas *canvas, Rect row, MashCrowd crowd, float seconds)
{
    int count = (int)crowd.last - (int)crowd.first + 1;
    for (int i = 0; i < count; i++) {
        uint8_t kind = (uint8_t)(crowd.first + i);
        float hop = tween_progress(crowd.cheered, STAGGER_SECONDS * (float)kind, 0.45f);
        Rect place = layout_fit(layout_column(row, i, count, 0), 1);
        place.y = row.y + row.h - place.h * (1 + CHEER_HEIGHT * ease_hump(hop));
        MashFace face =
            hop > 0 && hop < 1 ? MASH_FACE_HAPPY : mash_blinking(MASH_FACE_IDLE, kind, seconds);
        mash_draw_tile(canvas, (Match3Tile){kind, MASH_PLAIN}, place,
                       (MashLook){face, crowd.outfit, seconds});
    }
}
