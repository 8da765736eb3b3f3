#include "game/seats.h"

#include "art/cabinet.h"
#include "lang/tr.h"
#include "ui/widget_list.h"

/* A touch that has lain on `pause` for longer is a palm. */
enum { LONGEST_PAUSE_TAP = TICKS_PER_SECOND };

static const struct {
    const char *name, *wins, *to_go;
} WORDS[] = {
    [OPPONENT_NONE] = {TR("Player 1"), TR("Player 1 wins!"), TR("Player 1's turn")},
    [OPPONENT_PERSON] = {TR("Player 2"), TR("Player 2 wins!"), TR("Player 2's turn")},
    [OPPONENT_EASY_BOT] = {TR("Easy Bot"), TR("Easy Bot wins!"), TR("Easy Bot's turn")},
    /* Translators: "fair" is the middle of three strengths. A name has about 12 letters. */
    [OPPONENT_FAIR_BOT] = {TR("Fair Bot"), TR("Fair Bot wins!"), TR("Fair Bot's turn")},
    [OPPONENT_HARD_BOT] = {TR("Hard Bot"), TR("Hard Bot wins!"), TR("Hard Bot's turn")},
};

void seats_open(Seats *seats, const Run *run)
{
    seats->in_turns = run_match(run)->in_turns;
    seats->against_bot = run->setup.opponent != OPPONENT_PERSON;
    seats->turn = seats->turn_ticks = 0;
    seats->methods_known = false;
    seats->may_pause = true;
    seats->scene.since_end = -1;
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        MatchSide *side = &seats->scene.sides[seat];
        Opponent who = seat == 0 ? OPPONENT_NONE : run->setup.opponent;
        side->name = tr(WORDS[who].name);
        side->wins = tr(WORDS[who].wins);
        side->to_go = tr(WORDS[who].to_go);
        seats->idle_ticks[seat] = 0;
        ui_reset(side->ui);
    }
}

void seats_follow(Seats *seats, const Run *run, Rect screen)
{
    MatchScene *match = &seats->scene;
    match_lay_out(match, screen, seats->kind->strip(screen), seats->table && !seats->against_bot);
    match->standing = run_standing(run);
    match->forfeited = run->forfeited[0] || run->forfeited[1];
    if (run_has_ended(run) && match->since_end < 0)
        match->since_end = 0;
    const bool *awaited = match->standing.awaited;
    if (!awaited[seats->turn] && awaited[other_seat(seats->turn)]) {
        seats->turn = other_seat(seats->turn);
        seats->turn_ticks = 0;
    }
}

static bool owns_contact(const Seats *seats, int seat, const Contact *contact)
{
    if (seats->against_bot)
        return true;
    if (seats->in_turns && rect_contains(seats->scene.strip, contact->origin))
        return seat == seats->turn && contact->age <= seats->turn_ticks;
    return side_at(&seats->scene, contact->origin) == seat;
}

static void swap_opposites(bool buttons[BUTTON_COUNT])
{
    bool up = buttons[BUTTON_UP], left = buttons[BUTTON_LEFT];
    buttons[BUTTON_UP] = buttons[BUTTON_DOWN];
    buttons[BUTTON_DOWN] = up;
    buttons[BUTTON_LEFT] = buttons[BUTTON_RIGHT];
    buttons[BUTTON_RIGHT] = left;
}

/* The frame with that seat's stick alone, which may be none. */
static InputFrame take_stick(const Seats *seats, int seat, const InputFrame *input)
{
    if (seats->against_bot)
        return input_of_stick(input, input->stick);
    bool shared = seats->in_turns && !seats->two_sticks;
    int stick = seat;
    if (shared)
        stick = seat == seats->turn ? input->stick : !input->stick;
    InputFrame own = input_of_stick(input, stick);
    /* A second stick faces the way that its side does, and a shared one the way of the screen. */
    if (seats->scene.sides[seat].turned && seats->kind->widgets_upright != shared) {
        swap_opposites(own.held);
        swap_opposites(own.pressed);
        swap_opposites(own.repeated);
    }
    return own;
}

static bool is_same_place(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static bool has_moved(const Seats *seats, const InputFrame *input, int index)
{
    const Contact *contact = &input->contacts[index];
    return contact->down && contact->travelled &&
           !is_same_place(contact->at, seats->last_at[index]);
}

/* There is one mouse, and it is the seat's that last clicked. */
static void note_landing(Seats *seats, int seat, const InputFrame *input)
{
    bool by_mouse = input->method == INPUT_MOUSE;
    seats->methods[seat] = by_mouse ? INPUT_MOUSE : INPUT_TOUCH;
    if (by_mouse && seats->methods[other_seat(seat)] == INPUT_MOUSE)
        seats->methods[other_seat(seat)] = INPUT_TOUCH;
}

static InputFrame take_input(Seats *seats, int seat, const InputFrame *input, Rect pause)
{
    if (seats->scene.sides[seat].is_bot)
        return (InputFrame){0};
    InputFrame own = take_stick(seats, seat, input);
    own.activity = input_stick_pressed(&own, own.stick);
    if (own.activity)
        seats->methods[seat] = INPUT_STICK;
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        Contact *contact = &own.contacts[i];
        if (rect_contains(pause, contact->origin) || !owns_contact(seats, seat, contact))
            *contact = (Contact){0};
        if (contact->landed)
            note_landing(seats, seat, input);
        own.activity |= contact->landed || has_moved(seats, &own, i);
    }
    own.method = seats->methods[seat];
    own.activity |= own.method == INPUT_MOUSE && !is_same_place(input->mouse, seats->last_mouse);
    own.held[BUTTON_START] = own.pressed[BUTTON_START] = own.repeated[BUTTON_START] = false;
    if (!seats->kind->widgets_upright)
        side_turn_touches(&seats->scene, seat, &own);
    return own;
}

