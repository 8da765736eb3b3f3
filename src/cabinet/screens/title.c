/* The attract loop's first screen: the marquee, the games' characters and a call to play. While it
 * shows, a scout looks for the demo that follows. */
#include "art/cabinet.h"
#include "cabinet/decor/call.h"
#include "cabinet/decor/cast.h"
#include "cabinet/decor/lights.h"
#include "cabinet/decor/logo.h"
#include "cabinet/look.h"
#include "cabinet/screens/screens.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define DROP_SECONDS 0.6f
#define CALL_START_SECONDS 0.5f
#define CALL_POP_SECONDS 0.35f
#define NOTE_SIZE 20.0f
#define NOTE_HEIGHT 26.0f
#define NAME_SIZE 24.0f
#define NAME_HEIGHT 28.0f
#define SPARE_ABOVE_SIGN 0.4f
#define SPARE_BELOW_SIGN 0.4f

#define HOST_START_SECONDS 0.3f
#define HOST_DELAY_SECONDS 0.09f
#define HOST_RISE_SECONDS 0.45f
#define HOST_PHASE_SECONDS 0.41f /* Keeps the characters from hopping in step. */
#define PLINTH_MOST_SHARE 0.43f
#define PLINTH_FOOTING 0.14f     /* How far down its picture a character stands. */
#define HALL_SHADE RGB(0x9488A8) /* The room is dimmed, for the characters to stand out. */
/* Two leaps long, so that a character lands as the spotlight leaves it. */
#define SPOT_SECONDS (2 * CAST_LEAP_SECONDS)
#define SPOT_FADE_SECONDS 0.25f
#define SPOT_SWELL 0.1f
#define SPOT_COLOR RGB(0xFFE9B0)
#define BEAM_REACH 1.9f /* Of the character's height. */

enum { TITLE_SECONDS = 8, MOST_IN_A_TALL_ROW = 3 };

static const Vec2 WIDE_MARQUEE = {640, 164}, TALL_MARQUEE = {464, 176}, CALL_BOX = {320, 54};
static const Vec2 LARGEST_HOST = {170, 236};
/* In fractions of a plinth. */
static const Rect PLINTH_FRONT = {0.07f, 0.26f, 0.86f, 0.64f};

typedef struct {
    Scout *scout;
} Title;

typedef struct {
    Rect marquee, hosts, call, note;
    int host_rows;
} TitleLayout;

static Label describe_deals(const Stage *stage)
{
    Label deals = {""};
    till_describe_deals(&stage->records->till, deals.text, sizeof deals.text);
    return deals;
}

static TitleLayout lay_out(const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    int games = lineup_on_offer(stage->lineup, stage->settings).count;
    Vec2 sign = tall ? TALL_MARQUEE : WIDE_MARQUEE;
    TitleLayout layout = {.host_rows = tall && games > MOST_IN_A_TALL_ROW ? 2 : 1};
    Rect rest = rect_inset(stage->screen, LOOK_MARGIN, LOOK_MARGIN / 2);
    layout_cut_bottom(&rest, LOOK_STRIP_HEIGHT);
    layout.note = layout_cut_bottom(&rest, describe_deals(stage).text[0] ? NOTE_HEIGHT : 0);

    float spare = fmaxf(rest.h - sign.y - LARGEST_HOST.y * (float)layout.host_rows - CALL_BOX.y, 0);
    layout_cut_top(&rest, spare * SPARE_ABOVE_SIGN);
    layout.marquee = layout_centred(layout_cut_top(&rest, sign.y), sign.x, sign.y);
    layout_cut_top(&rest, spare * SPARE_BELOW_SIGN);
    float call_height =
        CALL_BOX.y + LOOK_MARGIN + spare * (1 - SPARE_ABOVE_SIGN - SPARE_BELOW_SIGN);
    layout.call = layout_centred(layout_cut_bottom(&rest, call_height), CALL_BOX.x, CALL_BOX.y);
    layout.hosts = rest;
    return layout;
}

