/* The time zone, and the system image's Wi-Fi. */
#include <string.h>

#include "art/cabinet.h"
#include "cabinet/service/menu/page.h"
#include "cabinet/time/dates.h"
#include "config/wifi.h"
#include "config/zones.h"
#include "lang/tr.h"

typedef struct {
    int index;
    char seen[SETTINGS_TITLE_SIZE]; /* The setting, when `index` last followed it. */
} ZoneChoice;

static Label region_of(int index)
{
    return label_format("%.*s", (int)strcspn(zones_name(index), "/"), zones_name(index));
}

static Label region_on_screen(int index)
{
    static const char *const regions[] = {
        TR_IN("a region of time zones", "Africa"),     TR_IN("a region of time zones", "America"),
        TR_IN("a region of time zones", "Antarctica"), TR_IN("a region of time zones", "Arctic"),
        TR_IN("a region of time zones", "Asia"),       TR_IN("a region of time zones", "Atlantic"),
        TR_IN("a region of time zones", "Australia"),  TR_IN("a region of time zones", "Europe"),
        TR_IN("a region of time zones", "Indian"),     TR_IN("a region of time zones", "Pacific")};
    for (int i = 0; i < COUNT_OF(regions); i++) {
        if (string_equal(region_of(index).text, tr_english(regions[i])))
            return label_format("%s", tr(regions[i]));
    }
    return region_of(index);
}

static Label city_of(int index)
{
    Label city = label_format("%s", strrchr(zones_name(index), '/') + 1);
    for (char *at = city.text; (at = strchr(at, '_'));)
        *at = ' ';
    return city;
}

/* The next zone that way, in the same region or else in another. */
static int step_zone(int from, int step, bool same_region)
{
    int index = from;
    do
        index = int_wrap(index + step, zones_count());
    while (index != from &&
           string_equal(region_of(index).text, region_of(from).text) != same_region);
    return index;
}

static void browse_zones(ZoneChoice *choice, const Stage *stage, Form *form)
{
    int step = form_stepper(form, "region", tr("Region"), region_on_screen(choice->index).text);
    choice->index = step_zone(choice->index, step, false);
    step = form_stepper(form, "city", tr("Nearest city"), city_of(choice->index).text);
    choice->index = step_zone(choice->index, step, true);
    if (form_button(form, "use", tr("Keep that city's time"), tr_in("a short button", "Use")))
        form_change(stage, "system.timezone", zones_name(choice->index));
}

static void tick_zone(void *own, const Stage *stage, Form *form)
{
    ZoneChoice *choice = own;
    const char *zone = stage->settings->system.timezone;
    for (int i = 0; i < zones_count() && !string_equal(zone, choice->seen); i++)
        choice->index = string_equal(zones_name(i), zone) ? i : choice->index;
    string_copy(choice->seen, sizeof choice->seen, zone);

    CalendarDate now = calendar_date(calendar_local(stage->machine->clock));
    form_setting(form, "system.timezone", NULL);
    form_figure(form, tr("The time is now"), tr_time(now.hour * 60 + now.minute).text);
    if (zones_count() > 0)
        browse_zones(choice, stage, form);
    if (stage->machine->faults[MACHINE_FAULT_ZONE][0])
        form_message(form, ART_COMMON_WARNING, stage->machine->faults[MACHINE_FAULT_ZONE]);
}

const Page zone_page = {"zone", TR_IN("a page of the service menu", "Time zone"), ART_COMMON_CLOCK,
                        sizeof(ZoneChoice), .tick = tick_zone};

/* It is no setting, since settings are stored, audited and backed up. */
typedef struct {
    WifiNetwork network;
    bool edited; /* Until then it follows the machine. */
} WifiDraft;

typedef bool WifiSetter(WifiNetwork *network, const char *text, Error *error);

static void edit(WifiDraft *draft, Form *form, FormText row, WifiSetter *set)
{
    const char *typed = form_text(form, row);
    Error error;
    if (typed && set(&draft->network, typed, &error))
        draft->edited = true;
    else if (typed)
        form_refuse_text(form, error.text);
}

static void ask_for(const Stage *stage, const WifiNetwork *network)
{
    MachineRequest *request = &stage->service->request;
    Audit *audit = &stage->service->records->audit;
    request->action = MACHINE_DO_SET_WIFI;
    string_copy(request->wifi.name, sizeof request->wifi.name, network->name);
    string_copy(request->wifi.password, sizeof request->wifi.password, network->password);
    string_copy(request->wifi.country, sizeof request->wifi.country, network->country);
    if (network->name[0])
        audit_note(audit, AUDIT_SETTING, TR_MESSAGE("Wi-Fi: join %.32s"), network->name);
    else
        audit_note(audit, AUDIT_SETTING, TR_MESSAGE("Wi-Fi: off"));
}

static void show_radio(const MachineImage *image, Form *form)
{
    Message words;
    string_format(
        words.text, sizeof words.text,
        image->radio == RADIO_JOINED
            ? tr("Connected to %s.")
            : tr("Not connected to %s. If this lasts a minute, check the name, the password "
                 "and the signal."),
        image->wifi.name);
    if (image->radio == RADIO_ABSENT)
        form_note(form, ART_COMMON_WARNING, tr("No Wi-Fi adapter has been found."));
    else if (!image->wifi.name[0])
        form_note(form, 0, tr("Wi-Fi is off."));
    else
        form_note(form, image->radio == RADIO_JOINED ? ART_COMMON_CHECK : ART_COMMON_CLOCK,
                  words.text);
}

static void tick_wifi(void *own, const Stage *stage, Form *form)
{
    WifiDraft *draft = own;
    WifiNetwork *network = &draft->network;
    const MachineImage *image = &stage->machine->image;
    if (!draft->edited) {
        string_copy(network->name, sizeof network->name, image->wifi.name);
        string_copy(network->password, sizeof network->password, image->wifi.password);
        string_copy(network->country, sizeof network->country, image->wifi.country);
    }
    page_show_refusal(form);
    show_radio(image, form);
    edit(draft, form,
         (FormText){"name", tr("Network"), tr("The network's name. Capitals matter."),
                    network->name, false},
         wifi_set_name);
    edit(draft, form,
         (FormText){"password", tr("Password"), tr("Its password, or nothing for an open network."),
                    network->password, .secret = true},
         wifi_set_password);
    edit(draft, form,
         (FormText){"country", tr("Country"), tr("Two letters, such as US, GB or DE."),
                    network->country, false},
         wifi_set_country);
    if (draft->edited && network->name[0] &&
        form_button(form, "join", tr("Use this network"), tr_in("a short button", "Join")))
        ask_for(stage, network);
    if (image->wifi.name[0] &&
        form_risky(form, "off", tr("Turn Wi-Fi off"), tr_in("a short button", "Forget"),
                   tr("Turn Wi-Fi off, and forget the password?"))) {
        memset(network->name, 0, sizeof network->name);
        ask_for(stage, network);
        draft->edited = false;
    }
}

static const Page wifi_page = {"wifi", TR_IN("a page of the service menu", "Wi-Fi"),
                               ART_SERVICE_WIFI, sizeof(WifiDraft), .tick = tick_wifi};

void wifi_page_link(Form *form)
{
    if (form->stage->machine->image.version[0])
        page_link(form, &wifi_page, tr("Wireless network"));
}
