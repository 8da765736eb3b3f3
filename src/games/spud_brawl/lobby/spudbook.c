#include "games/spud_brawl/lobby/spudbook.h"

#include "art/cabinet.h"
#include "games/spud_brawl/view/card.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"
#include "ui/layout.h"

#define GAP 6.0f
#define NOTES_HEIGHT 126.0f

static const Vec2 LARGEST_WIDE = {900, 480}, LARGEST_TALL = {480, 800};

typedef struct {
    Rect cards, notes, tier, back;
    int rows;
} Page;

static Page page_for(Rect screen)
{
    bool tall = rect_is_tall(screen);
    Vec2 largest = tall ? LARGEST_TALL : LARGEST_WIDE;
    layout_cut_bottom(&screen, LOBBY_FOOTER_HEIGHT);
    Rect area = rect_inset(layout_centred(screen, largest.x, largest.y), GAP, GAP);
    Page page = {.notes = layout_cut_bottom(&area, NOTES_HEIGHT), .rows = tall ? 4 : 2};
    Rect buttons = layout_cut_left(&page.notes, 130.0f);
    layout_cut_left(&page.notes, GAP);
    layout_cut_bottom(&area, GAP);
    page.cards = area;
    page.tier = layout_row(buttons, 0, 2, GAP);
    page.back = layout_row(buttons, 1, 2, GAP);
    return page;
}

static Rect card_area(const Page *page, BrawlKind kind)
{
    Rect cell = layout_cell(page->cards, kind, BRAWL_KINDS / page->rows, page->rows, GAP);
    return layout_fit(cell, BRAWL_CARD_ASPECT);
}

static Label card_id(BrawlKind kind)
{
    return label_format("card.%d", kind + 1);
}

static BrawlFace face_of(BrawlKind kind, BrawlTier tier)
{
    if (kind < (BrawlKind)BRAWL_CARD_KINDS)
        return brawl_face(BRAWL_NEWEST_RULES, brawl_card(kind, tier));
    /* A boss can be of any element; a mix says so better than the same one four times. */
    BrawlFace face = {brawl_fighter(kind, brawl_card_level(brawl_card(0, tier))), 0};
    face.fighter.element = kind % BRAWL_ELEMENTS;
    return face;
}

bool brawl_spudbook_update(BrawlSpudbook *book, const LobbyScene *scene)
{
    Page page = page_for(scene->screen);
    for (int kind = 0; kind < BRAWL_KINDS; kind++) {
        Label id = card_id(kind);
        Widget card = {.id = id.text,
                       .label = brawl_full_name(kind),
                       .rect = card_area(&page, kind),
                       .cue = "select"};
        if (ui_button(scene->ui, card) || ui_shows_focus(scene->ui, id.text))
            book->shown = kind;
    }
    if (ui_button(scene->ui, (Widget){.id = "tier",
                                      .label = brawl_tier_name(book->tier),
                                      .rect = page.tier,
                                      .skin = &BRAWL_GREEN_BUTTON,
                                      .icon = ART_COMMON_UP}))
        book->tier = (book->tier + 1) % BRAWL_TIERS;
    Widget back = {.id = "back",
                   .label = tr("Back"),
                   .rect = page.back,
                   .skin = &BRAWL_WOOD_BUTTON,
                   .icon = ART_COMMON_BACK};
    return !ui_button(scene->ui, back) && !ui_back(scene->ui);
}

void brawl_spudbook_draw(const BrawlSpudbook *book, const LobbyScene *scene, Canvas *canvas)
{
    Page page = page_for(scene->screen);
    brawl_draw_table(canvas, scene->screen);
    for (int kind = 0; kind < BRAWL_KINDS; kind++) {
        BrawlFace face = face_of(kind, book->tier);
        ui_push_look(scene->ui, canvas, card_id(kind).text);
        if (kind == (int)book->shown)
            brawl_draw_card_glow(canvas, card_area(&page, kind), BRAWL_GOLDEN);
        brawl_draw_card(canvas, &face, scene->worn, card_area(&page, kind), scene->seconds);
        canvas_pop(canvas);
    }
    BrawlFace shown = face_of(book->shown, book->tier);
    Rect notes = brawl_draw_parchment(canvas, page.notes);
    if (!rect_is_tall(scene->screen))
        draw_sprite_fit(canvas, brawl_portrait(book->shown), layout_cut_left(&notes, NOTES_HEIGHT));
    brawl_draw_card_notes(canvas, &shown, notes);
}