static void open(void *own, const Stage *stage)
{
    ((Title *)own)->scout =
        scout_create(&stage->lineup->games[attract_game(stage)],
                     stage->visit->random.state + (uint64_t)stage->attract->turn);
}

static void close(void *own, const Stage *stage)
{
    Title *title = own;
    stage->attract->take = scout_best(title->scout);
    scout_destroy(title->scout);
}

static const Screen *tick(void *own, const Stage *stage)
{
    /* Any touch opens the menu; the widget is there for those who look for one. */
    ui_button(stage->ui,
              (Widget){.id = "start", .label = call_words(stage), .rect = lay_out(stage).call});
    sound_music(stage->sound, "menu");
    /* Not at once, so that the cabinet's first frame does not wait for it. */
    if (stage->ticks > TICKS_PER_SECOND / 4)
        scout_tick(((Title *)own)->scout);
    return attract_time_is_up(stage, TITLE_SECONDS) ? &demo_screen : NULL;
}

static void draw_sign(Canvas *canvas, const Stage *stage, Rect area, const GameList *offer)
{
    const char *name = stage->settings->cabinet.name;
    float landed = ease_out_bounce(tween_progress(stage->seconds, 0, DROP_SECONDS));
    area.y -= (1 - landed) * (area.y + area.h);
    Rect inside = lights_draw_marquee(canvas, area, stage->seconds);
    if (name[0] != '\0' && !string_equal(name, "Spudcade")) {
        TextStyle style = look_cream(NAME_SIZE, ALIGN_CENTRE);
        look_draw_ticker(canvas, &style,
                         rect_inset(layout_cut_bottom(&inside, NAME_HEIGHT), LOOK_MARGIN, 0), name,
                         stage->seconds);
    }
    if (offer->count == 1)
        draw_sprite_fit(canvas, stage->lineup->games[offer->index[0]].definition->card->logo,
                        inside);
    else
        logo_draw(canvas, inside, stage->seconds);
}

/* In two rows, the back one has the last games and the fewer. */
static Rect host_spot(const TitleLayout *layout, int index, int count)
{
    int back = layout->host_rows > 1 ? count / 2 : 0, front = count - back;
    bool in_front = index < front;
    float width = fminf(layout->hosts.w / (float)front, LARGEST_HOST.x);
    int abreast = in_front ? front : back;
    Rect row =
        layout_row(layout->hosts, in_front ? layout->host_rows - 1 : 0, layout->host_rows, 0);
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

static void draw_hosts(Canvas *canvas, const Stage *stage, const TitleLayout *layout,
                       const GameList *offer)
{
    for (int i = offer->count - 1; i >= 0; i--) {
        Rect spot = host_spot(layout, i, offer->count);
        float start = HOST_START_SECONDS + HOST_DELAY_SECONDS * (float)i;
        float light = limelight(i, offer->count, stage->seconds);
        look_push_scale(canvas, rect_point(spot, 0.5f, 1),
                        ease_out_back(tween_progress(stage->seconds, start, HOST_RISE_SECONDS)));
        draw_host(canvas, stage->lineup->games[offer->index[i]].definition->card, spot, light,
                  stage->seconds + (light > 0 ? 0 : HOST_PHASE_SECONDS * (float)i));
        canvas_pop(canvas);
    }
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
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    TitleLayout layout = lay_out(stage);
    canvas_push(canvas);
    canvas_tint(canvas, HALL_SHADE);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    canvas_pop(canvas);
    draw_sign(canvas, stage, layout.marquee, &offer);
    draw_hosts(canvas, stage, &layout, &offer);
    draw_call(canvas, stage, &layout);
    look_draw_strip(canvas, stage, NO_GAME);
}

static void list_art(const void *own, const Stage *stage, ArtList *list)
{
    look_list_hall_art(own, stage, list);
    art_list_add(list, "cabinet", "title");
}

const Screen title_screen = {.name = "title",
                             .place = PLACE_ATTRACT,
                             .size = sizeof(Title),
                             .tick = tick,
                             .draw = draw,
                             .open = open,
                             .close = close,
                             .art = list_art};
