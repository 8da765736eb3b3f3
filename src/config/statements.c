#include "config/statements.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "config/guess.h"
#include "config/ini.h"
#include "config/places.h"
#include "config/presets.h"
#include "config/secrets.h"
#include "config/ssh_key.h"
#include "config/types.h"
#include "config/value.h"
#include "config/wifi.h"

typedef struct {
    ConfigSchema *schema;
    Statements *statements;
    Layer layer;
    int reported_section_line; /* an unknown section is reported once, not for each key */
    bool in_private_key;
} Gathering;

/* Inserts it last in its layer. */
static void add(Gathering *gathering, StatementKind kind, int setting, const IniEntry *where,
                const char *text)
{
    Statements *all = gathering->statements;
    all->list = memory_resize(all->list, (size_t)(all->count + 1) * sizeof *all->list);
    int at = all->count++;
    for (; at > 0 && all->list[at - 1].layer > gathering->layer; at--)
        all->list[at] = all->list[at - 1];
    all->list[at] = (Statement){kind,        gathering->layer, setting,       strdup(where->file),
                                where->line, strdup(text),     where->unended};
    REQUIRE(all->list[at].file && all->list[at].text);
}

/* Spoils a setting, for a mistake that is reported elsewhere. */
static void doubt(const Gathering *gathering, Layer layer, int setting)
{
    Gathering at_layer = *gathering;
    at_layer.layer = layer;
    add(&at_layer, STATEMENT_MISTAKE, setting, &(IniEntry){.file = ""}, "");
}

static int find(const Gathering *gathering, const char *name)
{
    return setting_find(gathering->schema, name);
}

/* For a line that would otherwise be quoted as a mistake. */
static bool refuse_secret(Gathering *gathering, const IniEntry *entry, const char *text)
{
    bool secret = secret_is_in(entry->section, text);
    if (secret)
        add(gathering, STATEMENT_MISTAKE, -1, entry, SECRET_REFUSAL);
    return secret;
}

/* Its first line is refused, and the rest are passed over, since they would be quoted as keys. */
static bool skip_private_key(Gathering *gathering, const IniEntry *entry, const char *value)
{
    bool begins = ssh_key_is_private(entry->key) || ssh_key_is_private(value);
    if (begins)
        add(gathering, STATEMENT_MISTAKE, -1, entry, SSH_KEY_IS_PRIVATE);
    bool is_setting = find(gathering, label_format("%s.%s", entry->section, entry->key).text) >= 0;
    gathering->in_private_key =
        begins || (gathering->in_private_key && !is_setting &&
                   ssh_key_may_go_on(label_format("%.60s=%s", entry->key, value).text));
    return gathering->in_private_key;
}

/* Says it once for the whole section, and spoils that setting. */
static void refuse_section(Gathering *gathering, const IniEntry *entry, int spoilt,
                           const char *cause)
{
    IniEntry where = *entry;
    bool said = false;
    if (entry->section_line > 0) {
        said = gathering->reported_section_line == entry->section_line;
        where.line = gathering->reported_section_line = entry->section_line;
    }
    add(gathering, STATEMENT_MISTAKE, spoilt, &where, said ? "" : cause);
}

/* Gives a schedule a place in the schema when it is first met. Returns why not, or "". */
static Label admit_schedule(ConfigSchema *schema, const char *section)
{
    size_t length = strcspn(section, ". :_-");
    const char *name = section + length + (section[length] != '\0');
    if (value_distance(label_format("%.*s", (int)length, section).text, "schedule") > 2 ||
        setting_find(schema, label_format("%s.days", section).text) >= 0)
        return (Label){""};
    if (!*name || !string_starts_with(section, "schedule."))
        return label_format("a schedule's section is written [schedule.%.40s]",
                            *name ? name : "NAME");
    if (schema->schedule_count == SETTINGS_MAX_SCHEDULES)
        return label_format("there can be at most %d schedules",
                            SETTINGS_MAX_SCHEDULES - SETTINGS_MENU_SCHEDULES);
    if (!string_copy(schema->schedules[schema->schedule_count], SETTINGS_WORD_SIZE, name))
        return label_format("a schedule's name can have at most %d letters; give it a title",
                            SETTINGS_WORD_SIZE - 1);
    schema->schedule_count++;
    return (Label){""};
}

