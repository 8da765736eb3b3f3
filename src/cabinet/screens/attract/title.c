/* The attract loop's first screen: the marquee, the games' characters and a call to play. While it
 * shows, a search looks for the demo that follows. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/decor.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/screens/common.h"
#include "cabinet/stage/screen.h"
#include "gfx/canvas.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define DROP_SECONDS 0.6f
#define CALL_START_SECONDS 0.5f
#define CALL_POP_SECONDS 0.35f
#define NOTE_SIZE 20.0f
#define OFFER_SIZE 28.0f
#define OFFER_HEIGHT 36.0f
#define NOTE_HEIGHT 26.0f
#define NAME_SIZE 24.0f
#define NAME_HEIGHT 28.0f
#define NAME_HEADROOM 8.0f /* For accents and dots, which the logo would cover. */
#define SPARE_ABOVE_SIGN 0.55f
#define SPARE_BELOW_SIGN 0.15f

#define HALL_SHADE RGB(0x9488A8) /* The room is dimmed, for the characters to stand out. */

#define SCENE_SHARE 0.46f
#define TAGLINE_SIZE 22.0f
#define TAGLINE_HEIGHT 64.0f
#define LOGO_BOB 4.0f
#define LOGO_BOB_SECONDS 2.4f

/* The venue's logo. */
#define EMBLEM_MOST_WIDTH 250.0f
#define EMBLEM_HEIGHT 112.0f
#define TALL_GROWTH 0.85f /* Of that, for a tall screen's marquee. */
#define EMBLEM_POSTER_SHARE 0.28f

enum { TITLE_SECONDS = 8, SEARCH_AFTER_TICKS = TICKS_PER_SECOND / 4 };

static const Vec2 WIDE_MARQUEE = {640, 164}, TALL_MARQUEE = {464, 176}, CALL_BOX = {320, 54};
/* With one game, the marquee is that game's poster and there is no parade. */
static const Vec2 WIDE_POSTER = {760, 356}, TALL_POSTER = {464, 620};

typedef struct {
    HighlightSearch *search;
} Title;

typedef struct {
    Rect marquee, parade, call, offer, note;
} TitleLayout;

/* The parade: the games' mascots on plinths that bear their logos, taking turns in a spotlight. */
#define HOST_START_SECONDS 0.3f
#define HOST_DELAY_SECONDS 0.09f
#define HOST_RISE_SECONDS 0.45f
#define HOST_PHASE_SECONDS 0.41f /* Keeps the characters from hopping in step. */
#define PLINTH_MOST_SHARE 0.43f
#define PLINTH_FOOTING 0.14f /* How far down its picture a character stands. */
/* Two leaps long, so that a character lands as the spotlight leaves it. */
#define SPOT_SECONDS (2 * CAST_LEAP_SECONDS)
#define SPOT_FADE_SECONDS 0.25f
#define SPOT_SWELL 0.1f
#define SPOT_COLOR RGB(0xFFE9B0)
#define BEAM_REACH 1.9f /* Of the character's height. */

enum { MOST_IN_A_TALL_ROW = 3 };

static const Vec2 LARGEST_HOST = {170, 236};
/* In fractions of a plinth. */
static const Rect PLINTH_FRONT = {0.07f, 0.26f, 0.86f, 0.64f};

static int count_rows(const Stage *stage)
{
    int games = lineup_on_offer(stage->lineup, stage->settings).count;
    return rect_is_tall(stage->screen) && games > MOST_IN_A_TALL_ROW ? 2 : 1;
}

/* The height at which it looks its best. */
static float parade_height(const Stage *stage)
{
    return LARGEST_HOST.y * (float)count_rows(stage);
}

/* Of two rows, the back one has the last games, and the fewer. */
static Rect host_spot(Rect area, int rows, int index, int count)
{
    int back = rows > 1 ? count / 2 : 0, front = count - back;
    bool in_front = index < front;
    int abreast = in_front ? front : back;
    float width = fminf(area.w / (float)front, LARGEST_HOST.x);
    Rect row = layout_row(area, in_front ? rows - 1 : 0, rows, 0);
    row = layout_centred(row, width * (float)abreast, row.h);
    return layout_column(row, in_front ? index : index - front, abreast, 0);
}

/* How much of the spotlight, which goes along the line, this one has: 0..1. */
static float limelight(int index, int count, float seconds)
{
    float since = fmodf(seconds, SPOT_SECONDS * (float)count) - SPOT_SECONDS * (float)index;
    return ease_in_out(tween_progress(fminf(since, SPOT_SECONDS - since), 0, SPOT_FADE_SECONDS));
}

