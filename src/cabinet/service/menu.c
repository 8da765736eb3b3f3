/* The service menu: a first page of buttons, and the frame around every other page. */
#include "art/cabinet.h"
#include "base/memory.h"
#include "cabinet/faults.h"
#include "cabinet/look.h"
#include "cabinet/service/page.h"
#include "cabinet/service/service.h"
#include "ui/layout.h"

#define HEADER_HEIGHT 52.0f
#define TITLE_SIZE 32.0f
#define SHEET_NUMBER_WIDTH 56.0f
#define SHEET_NUMBER_SIZE 20.0f
#define TILE_GAP 6.0f
#define MAX_TILE_HEIGHT 72.0f
#define BACKDROP_TOP RGB(0x3A1A56)
#define BACKDROP_BOTTOM RGB(0x160A26)

enum { WIDE_COLUMNS = 4, TALL_COLUMNS = 2, HOLD_TO_LEAVE_TICKS = 3 * TICKS_PER_SECOND / 2 };

static const Page *const PAGES[] = {
    &faults_page,  &books_page,    &charts_page,      &collect_page,   &pricing_page,
    &games_page,   &hours_page,    &clock_page,       &sound_page,     &display_page,
    &cabinet_page, &changes_page,  &scores_page,      &profiles_page,  &shelf_page,
    &backup_page,  &practice_page, &switch_test_page, &coin_test_page, &touch_test_page,
    &pattern_page, &power_page,    &xrp_page,
};

typedef struct {
    const Page *page; /* NULL on the first page. */
    void *own;
    Form form;
    int32_t quiet_ticks, b_held_ticks;
} Menu;

typedef struct {
    Rect back, title, earlier, sheet_number, later, body;
} MenuLayout;

static MenuLayout lay_out(Rect screen)
{
    MenuLayout layout = {.body = rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN)};
    layout.title = layout_cut_top(&layout.body, HEADER_HEIGHT);
    layout_cut_top(&layout.body, LOOK_MARGIN);
    layout.back = layout_cut_left(&layout.title, HEADER_HEIGHT);
    layout.later = layout_cut_right(&layout.title, HEADER_HEIGHT);
    layout.sheet_number = layout_cut_right(&layout.title, SHEET_NUMBER_WIDTH);
    layout.earlier = layout_cut_right(&layout.title, HEADER_HEIGHT);
    layout.title = rect_inset(layout.title, LOOK_MARGIN, 0);
    return layout;
}

static void turn_to(Menu *menu, const Stage *stage, const Page *page)
{
    if (menu->page)
        ui_focus(stage->ui, label_format("page.%s", menu->page->id).text);
    free(menu->own);
    menu->own = page ? memory_zeroed(page->size) : NULL;
    menu->page = page;
    menu->form = (Form){0};
    menu->b_held_ticks = 0;
    till_test_coins(&stage->records->till, page && page->tests_coins);
}

static void open(void *own, const Stage *stage)
{
    turn_to(own, stage, faults_gather(stage).count > 0 ? &faults_page : NULL);
}

static void close(void *own, const Stage *stage)
{
    turn_to(own, stage, NULL);
}

/* The last page is there only where XRP is used. */
static int page_count(const Stage *stage)
{
    return COUNT_OF(PAGES) - !xrp_desk_in_use(stage->records->xrp);
}

static Rect tile_rect(Rect body, int index)
{
    int columns = rect_is_tall(body) ? TALL_COLUMNS : WIDE_COLUMNS;
    int rows = (COUNT_OF(PAGES) + columns) / columns;
    body.h = fminf(body.h, MAX_TILE_HEIGHT * (float)rows);
    return layout_cell(body, index, columns, rows, TILE_GAP);
}

static const Screen *tick_first_page(Menu *menu, const Stage *stage, Rect body)
{
    int fault_count = faults_gather(stage).count;
    const Page *chosen = NULL;
    for (int i = 0; i < page_count(stage); i++) {
        const Page *page = PAGES[i];
        bool urgent = page == &faults_page && fault_count > 0;
        Label title = urgent ? label_format("Faults: %d", fault_count)
                             : label_format("%s", page == &faults_page ? "No faults" : page->title);
        if (ui_button(stage->ui,
                      (Widget){label_format("page.%s", page->id).text, title.text,
                               tile_rect(body, i),
                               urgent ? &CABINET_THEME.primary : &CABINET_THEME.secondary,
                               .icon = urgent ? ART_COMMON_WARNING : page->icon}))
            chosen = page;
    }
    if (chosen)
        turn_to(menu, stage, chosen);
    Widget wizard = {"page.wizard", "Set-up wizard", tile_rect(body, page_count(stage)),
                     &CABINET_THEME.secondary, .icon = ART_COMMON_SPARKLE};
    return ui_button(stage->ui, wizard) ? &wizard_screen : NULL;
}

