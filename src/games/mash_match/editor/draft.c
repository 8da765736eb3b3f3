#include "games/mash_match/editor/draft.h"

#include <string.h>

#include "games/mash_match/view/potato.h"
#include "games/mash_match/view/words.h"
#include "lang/tr.h"

enum {
    FIRST_VARIETIES = 5,
    FIRST_MOVES = 20,
    FIRST_TARGET = 2000,
    FIRST_COLLECTION = 20,
    /* With three, chains run on for minutes. */
    FEWEST_VARIETIES = 4,
    FINE_TARGET_STEP = 250,
    COARSE_TARGET_STEP = 1000,
    COARSE_TARGETS_FROM = 5000,
    COLLECTION_STEP = 5,
};

static void rename_draft(MashDraft *draft, int name)
{
    draft->name = int_wrap(name, MASH_STOCK_NAMES);
    memset(draft->level.name, 0, sizeof draft->level.name);
    string_copy(draft->level.name, sizeof draft->level.name, mash_stock_name(draft->name).text);
}

static uint8_t palette_of(int varieties)
{
    return (uint8_t)((1 << varieties) - 1);
}

MashDraft mash_draft_new(uint32_t name)
{
    MashDraft draft = {.level = {.palette = palette_of(FIRST_VARIETIES),
                                 .moves = FIRST_MOVES,
                                 .target = FIRST_TARGET}};
    rename_draft(&draft, (int)(name % MASH_STOCK_NAMES));
    return draft;
}

void mash_draft_fields(MashDraft *draft, Fields *fields)
{
    MashLevel *level = &draft->level;
    fields_enter(fields, "draft", FIELDS_NO_INDEX);
    FIELD(fields, "name", draft->name, 0, MASH_STOCK_NAMES - 1);
    FIELD_FLAG(fields, "beaten", draft->beaten);
    FIELD_FLAG(fields, "saved", draft->saved);
    FIELD(fields, "palette", level->palette, 0, palette_of(MASH_VARIETIES));
    FIELD(fields, "moves", level->moves, 0, MASH_MAX_MOVES);
    FIELD(fields, "target", level->target, 0, MASH_MAX_TARGET);
    FIELD(fields, "objective", level->objective, 0, MASH_OBJECTIVE_COUNT - 1);
    FIELD(fields, "variety", level->variety, 0, MASH_VARIETIES - 1);
    FIELD(fields, "amount", level->amount, 0, MASH_MAX_AMOUNT);
    FIELD_ARRAY(fields, "plots", level->plots, 0, MASH_PLOT_COUNT - 1);
    fields_leave(fields);
}

bool mash_draft_is_unfinished(const MashDraft *draft)
{
    return match3_count(draft->level.palette) >= FEWEST_VARIETIES && !draft->saved;
}

MashDraft mash_draft_resume(const MashDraft *kept)
{
    MashDraft draft = *kept;
    rename_draft(&draft, draft.name);
    draft.beaten &= mash_level_check(&draft.level).fault == MASH_LEVEL_SOUND;
    return draft;
}

bool mash_draft_paint(MashDraft *draft, int cell, MashPlot plot)
{
    if (draft->level.plots[cell] == plot)
        return false;
    draft->level.plots[cell] = (uint8_t)plot;
    draft->beaten = draft->saved = false;
    return true;
}

/* The dial runs: score, collecting each variety in play, treasure, weeds. */
static void turn_objective(MashLevel *level, int step)
{
    int varieties = match3_count(level->palette);
    int variety = level->variety + step;
    if (level->objective == MASH_COLLECT && variety >= 0 && variety < varieties) {
        level->variety = (uint8_t)variety;
        return;
    }
    level->objective = (uint8_t)int_wrap(level->objective + step, MASH_OBJECTIVE_COUNT);
    level->variety = (uint8_t)(level->objective == MASH_COLLECT && step < 0 ? varieties - 1 : 0);
    level->amount = level->objective == MASH_COLLECT ? FIRST_COLLECTION
                                                     : level->objective == MASH_BRING_TREASURE;
}

static int stepped(int value, int by, int low, int high)
{
    return value + by < low || value + by > high ? value : value + by;
}

static void turn_amount(MashLevel *level, int step)
{
    if (level->objective == MASH_COLLECT)
        level->amount =
            (uint16_t)stepped(level->amount, step * COLLECTION_STEP, 1, MASH_MAX_AMOUNT);
    else if (level->objective == MASH_BRING_TREASURE)
        level->amount = (uint16_t)stepped(level->amount, step, 1, MATCH3_CELLS);
}

static void turn(MashLevel *level, MashDial dial, int step)
{
    int target = (int)level->target;
    if (dial == MASH_DIAL_VARIETIES) {
        int varieties =
            stepped(match3_count(level->palette), step, FEWEST_VARIETIES, MASH_VARIETIES);
        level->palette = palette_of(varieties);
        level->variety = (uint8_t)int_min(level->variety, varieties - 1);
    } else if (dial == MASH_DIAL_MOVES) {
        level->moves = (uint8_t)stepped(level->moves, step, 1, MASH_MAX_MOVES);
    } else if (dial == MASH_DIAL_OBJECTIVE) {
        turn_objective(level, step);
    } else if (dial == MASH_DIAL_AMOUNT) {
        turn_amount(level, step);
    } else if (dial == MASH_DIAL_TARGET) {
        int size = target + step > COARSE_TARGETS_FROM ? COARSE_TARGET_STEP : FINE_TARGET_STEP;
        level->target = (uint32_t)stepped(target, step * size, 1, MASH_MAX_TARGET);
    }
}

static bool same_rules(const MashLevel *a, const MashLevel *b)
{
    return a->palette == b->palette && a->moves == b->moves && a->target == b->target &&
           a->objective == b->objective && a->variety == b->variety && a->amount == b->amount;
}

bool mash_draft_can_turn(const MashDraft *draft, MashDial dial, int step)
{
    MashLevel turned = draft->level;
    turn(&turned, dial, step);
    return dial == MASH_DIAL_NAME || !same_rules(&turned, &draft->level);
}

bool mash_draft_turn(MashDraft *draft, MashDial dial, int step)
{
    if (dial == MASH_DIAL_NAME)
        rename_draft(draft, draft->name + step);
    if (dial == MASH_DIAL_NAME || !mash_draft_can_turn(draft, dial, step))
        return false;
    turn(&draft->level, dial, step);
    draft->beaten = draft->saved = false;
    return true;
}

Label mash_draft_reading(const MashDraft *draft, MashDial dial)
{
    static const char *const objectives[MASH_OBJECTIVE_COUNT] = {TR("Reach the target"), NULL,
                                                                 TR("Treasure"), TR("Clear weeds")};
    const MashLevel *level = &draft->level;
    switch (dial) {
    case MASH_DIAL_NAME:
        return mash_custom_name(level->name);
    case MASH_DIAL_VARIETIES:
        return tr_number(match3_count(level->palette));
    case MASH_DIAL_MOVES:
        return tr_number(level->moves);
    case MASH_DIAL_OBJECTIVE:
        return level->objective == MASH_COLLECT
                   /* Translators: %s is a potato's name, such as Ruby. */
                   ? label_format(tr("Collect %s"), mash_variety_title(level->variety))
                   : label_format("%s", tr(objectives[level->objective]));
    case MASH_DIAL_AMOUNT:
        return level->amount > 0 ? tr_number(level->amount) : label_format("-");
    default:
        return tr_number(level->target);
    }
}
