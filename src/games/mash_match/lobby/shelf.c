/* The levels that players have saved, newest first, and the door to the editor. */
#include "art/cabinet.h"
#include "games/mash_match/levels/level_file.h"
#include "games/mash_match/lobby/editor.h"
#include "games/mash_match/rules/setup.h"
#include "games/mash_match/view/mascot.h"
#include "games/mash_match/view/style.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define GAP 6.0f
#define CARD_WIDTH 380.0f
#define CARD_HEIGHT 104.0f
#define BAR_HEIGHT 56.0f
#define BAR_WIDTH 464.0f
#define TIP_WIDTH 52.0f
#define NOTE_HEIGHT 28.0f
#define CHEF_HEIGHT 220.0f

enum { WIDE_COLUMNS = 2, WIDE_ROWS = 3, TALL_ROWS = 5, LEAST_ROWS_FOR_CHEF = 2 };
_Static_assert(WIDE_COLUMNS *WIDE_ROWS <= MASH_SHELF_CARDS && (int)TALL_ROWS <= MASH_SHELF_CARDS,
               "a page's cards must fit");

typedef struct {
    Rect cards, note, previous, create, next;
    int columns, rows;
} Parts;

static Parts arrange(Rect screen)
{
    bool tall = rect_is_tall(screen);
    Parts parts = {.columns = tall ? 1 : WIDE_COLUMNS, .rows = tall ? TALL_ROWS : WIDE_ROWS};
    parts.cards =
        layout_centred(mash_page_body(screen), tall ? BAR_WIDTH : CARD_WIDTH * WIDE_COLUMNS,
                       (CARD_HEIGHT + GAP) * (float)parts.rows + BAR_HEIGHT + NOTE_HEIGHT);
    Rect bar = layout_centred(layout_cut_bottom(&parts.cards, BAR_HEIGHT), BAR_WIDTH, BAR_HEIGHT);
    parts.note = layout_cut_bottom(&parts.cards, NOTE_HEIGHT);
    parts.previous = layout_cut_left(&bar, BAR_HEIGHT);
    parts.next = layout_cut_right(&bar, BAR_HEIGHT);
    parts.create = rect_inset(bar, GAP, 0);
    return parts;
}

/* NULL past the end of the page or the shelf. */
static const ShelfLevel *shown_level(const MashLobby *lobby, const Shelf *shelf, const Parts *parts,
                                     int place)
{
    int per_page = parts->columns * parts->rows;
    int index = shelf->count - 1 - lobby->shelf_page * per_page - place;
    return place < per_page && index >= 0 ? &shelf->levels[index] : NULL;
}

static bool is_tippable(const Workshop *workshop, const ShelfLevel *level)
{
    return workshop->tippable[level - workshop->shelf->levels];
}

/* A level that can be tipped leaves room beside it for the button. */
static Rect card_area(const LobbyScene *scene, const Parts *parts, int place,
                      const ShelfLevel *level)
{
    Rect area = layout_cell(parts->cards, place, parts->columns, parts->rows, GAP);
    area.w -= is_tippable(scene->workshop, level) ? TIP_WIDTH : 0;
    return area;
}

static void offer_tip(const LobbyScene *scene, Rect card, const ShelfLevel *level)
{
    Rect area =
        layout_centred((Rect){card.x + card.w, card.y, TIP_WIDTH, card.h}, TIP_WIDTH, TIP_WIDTH);
    if (is_tippable(scene->workshop, level) &&
        ui_button(scene->ui,
                  (Widget){label_format("tip.%d", (int)level->id).text, tr("Tip the author"), area,
                           &MASH_SMALL_BUTTON, .icon = ART_COMMON_HEART})) {
        scene->workshop->request = WORKSHOP_TIP;
        scene->workshop->level = *level;
    }
}

static Label card_id(const ShelfLevel *level)
{
    return label_format("shelf.%d", (int)level->id);
}

/* Parsing allocates, so it is done when a card's level changes, not at every tick. */
static void read_card(MashShelfCard *card, const ShelfLevel *level)
{
    if (card->id != level->id) {
        card->id = level->id;
        card->playable = mash_level_unshelve(level, &card->level);
    }
}

