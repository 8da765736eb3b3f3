/* The author plays the draft, with the game's own rules and view. */
#include "games/mash_match/lobby/editor.h"
#include "games/mash_match/rules/setup.h"

static Scene play_scene(const MashTrial *trial, const LobbyScene *scene)
{
    /* `draw` gets a constant lobby and writes through neither of the two cast pointers. */
    return (Scene){.state = &trial->state,
                   .levels = scene->levels,
                   .progress = scene->progress,
                   .setup = &trial->setup,
                   .screen = scene->screen,
                   .seconds = scene->seconds,
                   .blend = scene->blend,
                   .ui = scene->ui,
                   .sound = scene->sound,
                   .jolt = (Jolt *)&trial->jolt,
                   .volume = scene->volume,
                   .lessons = (uint32_t *)&trial->lessons,
                   .random = scene->random};
}

void mash_editor_try(MashLobby *lobby, const LobbyScene *scene)
{
    MashTrial *trial = &lobby->editor.trial;
    /* An author needs no lessons, and the lobby is not told whether shaking is allowed. */
    *trial =
        (MashTrial){.setup = {.seed = random_next(scene->random), .level = 1, .one_level = true},
                    .jolt.reduced = true,
                    .lessons = UINT32_MAX};
    mash_setup_put_level(&trial->setup, &lobby->editor.draft.level);
    bool sound = MASH_RULES.start(&trial->state, &trial->setup, scene->levels);
    REQUIRE(sound);
    Scene play = play_scene(trial, scene);
    MASH_VIEW.open(&trial->view, &play);
    trial->view.is_trial = true;
    mash_page_open(lobby, scene, MASH_PAGE_TRIAL);
}

static LobbyChoice update_trial(MashLobby *lobby, const LobbyScene *scene, GameSetup *setup)
{
    (void)setup;
    MashTrial *trial = &lobby->editor.trial;
    Scene play = play_scene(trial, scene);
    GameEvents events = {0};
    scene->workshop->request = WORKSHOP_WORK;
    Control control = MASH_VIEW.control(&trial->view, &play);
    MASH_RULES.step(&trial->state, scene->levels, control.command, &events);
    MASH_VIEW.update(&trial->view, &play, &events);
    lobby->editor.draft.beaten |= trial->state.play.won;
    if (control.request != REQUEST_NONE || ui_back(scene->ui) ||
        trial->state.stage != MASH_STAGE_PLAY) {
        if (trial->state.play.won)
            lobby->editor.rating = (MashRating){0}; /* The note has better news to give. */
        mash_page_open(lobby, scene, MASH_PAGE_EDITOR);
    }
    return LOBBY_STAY;
}

static void draw_trial(const MashLobby *lobby, const LobbyScene *scene, Canvas *canvas)
{
    Scene play = play_scene(&lobby->editor.trial, scene);
    MASH_VIEW.draw(&lobby->editor.trial.view, &play, canvas);
}

const MashPage MASH_TRIAL_PAGE = {"editor.trial", update_trial, draw_trial};
