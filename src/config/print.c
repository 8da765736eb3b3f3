#include "config/print.h"

#include <string.h>

#include "base/files.h"
#include "base/strings.h"
#include "config/encoding.h"
#include "config/types.h"

/* The quote mark that keeps the reader from taking part of the value for a comment or quotes. */
static const char *quote_for(const char *value)
{
    static const char *const risky[] = {"#", ";", "\"", "'", "“", "”", "‘", "„"};
    bool needed = strstr(value, " #") || strstr(value, " ;") || strchr(value, '\t') ||
                  *value == ' ' || (*value && value[strlen(value) - 1] == ' ');
    for (int i = 0; i < COUNT_OF(risky); i++)
        needed |= string_starts_with(value, risky[i]);
    return !needed ? "" : strchr(value, '"') ? "'" : "\"";
}

static void print_assignment(const char *key, const char *value, FILE *out)
{
    const char *quote = quote_for(value);
    fprintf(out, "%s =%s%s%s%s", key, *value ? " " : "", quote, value, quote);
}

static void print_settings(const Config *config, SettingFilter *chosen, bool origins, FILE *out)
{
    Label section = {""};
    const ConfigSchema *schema = config_schema(config);
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        if (setting_schedule(schema, i) >= 0 && !config_has_schedule(config, setting.schedule))
            continue;
        if (chosen && !chosen(&setting))
            continue;
        char value[SETTING_VALUE_SIZE];
        setting_format(schema, &setting, config_settings(config), value, sizeof value);
        if (!string_equal(section.text, setting.section))
            fprintf(out, "%s[%s]\n", section.text[0] ? "\n" : "", setting.section);
        section = label_format("%s", setting.section);
        if (setting_holds_secret(&setting, value))
            fprintf(out, "; %s is set, and not shown", setting.spec->key);
        else
            print_assignment(setting.spec->key, value, out);
        if (origins) {
            Path origin;
            config_origin(config, setting.name, origin.text, sizeof origin.text);
            encoding_make_printable(origin.text);
            fprintf(out, "  ; %s", origin.text);
        }
        fputc('\n', out);
    }
}

void config_print(const Config *config, bool origins, FILE *out)
{
    print_settings(config, NULL, origins, out);
}

void config_print_chosen(const Config *config, SettingFilter *chosen, FILE *out)
{
    print_settings(config, chosen, false, out);
}

/* What the setting takes, or "" where that would repeat a long line from the one before. */
static Label allowed_unless_repeated(const ConfigSchema *schema, int index)
{
    enum { LONG_LINE = 60 };
    Setting setting = setting_at(schema, index);
    Label allowed = {""};
    setting_describe(schema, &setting, allowed.text, sizeof allowed.text);
    if (strlen(allowed.text) > LONG_LINE && !setting_begins_section(schema, index) &&
        setting.spec->type == setting_at(schema, index - 1).spec->type)
        allowed.text[0] = '\0';
    return allowed;
}

static void print_sample_heading(const Setting *setting, FILE *out)
{
    if (string_equal(setting->spec->section, "schedule")) {
        fputs("\n# Up to 12 sections like this, each with its own name. Where they overlap, the\n"
              "# later one wins, key by key.\n[schedule.happy-hour]\n",
              out);
        return;
    }
    if (string_equal(setting->spec->section, "game"))
        fputs("\n# Each game can have a section like this. `spudcade check-config` lists them.",
              out);
    fprintf(out, "\n[%s]\n", setting->section);
}

static const char *placeholder(const SettingSpec *spec)
{
    return string_equal(spec->section, "game")       ? ".<id>"
           : string_equal(spec->section, "schedule") ? ".<name>"
                                                     : "";
}

/* It shows only the first game, so that adding another does not change it. */
void config_print_sample(const ConfigSchema *schema, FILE *out)
{
    fputs("# Spudcade's settings, each with its default. To change one, remove the ; before it.\n"
          "# Check the file with `spudcade check-config FILE`, and apply it with\n"
          "# `systemctl reload spudcade` or by switching the cabinet off and on.\n",
          out);
    for (int i = 0; i < setting_count(schema); i++) {
        Setting setting = setting_at(schema, i);
        Label allowed = allowed_unless_repeated(schema, i);
        bool explained = *setting.spec->help;
        if (setting.game > 0 || setting.schedule > 0)
            continue;
        if (setting_begins_section(schema, i))
            print_sample_heading(&setting, out);
        else if (explained)
            fputc('\n', out);
        if (explained)
            fprintf(out, "# %s\n", setting.spec->help);
        if (explained && allowed.text[0] && setting.spec->type != &TYPE_TEXT)
            fprintf(out, "# Takes %s.\n", allowed.text);
        fputc(';', out);
        print_assignment(setting.spec->key, setting.spec->fallback, out);
        fputc('\n', out);
    }
}

/* A key with no help of its own shares the row of the key before it. */
static int end_of_row(const ConfigSchema *schema, int first)
{
    int end = first + 1;
    while (end < setting_count(schema) && !setting_begins_section(schema, end) &&
           !*setting_at(schema, end).spec->help)
        end++;
    return end;
}

static void print_keys_and_defaults(const ConfigSchema *schema, int first, int end, FILE *out)
{
    const char *fallback = setting_at(schema, first).spec->fallback;
    bool alike = true;
    for (int i = first; i < end; i++) {
        const SettingSpec *spec = setting_at(schema, i).spec;
        fprintf(out, "%s `%s`", i == first ? "|" : ",", spec->key);
        alike &= string_equal(spec->fallback, fallback);
    }
    fputs(" |", out);
    for (int i = first; i < (alike ? first + 1 : end); i++) {
        fallback = setting_at(schema, i).spec->fallback;
        if (*fallback)
            fprintf(out, "%s `%s`", i == first ? "" : ",", fallback);
    }
}

/* Text, and yes or no, go without saying, as does what a schedule takes in place of another key. */
static bool takes_the_obvious(const SettingSpec *spec)
{
    return spec->type == &TYPE_TEXT || string_equal(spec->fallback, "yes") ||
           string_equal(spec->fallback, "no") || string_equal(spec->fallback, "usual");
}

void config_print_reference(const ConfigSchema *schema, FILE *out)
{
    for (int i = 0; i < setting_count(schema); i = end_of_row(schema, i)) {
        Setting setting = setting_at(schema, i);
        const SettingSpec *spec = setting.spec;
        if (setting.game > 0 || setting.schedule > 0)
            continue;
        if (setting_begins_section(schema, i))
            fprintf(out, "%s### `[%s%s]`\n\n| Key | Default | Meaning |\n|---|---|---|\n",
                    i > 0 ? "\n" : "", spec->section, placeholder(spec));
        print_keys_and_defaults(schema, i, end_of_row(schema, i), out);
        fprintf(out, " | %s", spec->help);
        Label allowed = allowed_unless_repeated(schema, i);
        if (allowed.text[0] && !takes_the_obvious(spec))
            fprintf(out, " Takes %s.", allowed.text);
        fputs(" |\n", out);
    }
}
