/* Looking after the cabinet: faults, scores, profiles, practice and power. */
#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "game/stage_words.h"
#include "lang/tr.h"
#include "version.h"

/* For a game whose waves or rounds have no last one. */
enum { PRACTICE_STAGES = 40 };

static void tick_faults(void *own, const Stage *stage, Form *form)
{
    (void)own;
    Faults faults = faults_shown(stage->service, stage);
    for (int i = 0; i < faults.count; i++)
        form_note(form, ART_COMMON_WARNING, fault_on_screen(&faults.list[i]).text);
    if (faults.count == 0)
        form_note(form, ART_COMMON_CHECK, tr("All is well."));
    if (!stage->service->staff_is_in)
        image_offer_remedies(form);
    form_figure(form, tr("Version"), SPUDCADE_VERSION);
}

const Page faults_page = {"faults", TR_IN("a page of the service menu", "Faults"),
                          ART_COMMON_WARNING, .tick = tick_faults};

static const GameDefinition *choose_game(int *game, const Stage *stage, Form *form)
{
    int step = form_stepper(form, "game", tr_in("which of the five", "Game"),
                            stage->lineup->games[*game].core->name);
    *game = int_wrap(*game + step, stage->lineup->count);
    return stage->lineup->games[*game].definition;
}

/* As form_risky, with `what` going into the trail. */
static bool offer_to_destroy(Form *form, const char *id, const char *label, const char *action,
                             const char *question, const char *what)
{
    bool agreed = form_risky(form, id, label, action, question);
    if (agreed)
        audit_note(&form->stage->service->records->audit, AUDIT_DELETION, "%s", what);
    return agreed;
}

static bool offer_deletion(Form *form, const char *kind, int64_t serial, const char *initials,
                           int64_t score)
{
    const char *name = initials[0] ? initials : SCORE_NO_NAME;
    Label entry = label_format("%s  %s", name, tr_number(score).text);
    Label what = label_format(TR_MESSAGE("the score %.15s  %s"), name, label_number(score).text);
    return offer_to_destroy(form, label_format("%s.%lld", kind, (long long)serial).text, entry.text,
                            tr_in("a short button", "Delete"),
                            label_format(tr("Delete %s for good?"), entry.text).text, what.text);
}

/* The one that is being played has no score to judge yet. */
static void list_entries(Records *records, const Round *round, const char *heading, Form *form)
{
    EntryId doomed = 0;
    if (round->count > 0)
        form_note(form, ART_COMMON_TROPHY, heading);
    for (int i = 0; i < round->count; i++) {
        const EntryRow *row = &round->entries[i].row;
        if (!row->playing &&
            offer_deletion(form, "delete.entry", row->serial, row->initials, row->score))
            doomed = row->serial;
    }
    if (doomed != 0)
        records_withdraw_entry(records, doomed);
}

static void list_scores(Scores *scores, const GameScores *kept, Form *form)
{
    ScoreId doomed = 0;
    for (int i = 0; i < kept->count; i++) {
        const ScoreRow *row = &kept->rows[i];
        if (offer_deletion(form, "delete", row->serial, row->initials, row->score))
            doomed = row->serial;
    }
    if (doomed != 0)
        scores_delete(scores, doomed);
}

static void tick_scores(void *own, const Stage *stage, Form *form)
{
    int *game = own;
    const char *name = choose_game(game, stage, form)->core->name;
    Scores *scores = &stage->service->records->scores;
    int newest = scores_rules(scores, *game), count = 0;
    for (int rules = 1; rules <= newest; rules++)
        count += scores_kept(scores, *game, rules)->count;
    if (count == 0)
        form_note(form, 0, tr("No scores yet."));
    else if (offer_to_destroy(form, "delete.all", tr("All of its scores"),
                              tr_in("a short button", "Delete"),
                              label_format(tr("Delete every score in %s for good?"), name).text,
                              label_format(TR_MESSAGE("every score in %s"), name).text))
        scores_delete_game(scores, *game);
    for (int rules = newest; rules >= 1; rules--) {
        const GameScores *kept = scores_kept(scores, *game, rules);
        if (rules < newest && kept->count > 0)
            form_note(form, ART_COMMON_CLOCK,
                      label_format(tr("Under version %d of the rules"), rules).text);
        list_scores(scores, kept, form);
    }
    const GameRounds *rounds = &stage->service->records->tournaments.of[*game];
    list_entries(stage->service->records, &rounds->open, tr("The open tournament"), form);
    list_entries(stage->service->records, &rounds->last, tr("The last tournament"), form);
}

const Page scores_page = {"scores", TR_IN("a page of the service menu", "Scores"),
                          ART_COMMON_TROPHY, sizeof(int), .tick = tick_scores};

