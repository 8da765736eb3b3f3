/* `spudcade boot-lines`: puts the presets' lines into a Raspberry Pi's boot files. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/strings.h"
#include "cli/settings.h"
#include "config/boot_files.h"

enum { LARGEST_PRESET = 64 * 1024 };

/* What the presets want in each kind of file. */
typedef struct {
    char *settings, *options;
} Wanted;

/* A file's text with its own lines changed, and then with the presets' lines too. */
typedef struct {
    char *changed, *merged;
} Rewrite;

static bool read_preset(const Config *config, const char *kind, const char *name,
                        const char *file_name, FILE *out, Error *error)
{
    if (!*name)
        return true;
    Path path =
        path_join(config_schema(config)->preset_folder, label_format("%s/%s.ini", kind, name).text);
    size_t size;
    char *preset = file_read(path.text, LARGEST_PRESET, &size, error);
    if (!preset)
        return false;
    boot_lines_wanted(preset, file_name, out);
    free(preset);
    return true;
}

static bool gather_wanted(const Config *config, const char *file_name, char **lines, Error *error)
{
    const Settings *settings = config_settings(config);
    size_t size;
    FILE *out = open_memstream(lines, &size);
    REQUIRE(out);
    bool well = read_preset(config, "boards", settings->cabinet.board, file_name, out, error) &&
                read_preset(config, "controls", settings->cabinet.controls, file_name, out, error);
    fclose(out);
    return well;
}

static bool plan_rewrite(const BootConfig *boot, const BootFile *file, const Wanted *wanted,
                         Rewrite *rewrite, Error *error)
{
    size_t size;
    FILE *out = open_memstream(&rewrite->changed, &size);
    REQUIRE(out);
    boot_change_lines(boot, file, out);
    fclose(out);
    out = open_memstream(&rewrite->merged, &size);
    REQUIRE(out);
    bool well = true;
    if (file == boot->files)
        boot_merge_config(boot, rewrite->changed, out);
    else if (file->is_cmdline)
        well = boot_merge_cmdline(rewrite->changed, wanted->options, file->path.text, out, error);
    else /* an included file is left alone, even untidy, unless a line in it has to change */
        fputs(string_equal(rewrite->changed, file->text) ? file->original : rewrite->changed, out);
    fclose(out);
    return well;
}

static void print_lines(char mark, const char *start, const char *end)
{
    for (; start < end; start += strcspn(start, "\n") + 1)
        printf("%c %.*s\n", mark, (int)strcspn(start, "\r\n"), start);
}

static bool starts_line(const char *text, size_t at)
{
    return at == 0 || text[at - 1] == '\n';
}

/* Prints the lines between those that the two texts begin and end with alike. */
static void show_difference(const char *before, const char *after)
{
    size_t start = 0;
    for (size_t at = 0; before[at] && before[at] == after[at]; at++)
        start = before[at] == '\n' ? at + 1 : start;
    size_t before_end = strlen(before);
    size_t after_end = strlen(after);
    for (size_t a = before_end, b = after_end;
         a > start && b > start && before[--a] == after[--b];) {
        if (starts_line(before, a) && starts_line(after, b)) {
            before_end = a;
            after_end = b;
        }
    }
    print_lines('-', before + start, before + before_end);
    print_lines('+', after + start, after + after_end);
}

static void show_change(const BootConfig *boot, const BootFile *file, const Rewrite *rewrite)
{
    printf("%s\n", file->path.text);
    if (!string_equal(file->original, file->text))
        puts("  (rewritten without its byte-order mark or lone carriage returns)");
    for (int i = 0; i < boot->line_count; i++) {
        const BootLine *line = &boot->lines[i];
        if (line->file == file && line->why_changed)
            printf("- %s\n+ %s\n  (%s)\n", line->text.text, line->changed.text, line->why_changed);
    }
    show_difference(rewrite->changed, rewrite->merged);
}