/* Any mistake in a schedule's section spoils that schedule. */
static int within_schedule(const Gathering *gathering, const IniEntry *entry, int meant)
{
    int days = find(gathering, label_format("%s.days", entry->section).text);
    int schedule = setting_schedule(gathering->schema, days);
    return schedule >= 0 && setting_schedule(gathering->schema, meant) != schedule ? days : meant;
}

static void gather_entry(void *user, const IniEntry *entry)
{
    Gathering *gathering = user;
    if (skip_private_key(gathering, entry, entry->value))
        return;
    if (wifi_password_is_unclear(entry)) {
        add(gathering, STATEMENT_MISTAKE, -1, entry,
            "wifi_password seems to run into a comment; put it in quotes, with nothing after it");
        return;
    }
    Label refusal = admit_schedule(gathering->schema, entry->section);
    if (refusal.text[0]) {
        refuse_section(gathering, entry, find(gathering, "schedule.menu-1.mode"), refusal.text);
        return;
    }
    int setting = find(gathering, label_format("%s.%s", entry->section, entry->key).text);
    if (setting >= 0) {
        add(gathering, STATEMENT_VALUE, setting, entry, entry->value);
        int namesake = guess_pricing_namesake(gathering->schema, setting, entry->value);
        if (namesake >= 0)
            doubt(gathering, gathering->layer, namesake);
        return;
    }
    if (refuse_secret(gathering, entry, entry->section) ||
        refuse_secret(gathering, entry, entry->key) ||
        refuse_secret(gathering, entry, entry->value))
        return;
    Guess guess = guess_setting(gathering->schema, entry->section, entry->key, entry->value);
    secret_blot_digits(guess.advice.text);
    /* It may be a password on a line of its own. */
    if (guess.setting < 0 && string_equal(entry->section, "system"))
        error_set(&guess.advice, "unknown key in [system], which has timezone, wifi_name, "
                                 "wifi_country, ssh_key and wifi_password");
    int spoilt = within_schedule(gathering, entry,
                                 presets_spoilt_by(gathering->schema, guess.setting, entry->value));
    if (guess.section_is_wrong)
        refuse_section(gathering, entry, spoilt, guess.advice.text);
    else
        add(gathering, STATEMENT_MISTAKE, spoilt, entry, guess.advice.text);
}

/* Any of the pricing may have been in a file that cannot be read. */
static void gather_lost_file(Gathering *gathering, const IniEntry *entry)
{
    gathering->statements->lost_a_file = true;
    add(gathering, STATEMENT_MISTAKE, find(gathering, "credits.mode"), entry, entry->value);
    doubt(gathering, gathering->layer, find(gathering, "credits.price"));
}

/* A line such as `mode coin` still shows which setting it was for. */
static void gather_skipped(void *user, const IniEntry *entry)
{
    Gathering *gathering = user;
    if (!entry->key) {
        gather_lost_file(gathering, entry);
        return;
    }
    if (skip_private_key(gathering, entry, "") || refuse_secret(gathering, entry, entry->key))
        return;
    admit_schedule(gathering->schema, entry->section);
    size_t length = strcspn(entry->key, " \t");
    Label key = label_format("%.*s", (int)length, entry->key);
    const char *value = entry->key + length + strspn(entry->key + length, " \t-");
    int meant = find(gathering, label_format("%s.%s", entry->section, key.text).text);
    if (meant < 0 && length > 0)
        meant = guess_setting(gathering->schema, entry->section, key.text, value).setting;
    meant = within_schedule(gathering, entry, presets_spoilt_by(gathering->schema, meant, value));
    add(gathering, STATEMENT_MISTAKE, meant, entry, entry->value);
}

static void gather_file(Gathering *gathering, const char *path)
{
    gathering->reported_section_line = 0;
    gathering->in_private_key = false;
    ini_scan_file(path, gather_entry, gather_skipped, gathering);
}

