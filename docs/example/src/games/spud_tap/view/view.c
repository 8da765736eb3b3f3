#include "games/spud_tap/view/view.h"

#include "art/cabinet.h"
#include "art/spud-tap.h"
#include "games/spud_tap/rules/rules.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/particles.h"

#define BAR_HEIGHT 64.0f

static const TextStyle LETTERS = {.size = 28, .color = COLOR_WHITE, .outline = RGB(0x1C3A10)};

/* The cabinet's own panel and buttons. */
const Theme TAP_THEME = {
    .panel = ART_COMMON_PANEL,
    .panel_corner = 36,
    .panel_padding = 24,
    .primary = {ART_COMMON_BUTTON_GOLD, 20, {.size = 26, .color = RGB(0x5A2600)}},
    .secondary = {ART_COMMON_BUTTON_PLUM, 20, {.size = 24, .color = COLOR_WHITE}},
    .heading = {.color = RGB(0xFFD23F)},
    .body = {.color = COLOR_WHITE},
    .accent = RGB(0xFFD23F),
};

/* Only effects: the picture itself comes from the state. */
typedef struct {
    Floaters points;
} TapView;

static Rect hole_rect(Rect screen, int hole)
{
    layout_cut_top(&screen, BAR_HEIGHT);
    return layout_cell(layout_fit(rect_inset(screen, 12, 12), 1), hole, 3, 3, 8);
}

static AtlasList atlases(const Scene *scene)
{
    (void)scene;
    return (AtlasList){{"play"}};
}

static void open_view(void *view, const Scene *scene)
{
    (void)view;
    ui_focus(scene->ui, "hole.4");
}

static Control control(void *view, const Scene *scene)
{
    (void)view;
    Control asked = {NO_COMMAND, REQUEST_NONE};
    for (int hole = 0; hole < TAP_HOLES; hole++) {
        Label id = label_format("hole.%d", hole);
        Widget widget = {id.text, tr("Hole"), hole_rect(scene->screen, hole), .cue = ""};
        if (ui_button(scene->ui, widget))
            asked.command = (GameCommand){TAP_VERB_TAP, .a = (int16_t)hole};
    }
    Rect corner = {scene->screen.w - BAR_HEIGHT, 8, 56, 56};
    asked.request = view_pause_button(scene, corner, &TAP_THEME.secondary);
    return asked;
}

static void update(void *memory, const Scene *scene, const GameEvents *events)
{
    TapView *view = memory;
    for (int i = 0; i < events->count; i++) {
        TapEvent event = tap_event(events, i);
        sound_play(scene->sound, event.kind == TAP_EVENT_HIT ? "confirm" : "refuse");
        if (event.kind == TAP_EVENT_HIT)
            floaters_add(&view->points, &LETTERS, rect_centre(hole_rect(scene->screen, event.hole)),
                         label_format("+%d", (int)event.points).text);
    }
    floaters_tick(&view->points);
    sound_music(scene->sound, "menu");
}

void tap_draw_garden(Canvas *canvas, Rect area)
{
    draw_gradient(canvas, area, RGB(0x7CC850), RGB(0x3C8A30));
}

static void draw(const void *memory, const Scene *scene, Canvas *canvas)
{
    const TapView *view = memory;
    const TapState *tap = scene->state;
    tap_draw_garden(canvas, scene->screen);
    for (int hole = 0; hole < TAP_HOLES; hole++)
        draw_sprite_fit(canvas, ART_PLAY_HOLE, hole_rect(scene->screen, hole));
    draw_sprite_fit(canvas, ART_CAST_SPUD, rect_inset(hole_rect(scene->screen, tap->hole), 16, 16));
    Label status = label_format(tr("Level %d    Lives %d    %s"), (int)tap->level, (int)tap->lives,
                                tr_number(tap->score).text);
    int32_t rival = scene_score_to_beat(scene, tap->score);
    if (rival > 0)
        status = label_format(tr("%s    To beat: %s"), status.text, tr_number(rival).text);
    draw_text(canvas, &LETTERS, (Rect){8, 8, scene->screen.w - BAR_HEIGHT - 16, 56}, status.text);
    floaters_draw(&view->points, canvas, scene->blend);
}

const GameView TAP_VIEW = {
    .size = sizeof(TapView),
    .ending_ticks = TICKS_PER_SECOND,
    .counts_in = true,
    .atlases = atlases,
    .open = open_view,
    .control = control,
    .update = update,
    .draw = draw,
};
