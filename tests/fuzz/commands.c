/* The rows of a backup's files, and those that the commands and the link read for themselves.
 * The first line's first letter says what reads the rest, which is as mock_fill takes it. */
#include <string.h>

#include "cabinet/records/censor.h"
#include "cabinet/records/staged_restore.h"
#include "cli/carried_files.h"
#include "cli/settings.h"
#include "config/encoding.h"
#include "fuzz/mock.h"
#include "link/group/publisher.h"
#include "link/xrp/commands.h"
#include "link/xrp/handover.h"
#include "link/xrp/xrp.h"
#include "store/link/claims.h"
#include "store/link/xrp_news.h"

enum { FROM_STICK_ONE_IN = 32, BOOKS_ONE_IN = 32, RECALLED_ONE_IN = 512, PUBLISHED_ONE_IN = 16 };
enum { LEDGER_SEQUENCE = 3 };

extern const Command books_command, scores_command, audit_command;

/* The places that docs/storage.md names. */
#define STATE "^(/var/lib)?/spudcade/"
#define KEPT STATE "((replaced|restored)-settings-[0-9]+/[^/]*|copied-logo\\.png)$"
#define PO "[^/]+\\.[pP][oO](\\.[tT][xX][tT])?"
#define PICTURE "\\.([pP][nN][gG]|[jJ][pP][eE]?[gG])"

static const char NOWHERE[] = "^$";
static const char ON_THE_SYSTEM[] =
    KEPT "|^/(etc/spudcade|boot|boot/firmware)/(spudcade\\.ini|" PO ")$"
         "|^/etc/spudcade/conf\\.d/[^/]+\\.ini$|" STATE "/*[^/]*" PICTURE "$"
         "|^/(etc/spudcade|boot|srv|opt|usr/local/share|usr/share/spudcade)/.*" PICTURE "$";
static const char AS_NAMED[] = KEPT "|^own/+(old\\.ini|new\\.ini|" PO "|[^/]*" PICTURE ")$";
static const char FROM_STICK[] =
    STATE "(restored-from-stick/-?[0-9]+\\.(ini|picture)|copied-logo\\.png)$";

static void restore_from_stick(void)
{
    Config *config = cli_settings_load(NULL);
    Error error = {""};
    REQUIRE(staged_restore_settings("/spudcade", config, &error) || error.text[0]);
    puts(error.text);
    config_free(config);
}

READER(backup)
{
    char place = *fuzz_take(&input, "\n");
    Arguments arguments = {.state_dir = place == 's' ? "/var/lib/spudcade" : "/spudcade"};
    if (place == 'c')
        arguments.config_files = (WordList){{"own/old.ini", "own/new.ini"}, 2};
    if (fuzz_one_in(FROM_STICK_ONE_IN, input)) {
        mock_begin(input, FROM_STICK, true);
        restore_from_stick();
    } else {
        mock_begin(input, place == 's' ? ON_THE_SYSTEM : place == 'c' ? AS_NAMED : KEPT, false);
        CarriedFiles *files = carried_files_read("backup", &(Error){""});
        carried_files_put_back(files, &arguments);
        carried_files_free(files);
    }
    mock_end();
}

/* The letter is a choice of options. Each command is given the rows, but for `books`, which has
 * megabytes to clear; the `rows` reader tries its parts with every input. */
READER(commands)
{
    static const char *const formats[] = {"", "--json", "--csv"};
    static const char *const scores[] = {"", "--replays out", "--table week", "--table today"};
    static const char *const books[] = {"", "--days", "--period 1", "--period 2"};
    int choice = (unsigned char)*fuzz_take(&input, "\n");
    const char *format = formats[choice % COUNT_OF(formats)];
    mock_begin(input, "^out/[a-z-]+(-v[0-9]+)?-[0-9]+\\.replay$",
               fuzz_one_in(RECALLED_ONE_IN, input));
    mock_run(&audit_command, format);
    mock_run(&scores_command,
             label_format("%s%s%s", format, *format ? " " : "", scores[choice % 4]).text);
    if (fuzz_one_in(BOOKS_ONE_IN, input))
        mock_run(&books_command,
                 label_format("%s%s%s", format, *format ? " " : "", books[choice % 4]).text);
    mock_end();
}

static Session session;

/* One transaction spans all the inputs, and each is rolled back. */
MOCK(link_db_begin);
void mock_link_db_begin(LinkDb *db)
{
    REQUIRE(db == session.db);
}

MOCK(link_db_end);
bool mock_link_db_end(LinkDb *db, Error *error)
{
    return link_db_number(db, "SELECT 1", NULL) || error_set(error, "it failed");
}

MOCK(command_run);
ExitStatus mock_command_run(const Arguments *arguments, CommandWork *work, const void *request)
{
    Error error;
    return arguments && work(&session, request, &error) ? EXIT_OK : cli_fail("%s", error.text);
}

