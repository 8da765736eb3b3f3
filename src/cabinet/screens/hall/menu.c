/* One animated card for each game. */
#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/stage/speech.h"
#include "lang/tr.h"
#include "ui/gesture.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define HEADER_HEIGHT 84.0f
#define MOST_HEIGHT 1170.0f /* On a taller screen the header stays with the cards. */
#define USHER_WIDTH 84.0f
#define BUTTON_SIZE 56.0f
#define CARD_GAP 10.0f
#define FRAME_CORNER 24.0f
#define FRAME_WIDTH 6.0f
#define FACTS_SIZE 18.0f
#define FACTS_LINE 22.0f
#define FACTS_GAP 8.0f
#define LOGO_PADDING 4.0f
#define LOGO_BOB 2.0f
#define LOGO_BOB_SECONDS 2.6f
#define DEAL_DELAY_SECONDS 0.05f
#define DEAL_SECONDS 0.35f
#define DEAL_DISTANCE 60.0f
#define NUDGE_AFTER_SECONDS 5.0f
/* Shares of an upright card's height, and of a lying card's width. */
#define LOGO_SHARE 0.25f
#define LYING_LOGO_SHARE 0.48f

#define DEEP_SHADE 0.8f
#define LYING_ASPECT 1.5f
#define MIDDLE_SHADE 0.6f

enum { MOST_IN_A_LINE = 6 };

static const Vec2 SIGN_SIZE = {300, 54};
static const Vec2 LARGEST_UPRIGHT_CARD = {340, 380}, LARGEST_LYING_CARD = {464, 210};

static Rect header_of(Rect screen)
{
    screen = layout_centred(screen, screen.w, MOST_HEIGHT);
    return rect_inset(layout_cut_top(&screen, HEADER_HEIGHT), LOOK_MARGIN, LOOK_MARGIN);
}

static Rect card_rect(Rect screen, int index, int count)
{
    bool tall = rect_is_tall(screen);
    int lines = (count + MOST_IN_A_LINE - 1) / MOST_IN_A_LINE;
    int along = (count + lines - 1) / lines;
    int columns = tall ? lines : along;
    int rows = tall ? along : lines;
    Vec2 largest = tall ? LARGEST_LYING_CARD : LARGEST_UPRIGHT_CARD;
    screen = layout_centred(screen, screen.w, MOST_HEIGHT);
    layout_cut_top(&screen, HEADER_HEIGHT);
    layout_cut_bottom(&screen, LOOK_STRIP_HEIGHT + CARD_GAP);
    Rect area = layout_centred(rect_inset(screen, CARD_GAP, 0), largest.x * (float)columns,
                               largest.y * (float)rows);
    return layout_cell(area, index, columns, rows, CARD_GAP);
}

static Label card_id(const GameDefinition *game)
{
    return label_format("game.%s", game->core->id);
}

static ScreenId tick_header(const Stage *stage)
{
    Rect header = header_of(stage->screen);
    Vec2 size = vec2(BUTTON_SIZE, BUTTON_SIZE);
    const char *player = profiles_initials(stage->profiles);
    bool has_unsaved = false;
    for (int game = 0; game < stage->lineup->count; game++)
        has_unsaved |= can_keep_progress(stage, game);
    Widget tables = {.id = "tables",
                     .label = tr("High scores"),
                     .rect = layout_place(header, size, vec2(1, 0.5f)),
                     .skin = &CABINET_THEME.secondary,
                     .icon = ART_COMMON_TROPHY};
    Widget profile = {.id = "profile",
                      .label = player        ? player
                               : has_unsaved ? tr("Save progress")
                                             : tr("Sign in"),
                      .rect = layout_place(header, size, vec2(0, 0.5f)),
                      .skin =
                          player || has_unsaved ? &CABINET_THEME.primary : &CABINET_THEME.secondary,
                      .icon = player ? 0 : ART_COMMON_PERSON,
                      .beckons = has_unsaved};
    ScreenId next = ui_button(stage->ui, tables) ? SCREEN_TABLES : SCREEN_STAY;
    if (stage->settings->scores.profiles && ui_button(stage->ui, profile))
        next = SCREEN_PROFILE;
    Widget language = {"language", tr("Language"),
                       rect_moved(tables.rect, vec2(-BUTTON_SIZE - LOOK_MARGIN, 0)),
                       &CABINET_THEME.secondary, .icon = ART_COMMON_GLOBE};
    if (speech_on_offer(stage)->count > 1 && ui_button(stage->ui, language))
        next = SCREEN_LANGUAGE;
    return next;
}

static ScreenId tick(void *own, const Stage *stage)
{
    (void)own;
    GameList offer = games_on_offer(stage);
    int chosen = NO_GAME;
    for (int i = 0; i < offer.count; i++) {
        const GameDefinition *game = stage->lineup->games[offer.index[i]].definition;
        if (ui_button(stage->ui,
                      (Widget){.id = card_id(game).text,
                               .label = game->core->name,
                               .rect = card_rect(stage->screen, i, offer.count),
                               .cue = "confirm",
                               .preferred = offer.index[i] == visit_game_index(stage->visit)}))
            chosen = offer.index[i];
    }
    ScreenId next = tick_header(stage);
    sound_music(stage->sound, "menu");
    if (chosen == NO_GAME)
        return ui_back(stage->ui) ? SCREEN_TITLE : next;
    visit_choose_game(stage->visit, chosen);
    return SCREEN_LOBBY;
}

