/* `spudcade-system`: sets up Wi-Fi and SSH on the system image, as root. The cabinet can ask it for
 * a Wi-Fi network and for nothing else. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/cli.h"
#include "base/log.h"
#include "system/os.h"
#include "system/radio.h"
#include "system/wishes.h"

#define ROOT_FLAG {"root", "DIR", "Change the system under this folder"}

static Wishes wishes;

/* Any other system has its owner's own network and logins. */
static bool find_image(const Arguments *arguments, Error *error)
{
    if (cli_flag(arguments, "root"))
        os_set_root(cli_flag(arguments, "root"));
    return os_has(OS_FACTS "/version") ||
           error_set(error, "this is not the Spudcade system image, so nothing is changed");
}

/* The lock ends with the process. */
static bool await_turn(Error *error)
{
    Path path = os_path(RADIO_FOLDER);
    int folder = open(path.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return (folder >= 0 && flock(folder, LOCK_EX) == 0) ||
           error_at(error, path.text, 0, "%s", strerror(errno));
}

/* Whether the files hold a password that is also stored, where it will outlast a reboot. */
static bool password_is_spare(void)
{
    return wishes.wifi.password[0] && !wishes.wifi_is_spoilt &&
           string_equal(wishes.wifi.password, radio_recall().network.password) &&
           !os_has(OS_FACTS "/data-fault");
}

static bool have_password_erased(Error *error)
{
    Path wrapper = os_path("usr/lib/spudcade-image/with-boot");
    const char *words[] = {wrapper.text, program_invocation_name, "erase", "--root", os_root(),
                           NULL};
    if (!*os_root())
        words[3] = NULL;
    return !(password_is_spare() || wishes.erasure_was_cut_short) || os_run(words, error) ||
           error_set(error, "the password cannot be taken out of spudcade.ini; delete it there");
}

static void complain(const char *name, const char *subject, const Error *cause)
{
    Error sentence = {""};
    if (cause->text[0]) {
        error_set(&sentence, "%s: %s", subject, cause->text);
        log_error("%s", sentence.text);
    }
    os_tell(name, sentence.text);
}

/* One step's failure stops no other. */
static ExitStatus apply(const Arguments *arguments)
{
    Error wifi = {""}, ssh = {""};
    if (!find_image(arguments, &wifi) || !await_turn(&wifi))
        return cli_fail("%s", wifi.text);
    wishes_read(&wishes);
    Radio radio = radio_recall();
    if (!wishes.wifi_is_spoilt && radio_follow_files(&radio, &wishes.wifi, &wifi))
        radio_remember(&radio, &wifi);
    have_password_erased(&wifi);
    radio_apply(&radio, &wifi);
    os_configure("ssh.service", "etc/ssh/authorized_keys", wishes.ssh_keys, &ssh);
    complain("wifi-fault", "Wi-Fi", &wifi);
    complain("ssh-fault", "SSH", &ssh);
    return wifi.text[0] || ssh.text[0] ? EXIT_BAD_INPUT : EXIT_OK;
}

static ExitStatus erase(const Arguments *arguments)
{
    Error error;
    if (!find_image(arguments, &error))
        return cli_fail("%s", error.text);
    wishes_read(&wishes);
    return wishes_erase_password(password_is_spare(), &error) ? EXIT_OK
                                                              : cli_fail("%s", error.text);
}

static bool obey_request(Error *error)
{
    struct {
        WifiNetwork network;
        char excess;
    } request;
    if (read(STDIN_FILENO, &request, sizeof request) != sizeof request.network)
        return error_set(error, "that is no network");
    if (!await_turn(error))
        return false;
    Radio radio = radio_recall();
    return radio_follow_request(&radio, &request.network, error) && radio_remember(&radio, error) &&
           radio_apply(&radio, error);
}

static ExitStatus answer(const Arguments *arguments)
{
    Error error;
    bool done = find_image(arguments, &error) && obey_request(&error);
    if (done)
        os_tell("wifi-fault", "");
    const char *reply = done ? WIFI_ACCEPTED : error.text;
    return write(STDOUT_FILENO, reply, strlen(reply)) > 0 && done ? EXIT_OK : EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    static const Command apply_command = {"apply", .summary = "Obey [system] in the settings files",
                                          .flags = {ROOT_FLAG}, .run = apply};
    static const Command answer_command = {
        "answer", .summary = "Obey one request for a Wi-Fi network, from standard input",
        .flags = {ROOT_FLAG}, .run = answer};
    static const Command erase_command = {
        "erase", .summary = "Take a password that has been stored out of the settings files",
        .flags = {ROOT_FLAG}, .run = erase};
    static const Command *const commands[] = {&apply_command, &answer_command, &erase_command};
    return cli_main("spudcade-system", commands, COUNT_OF(commands), argc, argv);
}
