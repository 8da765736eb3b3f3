/* What goes onto a stick. It is composed in memory, and an errand writes it. */
#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cabinet/reports/audit_report.h"
#include "cabinet/reports/books_report.h"
#include "cabinet/service/usb/usb.h"
#include "config/print.h"
#include "config/setup.h"
#include "lang/mark.h"
#include "version.h"

enum { SHORT_ID = 6, NAME_LENGTH = 24, MOST_FILES = 8, FOLDER_MODE = 0755 };

/* Unlike any other cabinet's. Only ASCII reads the same under every way of mounting FAT. */
static Label folder_name(const Records *records)
{
    char name[NAME_LENGTH + 2] = "";
    size_t length = 0;
    for (const char *at = config_settings(records->config)->cabinet.name;
         *at && length < NAME_LENGTH; at++) {
        if (isascii(*at) && isalnum((unsigned char)*at))
            name[length++] = *at;
        else if (length > 0 && name[length - 1] != '-' && *at != '\'')
            name[length++] = '-';
    }
    if (length > 0 && name[length - 1] == '-')
        name[length - 1] = '\0';
    return label_format("%s-%.*s", name[0] ? name : "cabinet", SHORT_ID,
                        records->upkeep.cabinet_id);
}

typedef struct {
    Path state_folder, file;
    Belongings belongings;
    VenuePlaces places;
} Backup;

static bool write_backup(void *own, Error *outcome)
{
    Backup *backup = own;
    belongings_find_pictures(&backup->belongings, &backup->places);
    if (!archive_back_up(backup->state_folder.text, backup->file.text, &backup->belongings,
                         outcome))
        return false;
    error_set(outcome, TR_MESSAGE("Saved as %s."), strrchr(backup->file.text, '/') + 1);
    return true;
}

void usb_back_up(Service *service, const Stage *stage)
{
    static const ErrandKind kind = {.work = write_backup};
    Records *records = service->records;
    Backup *backup = memory_zeroed(sizeof *backup);
    char time[CALENDAR_TEXT_SIZE];
    calendar_format(calendar_local(records->clock), time, sizeof time);
    /* FAT allows no colon in a name. */
    for (char *at = time; *at; at++)
        *at = *at == ':' ? '-' : *at == 'T' ? '_' : *at;
    backup->state_folder = path_of(store_folder(records->store));
    backup->file = path_join(stage->machine->stick.folder,
                             label_format("%s_%s.db", folder_name(records).text, time).text);
    belongings_list(&backup->belongings, records->config);
    venue_places_of(&backup->places, records->config, backup->state_folder.text);
    audit_note(&records->audit, AUDIT_USB, TR_MESSAGE("backup"));
    errand_begin(&service->errand, &kind, backup);
}

typedef struct {
    Path folder;
    Label success;
    struct {
        const char *name;
        char *bytes;
        size_t size;
    } files[MOST_FILES];
    int count;
    FILE *open; /* the last of them */
} Parcel;

static Parcel *begin_parcel(const Service *service, const Stage *stage)
{
    Parcel *parcel = memory_zeroed(sizeof *parcel);
    parcel->folder = path_join(stage->machine->stick.folder, folder_name(service->records).text);
    return parcel;
}

static FILE *add_file(Parcel *parcel, const char *name)
{
    int at = parcel->count++;
    REQUIRE(at < MOST_FILES);
    if (parcel->open)
        fclose(parcel->open);
    parcel->files[at].name = name;
    parcel->open = open_memstream(&parcel->files[at].bytes, &parcel->files[at].size);
    REQUIRE(parcel->open != NULL);
    return parcel->open;
}

/* No folder above it is made, since that would be a stick that has gone. */
static bool write_parcel(void *own, Error *outcome)
{
    const Parcel *parcel = own;
    if (mkdir(parcel->folder.text, FOLDER_MODE) != 0 && errno != EEXIST)
        return error_at(outcome, parcel->folder.text, 0, "%s", strerror(errno));
    for (int i = 0; i < parcel->count; i++) {
        if (!file_write(path_join(parcel->folder.text, parcel->files[i].name).text,
                        parcel->files[i].bytes, parcel->files[i].size, outcome))
            return false;
    }
    error_set(outcome, "%s", parcel->success.text);
    return true;
}

static void release_parcel(void *own)
{
    Parcel *parcel = own;
    for (int i = 0; i < parcel->count; i++)
        free(parcel->files[i].bytes);
}

static void send(Service *service, Parcel *parcel)
{
    static const ErrandKind kind = {.work = write_parcel, .release = release_parcel};
    fclose(parcel->open);
    errand_begin(&service->errand, &kind, parcel);
}

static void write_support_report(const Service *service, const Stage *stage, FILE *out)
{
    const Records *records = service->records;
    const MachineReport *machine = stage->machine;
    const Book *lifetime = &records->books.lifetime;
    fprintf(out, "Spudcade %s\nCabinet: %s\nTime: %s%s\n", SPUDCADE_VERSION,
            records->upkeep.cabinet_id,
            calendar_with_offset(machine->clock.utc, machine->clock.utc_offset).text,
            machine->clock.trusted ? "" : ", by a clock that has not been set");
    fprintf(out, "Screen: %.0f by %.0f units\nTouch: %s\nSticks: %d\n", stage->screen.w,
            stage->screen.h,
            machine->no_touch       ? "none"
            : machine->single_touch ? "one finger"
                                    : "yes",
            machine->sticks);
    fprintf(out, "Hours on: %s\n",
            label_number(lifetime->value[BOOK_SECONDS_ON] / SECONDS_PER_HOUR).text);
    fprintf(out, "Unclean stops: %s\n", label_number(lifetime->value[BOOK_UNCLEAN_STOPS]).text);
    Faults faults = faults_gather(service, stage);
    fprintf(out, "\nFaults: %d\n", faults.count);
    for (int i = 0; i < faults.count; i++)
        fprintf(out, "- %s\n", faults.list[i].text);
    fputs("\nSettings, and where each comes from:\n\n", out);
    config_print(records->config, true, out);
}

void usb_export(Service *service, const Stage *stage)
{
    Records *records = service->records;
    Parcel *parcel = begin_parcel(service, stage);
    audit_note(&records->audit, AUDIT_USB, TR_MESSAGE("export of the books"));
    BooksReport books = {config_settings(records->config)->cabinet.name, records->upkeep.cabinet_id,
                         &records->books, records->till.purse};
    books_write(&books, &records->books.current, REPORT_JSON, add_file(parcel, BOOKS_EXPORT_NAME));
    books_write(&books, &records->books.current, REPORT_CSV, add_file(parcel, "books.csv"));
    statements_write(&books, add_file(parcel, "statements.csv"));
    days_write(&records->books, REPORT_CSV, add_file(parcel, "days.csv"));
    audit_write(&records->audit, REPORT_CSV, add_file(parcel, "audit.csv"));
    write_support_report(service, stage, add_file(parcel, "support.txt"));
    parcel->success =
        label_format(TR_MESSAGE("Exported to the folder %s."), folder_name(records).text);
    send(service, parcel);
}

void usb_save_setup(Service *service, const Stage *stage)
{
    Records *records = service->records;
    Parcel *parcel = begin_parcel(service, stage);
    audit_note(&records->audit, AUDIT_USB, TR_MESSAGE("copy of the set-up"));
    setup_print(records->config, add_file(parcel, "setup.ini"));
    parcel->success =
        label_format(TR_MESSAGE("The set-up is in the folder %s."), folder_name(records).text);
    send(service, parcel);
}
