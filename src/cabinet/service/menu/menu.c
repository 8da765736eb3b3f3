/* The service menu: the frame around its pages, and the ways between them. */
#include "art/cabinet.h"
#include "base/memory.h"
#include "cabinet/look/look.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/service/theme.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define WIDEST 1040.0f /* Beyond that, the eye loses its row between a label and its value. */
#define HEADER_HEIGHT 52.0f
#define TITLE_SIZE 30.0f
#define ICON_SIZE 40.0f
#define ICON_BOB 2.5f
#define ICON_BOB_SECONDS 2.8f
#define STATUS_WIDTH 160.0f
#define SHEET_NUMBER_WIDTH 56.0f
#define SHEET_NUMBER_SIZE 20.0f

enum { HOLD_TO_LEAVE_TICKS = 3 * TICKS_PER_SECOND / 2 };

/* The first page is a directory: a button for every other page, in groups. */
#define GROUP_GAP 6.0f
#define GROUP_PADDING 4.0f
#define GROUP_MOST_HEIGHT 420.0f
#define NAME_HEIGHT 28.0f
#define NAME_SIZE 18.0f
#define NAME_INDENT 8.0f
#define TILE_GAP 2.0f

enum { GROUP_SIZE = 6, TALL_COLUMNS = 2 };

typedef struct {
    const char *name;
    Color color;
    const Page *pages[GROUP_SIZE];
} Group;

/* Stands for the set-up wizard, which is a screen of its own. */
static const Page wizard_entry = {.id = "wizard",
                                  .title = TR_IN("a page of the service menu", "Set-up wizard"),
                                  .icon = ART_SERVICE_WAND};

static const Group GROUPS[] = {
    {TR_IN("a group of pages", "MONEY"),
     SERVICE_AMBER,
     {&books_page, &charts_page, &collect_page, &pricing_page, &backup_page, &payments_page}},
    {TR_IN("a group of pages", "PLAY"),
     RGB(0x9BE58A),
     {&games_page, &hours_page, &scores_page, &profiles_page, &shelf_page, &practice_page}},
    {TR_IN("a group of pages", "MACHINE"),
     RGB(0x86D4FF),
     {&cabinet_page, &sound_page, &display_page, &clock_page, &changes_page, &power_page}},
    {TR_IN("a group of pages", "TESTS"),
     RGB(0xD9B3FF),
     {&switch_test_page, &coin_test_page, &touch_test_page, &pattern_page, &wizard_entry}},
};

static const ButtonSkin TILE_SKIN = {
    ART_SERVICE_KEY, SERVICE_CORNER, {.size = 20, .color = SERVICE_TEXT, .align = ALIGN_LEFT}};

static Rect group_area(Rect body, int index)
{
    int columns = rect_is_tall(body) ? TALL_COLUMNS : COUNT_OF(GROUPS);
    int rows = COUNT_OF(GROUPS) / columns;
    body.h = fminf(body.h, GROUP_MOST_HEIGHT * (float)rows);
    return layout_cell(body, index, columns, rows, GROUP_GAP);
}

static Rect tile_area(Rect group, int index)
{
    layout_cut_top(&group, NAME_HEIGHT - GROUP_PADDING);
    return layout_row(rect_inset(group, GROUP_PADDING, GROUP_PADDING), index, GROUP_SIZE, TILE_GAP);
}

static bool is_offered(const Stage *stage, const Page *page)
{
    return page && (page != &payments_page || payments_in_use(stage->payments));
}

static bool tick_status(const Stage *stage, Rect area)
{
    int count = faults_gather(stage->service, stage).count;
    Label urgent = label_format(tr("Faults: %d"), count);
    return ui_button(stage->ui,
                     (Widget){page_widget_id(&faults_page).text,
                              count > 0 ? urgent.text : tr("No faults"), area,
                              count > 0 ? &SERVICE_THEME.primary : &SERVICE_THEME.secondary,
                              .icon = count > 0 ? faults_page.icon : ART_COMMON_CHECK});
}

/* Declares the buttons: the faults' in `status`, and the rest in `body`. Returns the page that was
 * chosen, or NULL. */
static const Page *directory_tick(const Stage *stage, Rect body, Rect status)
{
    const Page *chosen = tick_status(stage, status) ? &faults_page : NULL;
    for (int group = 0; group < COUNT_OF(GROUPS); group++) {
        for (int i = 0; i < GROUP_SIZE; i++) {
            const Page *page = GROUPS[group].pages[i];
            if (is_offered(stage, page) &&
                ui_button(stage->ui, (Widget){page_widget_id(page).text, tr(page->title),
                                              tile_area(group_area(body, group), i), &TILE_SKIN,
                                              .icon = page->icon}))
                chosen = page;
        }
    }
    return chosen;
}

