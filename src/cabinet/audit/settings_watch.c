#include "cabinet/audit/settings_watch.h"

#include <string.h>

#include "cabinet/time/calendar.h"
#include "lang/mark.h"
#include "xrp/sha256.h"

enum { STEPPING_US = 5 * US_PER_SECOND, SHOWN_SIZE = 72 };

static const char MARK_KEY[] = "key";
static const char HIDDEN[] = TR_MESSAGE("(hidden)");

typedef struct {
    SettingsWatch *watch;
    Audit *audit;
    const Config *config;
    Purse purse;
    int64_t now_us;
    bool is_first; /* there is nothing to compare with */
    bool has_new_key;
} Comparison;

/* Settings' marks are the ones with a dot in their names. */
void settings_watch_load(SettingsWatch *watch, const StoreRow *row)
{
    if (audit_is_mark(row, MARK_KEY))
        watch->key_digest = row->fact.number;
    else if (row->table == STORE_MARKS && strchr(row->fact.name, '.') &&
             watch->count < SETTINGS_MAX)
        watch->seen[watch->count++].mark = row->fact;
}

static void save(Audit *audit, const FactRow *mark)
{
    audit_put_mark(audit, mark->name, mark->number, mark->text);
}

void settings_watch_save_all(const SettingsWatch *watch, Audit *audit)
{
    audit_put_mark(audit, MARK_KEY, watch->key_digest, "");
    for (int i = 0; i < watch->count; i++)
        save(audit, &watch->seen[i].mark);
}

static int64_t digest_of(const char *key, const char *value)
{
    char keyed[STORE_ID_SIZE + SETTING_VALUE_SIZE];
    string_format(keyed, sizeof keyed, "%s%s", key, value);
    Sha256 sum = sha256_of(keyed, strlen(keyed));
    int64_t digest = 0;
    for (size_t i = 1; i < sizeof digest; i++)
        digest = digest << 8 | sum.bytes[i];
    return digest;
}

static FactRow mark_of(const Comparison *comparison, const Setting *setting)
{
    const char *key = store_key(comparison->audit->store);
    char value[SETTING_VALUE_SIZE];
    setting_format(config_schema(comparison->config), setting, config_settings(comparison->config),
                   value, sizeof value);
    bool secret = setting_holds_secret(setting, value);
    FactRow mark = {.number = secret && !key[0] ? 0 : digest_of(secret ? key : "", value)};
    string_copy(mark.name, sizeof mark.name, setting->name);
    string_copy(mark.text, sizeof mark.text, secret ? HIDDEN : value);
    return mark;
}

static Label shown(const char *value)
{
    char start[SHOWN_SIZE];
    bool whole = string_copy(start, sizeof start, value);
    return label_format("%s%s", value[0] ? start : TR_MESSAGE("(empty)"), whole ? "" : "…");
}

/* Staff can flood the plain kind with changes of volume, so what bears on takings is apart. */
static AuditKind kind_of(const char *name)
{
    static const char *const guarded[] = {"credits.", "game.",    "schedule.", "books.",
                                          "service.", "buttons.", "xrp.",      "outputs.",
                                          "hours.",   "system.",  "cabinet."};
    for (int i = 0; i < COUNT_OF(guarded); i++) {
        if (string_starts_with(name, guarded[i]))
            return AUDIT_GUARDED_SETTING;
    }
    return AUDIT_SETTING;
}

/* A step back to where it began is an entry of its own, or the first would say nothing. */
static bool continues_stepping(const Comparison *comparison, const FactRow *now)
{
    const SettingsWatch *watch = comparison->watch;
    return string_equal(watch->stepping.first.name, now->name) &&
           watch->stepping.first.number != now->number &&
           comparison->now_us - watch->stepping.at_us < STEPPING_US &&
           comparison->purse.credits == watch->stepping.purse.credits &&
           comparison->purse.remainder == watch->stepping.purse.remainder;
}

