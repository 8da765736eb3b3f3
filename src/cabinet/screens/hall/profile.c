/* A player's progress; signing in to a profile, making one, and signing out. The same form keeps a
 * guest's progress after a game. */
#include <stdlib.h>

#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/dialog.h"
#include "cabinet/look/keypad.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/common.h"
#include "cabinet/visit/progress.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define SLOTS_HEIGHT 68.0f
#define WORDS_SIZE 20.0f
#define WORDS_HEIGHT 56.0f
#define CHOICES_WIDTH 520.0f
#define USHER_WIDTH 64.0f

#define CARD_CORNER 24.0f
#define CARD_RIM 6.0f
#define CARD_SHADE 0.8f
#define CARD_DELAY_SECONDS 0.06f
#define CARD_POP_SECONDS 0.3f
#define LOGO_SHARE 0.25f
#define FIGURE_SIZE 26.0f
#define FIGURE_HEIGHT 28.0f
#define FEAT_SIZE 17.0f
#define FEAT_HEIGHT 20.0f
#define BAR_HEIGHT 14.0f
#define FILL_SECONDS 0.8f

enum { CODE_LENGTH = 4, MOST_CARDS_ACROSS = 4 };

static const Vec2 WIDE_SIZE = {700, 450}, TALL_SIZE = {464, 520}, CODE_SIZE = {400, 450};
static const Vec2 WIDE_PAGE = {740, 464}, TALL_PAGE = {464, 720}, SMALL_PAGE = {464, 464};
static const Vec2 LARGEST_CARD = {210, 270};

typedef enum { STEP_CHOOSE, STEP_INITIALS, STEP_CODE } Step;

typedef struct {
    bool after_game;
    Step step;
    bool creating;
    Keypad initials, code;
    int count;
    struct {
        int game;
        Feat feat;
    } cards[CATALOG_MAX_GAMES];
} SignInForm;

static const Theme *theme_of(const SignInForm *form, const Stage *stage)
{
    return form->after_game ? game_theme(stage) : &CABINET_THEME;
}

static ScreenId way_out(const SignInForm *form, const Stage *stage)
{
    return form->after_game ? SCREEN_RESULT : screen_on_arrival(stage);
}

static void add_card(SignInForm *form, const Stage *stage, int game)
{
    form->cards[form->count].game = game;
    form->cards[form->count].feat = progress_feat(stage->profiles, stage->lineup, game);
    form->count += form->cards[form->count].feat.name != NULL;
}

static void open_page(void *own, const Stage *stage)
{
    GameList offer = games_on_offer(stage);
    for (int i = 0; i < offer.count; i++)
        add_card(own, stage, offer.index[i]);
}

static void open_after_game(void *own, const Stage *stage)
{
    ((SignInForm *)own)->after_game = true;
    add_card(own, stage, visit_game_index(stage->visit));
}

static Dialog lay_out(const SignInForm *form, const Stage *stage)
{
    bool tall = rect_is_tall(stage->screen);
    Vec2 page = form->count <= 2 ? SMALL_PAGE : tall ? TALL_PAGE : WIDE_PAGE;
    Vec2 size = form->step == STEP_CHOOSE ? page
                : form->step == STEP_CODE ? CODE_SIZE
                : tall                    ? TALL_SIZE
                                          : WIDE_SIZE;
    return dialog_lay_out(theme_of(form, stage), stage->screen, size);
}

/* Whoever has just named a score need not type it again. */
static void ask_initials(SignInForm *form, const Stage *stage)
{
    const ScoreRow *row = scores_find(stage->scores, visit_play(stage->visit)->score);
    form->step = STEP_INITIALS;
    form->initials = (Keypad){KEYPAD_LETTERS, INITIALS_LENGTH, .least = INITIALS_LENGTH};
    if (row && !string_equal(row->initials, SCORE_NO_NAME))
        string_copy(form->initials.typed, INITIALS_LENGTH + 1, row->initials);
}

static ScreenId tick_choice(SignInForm *form, const Stage *stage, Rect body)
{
    const Theme *theme = theme_of(form, stage);
    Rect row = layout_centred(dialog_cut_button(&body), CHOICES_WIDTH, DIALOG_BUTTON_HEIGHT);
    if (profiles_initials(stage->profiles)) {
        if (!ui_button(stage->ui,
                       (Widget){"sign_out", tr("Sign out"), layout_centred(row, row.w / 2, row.h),
                                .skin = &theme->secondary}))
            return SCREEN_STAY;
        visit_sign_out(stage->visit);
        return way_out(form, stage);
    }
    bool known = ui_button(stage->ui,
                           (Widget){"sign_in", tr("Sign in"), layout_column(row, 0, 2, DIALOG_GAP),
                                    form->after_game ? &theme->secondary : &theme->primary,
                                    .icon = ART_COMMON_PERSON});
    form->creating = ui_button(
        stage->ui, (Widget){"create", tr("New player"), layout_column(row, 1, 2, DIALOG_GAP),
                            form->after_game ? &theme->primary : &theme->secondary,
                            .icon = ART_COMMON_PLUS, .preferred = form->after_game});
    if (known || form->creating)
        ask_initials(form, stage);
    return SCREEN_STAY;
}