static void draw_beam(Canvas *canvas, Rect spot, float light)
{
    Vec2 size = sprite_size(canvas, ART_TITLE_BEAM);
    Pose pose = pose_at(rect_point(spot, 0.5f, 1), 1);
    pose.pivot.y = 1;
    pose.scale = vec2(spot.w / size.x, BEAM_REACH * spot.h / size.y);
    pose.tint = color_faded(SPOT_COLOR, light);
    pose.additive = true;
    draw_posed(canvas, ART_TITLE_BEAM, pose);
}

static void draw_host(Canvas *canvas, const GameCard *card, Rect spot, float light, float seconds)
{
    Vec2 size = sprite_size(canvas, ART_TITLE_PLINTH);
    float scale = fminf((spot.w - LOOK_MARGIN) / size.x, spot.h * PLINTH_MOST_SHARE / size.y);
    Rect plinth = layout_place(spot, vec2_scale(size, scale), vec2(0.5f, 1));
    Vec2 corner = rect_point(plinth, PLINTH_FRONT.x, PLINTH_FRONT.y);
    Rect logo = {corner.x, corner.y, plinth.w * PLINTH_FRONT.w, plinth.h * PLINTH_FRONT.h};
    Rect room = layout_cut_top(&spot, plinth.y + plinth.h * PLINTH_FOOTING - spot.y);
    draw_sprite(canvas, ART_TITLE_PLINTH, plinth);
    if (light > 0)
        draw_beam(canvas, room, light);
    cast_draw(canvas, card->mascot, light > 0 ? GAIT_LEAP : GAIT_HOP, room, seconds);
    look_push_scale(canvas, rect_centre(logo), 1 + SPOT_SWELL * light);
    draw_sprite_fit(canvas, card->logo, logo);
    canvas_pop(canvas);
}

static void parade_draw(Canvas *canvas, const Stage *stage, Rect area)
{
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    for (int i = offer.count - 1; i >= 0; i--) {
        Rect spot = host_spot(area, count_rows(stage), i, offer.count);
        float start = HOST_START_SECONDS + HOST_DELAY_SECONDS * (float)i;
        float light = limelight(i, offer.count, stage->seconds);
        look_push_scale(canvas, rect_point(spot, 0.5f, 1),
                        ease_out_back(tween_progress(stage->seconds, start, HOST_RISE_SECONDS)));
        draw_host(canvas, stage->lineup->games[offer.index[i]].definition->card, spot, light,
                  stage->seconds + (light > 0 ? 0 : HOST_PHASE_SECONDS * (float)i));
        canvas_pop(canvas);
    }
}

static Label describe_deals(const Stage *stage)
{
    Label deals = {""};
    till_describe_deals(stage->till, deals.text, sizeof deals.text);
    return deals;
}

static Label describe_offer(const Stage *stage)
{
    Label offer = {""};
    terms_describe_deal(stage->settings, stage->machine->clock, offer.text, sizeof offer.text);
    return offer;
}

static bool has_one_game(const Stage *stage)
{
    return lineup_on_offer(stage->lineup, stage->settings).count == 1;
}

static TitleLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen), poster = has_one_game(stage);
    Vec2 sign = poster ? (tall ? TALL_POSTER : WIDE_POSTER) : (tall ? TALL_MARQUEE : WIDE_MARQUEE);
    if (stage->attract->slideshow.logo && !poster)
        sign = vec2_add(sign,
                        tall ? vec2(0, EMBLEM_HEIGHT * TALL_GROWTH) : vec2(EMBLEM_MOST_WIDTH, 0));
    TitleLayout layout;
    Rect rest = rect_inset(stage->screen, LOOK_MARGIN, LOOK_MARGIN / 2);
    layout_cut_bottom(&rest, LOOK_STRIP_HEIGHT);
    layout.note = layout_cut_bottom(&rest, describe_deals(stage).text[0] ? NOTE_HEIGHT : 0);
    layout.offer = layout_cut_bottom(&rest, stage->till->terms.deal ? OFFER_HEIGHT : 0);

    float call = CALL_BOX.y + LOOK_MARGIN;
    float spare = fmaxf(rest.h - sign.y - (poster ? 0 : parade_height(stage)) - call, 0);
    call += spare * (1 - SPARE_ABOVE_SIGN - SPARE_BELOW_SIGN);
    layout.call = layout_centred(layout_cut_bottom(&rest, call), CALL_BOX.x, CALL_BOX.y);
    layout_cut_top(&rest, spare * SPARE_ABOVE_SIGN);
    layout.marquee = layout_centred(layout_cut_top(&rest, fminf(sign.y, rest.h)), sign.x, sign.y);
    layout_cut_top(&rest, spare * SPARE_BELOW_SIGN);
    layout.parade = rest;
    return layout;
}

