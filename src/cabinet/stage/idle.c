#include "cabinet/stage/idle.h"

#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/decor.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define VEIL RGBA(0x140A22, 0xE8)

enum { ASK_SECONDS = 10, VEIL_FADE_TICKS = 10 };

static const Vec2 FRAME_SIZE = {460, 360};

static int32_t patience_ticks(const Stage *stage, const Screen *screen)
{
    int seconds = stage->settings->cabinet.idle_seconds;
    if (screen->place == PLACE_GAME)
        seconds *= int_max(visit_game(stage->visit)->definition->idle_factor, 1);
    if (screen->patience == PATIENCE_FOR_WALLET ||
        (screen->patience == PATIENCE_FOR_CHANGE && visit_is_paid(stage->visit)))
        seconds = int_max(seconds, FETCH_CHANGE_SECONDS);
    return seconds * TICKS_PER_SECOND;
}

static Dialog lay_out(Rect screen)
{
    return dialog_lay_out(&CABINET_THEME, screen, FRAME_SIZE);
}

static IdleVerdict ask(IdleWatch *watch, const Stage *stage, Ui *ui, const InputFrame *input)
{
    Dialog dialog = lay_out(stage->screen);
    ui_begin(ui, input);
    ui_button(ui, (Widget){.id = "resume",
                           .label = tr("I'm here!"),
                           .rect = dialog_cut_button(&dialog.body),
                           .skin = &CABINET_THEME.primary,
                           .icon = ART_COMMON_PLAY,
                           .beckons = true});
    ui_end(ui);
    if (watch->asking_ticks % TICKS_PER_SECOND == 0)
        sound_play_at(stage->sound, "tick", watch->asking_ticks / TICKS_PER_SECOND, 0);
    if (++watch->asking_ticks <= ASK_SECONDS * TICKS_PER_SECOND)
        return IDLE_ASKING;
    watch->asking_ticks--;
    return IDLE_GONE;
}

IdleVerdict idle_tick(IdleWatch *watch, const Stage *stage, const Screen *screen, Ui *ui,
                      const InputFrame *input)
{
    if (input->activity || screen->patience == PATIENCE_ENDLESS) {
        /* The press that answers the question must not also make a move. */
        IdleVerdict verdict = idle_is_asking(watch) ? IDLE_ASKING : IDLE_PRESENT;
        *watch = (IdleWatch){0};
        return verdict;
    }
    if (watch->quiet_ticks < patience_ticks(stage, screen)) {
        watch->quiet_ticks++;
        return IDLE_PRESENT;
    }
    return ask(watch, stage, ui, input);
}

bool idle_is_asking(const IdleWatch *watch)
{
    return watch->asking_ticks > 0;
}

void idle_draw(const IdleWatch *watch, const Ui *ui, Canvas *canvas)
{
    if (!idle_is_asking(watch))
        return;
    Rect screen = canvas_bounds(canvas);
    Dialog dialog = lay_out(screen);
    float seconds = (float)(watch->asking_ticks - 1) / TICKS_PER_SECOND;
    float shown = tween_progress((float)watch->asking_ticks, 0, VEIL_FADE_TICKS);
    dialog_cut_button(&dialog.body);
    draw_rect(canvas, screen, color_faded(VEIL, shown));
    canvas_cover(canvas, screen);

    dialog_push_pop(canvas, screen, seconds);
    dialog_draw(canvas, &dialog, tr("Still there?"));
    cast_draw_sleeper(canvas, layout_column(dialog.body, 0, 2, 0), seconds);
    decor_draw_countdown(canvas, layout_column(dialog.body, 1, 2, DIALOG_GAP), ASK_SECONDS,
                         seconds);
    ui_draw(ui, canvas);
    canvas_pop(canvas);
}