static Label refusal(SignIn outcome, const Profiles *profiles)
{
    if (outcome == SIGN_IN_WAIT)
        return label_format(tr("Too many tries: wait %d s"), profiles_wait_seconds(profiles));
    if (outcome == SIGN_IN_BLOCKED)
        return label_format("%s", tr("Please pick other initials"));
    if (outcome == SIGN_IN_FULL)
        return label_format("%s", tr("There is no room for new players"));
    return label_format("%s", tr("Wrong initials or code"));
}

static ScreenId submit(SignInForm *form, const Stage *stage)
{
    const Profiles *profiles = stage->profiles;
    int code = (int)strtol(form->code.typed, NULL, 10);
    SignIn outcome = visit_sign_in(stage->visit, form->initials.typed, code, form->creating);
    if (outcome == SIGN_IN_DONE) {
        toast_show(stage->toast, ART_COMMON_PERSON,
                   label_format(form->after_game ? tr("Saved for you, %s!") : tr("Hello, %s!"),
                                form->initials.typed)
                       .text);
        return way_out(form, stage);
    }
    stage_refuse(stage, ART_COMMON_LOCK, refusal(outcome, profiles).text);
    form->code.typed[0] = '\0';
    if (outcome == SIGN_IN_BLOCKED)
        form->step = STEP_INITIALS;
    return SCREEN_STAY;
}

static ScreenId tick_keys(SignInForm *form, const Stage *stage, Rect body)
{
    Keypad *keypad = form->step == STEP_INITIALS ? &form->initials : &form->code;
    layout_cut_top(&body, SLOTS_HEIGHT + DIALOG_GAP);
    if (!keypad_tick(keypad, stage->ui, stage->sound, theme_of(form, stage), body))
        return SCREEN_STAY;
    if (form->step == STEP_CODE)
        return submit(form, stage);
    form->step = STEP_CODE;
    /* A new code is shown, since a slip in it would lock its owner out. */
    form->code = (Keypad){KEYPAD_DIGITS, CODE_LENGTH, CODE_LENGTH, .secret = !form->creating};
    ui_focus(stage->ui, "key.1");
    return SCREEN_STAY;
}

static ScreenId tick(void *own, const Stage *stage)
{
    SignInForm *form = own;
    Dialog dialog = lay_out(form, stage);
    ScreenId next = form->step == STEP_CHOOSE ? tick_choice(form, stage, dialog.body)
                                              : tick_keys(form, stage, dialog.body);
    if (!dialog_back_button(stage->ui, dialog.theme, dialog.left_corner))
        return next;
    if (form->step == STEP_CHOOSE)
        return way_out(form, stage);
    form->step--;
    return SCREEN_STAY;
}

static void draw_card(Canvas *canvas, const GameCard *card, Feat feat, Rect frame, float seconds)
{
    TextStyle figure = look_gold(FIGURE_SIZE), name = look_cream(FEAT_SIZE, ALIGN_CENTRE);
    Rect area = rect_inset(frame, CARD_RIM, CARD_RIM);
    look_push_scale(canvas, rect_centre(frame), tween_pop(seconds, 0, CARD_POP_SECONDS));
    draw_gradient(canvas, area, card->color, color_mix(card->color, LOOK_INK, CARD_SHADE));
    draw_panel(canvas, ART_HALL_CARD_FRAME, frame, CARD_CORNER);
    area = rect_inset(area, CARD_RIM, CARD_RIM);
    Rect logo = layout_cut_top(&area, area.h * LOGO_SHARE);
    Rect bar = layout_cut_bottom(&area, BAR_HEIGHT);
    if (feat.of > 0)
        look_draw_bar(canvas, bar,
                      ease_out(tween_progress(seconds, 0, FILL_SECONDS)) * (float)feat.have /
                          (float)feat.of,
                      LOOK_GOLD);
    Label words = feat.of > 0 ? label_format(tr("%d of %d"), (int)feat.have, (int)feat.of)
                              : tr_number(feat.have);
    Rect figure_box = layout_cut_bottom(&area, FIGURE_HEIGHT);
    Rect name_box = layout_cut_bottom(&area, FEAT_HEIGHT);
    cast_draw_rays(canvas, LOOK_CREAM, area, seconds);
    cast_draw(canvas, card->mascot, GAIT_HOP, area, seconds);
    draw_sprite_fit(canvas, card->logo, logo);
    draw_text(canvas, &name, name_box, tr(feat.name));
    /* Translators: of a game that the player has not played yet. */
    draw_text(canvas, &figure, figure_box, feat.have + feat.of > 0 ? words.text : tr("Try it!"));
    canvas_pop(canvas);
}