static void tick_sheets(Form *form, Ui *ui, const MenuLayout *layout)
{
    if (form->last_sheet == 0)
        return;
    int turn = ui_button(ui, (Widget){"sheet.next", "Next sheet", layout->later,
                                      &CABINET_THEME.secondary, ART_COMMON_DOWN, .cue = "whoosh"});
    turn -= ui_button(ui, (Widget){"sheet.previous", "Previous sheet", layout->earlier,
                                   &CABINET_THEME.secondary, ART_COMMON_UP, .cue = "whoosh"});
    form->sheet = int_wrap(form->sheet + turn, form->last_sheet + 1);
}

static void tick_page(Menu *menu, const Stage *stage, const MenuLayout *layout)
{
    Form *form = &menu->form;
    stage->request->wants_coins = menu->page->tests_coins;
    if (form->modal != MODAL_NONE) {
        form_tick_modal(form, stage, layout->body);
        return;
    }
    form_begin(form, stage, layout->body);
    menu->page->tick(menu->own, stage, form);
    form_end(form);
    tick_sheets(form, stage->ui, layout);
}

/* `input` has the buttons, also when the Ui has been kept from them. */
static bool wants_out(Menu *menu, const Stage *stage, const InputFrame *input, Rect back)
{
    menu->b_held_ticks = input->held[BUTTON_B] ? menu->b_held_ticks + 1 : 0;
    if (menu->form.finished || ui_back(stage->ui))
        return true;
    if (menu->page && menu->page->tests_buttons && menu->b_held_ticks >= HOLD_TO_LEAVE_TICKS)
        return true;
    return !(menu->page && menu->page->fills_screen) &&
           ui_button(stage->ui,
                     (Widget){"back", "Back", back, &CABINET_THEME.secondary,
                              menu->page ? ART_COMMON_BACK : ART_COMMON_CROSS, .cue = "back"});
}

static bool has_gone_quiet(Menu *menu, const Stage *stage, const InputFrame *input)
{
    bool busy = input->activity || stage->machine->raw_switch_count > 0;
    menu->quiet_ticks = busy ? 0 : menu->quiet_ticks + 1;
    return menu->quiet_ticks > stage->settings->service.idle_seconds * TICKS_PER_SECOND;
}

static const Screen *tick(void *own, const Stage *stage)
{
    Menu *menu = own;
    MenuLayout layout = lay_out(stage->screen);
    InputFrame input = *ui_input(stage->ui);
    bool tests_buttons = menu->page && menu->page->tests_buttons;
    const Screen *next = NULL;
    sound_music(stage->sound, NULL);
    if (tests_buttons)
        ui_ignore_buttons(stage->ui);
    if (menu->page)
        tick_page(menu, stage, &layout);
    else
        next = tick_first_page(menu, stage, layout.body);

    bool leave =
        has_gone_quiet(menu, stage, &input) || (input.pressed[BUTTON_SERVICE] && !tests_buttons);
    if (wants_out(menu, stage, &input, layout.back)) {
        leave |= !menu->page;
        if (menu->form.modal != MODAL_NONE)
            menu->form.modal = MODAL_NONE;
        else
            turn_to(menu, stage, NULL);
    }
    if (leave)
        return screen_after_service(stage);
    return next ? next : menu->form.leave_for;
}

void service_draw_backdrop(Canvas *canvas, Rect screen)
{
    draw_gradient(canvas, screen, BACKDROP_TOP, BACKDROP_BOTTOM);
}

static void draw_header(const Menu *menu, const Stage *stage, Canvas *canvas)
{
    const Form *form = &menu->form;
    MenuLayout layout = lay_out(stage->screen);
    TextStyle title = look_gold(TITLE_SIZE);
    TextStyle number = look_cream(SHEET_NUMBER_SIZE, ALIGN_CENTRE);
    title.align = ALIGN_LEFT;
    draw_text(canvas, &title, layout.title, menu->page ? menu->page->title : "Service");
    if (form->last_sheet > 0 && form->modal == MODAL_NONE)
        draw_text(canvas, &number, layout.sheet_number,
                  label_format("%d/%d", form->sheet + 1, form->last_sheet + 1).text);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Menu *menu = own;
    service_draw_backdrop(canvas, stage->screen);
    if (!menu->page || !menu->page->fills_screen)
        draw_header(menu, stage, canvas);
    if (menu->form.modal != MODAL_NONE) {
        form_draw_modal(&menu->form, stage, canvas);
        return;
    }
    form_draw(&menu->form, canvas);
    if (menu->page && menu->page->draw)
        menu->page->draw(menu->own, stage, canvas);
}

const Screen service_screen = {.name = "service",
                               .place = PLACE_OPERATOR,
                               .size = sizeof(Menu),
                               .tick = tick,
                               .draw = draw,
                               .open = open,
                               .close = close};
