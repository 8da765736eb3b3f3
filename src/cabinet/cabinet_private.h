/* The inside of a Cabinet, shared by cabinet.c, screen_list.c and scripting.c. */
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/screens/attract/attract.h"
#include "cabinet/service/service.h"
#include "cabinet/stage/director.h"
#include "cabinet/stage/idle.h"
#include "cabinet/stage/speech.h"

/* Ends with NULL. */
extern const Screen *const SCREENS[];

struct Cabinet {
    Records *records;
    Lineup lineup;
    Visit *visit;
    LobbyNotes lobby;
    World world;
    Director director;
    Stage stage;
    Speech speech;
    AttractLoop attract;
    Service service;
    Checkout checkout;
    Toast toast;
    IdleWatch idle;
    Ui *idle_ui;

    MachineReport machine;
    bool shows_pointer; /* A cabinet has no desktop to draw one for a mouse. */
    Vec2 pointer;
    bool scripted;
    int64_t ticks;
    int64_t open_until_us; /* The last moment that was within opening hours. */
    int32_t loud_ticks;    /* A silent attract loop still chimes for a coin. */
};

/* Whether it is one of the attract loop's that are about attract_game(). */
static inline bool shows_one_game(const Screen *screen)
{
    return screen->id == SCREEN_DEMO || screen->id == SCREEN_STANDINGS ||
           screen->id == SCREEN_SCORES;
}