static void directory_draw(Canvas *canvas, Rect body)
{
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        Rect area = group_area(body, i);
        TextStyle name = {.size = NAME_SIZE, .color = GROUPS[i].color, .align = ALIGN_LEFT};
        service_draw_card(canvas, area);
        draw_text(canvas, &name,
                  rect_inset(layout_cut_top(&area, NAME_HEIGHT), GROUP_PADDING + NAME_INDENT, 0),
                  tr(GROUPS[i].name));
    }
}

typedef struct {
    const Page *page; /* NULL on the first page. */
    void *own;
    Form form;
    const Page *above; /* The page that opened it, or NULL for the first. */
    int32_t b_held_ticks;
    unsigned settings_generation; /* When it opened. */
} Menu;

typedef struct {
    Rect back, title, earlier, sheet_number, later, status, body;
} MenuLayout;

static MenuLayout lay_out(Rect screen)
{
    screen = layout_centred(screen, WIDEST, screen.h);
    MenuLayout layout = {.body = rect_inset(screen, LOOK_MARGIN, LOOK_MARGIN)};
    layout.title = layout_cut_top(&layout.body, HEADER_HEIGHT);
    layout_cut_top(&layout.body, LOOK_MARGIN);
    layout.back = layout_cut_left(&layout.title, HEADER_HEIGHT);
    layout.status = layout_place(layout.title, vec2(STATUS_WIDTH, HEADER_HEIGHT), vec2(1, 0));
    layout.later = layout_cut_right(&layout.title, HEADER_HEIGHT);
    layout.sheet_number = layout_cut_right(&layout.title, SHEET_NUMBER_WIDTH);
    layout.earlier = layout_cut_right(&layout.title, HEADER_HEIGHT);
    layout.title = rect_inset(layout.title, LOOK_MARGIN, 0);
    return layout;
}

/* A page that fills the screen tests the screen, so it must be true from its first frame. */
static void slide_in(const Menu *menu, const Stage *stage, Vec2 way)
{
    if (!menu->page || !menu->page->fills_screen)
        ui_slide_in(stage->ui, lay_out(stage->screen).body, way);
}

static void turn_to(Menu *menu, const Stage *stage, const Page *page)
{
    if (!page && stage->service->staff_is_in)
        page = &staff_page;
    if (menu->page)
        ui_focus(stage->ui, page_widget_id(menu->page).text);
    free(menu->own);
    menu->own = page ? memory_zeroed(page->size) : NULL;
    menu->above = page && page == menu->form.deeper ? menu->page : NULL;
    menu->page = page;
    menu->form = (Form){0};
    menu->b_held_ticks = 0;
    till_test_coins(&stage->service->records->till, page && page->tests_coins);
}

static void open(void *own, const Stage *stage)
{
    ((Menu *)own)->settings_generation = stage->settings->generation;
    access_admit(stage->service);
    bool faulty = !stage->service->staff_is_in && faults_gather(stage->service, stage).count > 0;
    turn_to(own, stage, faulty ? &faults_page : NULL);
}

static void close(void *own, const Stage *stage)
{
    stage->service->staff_is_in = false;
    tickets_retry(&stage->service->records->tickets);
    turn_to(own, stage, NULL);
    /* Once a cabinet has been set up by hand, a pulled plug must not hand a player the wizard. */
    if (stage->settings->generation != ((Menu *)own)->settings_generation)
        wizard_retire(stage->service);
}

/* What is on show: when any of it changes, the body slides. */
typedef struct {
    const Page *page, *above;
    int sheet;
    FormModal modal;
} Sight;

static Sight sight_of(const Menu *menu)
{
    return (Sight){menu->page, menu->above, menu->form.sheet, menu->form.modal};
}

/* Going deeper comes from the right, and the next sheet from below. */
static void slide_since(const Menu *menu, const Stage *stage, Sight before)
{
    Sight now = sight_of(menu);
    if (now.page != before.page)
        slide_in(menu, stage, vec2(now.page && now.page != before.above ? 1 : -1, 0));
    else if (now.modal != before.modal)
        slide_in(menu, stage, vec2(now.modal != MODAL_NONE ? 1 : -1, 0));
    else if (now.sheet != before.sheet)
        slide_in(menu, stage, vec2(0, now.sheet > before.sheet ? 1 : -1));
}

static ScreenId tick_first_page(Menu *menu, const Stage *stage, const MenuLayout *layout)
{
    const Page *chosen = directory_tick(stage, layout->body, layout->status);
    if (chosen == &wizard_entry)
        return SCREEN_WIZARD;
    if (chosen)
        turn_to(menu, stage, chosen);
    return SCREEN_STAY;
}

static void tick_sheets(Form *form, Ui *ui, const MenuLayout *layout)
{
    if (form->last_sheet == 0)
        return;
    int turn = ui_button(ui, (Widget){"sheet.next", tr("Next sheet"), layout->later,
                                      &SERVICE_THEME.secondary, ART_COMMON_DOWN, .cue = "whoosh"});
    turn -= ui_button(ui, (Widget){"sheet.previous", tr("Previous sheet"), layout->earlier,
                                   &SERVICE_THEME.secondary, ART_COMMON_UP, .cue = "whoosh"});
    form->sheet = int_wrap(form->sheet + turn, form->last_sheet + 1);
}

