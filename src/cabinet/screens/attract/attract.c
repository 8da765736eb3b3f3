#include "cabinet/screens/attract/attract.h"

#include "art/cabinet.h"
#include "cabinet/look/cast.h"
#include "cabinet/look/curtain.h"
#include "cabinet/look/look.h"
#include "cabinet/screens/match/offer.h"
#include "lang/tr.h"
#include "ui/layout.h"
#include "ui/tween.h"

#define BEAT_SECONDS 1.2f
#define SWELL 0.025f
/* As shares of the button's height. */
#define TEXT_SHARE 0.56f
#define LIP_SHARE 0.1f
#define SIDE_SHARE 0.22f
#define ICON_SHARE 0.72f
#define GAP_SHARE 0.1f
#define ICON_NOD 0.07f

enum { TURNS_PER_MATCH = 3 };

typedef struct {
    const char *words;
    SpriteId icon; /* None if there is no way to play. */
} Call;

static int game_of_turn(const Stage *stage, int turn)
{
    GameList offer = games_on_offer(stage);
    return offer.index[turn % offer.count];
}

int attract_game(const Stage *stage)
{
    return game_of_turn(stage, stage->attract->turn);
}

static bool has_match(const Stage *stage, int turn)
{
    return offer_stands(stage, game_of_turn(stage, turn), OPPONENT_EASY_BOT);
}

/* The last turn of each three has it, or if that game is only for one, the turn before. */
bool attract_shows_match(const Stage *stage)
{
    int turn = stage->attract->turn, later = TURNS_PER_MATCH - 1 - turn % TURNS_PER_MATCH;
    return has_match(stage, turn) && (later == 0 || (later == 1 && !has_match(stage, turn + 1)));
}

bool attract_time_is_up(const Stage *stage, int seconds)
{
    return stage->ticks >= seconds * TICKS_PER_SECOND - CURTAIN_TICKS;
}

static Call present_call(const Stage *stage)
{
    InputMethod method = ui_input(stage->ui)->method;
    if (stage->settings->credits.out_of_order)
        return (Call){tr("Out of order"), SPRITE_NONE};
    if (!can_pay_for_a_game(stage))
        /* Translators: these calls to play are on a button of about 16 letters. */
        return till_wants_coins(stage->till)
                   ? (Call){tr("Insert coin!"), ART_COMMON_COIN_SLOT}
                   /* Translators: the cabinet cannot take coins for the moment. */
                   : (Call){tr("Back soon!"), SPRITE_NONE};
    if (method == INPUT_STICK)
        return (Call){tr("Press A to play!"), ART_COMMON_BUTTON_A};
    return (Call){method == INPUT_MOUSE ? tr("Click to play!") : tr("Touch to play!"),
                  ART_COMMON_FINGER};
}

const char *call_words(const Stage *stage)
{
    return present_call(stage).words;
}

void call_draw(Canvas *canvas, const Stage *stage, Rect box)
{
    Call call = present_call(stage);
    const ButtonSkin *skin = call.icon ? &CABINET_THEME.primary : &CABINET_THEME.secondary;
    TextStyle style = skin->label;
    style.size = roundf(box.h * TEXT_SHARE);
    float beat = call.icon ? wave(stage->seconds, BEAT_SECONDS) : 0;
    Rect line = rect_inset(box, box.h * SIDE_SHARE, 0);
    layout_cut_bottom(&line, box.h * LIP_SHARE);

    look_push_scale(canvas, rect_centre(box), 1 + SWELL * beat);
    draw_panel(canvas, skin->face, box, skin->corner);
    if (call.icon)
        look_draw_icon(canvas, call.icon,
                       rect_moved(layout_cut_left(&line, box.h * ICON_SHARE),
                                  vec2(0, box.h * ICON_NOD * beat)),
                       stage->seconds);
    layout_cut_left(&line, box.h * GAP_SHARE);
    ui_draw_label(canvas, &style, line, call.words);
    canvas_pop(canvas);
}

#define MASCOT_SHARE 0.36f /* Of the room beside the call. */
#define MOST_WIDTH 640.0f

static const Vec2 CALL_SIZE = {200, 46};

void billboard_list_art(const void *own, const Stage *stage, ArtList *list)
{
    list_hall_art(own, stage, list);
    art_list_add(list, "cabinet", "dialog");
    art_list_add(list, "cabinet", "award");
}

void billboard_draw(Canvas *canvas, const Stage *stage, int game, Rect area)
{
    const GameCard *card = game_card(stage, game);
    area = layout_centred(area, MOST_WIDTH, area.h);
    Rect call = layout_cut_right(&area, CALL_SIZE.x);
    Rect mascot = layout_cut_left(&area, area.w * MASCOT_SHARE);
    cast_draw(canvas, card->mascot, GAIT_HOP, mascot, stage->seconds);
    draw_sprite_fit(canvas, card->logo, rect_inset(area, LOOK_MARGIN, 0));
    call_draw(canvas, stage, layout_centred(call, CALL_SIZE.x, CALL_SIZE.y));
}
