#include "store/tables.h"

#include <string.h>

#include "base/strings.h"
#include "store/bounds.h"

enum { MAX_COLUMNS = 11, COLUMN_LIST_SIZE = 200 };

typedef enum { COLUMN_NUMBER, COLUMN_TEXT, COLUMN_BLOB } ColumnKind;

typedef struct {
    const char *name;
    ColumnKind kind;
    size_t offset, size;
    int64_t largest; /* of a number, either way; 0 for no bound */
} Column;

typedef struct {
    const char *name;
    int key_columns;
    Column columns[MAX_COLUMNS + 1]; /* the key first; ended by one with no name */
} Table;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of members
#define COLUMN(row, member, kind, largest) \
    {#member, kind, offsetof(StoreRow, row.member), sizeof(((StoreRow *)NULL)->row.member), largest}
// NOLINTEND(bugprone-macro-parentheses)
#define NUMBER(row, member) COLUMN(row, member, COLUMN_NUMBER, STORE_LARGEST)
#define DROPS(row, member) COLUMN(row, member, COLUMN_NUMBER, STORE_MOST_DROPS)
#define ANY(row, member) COLUMN(row, member, COLUMN_NUMBER, 0)
#define TEXT(row, member) COLUMN(row, member, COLUMN_TEXT, 0)
#define BLOB {"data", COLUMN_BLOB, 0, 0, 0}

static const Table TABLES[STORE_TABLES] = {
    [STORE_FACTS] = {"facts", 1, {TEXT(fact, name), ANY(fact, number), TEXT(fact, text)}},
    [STORE_SETTINGS] = {"settings", 1, {
        TEXT(setting, name), TEXT(setting, value), ANY(setting, beneath)}},
    [STORE_PERIODS] = {"periods", 1, {
        NUMBER(period, number), NUMBER(period, opened), NUMBER(period, closed),
        NUMBER(period, ending), TEXT(period, currency), NUMBER(period, tax),
        NUMBER(period, venue_share), NUMBER(period, in_doubt), NUMBER(period, is_counted),
        NUMBER(period, counted)}},
    [STORE_COUNTERS] = {"counters", 2, {
        NUMBER(counter, period), TEXT(counter, name), DROPS(counter, value)}},
    [STORE_DAYS] = {"days", 2, {
        NUMBER(day, serial), TEXT(day, name), NUMBER(day, value), NUMBER(day, day),
        TEXT(day, currency)}},
    [STORE_SCORES] = {"scores", 1, {
        TEXT(score, id), TEXT(score, cabinet), NUMBER(score, serial), TEXT(score, game),
        TEXT(score, initials), NUMBER(score, score), NUMBER(score, reached), NUMBER(score, utc),
        NUMBER(score, utc_offset), NUMBER(score, rules), ANY(score, levels)}},
    [STORE_REPLAYS] = {"replays", 1, {
        TEXT(replay, score), NUMBER(replay, rules_version), ANY(replay, levels_hash), BLOB}},
    [STORE_PROFILES] = {"profiles", 1, {
        NUMBER(profile, id), TEXT(profile, initials), NUMBER(profile, code),
        NUMBER(profile, last_seen)}},
    [STORE_PROGRESS] = {"progress", 2, {NUMBER(progress, profile), TEXT(progress, game), BLOB}},
    [STORE_LEVELS] = {"levels", 1, {
        NUMBER(level, id), TEXT(level, game), TEXT(level, name), TEXT(level, author),
        NUMBER(level, plays), BLOB}},
    [STORE_PLAY] = {"play", 1, {
        NUMBER(play, slot), TEXT(play, game), NUMBER(play, profile), NUMBER(play, credits),
        NUMBER(play, age_ms), NUMBER(play, paid_at_ms), NUMBER(play, score), NUMBER(play, reached),
        NUMBER(play, visit_score), NUMBER(play, crashes), NUMBER(play, rules)}},
    [STORE_SNAPSHOT] = {"snapshot", 1, {NUMBER(snapshot, slot), BLOB}},
    [STORE_ORDERS] = {"orders", 1, {
        NUMBER(order, tag), NUMBER(order, network), NUMBER(order, feature), NUMBER(order, profile),
        NUMBER(order, drops), TEXT(order, game), TEXT(order, items), TEXT(order, payer),
        NUMBER(order, payer_tag), TEXT(order, tournament)}},
    [STORE_PAYMENTS] = {"payments", 1, {
        TEXT(payment, hash), NUMBER(payment, network), NUMBER(payment, tag), DROPS(payment, drops),
        NUMBER(payment, utc), TEXT(payment, sender), NUMBER(payment, sender_tag),
        NUMBER(payment, verdict), DROPS(payment, unclaimed)}},
    [STORE_WALLETS] = {"wallets", 1, {
        NUMBER(wallet, profile), NUMBER(wallet, network), TEXT(wallet, address),
        NUMBER(wallet, tag)}},
    [STORE_AUTHORS] = {"authors", 1, {ANY(author, level), NUMBER(author, profile)}},
    [STORE_DEBTS] = {"debts", 2, {
        TEXT(debt, name), NUMBER(debt, network), DROPS(debt, drops), TEXT(debt, address),
        NUMBER(debt, tag), DROPS(debt, paid), NUMBER(debt, through)}},
    [STORE_ROUNDS] = {"rounds", 1, {
        NUMBER(round, serial), TEXT(round, game), NUMBER(round, opens), NUMBER(round, closes),
        NUMBER(round, seed), NUMBER(round, paid), NUMBER(round, closed), NUMBER(round, rules)}},
    [STORE_ENTRIES] = {"entries", 1, {
        NUMBER(entry, serial), NUMBER(entry, round), TEXT(entry, initials), NUMBER(entry, score),
        NUMBER(entry, playing), NUMBER(entry, ticket), DROPS(entry, prize), BLOB}},
    [STORE_AUDIT] = {"audit", 1, {
        NUMBER(audit, serial), NUMBER(audit, kind), NUMBER(audit, utc), NUMBER(audit, utc_offset),
        NUMBER(audit, trusted), TEXT(audit, detail)}},
    [STORE_MARKS] = {"marks", 1, {TEXT(fact, name), ANY(fact, number), TEXT(fact, text)}},
    [STORE_FILES] = {"files", 1, {
        NUMBER(file, serial), TEXT(file, path), NUMBER(file, kind), NUMBER(file, is_private), BLOB}},
};
// clang-format on

/* "a, b, c", or "?, ?, ?" if `placeholder` is given. */
static void list_columns(const Table *table, const char *placeholder, char out[COLUMN_LIST_SIZE])
{
    out[0] = '\0';
    for (const Column *column = table->columns; column->name; column++) {
        size_t used = strlen(out);
        string_format(out + used, COLUMN_LIST_SIZE - used, "%s%s", used > 0 ? ", " : "",
                      placeholder ? placeholder : column->name);
    }
}

void table_sql(StoreTable table, TableAction action, char *out, size_t size)
{
    const Table *of = &TABLES[table];
    char names[COLUMN_LIST_SIZE];
    char values[COLUMN_LIST_SIZE];
    list_columns(of, NULL, names);
    list_columns(of, "?", values);
    if (action == ACTION_PUT)
        string_format(out, size, "REPLACE INTO %s (%s) VALUES (%s)", of->name, names, values);
    else if (action == ACTION_DROP)
        string_format(out, size, "DELETE FROM %s WHERE %s = ?", of->name, of->columns[0].name);
    else if (action == ACTION_CLEAR)
        string_format(out, size, "DELETE FROM %s", of->name);
    else
        string_format(out, size, "SELECT %s FROM %s ORDER BY 1", names, of->name);
}

/* How many of a row's first columns say which rows an action is about. */
static int scope_of(const Table *table, TableAction action)
{
    return action == ACTION_PUT ? table->key_columns : action == ACTION_DROP ? 1 : 0;
}

void table_scope_sql(StoreTable table, TableAction action, char *out, size_t size)
{
    const Table *of = &TABLES[table];
    string_format(out, size, "SELECT * FROM %s", of->name);
    for (int i = 0; i < scope_of(of, action); i++) {
        size_t used = strlen(out);
        string_format(out + used, size - used, " %s %s = ?", i == 0 ? "WHERE" : "AND",
                      of->columns[i].name);
    }
}

static const void *field_of(const StoreRow *row, const Column *column)
{
    return (const char *)row + column->offset;
}

void table_bind(sqlite3_stmt *statement, const StoreRow *row)
{
    for (int i = 0; i < sqlite3_bind_parameter_count(statement); i++) {
        const Column *column = &TABLES[row->table].columns[i];
        if (column->kind == COLUMN_NUMBER)
            sqlite3_bind_int64(statement, i + 1, *(const int64_t *)field_of(row, column));
        else if (column->kind == COLUMN_TEXT)
            sqlite3_bind_text(statement, i + 1, field_of(row, column), -1, SQLITE_STATIC);
        else
            sqlite3_bind_blob64(statement, i + 1, row->blob.bytes, row->blob.size, SQLITE_STATIC);
    }
}

bool table_read(sqlite3_stmt *statement, StoreTable table, StoreRow *row)
{
    *row = (StoreRow){.table = table};
    for (int i = 0; TABLES[table].columns[i].name; i++) {
        const Column *column = &TABLES[table].columns[i];
        void *field = (char *)row + column->offset;
        if (column->kind == COLUMN_NUMBER) {
            int64_t number = sqlite3_column_int64(statement, i);
            if (!column->largest ||
                stored_within(number, -column->largest, column->largest) == number)
                *(int64_t *)field = number;
            else if (i < TABLES[table].key_columns)
                return false;
        } else if (column->kind == COLUMN_TEXT) {
            const char *text = (const char *)sqlite3_column_text(statement, i);
            string_copy(field, column->size, text ? text : "");
        } else {
            row->blob.bytes = sqlite3_column_blob(statement, i);
            row->blob.size = (size_t)sqlite3_column_bytes(statement, i);
        }
    }
    return true;
}

bool table_overrides(TableAction action, const StoreRow *row, const StoreRow *earlier)
{
    if (row->table != earlier->table)
        return false;
    const Table *table = &TABLES[row->table];
    for (int i = 0; i < scope_of(table, action); i++) {
        const Column *column = &table->columns[i];
        const void *a = field_of(row, column);
        const void *b = field_of(earlier, column);
        if (column->kind == COLUMN_TEXT ? !string_equal(a, b) : memcmp(a, b, column->size) != 0)
            return false;
    }
    return true;
}