/* Each change gets a backup of its own, so that the first is always the original. */
static bool write_change(const BootFile *file, const char *text, Error *error)
{
    Path backup;
    int number = 0;
    do
        string_format(backup.text, sizeof backup.text, "%s.backup-%d", file->path.text, ++number);
    while (access(backup.text, F_OK) == 0);
    if (!file_write(backup.text, file->original, strlen(file->original), error) ||
        !file_write(file->path.text, text, strlen(text), error))
        return false;
    printf("The old file is kept as %s\n", backup.text);
    return true;
}

static ExitStatus rewrite_files(BootConfig *boot, const Wanted *wanted, Rewrite *rewrites,
                                bool dry_run)
{
    Error error;
    bool planned = boot_plan_config(boot, wanted->settings, &error);
    for (int i = 0; planned && i < boot->file_count; i++)
        planned = plan_rewrite(boot, &boot->files[i], wanted, &rewrites[i], &error);
    if (!planned)
        return cli_fail("%s", error.text);
    bool changed = false;
    for (int i = 0; i < boot->file_count; i++) {
        const BootFile *file = &boot->files[i];
        if (string_equal(file->original, rewrites[i].merged))
            continue;
        changed = true;
        show_change(boot, file, &rewrites[i]);
        if (!dry_run && !write_change(file, rewrites[i].merged, &error))
            return cli_fail("%s%s", error.text, geteuid() == 0 ? "" : "; run this with sudo");
    }
    if (!changed)
        puts("The boot files have these lines already.");
    else
        puts(dry_run ? "Nothing was written." : "Reboot for this to take effect.");
    return EXIT_OK;
}

static ExitStatus apply(const Wanted *wanted, const char *folder, bool dry_run)
{
    Error error;
    BootConfig *boot = boot_config_read(folder, &error);
    if (!boot)
        return cli_fail("%s", error.text);
    Rewrite rewrites[BOOT_MAX_FILES] = {0};
    ExitStatus status = rewrite_files(boot, wanted, rewrites, dry_run);
    for (int i = 0; i < boot->file_count; i++) {
        free(rewrites[i].changed);
        free(rewrites[i].merged);
    }
    boot_config_free(boot);
    return status;
}

/* Since Debian 12, /boot/config.txt is only a note that the file has moved. */
static const char *usual_folder(void)
{
    if (access("/boot/firmware/config.txt", F_OK) == 0)
        return "/boot/firmware";
    return access("/boot/config.txt", F_OK) == 0 ? "/boot" : NULL;
}

static ExitStatus apply_presets(const Config *config, Wanted *wanted, const Arguments *arguments)
{
    const Problems *problems = config_problems(config);
    problems_print(problems);
    if (problems->count > 0) /* A misspelt preset would otherwise lose its lines. */
        return cli_fail("correct the settings first; the boot files are unchanged");
    Error error;
    if (!gather_wanted(config, "config.txt", &wanted->settings, &error) ||
        !gather_wanted(config, "cmdline.txt", &wanted->options, &error))
        return cli_fail("%s", error.text);
    const char *options = wanted->options;
    if (!*wanted->settings && !*options)
        return cli_fail("no preset in use has boot lines; set [cabinet] board first");
    const char *folder = cli_flag(arguments, "boot-dir");
    if (!folder && !(folder = usual_folder()))
        return cli_fail("there is no config.txt in /boot/firmware or /boot. On a PC, add this to "
                        "GRUB_CMDLINE_LINUX in /etc/default/grub and run update-grub: %.*s",
                        (int)strcspn(options, "\n"), options);
    return apply(wanted, folder, cli_flag(arguments, "dry-run"));
}

static ExitStatus boot_lines(const Arguments *arguments)
{
    Wanted wanted = {0};
    Config *config = cli_settings_load(arguments);
    ExitStatus status = apply_presets(config, &wanted, arguments);
    config_free(config);
    free(wanted.settings);
    free(wanted.options);
    return status;
}

const Command boot_lines_command = {
    .name = "boot-lines",
    .summary = "Put the presets' lines into a Raspberry Pi's config.txt and cmdline.txt",
    .flags = {{"dry-run", NULL, "Only show the change"},
              {"boot-dir", "DIR", "Where config.txt is (/boot/firmware, or else /boot)"}},
    .run = boot_lines,
};