static void draw_facts(Canvas *canvas, const Stage *stage, int game, Rect box)
{
    int64_t best = scores_best(stage->scores, game);
    TextStyle style = look_cream(FACTS_SIZE, ALIGN_CENTRE);
    /* Translators: the record score, or that there is none yet. About 14 letters. */
    Label words = best > 0 ? label_format(tr("Best %s"), tr_number(best).text)
                           : label_format("%s", tr("Be the first!"));
    Label price;
    till_describe_price(stage->till, game, price.text, sizeof price.text);
    float width = text_width(canvas, &style, words.text);
    float share = width / (width + text_width(canvas, &style, price.text));
    bool stacked = box.h > 2 * FACTS_LINE;
    Rect first = stacked ? layout_cut_top(&box, box.h / 2)
                         : layout_cut_left(&box, (box.w - FACTS_GAP) * share);
    layout_cut_left(&box, stacked ? 0 : FACTS_GAP);
    draw_text(canvas, &style, first, words.text);
    style.color = LOOK_GOLD;
    draw_text(canvas, &style, box, price.text);
}

static void draw_card(Canvas *canvas, const Stage *stage, int game, Rect frame)
{
    const GameCard *card = game_card(stage, game);
    Rect scene = rect_inset(frame, FRAME_WIDTH, FRAME_WIDTH);
    Color deep = color_mix(card->color, LOOK_INK, DEEP_SHADE);
    Rect logo, facts;
    if (frame.w > frame.h * LYING_ASPECT) {
        logo = layout_cut_left(&scene, scene.w * LYING_LOGO_SHARE);
        draw_gradient(canvas, logo, card->color, deep);
        facts = layout_cut_bottom(&logo, FACTS_LINE + LOGO_PADDING);
    } else {
        logo = layout_cut_top(&scene, scene.h * LOGO_SHARE);
        facts = layout_cut_bottom(&scene, 2 * FACTS_LINE + 2 * LOGO_PADDING);
        draw_gradient(canvas, logo, color_mix(card->color, deep, MIDDLE_SHADE), card->color);
        draw_gradient(canvas, facts, color_mix(card->color, deep, MIDDLE_SHADE), deep);
    }
    canvas_push(canvas);
    canvas_clip(canvas, scene);
    card->scene(canvas, scene, stage->seconds);
    canvas_pop(canvas);
    draw_panel(canvas, ART_HALL_CARD_FRAME, frame, FRAME_CORNER);

    logo.y += LOGO_BOB * wave(stage->seconds + (float)game, LOGO_BOB_SECONDS);
    draw_sprite_fit(canvas, card->logo, rect_inset(logo, LOGO_PADDING, LOGO_PADDING));
    draw_facts(canvas, stage, game, rect_inset(facts, LOGO_PADDING, LOGO_PADDING / 2));
}

static void draw_header(Canvas *canvas, const Stage *stage)
{
    Rect room = rect_inset(header_of(stage->screen), BUTTON_SIZE + LOOK_MARGIN, 0);
    if (speech_on_offer(stage)->count > 1 && room.w < SIGN_SIZE.x + 2 * (BUTTON_SIZE + LOOK_MARGIN))
        layout_cut_right(&room, BUTTON_SIZE + LOOK_MARGIN);
    Rect sign = layout_centred(room, SIGN_SIZE.x, SIGN_SIZE.y);
    Rect usher = {sign.x - USHER_WIDTH, room.y - LOOK_MARGIN, USHER_WIDTH, HEADER_HEIGHT};
    dialog_draw_ribbon(canvas, sign, tr("Pick a game!"));
    if (usher.x >= room.x)
        cast_draw(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, usher, stage->seconds);
}

/* For whoever lingers, and perhaps cannot read the heading. */
static void draw_nudge(Canvas *canvas, const Stage *stage, int count)
{
    Rect first = card_rect(stage->screen, 0, count);
    bool lying = first.w > first.h * LYING_ASPECT;
    Vec2 at = lying ? rect_point(first, (1 + LYING_LOGO_SHARE) / 2, 0.5f) : rect_centre(first);
    Vec2 way = vec2_subtract(rect_centre(card_rect(stage->screen, 1, count)), rect_centre(first));
    if (stage->seconds >= NUDGE_AFTER_SECONDS)
        gesture_draw(canvas, &(Gesture){HAND_TAP, at, vec2_add(at, way), STICK_PUSH_THEN_PRESS, at},
                     ui_input(stage->ui)->method, stage->seconds - NUDGE_AFTER_SECONDS);
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    (void)own;
    GameList offer = games_on_offer(stage);
    look_draw_hall(canvas, stage->screen, stage->seconds);
    draw_header(canvas, stage);
    for (int i = 0; i < offer.count; i++) {
        float dealt = tween_progress(stage->seconds, DEAL_DELAY_SECONDS * (float)i, DEAL_SECONDS);
        ui_push_look(stage->ui, canvas,
                     card_id(stage->lineup->games[offer.index[i]].definition).text);
        canvas_translate(canvas, vec2(0, DEAL_DISTANCE * (1 - ease_out_back(dealt))));
        canvas_fade(canvas, ease_out(dealt));
        draw_card(canvas, stage, offer.index[i], card_rect(stage->screen, i, offer.count));
        canvas_pop(canvas);
    }
    draw_nudge(canvas, stage, offer.count);
    draw_price_strip(canvas, stage, NO_GAME);
}

const Screen menu_screen = {.id = SCREEN_MENU,
                            .name = "menu",
                            .place = PLACE_HALL,
                            .patience = PATIENCE_USUAL,
                            .tick = tick,
                            .draw = draw,
                            .art = list_hall_art};
