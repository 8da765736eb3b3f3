#include "store/writer.h"

#include "base/log.h"
#include "store/archive.h"
#include "store/crash_mark.h"

/* A dying card would otherwise fill itself with files that were set aside. */
enum { MOST_REPLACEMENTS = 3 };

static JobResult failure(Writer *writer)
{
    database_close(&writer->database);
    bool newer = writer->database.status == DATABASE_NEWER;
    return (JobResult){newer ? JOB_REFUSED : JOB_FAILED, .error = writer->database.error};
}

static bool connect_database(Writer *writer)
{
    Error error;
    if (folder_lock(&writer->folder, &error) != FOLDER_LOCKED)
        return database_fail(&writer->database, DATABASE_UNAVAILABLE, error.text);
    /* Totals that were counted from nothing must not overwrite the real ones. */
    if (writer->blind && folder_has_data(&writer->folder))
        return database_fail(&writer->database, DATABASE_UNAVAILABLE,
                             "the stored data could not be read; mend that and restart");
    writer->blind = false;
    return folder_open(&writer->folder, &writer->database, &writer->replaced);
}

JobResult writer_start(Writer *writer, StoreRowHandler load, void *user)
{
    bool connected = connect_database(writer);
    writer->replaced = false;
    if (connected) {
        writer->blind = !database_read_all(&writer->database, load, user);
        if (writer->blind)
            return failure(writer);
        return (JobResult){.outcome = JOB_WRITTEN};
    }
    JobResult result = failure(writer);
    Database preview;
    writer->blind =
        !folder_preview(&writer->folder, &preview) || !database_read_all(&preview, load, user);
    database_close(&preview);
    return result;
}

static void recover(Writer *writer, const Error *cause)
{
    log_error("%s is damaged: %s", writer->folder.database.text, cause->text);
    database_close(&writer->database);
    if (folder_recover(&writer->folder, &writer->database))
        writer->replaced = true;
}

/* Reading the whole file is also how damage is found before the next start. */
static void back_up(Writer *writer)
{
    const Folder *folder = &writer->folder;
    Database copy;
    bool good = database_open_copy(&copy, folder->database.text, folder->schema) &&
                folder_add_backup(folder, &copy);
    database_close(&copy);
    if (copy.status == DATABASE_DAMAGED)
        recover(writer, &copy.error);
    else if (!good)
        log_warning("no automatic backup was made: %s", copy.error.text);
}

static JobResult store_job(Writer *writer, const Job *job)
{
    Database *database = &writer->database;
    if (writer->replacements > MOST_REPLACEMENTS) {
        database_fail(database, DATABASE_UNAVAILABLE, "it keeps getting damaged; replace the card");
        return failure(writer);
    }
    if (database->handle && database_has_moved(database)) {
        database_close(database);
        writer->replaced = true;
    }
    if (!database->handle && !connect_database(writer))
        return failure(writer);
    bool written = !writer->replaced && database_write(database, &job->batch);
    if (written && job->back_up)
        back_up(writer);
    else if (!written && database->status == DATABASE_DAMAGED)
        recover(writer, &database->error);
    if (writer->replaced) {
        writer->replaced = false;
        writer->replacements++;
        return (JobResult){.outcome = JOB_REPLACED};
    }
    if (!written)
        return failure(writer);
    return (JobResult){.outcome = JOB_WRITTEN};
}

JobResult writer_run(Writer *writer, const Job *job)
{
    JobResult result = store_job(writer, job);
    if (result.outcome == JOB_WRITTEN && writer->has_crash_marks) {
        writer->has_crash_marks = false;
        crash_mark_clear();
    }
    if (job->copy_to.text[0])
        result.copied =
            archive_back_up(writer->folder.path.text, job->copy_to.text, &result.copy_error);
    return result;
}

void writer_stop(Writer *writer)
{
    database_close(&writer->database);
    folder_unlock(&writer->folder);
}
