#include "games/spud_brawl/view/question.h"

#include "art/cabinet.h"
#include "games/spud_brawl/rules/shop.h"
#include "games/spud_brawl/view/words.h"
#include "lang/tr.h"

#define ANSWER_HEIGHT 62.0f
#define PADDING 18.0f
#define KEEPER_WIDTH 116.0f
#define SHADE color_faded(BRAWL_OUTLINE, 0.6f)

/* Over the mat, so that a second tap on Fight or Leave cannot land on an answer. */
static Rect panel(const BrawlLayout *layout)
{
    static const Vec2 SIZE = {440, 230};
    return rect_around(rect_centre(layout->mat), SIZE.x, SIZE.y);
}

GameCommand brawl_question_control(BrawlSelection *selection, const Scene *scene,
                                   const BrawlLayout *layout)
{
    const BrawlState *state = scene->state;
    bool shopping = state->stage == BRAWL_STAGE_SHOP;
    Rect page = rect_inset(panel(layout), PADDING, PADDING);
    Rect answers = layout_cut_bottom(&page, ANSWER_HEIGHT);
    bool heeded =
        ui_button(scene->ui, (Widget){.id = shopping ? "combine" : "stay",
                                      .label = shopping ? tr("Combine") : tr("Add a card"),
                                      .rect = layout_column(answers, 1, 2, PADDING),
                                      .skin = &BRAWL_GREEN_BUTTON,
                                      .icon = shopping ? ART_COMMON_UP : ART_COMMON_PLUS,
                                      .preferred = true});
    bool insisted =
        ui_button(scene->ui, (Widget){.id = shopping ? "leave" : "fight",
                                      .label = shopping ? tr("Leave anyway") : tr("Fight anyway"),
                                      .rect = layout_column(answers, 0, 2, PADDING),
                                      .skin = &BRAWL_WOOD_BUTTON,
                                      .icon = shopping ? ART_COMMON_NEXT : ART_PLAY_SWORDS});
    if (heeded || insisted || ui_back(scene->ui))
        selection->asking = false;
    if (insisted)
        return (GameCommand){shopping ? BRAWL_VERB_CONTINUE : BRAWL_VERB_FIGHT, 0, 0};
    if (heeded && shopping)
        return (GameCommand){BRAWL_VERB_COMBINE, brawl_shop_first_combinable(state), 0};
    return NO_COMMAND;
}

static Label question(const BrawlState *state)
{
    if (state->stage != BRAWL_STAGE_SHOP)
        return label_format(
            tr("You have %d of %d Starch left, and room for another card. Fight now?"),
            state->starch, brawl_round_starch(state->round));
    BrawlCard card = state->deck.draw.cards[brawl_shop_first_combinable(state)];
    const char *name = brawl_short_name(brawl_card_kind(card));
    if (brawl_card_tier(card) == BRAWL_BRONZE)
        return label_format(tr("Your three %s cards would make one Silver, for free. Leave them?"),
                            name);
    return label_format(tr("Your three %s cards would make one Gold, for free. Leave them?"), name);
}

void brawl_question_draw(const Scene *scene, const BrawlLayout *layout, Canvas *canvas)
{
    TextStyle style = brawl_ink(BRAWL_LARGE, BRAWL_INK, ALIGN_CENTRE);
    draw_rect(canvas, scene->screen, SHADE);
    canvas_cover(canvas, panel(layout));
    Rect page = brawl_draw_parchment(canvas, panel(layout));
    layout_cut_bottom(&page, ANSWER_HEIGHT + PADDING);
    draw_sprite_fit(canvas, ART_PLAY_INNKEEPER, layout_cut_left(&page, KEEPER_WIDTH));
    draw_text(canvas, &style, page, question(scene->state).text);
}