MOCK(ledger_account);
bool mock_ledger_account(Rpc *rpc, const char *address, LedgerAccount *account, Error *error)
{
    if (!mock_is_on())
        return real_ledger_account(rpc, address, account, error);
    *account = (LedgerAccount){*address == 'r', strstr(address, "tag") != NULL,
                               strstr(address, "no") != NULL, .sequence = LEDGER_SEQUENCE};
    return true;
}

/* It is for a wallet to read, so it need not be printable. */
MOCK(unsigned_print);
void mock_unsigned_print(json_t *transaction)
{
    REQUIRE(json_object_get(transaction, "Sequence"));
    json_decref(transaction);
}

MOCK(connection_publish);
void mock_connection_publish(Connection *connection, Topic topic, const char *text)
{
    REQUIRE(!connection && !strpbrk(topic.text, "+#") && (!*text || *text == '{'));
}

/* Each line is a letter, from "A" in this order, and its cells. */
static void fill_link_db(Input *lines)
{
    static const char *const puts[] = {
        "REPLACE INTO facts VALUES (?,?)",
        "REPLACE INTO peers VALUES (?,?,?,?,?)",
        "REPLACE INTO claims VALUES (?,?,?,?,?,?,?,?,?,?)",
        "REPLACE INTO world VALUES (?,?,?,?,?,?,?)",
        "REPLACE INTO xrp_payments VALUES (?,?,?,?,?,?,?,?)",
        "REPLACE INTO xrp_spent VALUES (?,'" MOCK_ADDRESS "',?,?,?,?,?,?)",
        "REPLACE INTO xrp_pins VALUES (?,'" MOCK_ADDRESS "',?,?,?,?,?,?)",
        "REPLACE INTO xrp_status VALUES (?,?)",
        "REPLACE INTO xrp_receipts VALUES (?,?,?,?)",
        "REPLACE INTO xrp_cursor_offer VALUES (?,?,?)"};
    session.db = session.db ? session.db : link_db_open(".", &(Error){""});
    link_db_run(session.db, "ROLLBACK TO empty", NULL);
    if (!mock_link_db_end(session.db, &(Error){""})) {
        real_link_db_end(session.db, &(Error){""});
        link_db_run(session.db, "SAVEPOINT empty", NULL);
    }
    while (*lines->text >= 'A' && *lines->text < 'A' + COUNT_OF(puts)) {
        Input line = {.text = fuzz_take(lines, "\n")};
        const char *sql = puts[*fuzz_take(&line, "|") - 'A'];
        mock_put_cells(link_db_query(session.db, sql, NULL).statement, line);
    }
}

static void publish(const Settings *settings, bool everything)
{
    static Rulebook rulebook;
    if (rulebook.count == 0)
        rulebook_load(&rulebook);
    Holder holder = {&settings->link, &session.cabinet, .state = HOLDER_SETTLED};
    Publisher publisher = {settings, &session.cabinet, &rulebook, .holder = &holder};
    json_t *books = report_books(&session.cabinet, settings);
    REQUIRE(books);
    json_decref(books);
    if (everything)
        publisher_tick(&publisher, 0, "");
}

static void judge(const Settings *settings)
{
    static WorldView world;
    char login[LOGIN_SIZE];
    Claim claim;
    if (claims_pick(session.db, "g", "own", 1, login, &claim))
        claims_judge(session.db, login, &claim, VERDICT_BELIEVED);
    world.count = 0;
    world_view_read(session.db, &world);
    for (int i = 0; i < world.count; i++)
        censor_row(&world.rows[i], &settings->scores);
}

static void hand_over(void)
{
    Follower *follower = &session.follower;
    follower->stored_cursor = xrp_journal_cursor(session.db, follower_account(follower));
    follower_prepare(follower, &session.cabinet);
    handover_stamp(follower, &session.cabinet);
    handover_update(follower, session.db, &session.cabinet, &(Error){""});
}

static void take_news(void)
{
    XrpNews news = {0};
    xrp_news_read(session.db, &news);
    for (int i = 0; i < news.payment_count; i++)
        REQUIRE(news.payments[i].drops > 0 && address_is_valid(news.payments[i].sender));
}

/* The rows of link.db come before the cabinet's. */
READER(link_rows)
{
    char reader = *fuzz_take(&input, "\n");
    fill_link_db(&input);
    mock_begin(input, NOWHERE, fuzz_one_in(RECALLED_ONE_IN, input));
    cabinet_feed_open(&session.cabinet, &(Arguments){.state_dir = "/spudcade"});
    cabinet_feed_tick(&session.cabinet, 0);
    const Settings *settings = config_settings(session.cabinet.config);
    session.follower = (Follower){.settings = settings->xrp};
    if (reader == 'b')
        publish(settings, fuzz_one_in(PUBLISHED_ONE_IN, input));
    else if (reader == 'c')
        judge(settings);
    else if (reader == 'h')
        hand_over();
    else if (reader == 'n')
        take_news();
    else if (reader == 'm')
        mock_run(&xrp_mint_command, "--level 1 --price 1");
    else if (reader == 'o')
        mock_run(&xrp_payouts_command, "--all");
    else
        mock_run(&xrp_payments_command, "");
    cabinet_feed_close(&session.cabinet);
    mock_end();
}