static void tick_page(Menu *menu, const Stage *stage, const MenuLayout *layout)
{
    Form *form = &menu->form;
    stage->service->request.wants_coins = menu->page->tests_coins;
    if (form->modal != MODAL_NONE) {
        form_tick_modal(form, stage, layout->body);
        return;
    }
    form_begin(form, stage, layout->body);
    menu->page->tick(menu->own, stage, form);
    form_end(form);
    tick_sheets(form, stage->ui, layout);
    if (form->deeper)
        turn_to(menu, stage, form->deeper);
}

static bool is_on_first_page(const Menu *menu)
{
    return !menu->page || (menu->page == &staff_page && menu->form.modal == MODAL_NONE);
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
                     (Widget){"back", tr("Back"), back, &SERVICE_THEME.secondary,
                              is_on_first_page(menu) ? ART_COMMON_CROSS : ART_COMMON_BACK,
                              .cue = "back"});
}

/* Coins do not keep it open, or a forgotten test would swallow one customer's after another. */
static bool has_gone_quiet(const Stage *stage, const InputFrame *input)
{
    if (input->activity || stage->machine->raw_switch_count > stage->machine->coin_edge_count)
        stage->service->unattended_ticks = 0;
    return access_has_timed_out(stage->service, stage->settings);
}

static ScreenId tick(void *own, const Stage *stage)
{
    Menu *menu = own;
    MenuLayout layout = lay_out(stage->screen);
    InputFrame input = *ui_input(stage->ui);
    bool tests_buttons = menu->page && menu->page->tests_buttons;
    ScreenId next = SCREEN_STAY;
    Sight before = sight_of(menu);
    sound_music(stage->sound, NULL);
    if (tests_buttons)
        ui_ignore_buttons(stage->ui);
    if (menu->page)
        tick_page(menu, stage, &layout);
    else
        next = tick_first_page(menu, stage, &layout);

    bool leave = has_gone_quiet(stage, &input) || (input.pressed[BUTTON_SERVICE] && !tests_buttons);
    if (wants_out(menu, stage, &input, layout.back)) {
        leave |= is_on_first_page(menu);
        if (menu->form.modal != MODAL_NONE)
            menu->form.modal = MODAL_NONE;
        else
            turn_to(menu, stage, menu->above);
    }
    slide_since(menu, stage, before);
    if (leave)
        return screen_after_service(stage);
    return next ? next : menu->form.leave_for;
}

static void draw_header(const Menu *menu, const Stage *stage, Canvas *canvas)
{
    const Form *form = &menu->form;
    MenuLayout layout = lay_out(stage->screen);
    TextStyle title = service_text(TITLE_SIZE, ALIGN_LEFT);
    TextStyle number = service_text(SHEET_NUMBER_SIZE, ALIGN_CENTRE);
    Rect icon = layout_cut_left(&layout.title, ICON_SIZE);
    /* The other pages keep still, so that reading one costs no frames. */
    if (!menu->page)
        icon.y += ICON_BOB * wave(stage->seconds, ICON_BOB_SECONDS);
    draw_sprite_fit(canvas, menu->page ? menu->page->icon : ART_SERVICE_SLIDERS, icon);
    layout_cut_left(&layout.title, LOOK_MARGIN);
    draw_text(canvas, &title, layout.title,
              menu->page ? tr(menu->page->title) : tr_in("the service menu's heading", "Service"));
    if (form->last_sheet > 0 && form->modal == MODAL_NONE)
        draw_text(canvas, &number, layout.sheet_number,
                  label_format("%d/%d", form->sheet + 1, form->last_sheet + 1).text);
}

static void draw_body(const Menu *menu, const Stage *stage, Canvas *canvas)
{
    if (menu->form.modal != MODAL_NONE) {
        form_draw_modal(&menu->form, stage, canvas);
        return;
    }
    form_draw(&menu->form, canvas);
    if (!menu->page)
        directory_draw(canvas, lay_out(stage->screen).body);
    else if (menu->page->draw)
        menu->page->draw(menu->own, stage, canvas);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const Menu *menu = own;
    service_draw_backdrop(canvas, stage->screen);
    if (!menu->page || !menu->page->fills_screen)
        draw_header(menu, stage, canvas);
    ui_push_slide(stage->ui, canvas);
    draw_body(menu, stage, canvas);
    canvas_pop(canvas);
}

const Screen service_screen = {.id = SCREEN_SERVICE,
                               .name = "service",
                               .place = PLACE_OPERATOR,
                               .size = sizeof(Menu),
                               .tick = tick,
                               .draw = draw,
                               .open = open,
                               .close = close};
