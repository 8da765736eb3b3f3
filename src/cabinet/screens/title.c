/* The attract loop's first screen: the marquee, the games' characters and a call to play. */
#include "art/cabinet.h"
#include "cabinet/dialog.h"
#include "cabinet/look.h"
#include "cabinet/screens/screens.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define DROP_SECONDS 0.7f
#define SWAY_SECONDS 3.2f
#define SWAY_RADIANS 0.018f
#define CALL_SIZE 40.0f
#define CALL_PULSE_SECONDS 1.2f
#define CALL_PULSE 0.04f
#define NOTE_SIZE 22.0f
#define NOTE_HEIGHT 28.0f
#define NAME_SIZE 26.0f
#define NAME_HEIGHT 32.0f
#define HOST_DELAY_SECONDS 0.12f
#define HOST_RISE_SECONDS 0.5f
/* Keeps the characters from hopping in step. */
#define HOST_PHASE_SECONDS 0.41f
#define HOSTS_MAX_HEIGHT 190.0f
#define HOST_OVERLAP 10.0f
#define FLOOR_MARGIN 12.0f

#define TALL_HOST_ROWS 1.5f
#define WIDE_HOSTS_SHARE 0.29f
#define SLACK_ABOVE_SIGN 0.45f
#define SLACK_BELOW_SIGN 0.25f
#define BACK_ROW_WIDTH_SHARE 0.72f
#define ROW_HEIGHT_SHARE 0.54f

enum { TITLE_TICKS = 8 * TICKS_PER_SECOND, FRONT_ROW_WHEN_TALL = 3 };

static const Vec2 WIDE_MARQUEE = {600, 188}, TALL_MARQUEE = {464, 200}, CALL_BOX = {400, 66};

typedef struct {
    Rect marquee, call, note, hosts;
} TitleLayout;

static TitleLayout lay_out(Rect screen)
{
    bool tall = rect_is_tall(screen);
    Vec2 sign = tall ? TALL_MARQUEE : WIDE_MARQUEE;
    TitleLayout layout;
    Rect rest = screen;
    layout_cut_bottom(&rest, LOOK_STRIP_HEIGHT + FLOOR_MARGIN);
    layout.hosts = layout_cut_bottom(&rest, tall ? HOSTS_MAX_HEIGHT * TALL_HOST_ROWS
                                                 : screen.h * WIDE_HOSTS_SHARE);
    float together = sign.y + CALL_BOX.y + NOTE_HEIGHT + 2 * LOOK_MARGIN;
    float slack = rest.h - together;
    layout_cut_top(&rest, slack * SLACK_ABOVE_SIGN + LOOK_MARGIN);
    layout.marquee = layout_centred(layout_cut_top(&rest, sign.y), sign.x, sign.y);
    layout_cut_top(&rest, slack * SLACK_BELOW_SIGN + LOOK_MARGIN);
    layout.call = layout_centred(layout_cut_top(&rest, CALL_BOX.y), CALL_BOX.x, CALL_BOX.y);
    layout.note = rect_inset(layout_cut_top(&rest, NOTE_HEIGHT), LOOK_MARGIN, 0);
    return layout;
}

static const Screen *tick(void *own, const Stage *stage)
{
    (void)own;
    /* Any touch opens the menu; the widget is there for those who look for one. */
    ui_button(stage->ui, (Widget){.id = "start",
                                  .label = look_call_to_play(stage),
                                  .rect = lay_out(stage->screen).call});
    sound_music(stage->sound, "menu");
    return stage->ticks >= TITLE_TICKS ? &demo_screen : NULL;
}

