/* When nobody can play: outside opening hours, and with stored data from a newer release. */
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/service/service.h"
#include "cabinet/time/calendar.h"
#include "cabinet/time/dates.h"
#include "cabinet/time/hours.h"
#include "cabinet/time/terms.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define OPENING_SIZE 26.0f
#define OPENING_HEIGHT 44.0f
#define DAY_SIZE 21.0f
#define NIGHT_TOP RGB(0x0C0618)
#define NIGHT_BOTTOM RGB(0x2A1440)
#define DRIFT 6.0f
#define DRIFT_SECONDS 60.0f
#define DAY_SHARE 0.3f
#define SLEEPER_SIZE 180.0f

enum { SHOW_HOURS_US = 10 * US_PER_SECOND };

static const Vec2 WIDE_SIZE = {620, 400}, TALL_SIZE = {440, 580}, REFUSAL_SIZE = {464, 300};

typedef struct {
    int64_t awake_until_us;
    bool asleep;
} Night;

static ScreenId tick_closed(void *own, const Stage *stage)
{
    Night *night = own;
    sound_music(stage->sound, NULL);
    if (ui_input(stage->ui)->activity || stage->toast->ticks_left > 0)
        night->awake_until_us = stage->machine->now_us + SHOW_HOURS_US;
    night->asleep = stage->machine->now_us >= night->awake_until_us;
    /* The fade to this screen must be over before ticks slow down. */
    stage->service->request.asleep = night->asleep && records_settled(stage->service->records) &&
                                     stage->ticks > TICKS_PER_SECOND / 2;
    return stage->till->terms.open ? SCREEN_TITLE : SCREEN_STAY;
}

static void draw_week(Canvas *canvas, const Stage *stage, Rect area)
{
    int today = calendar_weekday(calendar_local(stage->machine->clock));
    for (int place = 0; place < DAYS_PER_WEEK; place++) {
        int day = tr_weekday_at(place);
        Rect line = rect_inset(layout_row(area, place, DAYS_PER_WEEK, 0), DIALOG_GAP, 0);
        TextStyle style = look_cream(DAY_SIZE, ALIGN_LEFT);
        Label hours;
        style.color = day == today ? LOOK_GOLD : LOOK_CREAM;
        draw_text(canvas, &style, layout_cut_left(&line, line.w * DAY_SHARE), tr_weekday(day));
        style.align = ALIGN_RIGHT;
        hours_describe_day(&stage->settings->hours, day, hours.text, sizeof hours.text);
        draw_text(canvas, &style, line, hours.text);
    }
}

static void draw_closed(const void *own, const Stage *stage, Canvas *canvas)
{
    const Night *night = own;
    if (night->asleep)
        return;
    bool tall = rect_is_tall(stage->screen);
    Dialog dialog = dialog_lay_out(&CABINET_THEME, stage->screen, tall ? TALL_SIZE : WIDE_SIZE);
    Rect bed = (tall ? layout_cut_top : layout_cut_left)(&dialog.body, SLEEPER_SIZE);
    TextStyle style = look_cream(OPENING_SIZE, ALIGN_CENTRE);
    Label opening;
    terms_describe_opening(stage->settings, stage->machine->clock, opening.text,
                           sizeof opening.text);
    draw_gradient(canvas, stage->screen, NIGHT_TOP, NIGHT_BOTTOM);
    /* Translators: the sign outside opening hours. Spuds are potatoes. */
    dialog_draw(canvas, &dialog, tr("The spuds are asleep"));
    cast_draw_sleeper(canvas, layout_centred(bed, SLEEPER_SIZE, SLEEPER_SIZE), stage->seconds);
    draw_text(canvas, &style, layout_cut_top(&dialog.body, OPENING_HEIGHT), opening.text);
    draw_week(canvas, stage, dialog.body);
}

const Screen closed_screen = {.id = SCREEN_CLOSED,
                              .name = "closed",
                              .place = PLACE_CLOSED,
                              .size = sizeof(Night),
                              .tick = tick_closed,
                              .draw = draw_closed};

static ScreenId tick_refusal(void *own, const Stage *stage)
{
    (void)own;
    sound_music(stage->sound, NULL);
    return SCREEN_STAY;
}

static void draw_refusal(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    /* It may stand for days, so it wanders. */
    Vec2 drift = vec2_polar(cycle(stage->seconds, DRIFT_SECONDS) * TURN, DRIFT);
    Dialog dialog = dialog_lay_out(&CABINET_THEME, rect_moved(stage->screen, drift), REFUSAL_SIZE);
    TextStyle style = dialog_text(&CABINET_THEME, DAY_SIZE, ALIGN_CENTRE);
    dialog_draw(canvas, &dialog, tr("Out of order"));
    draw_text(canvas, &style, dialog.body,
              tr_message(records_refusal(stage->service->records)).text);
}

const Screen refusal_screen = {.id = SCREEN_REFUSAL,
                               .name = "out_of_order",
                               .place = PLACE_CLOSED,
                               .tick = tick_refusal,
                               .draw = draw_refusal};