static void gather_presets(Gathering *gathering);

/* Whether a cabinet with only this file would be anything but free. */
static bool would_charge(ConfigSchema schema, const char *path)
{
    Statements all = {0};
    Gathering gathering = {&schema, &all, .layer = LAYER_FILE};
    gather_file(&gathering, path);
    gather_presets(&gathering);
    bool money = false;
    bool free_play = false;
    for (int i = 0; i < all.count; i++) {
        if (all.list[i].setting < 0)
            continue;
        Setting setting = setting_at(&schema, all.list[i].setting);
        money |= setting_is_about_money(&setting);
        if (string_equal(setting.name, "credits.mode"))
            free_play = strcasecmp(all.list[i].text, "free") == 0;
    }
    statements_free(&all);
    return money && !free_play;
}

/* A misnamed file is not obeyed, but if it speaks of money, play is not free by default. */
static void gather_place(void *user, const char *path, const char *advice)
{
    Gathering *gathering = user;
    if (!advice) {
        gather_file(gathering, path);
        return;
    }
    Gathering lowest = {gathering->schema, gathering->statements, .layer = LAYER_DEFAULT};
    int spoilt = would_charge(*gathering->schema, path) ? find(gathering, "credits.mode") : -1;
    add(&lowest, STATEMENT_MISTAKE, spoilt, &(IniEntry){.file = path}, advice);
}

static void gather_set(Gathering *gathering, const char *set)
{
    IniEntry entry = {.file = "--set", .section = "xrp"};
    size_t length = strcspn(set, "=");
    Label name = label_format("%.*s", (int)length, set);
    for (char *at = name.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    char *dot = strrchr(name.text, '.');
    if (!dot || !set[length]) {
        secret_blot_digits(name.text);
        int meant = strcasestr(set, "credit") ? find(gathering, "credits.mode") : -1;
        if (!refuse_secret(gathering, &entry, set))
            add(gathering, STATEMENT_MISTAKE, meant, &entry,
                label_format("expected SECTION.KEY=VALUE, not '%.60s'", name.text).text);
        return;
    }
    *dot = '\0';
    entry.section = name.text;
    entry.key = dot + 1;
    entry.value = set + length + 1;
    gather_entry(gathering, &entry);
}

static void gather_presets(Gathering *gathering)
{
    gathering->layer = LAYER_PRESET;
    for (int i = 0; i < setting_count(gathering->schema); i++) {
        if (setting_spec(gathering->schema, i)->type != &TYPE_PRESET)
            continue;
        Path path = presets_choose(gathering->schema, gathering->statements, i);
        if (path.text[0])
            gather_file(gathering, path.text);
    }
    if (presets_venue_is_unclear(gathering->schema, gathering->statements))
        doubt(gathering, LAYER_PRESET, find(gathering, "credits.mode"));
}

Statements statements_read(ConfigSchema *schema, const ConfigSources *sources)
{
    schema->schedule_count = SETTINGS_MENU_SCHEDULES;
    for (int i = 0; i < SETTINGS_MENU_SCHEDULES; i++)
        string_format(schema->schedules[i], SETTINGS_WORD_SIZE, "menu-%d", i + 1);
    Statements statements = {0};
    Gathering gathering = {schema, &statements, .layer = LAYER_FILE};
    if (sources->file_count == 0)
        places_visit(sources->root ? sources->root : "", gather_place, &gathering);
    for (int i = 0; i < sources->file_count; i++)
        gather_file(&gathering, sources->files[i]);
    gathering.layer = LAYER_SET;
    for (int i = 0; i < sources->set_count; i++)
        gather_set(&gathering, sources->sets[i]);
    gather_presets(&gathering);
    return statements;
}

bool statements_mention(const Statements *statements, int setting)
{
    for (int i = 0; i < statements->count; i++) {
        if (statements->list[i].setting == setting)
            return true;
    }
    return false;
}

void statements_free(Statements *statements)
{
    for (int i = 0; i < statements->count; i++) {
        free(statements->list[i].file);
        free(statements->list[i].text);
    }
    free(statements->list);
    *statements = (Statements){0};
}