static void open(void *own, const Stage *stage)
{
    ((Title *)own)->search = highlight_search_create(
        &stage->lineup->games[attract_game(stage)], attract_shows_match(stage),
        visit_random(stage->visit)->state + (uint64_t)stage->attract->turn, stage->screen);
}

static void close(void *own, const Stage *stage)
{
    Title *title = own;
    stage->attract->highlight = highlight_found(title->search);
    highlight_search_destroy(title->search);
}

static ScreenId tick(void *own, const Stage *stage)
{
    /* Any touch opens the menu; the widget is there for those who look for one. */
    ui_button(stage->ui,
              (Widget){.id = "start", .label = call_words(stage), .rect = lay_out(stage).call});
    sound_music(stage->sound, "menu");
    /* Not at once, so that the cabinet's first frame does not wait for it. */
    if (stage->ticks > SEARCH_AFTER_TICKS)
        highlight_search_tick(((Title *)own)->search);
    return attract_time_is_up(stage, TITLE_SECONDS) ? SCREEN_DEMO : SCREEN_STAY;
}

/* The only game's scene, from its menu card. Returns the room that is left. */
static Rect draw_scene(Canvas *canvas, const GameCard *card, Rect area, float seconds)
{
    Rect scene = rect_is_tall(area) ? layout_cut_top(&area, area.h * SCENE_SHARE)
                                    : layout_cut_left(&area, area.w * SCENE_SHARE);
    canvas_push(canvas);
    canvas_clip(canvas, scene);
    card->scene(canvas, scene, seconds);
    canvas_pop(canvas);
    return area;
}

static void draw_game_name(Canvas *canvas, const GameCard *card, Rect area, float seconds)
{
    TextStyle tagline = look_gold(TAGLINE_SIZE);
    tagline.wrap = true;
    area = rect_inset(area, 2 * LOOK_MARGIN, LOOK_MARGIN);
    draw_text(canvas, &tagline, layout_cut_bottom(&area, TAGLINE_HEIGHT), tr(card->tagline));
    draw_sprite_fit(canvas, card->logo,
                    rect_moved(area, vec2(0, LOGO_BOB * wave(seconds, LOGO_BOB_SECONDS))));
}

/* In the letters' own units. */
/* The logo: the cabinet's name, with the usher beside it. */
#define LETTER_PITCH 69.0f
#define LETTER_STAGGER 5.0f
#define LETTER_MARGIN 13.0f /* Blank, at the foot of a letter's picture. */
#define WORD_HEIGHT 104.0f
#define USHER_WIDTH 116.0f
#define USHER_HEADROOM 34.0f
#define WAVE_HEIGHT 12.0f

#define POP_START_SECONDS 0.2f
#define POP_SECONDS 0.6f
#define LETTER_DELAY_SECONDS 0.06f
#define WAVE_EVERY_SECONDS 1.9f
#define WAVE_SECONDS 0.42f
#define WAVE_STRETCH 0.06f

static const SpriteId LETTERS[] = {ART_TITLE_SPUD_S, ART_TITLE_SPUD_P, ART_TITLE_SPUD_U,
                                   ART_TITLE_SPUD_D, ART_TITLE_CADE_C, ART_TITLE_CADE_A,
                                   ART_TITLE_CADE_D, ART_TITLE_CADE_E};

static void draw_letter(Canvas *canvas, int index, Vec2 foot, float scale, float seconds)
{
    float age = seconds - POP_START_SECONDS - LETTER_DELAY_SECONDS * (float)index;
    float lift = ease_hump(tween_progress(fmodf(age, WAVE_EVERY_SECONDS), 0, WAVE_SECONDS));
    float size = scale * ease_out_elastic(tween_progress(age, 0, POP_SECONDS));
    foot.y -= scale * (WAVE_HEIGHT * lift + LETTER_STAGGER * (float)(index % 2));
    Pose pose = pose_at(foot, size);
    pose.pivot.y = 1;
    pose.scale.y *= 1 + WAVE_STRETCH * lift;
    draw_posed(canvas, LETTERS[index], pose);
}