static const MashDraft *kept_draft(const LobbyScene *scene)
{
    const MashProgress *progress = scene->progress;
    return &progress->draft;
}

static void enter_editor(MashLobby *lobby, const LobbyScene *scene)
{
    MashDraft draft = mash_draft_is_unfinished(kept_draft(scene))
                          ? mash_draft_resume(kept_draft(scene))
                          : mash_draft_new(random_next(scene->random));
    lobby->editor = (MashEditor){.begun = true, .draft = draft, .brush = MASH_PLOT_ROCK};
    mash_editor_changed(lobby);
    mash_page_open(lobby, scene, MASH_PAGE_EDITOR);
}

static void offer_editor(MashLobby *lobby, const LobbyScene *scene, Rect area)
{
    Workshop *workshop = scene->workshop;
    bool paid = workshop_has_time(workshop);
    bool unfinished = mash_draft_is_unfinished(kept_draft(scene));
    bool wanted = lobby->buying_time && paid;
    lobby->buying_time = false;
    if (!workshop->allowed)
        return;
    if (ui_button(scene->ui,
                  (Widget){"create", unfinished ? tr("Back to my level") : tr("Make a level"), area,
                           &MASH_THEME.primary, .disabled = !scene->signed_in,
                           .preferred = true})) {
        wanted = paid;
        lobby->buying_time = !paid;
        workshop->request = paid ? WORKSHOP_IDLE : WORKSHOP_BUY_TIME;
    }
    if (wanted)
        enter_editor(lobby, scene);
}

static void turn_pages(MashLobby *lobby, const LobbyScene *scene, const Parts *parts)
{
    int last = int_max(scene->workshop->shelf->count - 1, 0) / (parts->columns * parts->rows);
    lobby->shelf_page = int_min(lobby->shelf_page, last);
    if (last == 0)
        return;
    lobby->shelf_page -= ui_button(scene->ui, (Widget){"shelf.newer", tr("Newer"), parts->previous,
                                                       &MASH_SMALL_BUTTON, ART_COMMON_BACK,
                                                       .disabled = lobby->shelf_page == 0});
    lobby->shelf_page +=
        ui_button(scene->ui, (Widget){"shelf.older", tr("Older"), parts->next, &MASH_SMALL_BUTTON,
                                      ART_COMMON_NEXT, .disabled = lobby->shelf_page == last});
}

static LobbyChoice update(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    Parts parts = arrange(scene->screen);
    LobbyChoice choice = LOBBY_STAY;
    const ShelfLevel *level;
    turn_pages(lobby, scene, &parts);
    for (int place = 0; (level = shown_level(lobby, scene->workshop->shelf, &parts, place));
         place++) {
        MashShelfCard *card = &lobby->cards[place];
        read_card(card, level);
        if (ui_button(scene->ui, (Widget){card_id(level).text, mash_custom_name(level->title).text,
                                          card_area(scene, &parts, place, level),
                                          .disabled = !card->playable})) {
            mash_progress_setup(scene->progress, 1, setup);
            mash_setup_put_level(setup, &card->level);
            setup->one_level = true;
            scene->workshop->request = WORKSHOP_PLAY;
            scene->workshop->level.id = level->id;
            choice = LOBBY_PLAY;
        }
        offer_tip(scene, card_area(scene, &parts, place, level), level);
    }
    offer_editor(lobby, scene, parts.create);
    if (mash_page_corners(scene))
        mash_page_open(lobby, scene, MASH_PAGE_INTRO);
    return choice;
}

static Label task_text(const MashLevel *level)
{
    /* Translators: %s is a whole order, such as "Clear all the weeds". */
    return label_format(tr_n("%s (%d move)", "%s (%d moves)", level->moves),
                        mash_objective_text(level).text, level->moves);
}

