#include "config/presets.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "config/ini.h"
#include "config/table.h"
#include "config/value.h"

static void note_free_play(void *user, const IniEntry *entry)
{
    if (string_equal(entry->section, "credits") && string_equal(entry->key, "mode"))
        *(bool *)user = strcasecmp(entry->value, "free") == 0;
}

/* Whether this is the name of a free venue, give or take a slip of the finger. */
static bool means_a_free_venue(const ConfigSchema *schema, const char *name)
{
    bool free_play = false;
    glob_t found = {0};
    glob(path_pattern(schema->preset_folder, "venues/*.ini").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Problems ignored = {0};
        if (value_distance(label_format("%s.ini", name).text,
                           strrchr(found.gl_pathv[i], '/') + 1) <= 1)
            ini_read_file(found.gl_pathv[i], note_free_play, &free_play, &ignored);
    }
    globfree(&found);
    return free_play;
}

int presets_spoilt_by(const ConfigSchema *schema, int meant, const char *value)
{
    bool harmless =
        meant == setting_find(schema, "cabinet.venue") && means_a_free_venue(schema, value);
    return harmless ? -1 : meant;
}

/* Turns the statement into a mistake that lists the presets there are. */
static void reject_preset(Statement *statement, const Setting *setting, const char *folder)
{
    char names[ERROR_TEXT_SIZE] = "none";
    glob_t found = {0};
    glob(path_pattern(folder, "*.ini").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        *strrchr(found.gl_pathv[i], '.') = '\0';
        value_append(names, sizeof names, i + 1 < found.gl_pathc ? ", " : " or ",
                     strrchr(found.gl_pathv[i], '/') + 1);
    }
    globfree(&found);
    Error cause;
    error_set(&cause, "%s must be %s, not '%.60s'", setting->spec->key, names, statement->text);
    free(statement->text);
    statement->text = strdup(cause.text);
    REQUIRE(statement->text);
    statement->kind = STATEMENT_MISTAKE;
}

Path presets_choose(const ConfigSchema *schema, Statements *statements, int index)
{
    Setting setting = setting_at(schema, index);
    Path folder = path_join(schema->preset_folder, setting.spec->words[0]);
    Path chosen = {""};
    for (int i = 0; i < statements->count; i++) {
        Statement *statement = &statements->list[i];
        Settings scratch = {0};
        Error error;
        char name[SETTINGS_WORD_SIZE];
        if (statement->setting != index || statement->kind != STATEMENT_VALUE ||
            !setting_parse(schema, &setting, "", statement->text, &scratch, &error))
            continue;
        setting_format(schema, &setting, &scratch, name, sizeof name);
        Path path = path_join(folder.text, label_format("%s.ini", name).text);
        if (string_equal(name, "none"))
            chosen = (Path){""};
        else if (access(path.text, F_OK) == 0)
            chosen = path;
        else {
            statement->setting = presets_spoilt_by(schema, index, name);
            reject_preset(statement, &setting, folder.text);
        }
    }
    return chosen;
}

bool presets_venue_is_unclear(const ConfigSchema *schema, const Statements *statements)
{
    int index = setting_find(schema, "cabinet.venue");
    Setting setting = setting_at(schema, index);
    const Statement *first = NULL; /* in the latest file that names one */
    bool unclear = false;
    for (int i = 0; i < statements->count; i++) {
        const Statement *statement = &statements->list[i];
        Settings scratch;
        Error error;
        if (statement->setting != index)
            continue;
        if (!first || statement->line == 0 || !string_equal(first->file, statement->file)) {
            first = statement;
            unclear = false;
        }
        unclear |= statement->kind != STATEMENT_VALUE ||
                   strcasecmp(first->text, statement->text) != 0 ||
                   !setting_parse(schema, &setting, "", statement->text, &scratch, &error);
    }
    return unclear;
}
