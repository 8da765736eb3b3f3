/* One step of the set-up wizard. The first steps cannot trust where a touch lands or what a button
 * means, so they go by the machine's raw reports. */
#pragma once

#include "cabinet/service/service.h"
#include "ui/role.h"

typedef struct {
    Rect words, body, button;
} WizardLayout;

/* What a step tells the operator, at each tick. */
typedef struct {
    Label heading;
    char advice[MESSAGE_SIZE];
} WizardWords;

typedef struct {
    size_t size; /* Of `own`, which starts zeroed. */
    /* Returns true when the step is over. */
    bool (*tick)(void *own, const Stage *stage, const WizardLayout *layout, WizardWords *words);
    /* Optional. */
    void (*draw)(const void *own, const Stage *stage, const WizardLayout *layout, Canvas *canvas);
    bool tests_buttons; /* Buttons do not steer. */
} WizardStep;

extern const WizardStep language_step, upright_step, targets_step, switches_step, chord_step;

/* Whether the switch is bound to a coin slot at present. */
static inline bool wizard_is_coin(const RawSwitch *edge)
{
    return edge->roles & ROLES_COINS;
}

void wizard_say(WizardWords *words, const char *heading, const char *advice);

/* The step's one button, `next`. */
bool wizard_button(const Stage *stage, const WizardLayout *layout, const char *label);

/* Whole seconds left of `seconds`, for a step that goes on by itself; counts `*ticks` up. */
int wizard_count_down(int32_t *ticks, int seconds);
