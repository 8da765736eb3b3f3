/* Testing the panel: where it feels a finger, and how it shows colours and edges. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/theme.h"
#include "lang/tr.h"
#include "ui/grid.h"
#include "ui/layout.h"

#define TOUCHED RGB(0x3FAF4A)
#define UNTOUCHED RGB(0x1B2438)
#define LINE_WIDTH 2.0f
#define HINT_SIZE 20.0f

enum {
    LONG_SIDE_CELLS = 10,
    SHORT_SIDE_CELLS = 6,
    CELL_COUNT = LONG_SIDE_CELLS * SHORT_SIDE_CELLS
};
enum { HINT_TICKS = 2 * TICKS_PER_SECOND, GREY_STEPS = 16 };

static const Vec2 BACK_SIZE = {150, 52}, HINT_BOX = {420, 48};

static Grid grid_over(Rect screen)
{
    return rect_is_tall(screen) ? (Grid){screen, SHORT_SIDE_CELLS, LONG_SIDE_CELLS}
                                : (Grid){screen, LONG_SIDE_CELLS, SHORT_SIDE_CELLS};
}

static void draw_cross(Canvas *canvas, Rect screen, Vec2 at)
{
    draw_rect(canvas, (Rect){0, at.y - LINE_WIDTH / 2, screen.w, LINE_WIDTH}, SERVICE_AMBER);
    draw_rect(canvas, (Rect){at.x - LINE_WIDTH / 2, 0, LINE_WIDTH, screen.h}, SERVICE_AMBER);
    draw_posed(canvas, ART_COMMON_RING, pose_at(at, 1));
}

static void tick_touch(void *own, const Stage *stage, Form *form)
{
    bool *touched = own;
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        const Contact *contact = &ui_input(stage->ui)->contacts[i];
        int cell = contact->down ? grid_cell_at(grid_over(stage->screen), contact->at) : NO_CELL;
        if (cell != NO_CELL)
            touched[cell] = true;
    }
    form->finished = dialog_back_button(stage->ui, &SERVICE_THEME,
                                        layout_centred(stage->screen, BACK_SIZE.x, BACK_SIZE.y));
}

static void draw_touch(const void *own, const Stage *stage, Canvas *canvas)
{
    const bool *touched = own;
    draw_rect(canvas, stage->screen, SERVICE_QUIET);
    for (int cell = 0; cell < CELL_COUNT; cell++)
        draw_rect(canvas,
                  rect_inset(grid_cell_rect(grid_over(stage->screen), cell), LINE_WIDTH / 2,
                             LINE_WIDTH / 2),
                  touched[cell] ? TOUCHED : UNTOUCHED);
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        if (ui_input(stage->ui)->contacts[i].down)
            draw_cross(canvas, stage->screen, ui_input(stage->ui)->contacts[i].at);
    }
}

const Page touch_test_page = {"touch",
                              TR_IN("a page of the service menu", "Touch test"),
                              ART_COMMON_FINGER,
                              sizeof(bool[CELL_COUNT]),
                              tick_touch,
                              draw_touch,
                              .fills_screen = true};

static const Color FILLS[] = {COLOR_WHITE, RGB(0xFF0000), RGB(0x00FF00), RGB(0x0000FF),
                              COLOR_BLACK};

enum {
    PATTERN_BARS,
    PATTERN_GRID,
    PATTERN_FIRST_FILL,
    PATTERN_COUNT = PATTERN_FIRST_FILL + COUNT_OF(FILLS)
};

typedef struct {
    int index;
    int32_t ticks;
} Patterns;

static void tick_patterns(void *own, const Stage *stage, Form *form)
{
    Patterns *patterns = own;
    patterns->ticks = int_min(patterns->ticks + 1, HINT_TICKS);
    if (ui_button(stage->ui, (Widget){"next", tr("Next pattern"), .rect = stage->screen}))
        form->finished = ++patterns->index == PATTERN_COUNT;
}

static void draw_bars(Canvas *canvas, Rect screen)
{
    static const Color bars[] = {COLOR_WHITE,   RGB(0xFFFF00), RGB(0x00FFFF), RGB(0x00FF00),
                                 RGB(0xFF00FF), RGB(0xFF0000), RGB(0x0000FF)};
    Rect greys = layout_cut_bottom(&screen, screen.h / 3);
    for (int i = 0; i < COUNT_OF(bars); i++)
        draw_rect(canvas, layout_column(screen, i, COUNT_OF(bars), 0), bars[i]);
    for (int i = 0; i < GREY_STEPS; i++)
        draw_rect(canvas, layout_column(greys, i, GREY_STEPS, 0),
                  color_mix(COLOR_BLACK, COLOR_WHITE, (float)i / (GREY_STEPS - 1)));
}

static void draw_patterns(const void *own, const Stage *stage, Canvas *canvas)
{
    const Patterns *patterns = own;
    if (patterns->index == PATTERN_BARS) {
        draw_bars(canvas, stage->screen);
    } else if (patterns->index == PATTERN_GRID) {
        draw_rect(canvas, stage->screen, COLOR_WHITE);
        for (int cell = 0; cell < CELL_COUNT; cell++)
            draw_rect(canvas, rect_inset(grid_cell_rect(grid_over(stage->screen), cell), 1, 1),
                      COLOR_BLACK);
    } else {
        draw_rect(canvas, stage->screen, FILLS[patterns->index - PATTERN_FIRST_FILL]);
    }
    if (patterns->ticks < HINT_TICKS) {
        Rect hint = layout_centred(stage->screen, HINT_BOX.x, HINT_BOX.y);
        TextStyle style = service_text(HINT_SIZE, ALIGN_CENTRE);
        service_draw_card(canvas, hint);
        draw_text(canvas, &style, hint, tr("Touch, or press A, for the next pattern"));
    }
}

/* Translators: test pictures for the screen. */
const Page pattern_page = {"patterns",          TR_IN("a page of the service menu", "Patterns"),
                           ART_SERVICE_BARS,    sizeof(Patterns),
                           tick_patterns,       draw_patterns,
                           .fills_screen = true};
