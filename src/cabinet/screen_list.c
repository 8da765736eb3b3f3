/* Screens name each other only by id. This is the one place that knows them all. */
#include "cabinet/cabinet_private.h"

extern const Screen title_screen, demo_screen, scores_screen, tables_screen, venue_screen,
    menu_screen, language_screen, profile_screen, lobby_screen, lobby_help_screen,
    pause_help_screen, play_screen, pause_screen, continue_screen, lost_screen, initials_screen,
    result_screen, keep_screen, tournament_screen, standings_screen, replay_screen, shop_screen,
    pay_screen, tip_screen, pin_screen, service_screen, wizard_screen, first_wizard_screen,
    closed_screen, refusal_screen, bots_screen, bots_help_screen, match_pause_screen,
    match_held_screen, match_result_screen, match_replay_screen;

/* clang-format off */
const Screen *const SCREENS[] = {
    &title_screen, &demo_screen, &scores_screen, &tables_screen, &venue_screen, &menu_screen,
    &language_screen, &profile_screen, &lobby_screen, &lobby_help_screen, &pause_help_screen,
    &play_screen, &pause_screen, &continue_screen, &lost_screen, &initials_screen, &result_screen,
    &keep_screen, &tournament_screen, &standings_screen, &replay_screen, &shop_screen, &pay_screen,
    &tip_screen, &pin_screen, &service_screen, &wizard_screen, &first_wizard_screen, &closed_screen,
    &refusal_screen, &bots_screen, &bots_help_screen, &match_pause_screen, &match_held_screen,
    &match_result_screen, &match_replay_screen, NULL,
};
/* clang-format on */