static void draw_sign(Canvas *canvas, const Stage *stage, Rect area, const GameList *offer)
{
    const char *name = stage->settings->cabinet.name;
    const GameDefinition *first = stage->lineup->games[offer->index[0]].definition;
    float landed = ease_out_bounce(tween_progress(stage->seconds, 0, DROP_SECONDS));
    area.y -= (1 - landed) * (area.y + area.h);
    Rect inside = look_draw_marquee(canvas, area, stage->seconds);
    if (name[0] != '\0' && !string_equal(name, "Spudcade")) {
        TextStyle style = look_cream(NAME_SIZE, ALIGN_CENTRE);
        look_draw_ticker(canvas, &style,
                         rect_inset(layout_cut_bottom(&inside, NAME_HEIGHT), LOOK_MARGIN, 0), name,
                         stage->seconds);
    }
    canvas_push(canvas);
    canvas_rotate(canvas, rect_centre(inside), SWAY_RADIANS * wave(stage->seconds, SWAY_SECONDS));
    draw_sprite_fit(canvas, offer->count == 1 ? first->card->logo : ART_HALL_LOGO, inside);
    canvas_pop(canvas);
}

static void draw_call(Canvas *canvas, const Stage *stage, const TitleLayout *layout)
{
    TextStyle call = look_gold(CALL_SIZE);
    TextStyle note = look_cream(NOTE_SIZE, ALIGN_CENTRE);
    float scale =
        ease_out_back(tween_progress(stage->seconds, DROP_SECONDS / 2, DROP_SECONDS / 2)) *
        (1 + CALL_PULSE * wave(stage->seconds, CALL_PULSE_SECONDS));
    canvas_push(canvas);
    canvas_scale(canvas, rect_centre(layout->call), scale, scale);
    look_draw_plate(canvas, layout->call);
    draw_text(canvas, &call, rect_inset(layout->call, 2 * LOOK_MARGIN, 0),
              look_call_to_play(stage));
    canvas_pop(canvas);

    Label deals;
    till_describe_deals(&stage->records->till, deals.text, sizeof deals.text);
    draw_text(canvas, &note, layout->note, deals.text);
}

static void draw_host(Canvas *canvas, const Stage *stage, const GameList *offer, int index,
                      Rect spot)
{
    const GameCard *card = stage->lineup->games[offer->index[index]].definition->card;
    float start = DROP_SECONDS / 2 + HOST_DELAY_SECONDS * (float)index;
    float risen = ease_out_back(tween_progress(stage->seconds, start, HOST_RISE_SECONDS));
    spot = layout_place(rect_inset(spot, -HOST_OVERLAP / 2, 0), vec2(INFINITY, HOSTS_MAX_HEIGHT),
                        vec2(0.5f, 1));
    canvas_push(canvas);
    canvas_scale(canvas, rect_point(spot, 0.5f, 1), risen, risen);
    dialog_draw_mascot(canvas, card->mascot, spot,
                       stage->seconds + HOST_PHASE_SECONDS * (float)index);
    canvas_pop(canvas);
}

static void draw_hosts(Canvas *canvas, const Stage *stage, Rect area, const GameList *offer)
{
    int front = offer->count;
    area = rect_inset(area, 2 * LOOK_MARGIN, 0);
    if (rect_is_tall(stage->screen) && offer->count > FRONT_ROW_WHEN_TALL) {
        int back = offer->count / 2;
        front = offer->count - back;
        Rect row = layout_place(
            area, vec2(area.w * BACK_ROW_WIDTH_SHARE, area.h * ROW_HEIGHT_SHARE), vec2(0.5f, 0));
        for (int i = 0; i < back; i++)
            draw_host(canvas, stage, offer, front + i, layout_column(row, i, back, 0));
        area = layout_cut_bottom(&area, area.h * ROW_HEIGHT_SHARE);
    }
    for (int i = 0; i < front; i++)
        draw_host(canvas, stage, offer, i, layout_column(area, i, front, 0));
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    GameList offer = lineup_on_offer(stage->lineup, stage->settings);
    TitleLayout layout = lay_out(stage->screen);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    draw_sign(canvas, stage, layout.marquee, &offer);
    draw_hosts(canvas, stage, layout.hosts, &offer);
    draw_call(canvas, stage, &layout);
    look_draw_strip(canvas, stage, NO_GAME);
}

const Screen title_screen = {
    .name = "title", .place = PLACE_ATTRACT, .tick = tick, .draw = draw, .art = look_list_hall_art};
