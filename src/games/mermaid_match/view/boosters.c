#include "games/mermaid_match/view/boosters.h"

#include "art/mermaid-match.h"
#include "base/strings.h"
#include "games/mermaid_match/view/look.h"
#include "lang/tr.h"
#include "ui/tween.h"

#define PADDING 7.0f
#define LIP 6.0f
#define WORDS_HEIGHT 42.0f
#define PICKED_SCALE 1.06f
#define PICKED_ROCK 0.16f
#define UNAFFORDABLE_TINT RGB(0xA4B4D4)

static const struct {
    const char *id, *name;
    SpriteId sprite;
} BOOSTERS[MERMAID_BOOSTER_COUNT] = {
    /* Translators: each booster's name has room for about 9 letters. */
    [MERMAID_ANCHOR] = {"booster.anchor", TR_IN("booster", "Anchor"), ART_PLAY_ANCHOR},
    [MERMAID_BOMB] = {"booster.bomb", TR_IN("booster", "Bomb"), ART_PLAY_BOMB},
    /* Translators: a ship's wheel, which shuffles the tiles. */
    [MERMAID_WHEEL] = {"booster.wheel", TR_IN("booster", "Wheel"), ART_PLAY_WHEEL},
};

SpriteId mermaid_booster_sprite(MermaidBooster booster)
{
    return BOOSTERS[booster].sprite;
}

const char *mermaid_booster_prompt(const Ui *ui, MermaidBooster booster)
{
    if (booster == MERMAID_ANCHOR)
        return ui_prompt(ui, tr("Tap a tile to drop the anchor."),
                         tr("Press A to drop the anchor."));
    return ui_prompt(ui, tr("Tap a tile to drop the bomb."), tr("Press A to drop the bomb."));
}

/* One that costs too much stays enabled, so that pressing it can say why nothing happens. */
MermaidBooster mermaid_declare_boosters(Ui *ui, const MermaidLayout *layout)
{
    MermaidBooster pressed = MERMAID_NO_BOOSTER;
    for (int booster = MERMAID_ANCHOR; booster < MERMAID_BOOSTER_COUNT; booster++) {
        Widget widget = {.id = BOOSTERS[booster].id,
                         .label = tr(BOOSTERS[booster].name),
                         .rect = layout->boosters[booster]};
        if (ui_button(ui, widget))
            pressed = booster;
    }
    return pressed;
}

static void draw_words(Canvas *canvas, MermaidBooster booster, Rect area)
{
    TextStyle name = mermaid_white_text(18.0f);
    TextStyle cost = mermaid_gold_text(18.0f);
    area = layout_centred(area, area.w, WORDS_HEIGHT);
    Rect price = layout_centred(layout_cut_bottom(&area, area.h / 2), 50.0f, WORDS_HEIGHT / 2);
    draw_sprite_fit(canvas, ART_PLAY_COIN, layout_cut_left(&price, price.h));
    draw_text(canvas, &name, area, tr(BOOSTERS[booster].name));
    draw_text(canvas, &cost, price, tr_number(mermaid_booster_cost(booster)).text);
}

static void draw_button(Canvas *canvas, MermaidBooster booster, Rect rect, bool picked,
                        float seconds)
{
    const ButtonSkin *skin = picked ? &MERMAID_THEME.primary : &MERMAID_THEME.secondary;
    if (picked)
        canvas_scale(canvas, rect_centre(rect), PICKED_SCALE, PICKED_SCALE);
    draw_panel(canvas, skin->face, rect, skin->corner);

    Rect inside = rect_inset(rect, PADDING, rect.h > 2 * WORDS_HEIGHT ? PADDING : PADDING / 2);
    layout_cut_bottom(&inside, LIP);
    Rect icon = rect_is_tall(rect) ? layout_cut_top(&inside, inside.h - WORDS_HEIGHT)
                                   : layout_cut_left(&inside, inside.h);
    draw_words(canvas, booster, inside);
    if (picked)
        canvas_rotate(canvas, rect_centre(icon), PICKED_ROCK * wave(seconds, 0.8f));
    draw_sprite_fit(canvas, BOOSTERS[booster].sprite, icon);
}

void mermaid_draw_boosters(const Scene *scene, const MermaidLayout *layout, MermaidBooster waiting,
                           Canvas *canvas)
{
    const MermaidState *game = scene->state;
    int32_t purse = game->coins + mermaid_booster_cost(game->aiming);
    for (MermaidBooster booster = MERMAID_ANCHOR; booster < MERMAID_BOOSTER_COUNT; booster++) {
        ui_push_look(scene->ui, canvas, BOOSTERS[booster].id);
        if (purse < mermaid_booster_cost(booster))
            canvas_tint(canvas, UNAFFORDABLE_TINT);
        draw_button(canvas, booster, layout->boosters[booster],
                    booster == game->aiming || booster == waiting, scene->seconds);
        canvas_pop(canvas);
    }
}