/* The letters pop up from `seconds` = 0, and then a wave runs along them now and again. */
static void logo_draw(Canvas *canvas, Rect area, float seconds)
{
    const float word_width = LETTER_PITCH * ((float)COUNT_OF(LETTERS) + 0.5f);
    area = layout_fit(area, (word_width + USHER_WIDTH) / WORD_HEIGHT);
    float scale = area.h / WORD_HEIGHT;
    Rect usher = layout_cut_right(&area, USHER_WIDTH * scale);
    usher.y -= USHER_HEADROOM * scale;
    usher.h += USHER_HEADROOM * scale;
    area = rect_inset(area, scale * LETTER_PITCH / 4, -scale * LETTER_MARGIN);
    for (int i = 0; i < COUNT_OF(LETTERS); i++)
        draw_letter(canvas, i, rect_point(layout_column(area, i, COUNT_OF(LETTERS), 0), 0.5f, 1),
                    scale, seconds);
    cast_draw(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, usher, seconds);
}

/* Beside the cabinet's own, or above it. Returns the room that is left. */
static Rect draw_emblem(Canvas *canvas, const Stage *stage, SpriteId emblem, Rect area)
{
    Vec2 size = sprite_size(canvas, emblem);
    Rect place;
    if (has_one_game(stage)) {
        place = layout_cut_top(&area, area.h * EMBLEM_POSTER_SHARE);
    } else if (rect_is_tall(stage->screen)) {
        place = layout_cut_top(&area, EMBLEM_HEIGHT);
    } else {
        float width = (area.h - 2 * LOOK_MARGIN) * size.x / size.y + 2 * LOOK_MARGIN;
        layout_cut_left(&area, LOOK_MARGIN);
        place = layout_cut_left(&area, fminf(width, EMBLEM_MOST_WIDTH));
    }
    draw_sprite_fit(canvas, emblem, rect_inset(place, LOOK_MARGIN, LOOK_MARGIN));
    return area;
}

static void draw_sign(Canvas *canvas, const Stage *stage, Rect area)
{
    const char *name = stage->settings->cabinet.name;
    const GameCard *card = stage->lineup->games[attract_game(stage)].definition->card;
    float landed = ease_out_bounce(tween_progress(stage->seconds, 0, DROP_SECONDS));
    area.y -= (1 - landed) * (area.y + area.h);
    Rect inside = decor_draw_marquee(canvas, area, stage->settings->attract.accent, stage->seconds);
    if (has_one_game(stage))
        inside = draw_scene(canvas, card, inside, stage->seconds);
    if (stage->attract->slideshow.logo)
        inside = draw_emblem(canvas, stage, stage->attract->slideshow.logo, inside);
    if (name[0] != '\0' && !string_equal(name, "Spudcade")) {
        TextStyle style = look_cream(NAME_SIZE, ALIGN_CENTRE);
        look_draw_ticker(canvas, &style,
                         rect_inset(layout_cut_bottom(&inside, NAME_HEIGHT), LOOK_MARGIN, 0), name,
                         stage->seconds);
        layout_cut_bottom(&inside, NAME_HEADROOM);
    }
    if (has_one_game(stage))
        draw_game_name(canvas, card, inside, stage->seconds);
    else
        logo_draw(canvas, inside, stage->seconds);
}

static void draw_call(Canvas *canvas, const Stage *stage, const TitleLayout *layout)
{
    TextStyle note = look_cream(NOTE_SIZE, ALIGN_CENTRE);
    look_push_scale(
        canvas, rect_centre(layout->call),
        ease_out_back(tween_progress(stage->seconds, CALL_START_SECONDS, CALL_POP_SECONDS)));
    call_draw(canvas, stage, layout->call);
    canvas_pop(canvas);
    draw_text(canvas, &note, layout->note, describe_deals(stage).text);
    TextStyle offer = look_cream(OFFER_SIZE, ALIGN_CENTRE);
    offer.color = LOOK_GOLD;
    draw_text(canvas, &offer, layout->offer, describe_offer(stage).text);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    TitleLayout layout = lay_out(stage);
    canvas_push(canvas);
    canvas_tint(canvas, HALL_SHADE);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    canvas_pop(canvas);
    if (!has_one_game(stage))
        parade_draw(canvas, stage, layout.parade);
    draw_sign(canvas, stage, layout.marquee);
    draw_call(canvas, stage, &layout);
    draw_price_strip(canvas, stage, NO_GAME);
}

static void list_art(const void *own, const Stage *stage, ArtList *list)
{
    list_hall_art(own, stage, list);
    art_list_add(list, "cabinet", "title");
}

const Screen title_screen = {.id = SCREEN_TITLE,
                             .name = "title",
                             .place = PLACE_ATTRACT,
                             .size = sizeof(Title),
                             .tick = tick,
                             .draw = draw,
                             .open = open,
                             .close = close,
                             .art = list_art};
