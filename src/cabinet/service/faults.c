/* Finding out what is wrong with the cabinet. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "art/atlases.h"
#include "base/log.h"
#include "base/strings.h"
#include "cabinet/service/service.h"
#include "lang/mark.h"

void art_check_note(Problems *faults, const char *fault)
{
    for (int i = 0; fault && i < faults->count; i++) {
        if (strstr(faults->lines[i], fault))
            return;
    }
    if (fault && faults->count < PROBLEMS_KEPT)
        problems_add(faults, TR_MESSAGE("Some art cannot be shown, so install Spudcade again"), 0,
                     "%s", fault);
}

void art_check_all(Problems *faults)
{
    static const char *const files[] = {ART_ATLAS_FILES};
    Path folder = path_data_dir();
    for (int i = 0; i < COUNT_OF(files); i++) {
        Path path = path_join(folder.text, files[i]);
        Error error;
        if (access(path.text, R_OK) == 0)
            continue;
        error_at(&error, path.text, 0, "%s", strerror(errno));
        log_warning("%s", error.text);
        art_check_note(faults, error.text);
    }
}

static void add_the_images(Faults *faults, const MachineImage *image, const SystemSettings *system)
{
    faults_add(faults, image->rollback);
    faults_add_quotation(faults, TR("Wi-Fi could not be set up. Check its settings."),
                         image->wifi_fault);
    faults_add_quotation(faults, TR("SSH could not be set up. Check its key."), image->ssh_fault);
    if (!image->version[0] && (system->wifi_name[0] || system->wifi_password ||
                               system->wifi_country[0] || system->ssh_key))
        faults_add(
            faults,
            TR_MESSAGE(
                "Wi-Fi and ssh_key under [system] apply only to Spudcade's system image. "
                "Delete those lines, and use this system's own tools, such as raspi-config."));
}

static void add_idle_inputs(Faults *faults, const Records *records)
{
    const Settings *settings = config_settings(records->config);
    const Pricing *pricing = &settings->credits.pricing;
    if (pricing->mode == CREDITS_COIN && settings->buttons.coin1[0] == '\0')
        faults_add(faults, TR_MESSAGE("Coin slot 1 has no switch, so its coins give nothing. "
                                      "Run the set-up wizard."));
    if (pricing->mode == CREDITS_FREE && records->till.terms.pricing.mode == CREDITS_FREE)
        return;
    for (int slot = 0; slot < SETTINGS_COIN_SLOTS; slot++) {
        if (pricing->coin[slot] != 0 || records->books.current.value[BOOK_PULSES + slot] == 0)
            continue;
        Label fault = label_format(
            /* Translators: keep "coin%d", the input's name. Pricing is a page of the menu. */
            TR_MESSAGE("Pulses on coin%d have given nothing. Set its value under Pricing."),
            slot + 1);
        faults_add(faults, fault.text);
    }
}

static void add_missing_letters(Faults *faults, const MissingLetters *missing)
{
    for (int i = 0; i < missing->count; i++) {
        const char *package = missing->letters[i].package;
        Label code = label_format("U+%04X", missing->letters[i].character);
        /* Translators: a code such as U+AC10, and the name of a Debian package. */
        const char *install = TR_MESSAGE("No font has the letter %.10s, so it shows as a question "
                                         "mark. Install the package %.40s, and restart.");
        /* Translators: a code such as U+E000. */
        const char *retype = TR_MESSAGE("No font has the symbol %.10s, so it shows as a question "
                                        "mark. Take it out of the text.");
        faults_add(faults, label_format(package ? install : retype, code.text, package).text);
    }
}

static void add_the_files(Faults *faults, const Service *service, const Stage *stage)
{
    faults_add_quotation(faults, TR("Some sound cannot be played. Install Spudcade again."),
                         sound_problem(stage->sound));
    for (int i = 0; i < stage->lineup->problems.count; i++)
        faults_add_quotation(faults,
                             TR("A level cannot be played. Correct its file, or remove it."),
                             stage->lineup->problems.lines[i]);
    const char *pictures[MAX_FAULTS];
    for (int i = 0, count = venue_faults(service->venue, pictures, MAX_FAULTS); i < count; i++)
        faults_add(faults, pictures[i]);
    for (int i = 0; i < service->art_faults.count; i++)
        faults_add(faults, service->art_faults.lines[i]);
}

Faults faults_gather(const Service *service, const Stage *stage)
{
    Faults faults = {0};
    for (MachineFault kind = 0; kind < MACHINE_FAULT_KINDS; kind++)
        faults_add(&faults, stage->machine->faults[kind]);
    faults_add_records(&faults, service->records);
    add_idle_inputs(&faults, service->records);
    add_the_images(&faults, &stage->machine->image, &stage->settings->system);
    add_the_files(&faults, service, stage);
    add_missing_letters(&faults, service->missing_letters);
    return faults;
}

Faults faults_shown(const Service *service, const Stage *stage)
{
    Faults faults = faults_gather(service, stage);
    int all = faults.count;
    faults.count = 0;
    for (int i = 0; i < all; i++) {
        if (!service->staff_is_in || !faults.list[i].is_the_owners)
            faults.list[faults.count++] = faults.list[i];
    }
    if (faults.count < all)
        faults_add(&faults,
                   TR_MESSAGE("Something needs the owner's attention. Please let them know."));
    return faults;
}
