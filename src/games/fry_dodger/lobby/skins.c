#include "games/fry_dodger/lobby/skins.h"

#include "art/cabinet.h"
#include "games/fry_dodger/view/style.h"
#include "lang/tr.h"
#include "ui/hud.h"
#include "ui/layout.h"

#define PADDING vec2(16, 16)
#define GAP 4.0f
#define CELL_HEIGHT 62.0f
#define BEST_WIDTH 132.0f
#define NAME_SIZE 17.0f
#define LINE_HEIGHT 20.0f
#define METER_HEIGHT 9.0f
#define LOCKED_TINT RGB(0x7A5C60)
#define CONDITION_COLOR RGB(0xE8C8B8)
#define TURN_SECONDS 3.0f

static const SpriteId PORTRAITS[FRY_SKIN_COUNT] = {
    [FRY_SKIN_DEFAULT] = ART_LOBBY_PORTRAIT_DEFAULT, [FRY_SKIN_RED] = ART_LOBBY_PORTRAIT_RED,
    [FRY_SKIN_SWEET] = ART_LOBBY_PORTRAIT_SWEET,     [FRY_SKIN_PURPLE] = ART_LOBBY_PORTRAIT_PURPLE,
    [FRY_SKIN_FRY] = ART_LOBBY_PORTRAIT_FRY,         [FRY_SKIN_DAPPER] = ART_LOBBY_PORTRAIT_DAPPER,
    [FRY_SKIN_GOLDEN] = ART_LOBBY_PORTRAIT_GOLDEN,
};

SpriteId fry_skin_portrait(FrySkin skin)
{
    return PORTRAITS[skin];
}

static Rect inside_of(Rect panel)
{
    return rect_moved(rect_inset(panel, PADDING.x, PADDING.y), vec2(0, -2));
}

static Rect cell_of(Rect panel, int index)
{
    Rect inside = inside_of(panel);
    return layout_column(layout_cut_top(&inside, CELL_HEIGHT), index, FRY_SKIN_COUNT, GAP);
}

static Label widget_id(const FrySkinGoal *goal)
{
    return label_format("skin.%s", goal->id);
}

bool fry_skins_update(const LobbyScene *scene, Rect panel)
{
    FryProgress *progress = scene->progress;
    bool picked = false;
    for (FrySkin skin = 0; skin < FRY_SKIN_COUNT; skin++) {
        FrySkinGoal goal = fry_skin_goal(progress, skin);
        Label id = widget_id(&goal);
        Widget widget = {id.text, goal.name, cell_of(panel, (int)skin), .cue = "select",
                         .disabled = !fry_skin_is_earned(progress, skin)};
        if (ui_button(scene->ui, widget)) {
            progress->skin = skin;
            progress->wares = 0;
            picked = true;
        }
    }
    return picked;
}

/* The locked skins take turns. Once there are none, it is the one that is picked. */
static FrySkin skin_to_tell_of(const LobbyScene *scene)
{
    const FryProgress *progress = scene->progress;
    FrySkin locked[FRY_SKIN_COUNT] = {0};
    int count = 0;
    for (FrySkin skin = 0; skin < FRY_SKIN_COUNT; skin++) {
        if (!fry_skin_is_earned(progress, skin))
            locked[count++] = skin;
    }
    return count > 0 ? locked[(int)(scene->seconds / TURN_SECONDS) % count] : progress->skin;
}

static void draw_goal(Canvas *canvas, FrySkinGoal goal, Rect area)
{
    TextStyle name = fry_plain_text(NAME_SIZE, ALIGN_LEFT);
    TextStyle condition = {.size = TEXT_MIN_SIZE, .color = CONDITION_COLOR, .align = ALIGN_RIGHT};
    TextStyle figures = {.size = TEXT_MIN_SIZE, .color = FRY_YELLOW, .align = ALIGN_RIGHT};
    Rect line = layout_cut_top(&area, area.h / 2);
    /* If both do not fit, they give way alike. */
    float for_name = text_width(canvas, &name, goal.name) + 2 * GAP;
    float wanted = for_name + text_width(canvas, &condition, goal.condition);
    Rect left = layout_cut_left(&line, for_name * fminf(line.w / wanted, 1));
    layout_cut_right(&left, GAP);
    hud_draw_condensed(canvas, &name, left, goal.name);
    hud_draw_condensed(canvas, &condition, line, goal.condition);
    if (goal.have == goal.need)
        return;
    Label count = label_format("%s/%s", tr_number(goal.have).text, tr_number(goal.need).text);
    draw_text(canvas, &figures,
              layout_cut_right(&area, text_width(canvas, &figures, count.text) + 2 * GAP),
              count.text);
    hud_draw_meter(canvas, &FRY_BAR, layout_centred(area, area.w, METER_HEIGHT),
                   (float)goal.have / (float)goal.need, FRY_ORANGE);
}

/* A locked skin is in shadow, except while it is told of. */
static void draw_skin(const LobbyScene *scene, FrySkin skin, bool told_of, Rect cell,
                      Canvas *canvas)
{
    const FryProgress *progress = scene->progress;
    FrySkinGoal goal = fry_skin_goal(progress, skin);
    bool chosen = progress->skin == skin && !scene->worn, earned = goal.have == goal.need;
    ui_push_look(scene->ui, canvas, widget_id(&goal).text);
    draw_panel(canvas, chosen ? ART_PLAY_SLOT_CHOSEN : ART_PLAY_SLOT, cell, FRY_SLOT_CORNER);
    canvas_pop(canvas);
    canvas_push(canvas);
    if (!earned && !told_of)
        canvas_tint(canvas, LOCKED_TINT);
    draw_sprite_fit(canvas, PORTRAITS[skin], rect_inset(cell, 2, 2));
    canvas_pop(canvas);
    if (!earned && told_of)
        draw_sprite_fit(canvas, ART_COMMON_LOCK,
                        layout_place(cell, vec2(LINE_HEIGHT, LINE_HEIGHT), vec2(0, 1)));
}

static void draw_best(const LobbyScene *scene, Rect area, Canvas *canvas)
{
    const FryProgress *progress = scene->progress;
    int32_t best = scene->signed_in ? progress->best_score : scene->best_score;
    TextStyle caption = fry_plain_text(TEXT_MIN_SIZE, ALIGN_LEFT),
              number = fry_gold_text(24.0f, ALIGN_LEFT);
    draw_sprite_fit(canvas, ART_COMMON_TROPHY,
                    rect_inset(layout_cut_left(&area, area.h), GAP, GAP));
    hud_draw_condensed(canvas, &caption, layout_cut_top(&area, LINE_HEIGHT - GAP),
                       scene->signed_in ? tr("Your best") : tr("Best score"));
    draw_text(canvas, &number, area, tr_number(best).text);
}

void fry_skins_draw(const LobbyScene *scene, Rect panel, Canvas *canvas)
{
    FrySkin told_of = skin_to_tell_of(scene);
    draw_panel(canvas, FRY_THEME.panel, panel, FRY_THEME.panel_corner);
    for (FrySkin skin = 0; skin < FRY_SKIN_COUNT; skin++)
        draw_skin(scene, skin, skin == told_of, cell_of(panel, (int)skin), canvas);
    Rect foot = inside_of(panel);
    layout_cut_top(&foot, CELL_HEIGHT + GAP / 2);
    draw_best(scene, layout_cut_right(&foot, BEST_WIDTH), canvas);
    draw_goal(canvas, fry_skin_goal(scene->progress, told_of), rect_inset(foot, 2 * GAP, 0));
}
