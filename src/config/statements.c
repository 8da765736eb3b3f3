#include "config/statements.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "base/files.h"
#include "base/memory.h"
#include "base/strings.h"
#include "config/guess.h"
#include "config/ini.h"
#include "config/secrets.h"
#include "config/types.h"
#include "config/value.h"

typedef struct {
    const ConfigSchema *schema;
    Statements *statements;
    Layer layer;
    int reported_section_line; /* an unknown section is reported once, not for each key */
} Gathering;

static char *duplicate(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(memory_zeroed(size), text, size);
}

/* Inserts it last in its layer. */
static void add(Gathering *gathering, StatementKind kind, int setting, const IniEntry *where,
                const char *text)
{
    Statements *all = gathering->statements;
    all->list = memory_resize(all->list, (size_t)(all->count + 1) * sizeof *all->list);
    int at = all->count++;
    for (; at > 0 && all->list[at - 1].layer > gathering->layer; at--)
        all->list[at] = all->list[at - 1];
    all->list[at] = (Statement){kind,        gathering->layer, setting, duplicate(where->file),
                                where->line, duplicate(text)};
}

/* For a line that would otherwise be quoted as a mistake. */
static bool refuse_secret(Gathering *gathering, const IniEntry *entry, const char *text)
{
    bool secret = secret_is_in(entry->section, text);
    if (secret)
        add(gathering, STATEMENT_MISTAKE, -1, entry, SECRET_REFUSAL);
    return secret;
}

static void gather_entry(void *user, const IniEntry *entry)
{
    Gathering *gathering = user;
    int setting =
        setting_find(gathering->schema, label_format("%s.%s", entry->section, entry->key).text);
    if (setting >= 0) {
        add(gathering, STATEMENT_VALUE, setting, entry, entry->value);
        return;
    }
    if (refuse_secret(gathering, entry, entry->section) ||
        refuse_secret(gathering, entry, entry->key) ||
        refuse_secret(gathering, entry, entry->value))
        return;
    Guess guess = guess_setting(gathering->schema, entry->section, entry->key, entry->value);
    IniEntry where = *entry;
    bool said = false;
    if (guess.section_is_wrong && entry->section_line > 0) {
        said = gathering->reported_section_line == entry->section_line;
        where.line = gathering->reported_section_line = entry->section_line;
    }
    add(gathering, STATEMENT_MISTAKE, guess.setting, &where, said ? "" : guess.advice.text);
}

/* A line such as `mode coin` still shows which setting it was for. */
static void gather_skipped(void *user, const IniEntry *entry)
{
    Gathering *gathering = user;
    if (!entry->key) {
        add(gathering, STATEMENT_LOST_FILE, -1, entry, entry->value);
        return;
    }
    if (refuse_secret(gathering, entry, entry->key))
        return;
    Label name =
        label_format("%s.%.*s", entry->section, (int)strcspn(entry->key, " \t"), entry->key);
    bool unreadable_pricing = !*entry->key && string_equal(entry->section, "credits");
    int setting = setting_find(gathering->schema, unreadable_pricing ? "credits.price" : name.text);
    add(gathering, STATEMENT_MISTAKE, setting, entry, entry->value);
}

static void gather_file(Gathering *gathering, const char *path)
{
    gathering->reported_section_line = 0;
    ini_scan_file(path, gather_entry, gather_skipped, gathering);
}

/* Returns whether there is such a file. Notepad likes to add ".txt", and Windows hides it. */
static bool gather_if_present(Gathering *gathering, const char *root, const char *name)
{
    Path path = path_join(root, name);
    Path misnamed = path;
    value_append(misnamed.text, sizeof misnamed.text, ".", "txt");
    bool present = access(path.text, F_OK) == 0;
    if (present)
        gather_file(gathering, path.text);
    else if (access(misnamed.text, F_OK) == 0)
        add(gathering, STATEMENT_MISTAKE, -1, &(IniEntry){.file = misnamed.text},
            "is not read; take the .txt off its name");
    return present;
}

static void gather_usual_files(Gathering *gathering, const char *root)
{
    gather_if_present(gathering, root, "etc/spudcade/spudcade.ini");
    glob_t found = {0};
    glob(path_join(root, "etc/spudcade/conf.d/*.ini").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        gather_file(gathering, found.gl_pathv[i]);
    globfree(&found);
    if (!gather_if_present(gathering, root, "boot/firmware/spudcade.ini"))
        gather_if_present(gathering, root, "boot/spudcade.ini");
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
        if (!refuse_secret(gathering, &entry, set))
            add(gathering, STATEMENT_MISTAKE, -1, &entry,
                label_format("expected SECTION.KEY=VALUE, not '%.60s'", name.text).text);
        return;
    }
    *dot = '\0';
    entry.section = name.text;
    entry.key = dot + 1;
    entry.value = set + length + 1;
    gather_entry(gathering, &entry);
}

/* Turns the statement into a mistake that lists the presets there are. */
static void reject_preset(Statement *statement, const Setting *setting, const char *folder)
{
    char names[ERROR_TEXT_SIZE] = "none";
    glob_t found = {0};
    glob(path_join(folder, "*.ini").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        *strrchr(found.gl_pathv[i], '.') = '\0';
        value_append(names, sizeof names, i + 1 < found.gl_pathc ? ", " : " or ",
                     strrchr(found.gl_pathv[i], '/') + 1);
    }
    globfree(&found);
    Error cause;
    error_set(&cause, "%s must be %s, not '%.60s'", setting->spec->key, names, statement->text);
    free(statement->text);
    statement->text = duplicate(cause.text);
    statement->kind = STATEMENT_MISTAKE;
}

/* The file of the last good choice of this kind of preset, or "". */
static Path choose_preset(const Gathering *gathering, int index)
{
    const ConfigSchema *schema = gathering->schema;
    Setting setting = setting_at(schema, index);
    Path folder = path_join(schema->preset_folder, setting.spec->words[0]);
    Path chosen = {""};
    for (int i = 0; i < gathering->statements->count; i++) {
        Statement *statement = &gathering->statements->list[i];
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
        else
            reject_preset(statement, &setting, folder.text);
    }
    return chosen;
}

static void gather_presets(Gathering *gathering)
{
    for (int i = 0; i < setting_count(gathering->schema); i++) {
        if (setting_at(gathering->schema, i).spec->type != &TYPE_PRESET)
            continue;
        Path path = choose_preset(gathering, i);
        if (path.text[0])
            gather_file(gathering, path.text);
    }
}

Statements statements_read(const ConfigSchema *schema, const ConfigSources *sources)
{
    Statements statements = {0};
    Gathering gathering = {schema, &statements, .layer = LAYER_FILE};
    if (sources->file_count == 0)
        gather_usual_files(&gathering, sources->root ? sources->root : "");
    for (int i = 0; i < sources->file_count; i++)
        gather_file(&gathering, sources->files[i]);
    gathering.layer = LAYER_SET;
    for (int i = 0; i < sources->set_count; i++)
        gather_set(&gathering, sources->sets[i]);
    gathering.layer = LAYER_PRESET;
    gather_presets(&gathering);
    return statements;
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