/* In English, for the trail. */
static Label profile_name(const Profile *profile)
{
    if (profile->row.id == PROFILE_HOUSE)
        /* Translators: the profile that all guests share. */
        return label_format(TR_MESSAGE("The house"));
    return label_format(TR_MESSAGE("%.15s (no. %lld)"), profile->row.initials,
                        (long long)profile->row.id);
}

static void tick_profiles(void *own, const Stage *stage, Form *form)
{
    int *chosen = own;
    Profiles *profiles = &stage->service->records->profiles;
    *chosen = int_min(*chosen, profiles->count - 1);
    int step = form_stepper(form, "profile",
                            label_format(tr("Profile %d of %d"), *chosen + 1, profiles->count).text,
                            tr_message(profile_name(&profiles->list[*chosen]).text).text);
    *chosen = int_wrap(*chosen + step, profiles->count);
    ProfileId id = profiles->list[*chosen].row.id;
    Label name = profile_name(&profiles->list[*chosen]);
    Message shown = tr_message(name.text);
    bool reset = offer_to_destroy(
        form, "reset", tr("Its levels, stars and unlocks"), tr_in("a short button", "Reset"),
        label_format(tr("%s: start again from nothing?"), shown.text).text,
        label_format(TR_MESSAGE("the progress of %s"), name.text).text);
    bool delete =
        id != PROFILE_HOUSE &&
        offer_to_destroy(form, "delete", tr("The whole profile"), tr_in("a short button", "Delete"),
                         label_format(tr("Delete %s for good?"), shown.text).text,
                         label_format(TR_MESSAGE("the profile %s"), name.text).text);
    /* A waiting game would otherwise write its copy of the progress back. */
    if ((reset || delete) && id == profiles->current)
        visit_end(stage->visit);
    if (reset)
        profiles_reset(profiles, id);
    if (delete)
        profiles_delete(profiles, id);
}

const Page profiles_page = {"profiles", TR_IN("a page of the service menu", "Profiles"),
                            ART_COMMON_PERSON, sizeof(int), .tick = tick_profiles};

typedef struct {
    int game, stage_index;
} Practice;

static void tick_practice(void *own, const Stage *stage, Form *form)
{
    Practice *practice = own;
    const GameDefinition *definition = choose_game(&practice->game, stage, form);
    int count = stage->lineup->games[practice->game].levels.count;
    int step = form_stepper(form, "level", stage_name(definition->core),
                            tr_number(practice->stage_index + 1).text);
    practice->stage_index =
        int_wrap(practice->stage_index + step, count > 0 ? count : PRACTICE_STAGES);

    bool waiting = visit_is_mid_play(stage->visit) && !visit_is_practice(stage->visit);
    const char *label = tr("No credits, scores or progress");
    form_note(
        form, ART_COMMON_CLOCK,
        label_format(tr("It lasts one game, and at most %d s. Open this menu during it for more."),
                     stage->settings->service.idle_seconds)
            .text);
    if (waiting ? !form_risky(form, "start", label, tr("Play"),
                              tr("End the game that is waiting? Its score is kept."))
                : !form_button(form, "start", label, tr("Play")))
        return;
    Error error;
    if (lineup_find(stage->lineup, definition->core->id, &error) != NO_GAME &&
        visit_practise(stage->visit, PLAY_PRACTICE, practice->game, practice->stage_index + 1,
                       stage->screen, &error)) {
        audit_note(&stage->service->records->audit, AUDIT_PRACTICE, TR_MESSAGE("%s, level %d"),
                   definition->core->id, practice->stage_index + 1);
        form->leave_for = SCREEN_PLAY;
    } else {
        toast_show(stage->toast, ART_COMMON_CROSS, tr_message(error.text).text);
    }
}

const Page practice_page = {"practice", TR_IN("a page of the service menu", "Practice"),
                            ART_COMMON_PLAY, sizeof(Practice), .tick = tick_practice};

static void ask_machine(const Stage *stage, MachineAction action)
{
    audit_note(&stage->service->records->audit, AUDIT_POWER, "%s",
               action == MACHINE_DO_RESTART ? TR_MESSAGE("restart") : TR_MESSAGE("shut down"));
    stage->service->request.action = action;
}

void power_offer_restart(const Stage *stage, Form *form)
{
    if (form_risky(form, "restart", tr("Restart the machine"), tr_in("a short button", "Restart"),
                   tr("Restart now?")))
        ask_machine(stage, MACHINE_DO_RESTART);
}

static void tick_power(void *own, const Stage *stage, Form *form)
{
    (void)own;
    power_offer_restart(stage, form);
    if (form_risky(
            form, "shut_down", tr("Switch the machine off"), tr_in("a short button", "Shut down"),
            tr("Shut down now? It starts again only when its power is switched off and on.")))
        ask_machine(stage, MACHINE_DO_SHUT_DOWN);
    page_show_refusal(form);
}

const Page power_page = {"power", TR_IN("a page of the service menu", "Power"), ART_SERVICE_POWER,
                         .tick = tick_power};