static void draw_cards(Canvas *canvas, const SignInForm *form, const Stage *stage, Rect area)
{
    int columns = int_min(form->count, rect_is_tall(stage->screen) ? 2 : MOST_CARDS_ACROSS);
    int rows = (form->count + columns - 1) / columns;
    area = layout_centred(area, LARGEST_CARD.x * (float)columns, LARGEST_CARD.y * (float)rows);
    for (int i = 0; i < form->count; i++)
        draw_card(canvas, game_card(stage, form->cards[i].game), form->cards[i].feat,
                  layout_cell(area, i, columns, rows, DIALOG_GAP),
                  stage->seconds - CARD_DELAY_SECONDS * (float)i);
}

static const char *advice(const Stage *stage)
{
    if (profiles_initials(stage->profiles))
        return tr("All of this is saved as you play. You are signed out when you leave.");
    if (stage->settings->scores.shared_progress)
        return tr("Guests share this. Keep your own, with three initials and a code.");
    return tr("This lasts until you leave. Keep it for good, with three initials and a code.");
}

static void draw_choice(Canvas *canvas, const SignInForm *form, const Stage *stage, Dialog dialog)
{
    const char *player = profiles_initials(stage->profiles);
    TextStyle words = dialog_text(dialog.theme, WORDS_SIZE, ALIGN_LEFT);
    dialog_draw(canvas, &dialog,
                player             ? label_format(tr("Hello, %s!"), player).text
                : form->after_game ? tr("Save progress")
                                   : tr("Your profile"));
    dialog_cut_button(&dialog.body);
    Rect line =
        layout_centred(layout_cut_bottom(&dialog.body, WORDS_HEIGHT), CHOICES_WIDTH, WORDS_HEIGHT);
    layout_cut_bottom(&dialog.body, DIALOG_GAP);
    if (form->count > 0) {
        draw_cards(canvas, form, stage, dialog.body);
        cast_draw(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, layout_cut_left(&line, USHER_WIDTH),
                  stage->seconds);
    } else {
        cast_draw_on_show(canvas, ART_HALL_USHER_WAVING, GAIT_SWAY, LOOK_GOLD, dialog.body,
                          stage->seconds);
    }
    draw_text(canvas, &words, line, advice(stage));
}

static void draw(const void *own, const Stage *stage, Canvas *canvas)
{
    const SignInForm *form = own;
    Dialog dialog = lay_out(form, stage);
    if (!form->after_game)
        look_draw_hall(canvas, stage->screen, stage->seconds);
    if (form->step == STEP_CHOOSE) {
        draw_choice(canvas, form, stage, dialog);
        return;
    }
    bool initials = form->step == STEP_INITIALS;
    dialog_draw(canvas, &dialog,
                initials ? tr("Your initials")
                /* Translators: four digits, like a PIN. */
                : form->creating ? tr("Pick a code")
                                 : tr("Your code"));
    keypad_draw_slots(initials ? &form->initials : &form->code, canvas,
                      layout_cut_top(&dialog.body, SLOTS_HEIGHT), stage->seconds);
}

const Screen profile_screen = {.id = SCREEN_PROFILE,
                               .name = "profile",
                               .place = PLACE_HALL,
                               .patience = PATIENCE_USUAL,
                               .size = sizeof(SignInForm),
                               .tick = tick,
                               .draw = draw,
                               .open = open_page,
                               .art = list_hall_art};

static void list_card_art(const void *own, const Stage *stage, ArtList *list)
{
    (void)own;
    art_list_add(list, "cabinet", "hall");
    art_list_add_card(list, visit_game(stage->visit));
}

const Screen keep_screen = {.id = SCREEN_KEEP,
                            .name = "keep",
                            .place = PLACE_GAME,
                            .patience = PATIENCE_USUAL,
                            .is_dialog = true,
                            .size = sizeof(SignInForm),
                            .tick = tick,
                            .draw = draw,
                            .open = open_after_game,
                            .art = list_card_art};
