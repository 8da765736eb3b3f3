#include "platform/system/system_image.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/files.h"
#include "config/wifi.h"
#include "lang/mark.h"
#include "platform/system/sysfs.h"

enum { ANSWER_SECONDS = 30 };

static bool exists(const char *folder, const char *name)
{
    return access(path_join(folder, name).text, F_OK) == 0;
}

static void read_fact(const char *folder, const char *name, char *out, size_t size)
{
    string_copy(out, size, sysfs_read("%s/%s", folder, name).text);
}

static void describe_rollback(const char *folder, MachineImage *image)
{
    Label failed = sysfs_read("%s/rolled-back", folder);
    if (failed.text[0])
        string_format(
            image->rollback, sizeof image->rollback,
            TR_MESSAGE(
                "The update to %.40s did not run properly, so the cabinet went back to %.40s."),
            failed.text, image->version);
    else if (exists(folder, "rolled-back"))
        string_format(
            image->rollback, sizeof image->rollback,
            TR_MESSAGE("An update did not run properly, so the cabinet went back to %.40s."),
            image->version);
}

MachineImage system_image_read(const char *folder)
{
    MachineImage image = {0};
    if (folder)
        read_fact(folder, "version", image.version, sizeof image.version);
    if (!image.version[0])
        return image;
    image.on_trial = exists(folder, "trial");
    image.data_lost = exists(folder, "data-fault");
    describe_rollback(folder, &image);
    read_fact(folder, "wifi-name", image.wifi.name, sizeof image.wifi.name);
    read_fact(folder, "wifi-password", image.wifi.password, sizeof image.wifi.password);
    read_fact(folder, "wifi-country", image.wifi.country, sizeof image.wifi.country);
    read_fact(folder, "wifi-fault", image.wifi_fault, sizeof image.wifi_fault);
    read_fact(folder, "ssh-fault", image.ssh_fault, sizeof image.ssh_fault);
    return image;
}

RadioState system_image_radio(void)
{
    Label state = sysfs_read(SYSFS_CLASSES "/net/wlan0/operstate");
    if (!state.text[0])
        return RADIO_ABSENT;
    return string_equal(state.text, "up") ? RADIO_JOINED : RADIO_APART;
}

static bool exchange(int peer, const char *folder, const WifiNetwork *network, Error *answer)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    struct timeval patience = {.tv_sec = ANSWER_SECONDS};
    string_copy(address.sun_path, sizeof address.sun_path, path_join(folder, WIFI_SOCKET).text);
    *answer = (Error){""};
    errno = ECONNRESET;
    return setsockopt(peer, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
           setsockopt(peer, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
           connect(peer, (struct sockaddr *)&address, sizeof address) == 0 &&
           send(peer, network, sizeof *network, MSG_NOSIGNAL) > 0 &&
           recv(peer, answer->text, sizeof answer->text - 1, 0) > 0;
}

bool system_image_set_wifi(const char *folder, const MachineWifi *wifi, Error *error)
{
    WifiNetwork network = {0};
    if (!wifi_set_name(&network, wifi->name, error) ||
        !wifi_set_password(&network, wifi->password, error) ||
        !wifi_set_country(&network, wifi->country, error))
        return false;
    int peer = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (peer < 0)
        return error_set(error, "%s", strerror(errno));
    if (!exchange(peer, folder, &network, error))
        error_set(error, TR_MESSAGE("the system did not answer (%s); try again"), strerror(errno));
    close(peer);
    return string_equal(error->text, WIFI_ACCEPTED);
}