static AuditRow describe(const FactRow *before, const FactRow *now, const char *origin)
{
    AuditRow row = {0};
    const char *slash = strrchr(origin, '/');

    /* Translators: a setting, its old and new values, and where the change was made. */
    string_format(row.detail, sizeof row.detail, TR_MESSAGE("%s: %s -> %s (%s)"), now->name,
                  shown(before->text).text, shown(now->text).text, slash ? slash + 1 : origin);
    return row;
}

static void note(const Comparison *comparison, const FactRow *before, const FactRow *now,
                 const char *origin)
{
    SettingsWatch *watch = comparison->watch;
    bool by_menu = string_equal(origin, CONFIG_MENU_ORIGIN);
    if (!by_menu || !continues_stepping(comparison, now) ||
        !audit_amend(comparison->audit, watch->stepping.serial,
                     describe(&watch->stepping.first, now, origin).detail)) {
        int64_t serial = audit_note(comparison->audit, kind_of(now->name), "%s",
                                    describe(before, now, origin).detail);
        watch->stepping.serial = by_menu ? serial : 0;
        watch->stepping.first = *before;
    }
    watch->stepping.at_us = comparison->now_us;
    watch->stepping.purse = comparison->purse;
}

static SeenSetting *find(SettingsWatch *watch, const char *name)
{
    for (int i = 0; i < watch->count; i++) {
        if (string_equal(watch->seen[i].mark.name, name))
            return &watch->seen[i];
    }
    return NULL;
}

/* A key that a schedule leaves alone counts as not there, and one that comes with a new release is
 * no change. */
static void compare(const Comparison *comparison, int index)
{
    SettingsWatch *watch = comparison->watch;
    const ConfigSchema *schema = config_schema(comparison->config);
    Setting setting = setting_at(schema, index);
    Path origin;
    config_origin(comparison->config, setting.name, origin.text, sizeof origin.text);
    bool is_default = string_equal(origin.text, "default");
    if (is_default && setting_schedule(schema, index) >= 0)
        return;
    FactRow now = mark_of(comparison, &setting);
    SeenSetting *seen = find(watch, setting.name);
    bool is_news = seen || !(is_default || comparison->is_first);
    if (!seen) {
        seen = &watch->seen[watch->count++];
        *seen = (SeenSetting){.mark.number = -1};
        string_copy(seen->mark.name, sizeof seen->mark.name, setting.name);
        string_copy(seen->mark.text, sizeof seen->mark.text, setting.spec->fallback);
    }
    seen->exists = true;
    if (seen->mark.number == now.number)
        return;
    bool reads_the_same = string_equal(seen->mark.text, now.text);
    if (is_news && !(reads_the_same && (comparison->has_new_key || seen->mark.number < 0)))
        note(comparison, &seen->mark, &now, origin.text);
    seen->mark = now;
    save(comparison->audit, &now);
}

static void drop_what_has_gone(SettingsWatch *watch, Audit *audit)
{
    int kept = 0;
    for (int i = 0; i < watch->count; i++) {
        const FactRow *mark = &watch->seen[i].mark;
        if (watch->seen[i].exists) {
            watch->seen[kept++] = (SeenSetting){.mark = *mark};
            continue;
        }
        audit_note(audit, kind_of(mark->name), TR_MESSAGE("%s: %s -> (removed)"), mark->name,
                   shown(mark->text).text);
        store_drop(audit->store, &(StoreRow){STORE_MARKS, .fact = *mark});
    }
    watch->count = kept;
}

void settings_watch_compare(SettingsWatch *watch, Audit *audit, const Config *config, Purse purse,
                            int64_t now_us)
{
    if (config_is_on_trial(config))
        return;
    int64_t key_digest = digest_of(store_key(audit->store), "");
    Comparison comparison = {watch,
                             audit,
                             config,
                             purse,
                             now_us,
                             .is_first = watch->count == 0,
                             .has_new_key = key_digest != watch->key_digest};
    if (comparison.has_new_key)
        audit_put_mark(audit, MARK_KEY, watch->key_digest = key_digest, "");
    for (int i = 0; i < setting_count(config_schema(config)); i++)
        compare(&comparison, i);
    drop_what_has_gone(watch, audit);
}