/* Until they act, both are taken to use what began the match, if there is one for each. */
static void guess_methods(Seats *seats, const InputFrame *input)
{
    bool has_stick = seats->two_sticks || seats->in_turns;
    seats->methods[0] = input->method;
    seats->methods[1] = input->method == INPUT_STICK && has_stick ? INPUT_STICK : INPUT_TOUCH;
    seats->last_mouse = input->mouse;
    seats->methods_known = true;
}

static Scene side_scene(const Scene *whole, int seat)
{
    Scene scene = *whole;
    scene.screen = whole->match->sides[seat].rect;
    scene.ui = whole->match->sides[seat].ui;
    return scene;
}

static bool asks_for_pause(const Seats *seats, const Scene *scene, const InputFrame *input,
                           Rect place, const ButtonSkin *skin)
{
    InputFrame taps = {0};
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++) {
        const Contact *contact = &input->contacts[i];
        if (rect_contains(place, contact->origin) && contact->age <= LONGEST_PAUSE_TAP)
            taps.contacts[i] = *contact;
    }
    ui_begin(scene->ui, &taps);
    Widget pause = {"pause",
                    tr("Pause"),
                    place,
                    skin,
                    ART_COMMON_PAUSE,
                    .cue = "",
                    .disabled = !seats->may_pause};
    bool asked = !scene->demo && ui_button(scene->ui, pause);
    ui_end(scene->ui);
    for (int stick = 0; stick < MATCH_SEATS && !scene->demo; stick++)
        asked |= input_of_stick(input, stick).pressed[BUTTON_START];
    return asked;
}

HostRequest seats_control(Seats *seats, void *view, const Scene *scene, const InputFrame *input,
                          const ButtonSkin *usual_skin, GameCommand commands[MATCH_SEATS])
{
    static const char *const prefixes[MATCH_SEATS] = {"p1-", "p2-"};
    const MatchView *kind = seats->kind;
    for (int stick = 0; stick < MATCH_SEATS; stick++)
        seats->sticks_used[stick] |= input_stick_pressed(input, stick);
    seats->two_sticks |= seats->sticks_used[0] && seats->sticks_used[1];
    if (!seats->methods_known)
        guess_methods(seats, input);
    Rect place = kind->pause_place(scene);
    bool pause = asks_for_pause(seats, scene, input, place,
                                kind->pause_skin ? kind->pause_skin : usual_skin);
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        const MatchSide *side = &seats->scene.sides[seat];
        InputFrame own = take_input(seats, seat, input, place);
        Scene own_scene = side_scene(scene, seat);
        ui_begin(side->ui, &own);
        commands[seat] = kind->control(view, &own_scene, seat);
        pause |= seats->against_bot && ui_back(side->ui);
        ui_end(side->ui);
        if (own.activity || side->is_bot)
            seats->idle_ticks[seat] = 0;
        else
            seats->idle_ticks[seat] += seats->scene.standing.awaited[seat];
        Vec2 pivot = rect_centre(scene->screen);
        if (seat == 0 || !seats->against_bot)
            ui_list(scene->ui, side->ui, prefixes[seat],
                    side->turned && !kind->widgets_upright ? &pivot : NULL);
    }
    for (int i = 0; i < INPUT_MAX_CONTACTS; i++)
        seats->last_at[i] = input->contacts[i].at;
    seats->last_mouse = input->mouse;
    seats->turn_ticks++;
    return pause && seats->may_pause ? REQUEST_PAUSE : REQUEST_NONE;
}

void seats_draw(const Seats *seats, const void *view, const Scene *scene, Canvas *canvas)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        Scene own = side_scene(scene, seat);
        side_push(scene->match, seat, canvas);
        seats->kind->draw_side(view, &own, seat, canvas);
        canvas_pop(canvas);
    }
    if (seats->kind->draw_over)
        seats->kind->draw_over(view, scene, canvas);
}

void seats_draw_widgets(const Seats *seats, Canvas *canvas)
{
    for (int seat = 0; seat < MATCH_SEATS; seat++) {
        side_push(&seats->scene, seats->kind->widgets_upright ? 0 : seat, canvas);
        ui_draw(seats->scene.sides[seat].ui, canvas);
        canvas_pop(canvas);
    }
}
