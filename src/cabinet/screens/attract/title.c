/* The attract loop's first screen: the marquee, the games' characters and a call to play. While it
 * shows, a search looks for the demo that follows. */
#include "cabinet/look/decor.h"
#include "cabinet/look/logo.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/screens/attract/parade.h"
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
    Rect marquee, parade, call, offer, note;
} TitleLayout;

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
    return games_on_offer(stage).count == 1;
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
    (void)own;
    highlight_search_destroy(stage->attract->search);
    stage->attract->search = highlight_search_create(
        &stage->lineup->games[attract_game(stage)], attract_shows_match(stage),
        visit_random(stage->visit)->state + (uint64_t)stage->attract->turn, stage->screen);
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    /* Any touch opens the menu; the widget is there for those who look for one. */
    ui_button(stage->ui,
              (Widget){.id = "start", .label = call_words(stage), .rect = lay_out(stage).call});
    sound_music(stage->sound, "menu");
    /* Not at once, so that the cabinet's first frame does not wait for it. */
    if (stage->ticks > SEARCH_AFTER_TICKS)
        highlight_search_tick(stage->attract->search);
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
    const GameCard *card = game_card(stage, attract_game(stage));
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
    look_push_scale(canvas, rect_centre(layout->call),
                    tween_pop(stage->seconds, CALL_START_SECONDS, CALL_POP_SECONDS));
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
                             .tick = tick,
                             .draw = draw,
                             .open = open,
                             .art = list_art};