static Label byline(const ShelfLevel *level)
{
    Label plays = tr_number(level->plays);
    if (!level->author[0])
        /* Translators: the venue made this level, which has been played %s times. */
        return label_format(tr_n("By the house, %s play", "By the house, %s plays", level->plays),
                            plays.text);
    /* Translators: a level's author, and how often it has been played. */
    return label_format(tr_n("By %s, %s play", "By %s, %s plays", level->plays), level->author,
                        plays.text);
}

static void draw_card(Canvas *canvas, Rect area, const ShelfLevel *level, const MashShelfCard *card)
{
    const float title_height = 23, byline_height = 17;
    Rect inside = mash_draw_chalkboard(canvas, area);
    Rect picture = layout_cut_left(&inside, inside.h);
    TextStyle style = {.size = 17.0f, .color = MASH_CHALK, .align = ALIGN_LEFT};
    TextStyle title = {.size = 22.0f, .color = MASH_BUTTER, .align = ALIGN_LEFT};
    layout_cut_left(&inside, 2 * GAP);
    inside = rect_inset(inside, 0, -GAP * 2 / 3);
    Rect top = layout_cut_top(&inside, title_height);
    draw_text(canvas, &style, layout_cut_bottom(&inside, byline_height), byline(level).text);
    draw_sprite_fit(canvas, ART_COMMON_PLAY, layout_cut_right(&top, top.h));
    draw_text(canvas, &title, top, mash_custom_name(level->title).text);
    if (card->id == level->id && card->playable) {
        mash_editor_draw_plots(canvas, &card->level, picture, 0);
        style.wrap = true;
        draw_text(canvas, &style, inside, task_text(&card->level).text);
    }
}

static Label note(const LobbyScene *scene)
{
    if (scene->workshop->allowed && !scene->signed_in)
        return label_format("%s", tr("Sign in to make your own."));
    if (scene->workshop->allowed && !workshop_has_time(scene->workshop))
        return label_format(tr_n("A credit buys %d minute in the editor.",
                                 "A credit buys %d minutes in the editor.",
                                 WORKSHOP_MINUTES_PER_CREDIT),
                            WORKSHOP_MINUTES_PER_CREDIT);
    return label_format("%s", tr("Made here, by players like you."));
}

/* The chef stands in whatever rows the page's `shown` cards leave, if they leave enough. */
static void draw_chef(const LobbyScene *scene, Canvas *canvas, const Parts *parts, int shown)
{
    int rows_used = (shown + parts->columns - 1) / parts->columns;
    if (parts->rows - rows_used < LEAST_ROWS_FOR_CHEF)
        return;
    Rect room = parts->cards;
    layout_cut_top(&room, room.h * (float)rows_used / (float)parts->rows + GAP);
    room = layout_place(room, vec2(CARD_WIDTH, CHEF_HEIGHT + BAR_HEIGHT), vec2(0.5f, 1));
    mash_write(
        canvas, mash_ink_text(22.0f), mash_draw_paper(canvas, layout_cut_top(&room, BAR_HEIGHT)),
        shown == 0 ? tr("The shelf is bare. Be the first!") : tr("Pick a level to play it!"));
    mash_draw_chef(canvas, room, MASH_FACE_IDLE, scene->seconds);
}

static void draw(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    int place = 0;
    Parts parts = arrange(scene->screen);
    const ShelfLevel *level;
    mash_page_draw_scenery(lobby, scene, canvas);
    for (; (level = shown_level(lobby, scene->workshop->shelf, &parts, place)); place++) {
        Rect area = card_area(scene, &parts, place, level);
        hud_push_scaled(canvas, area, mash_page_entrance(lobby, scene, 2 * place));
        ui_push_look(scene->ui, canvas, card_id(level).text);
        draw_card(canvas, area, level, &lobby->cards[place]);
        canvas_pop(canvas);
        canvas_pop(canvas);
    }
    draw_chef(scene, canvas, &parts, place);
    mash_page_draw_note(canvas, parts.note, note(scene).text);
    mash_page_draw_header(canvas, scene->screen, tr("Workshop"), NULL);
}

const MashPage MASH_SHELF_PAGE = {"shelf", update, draw};
