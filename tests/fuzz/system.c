/* What runs as root: the boot files, [system] in the settings, and the cabinet's requests. */
#include <stdlib.h>
#include <string.h>

#include "config/blot.h"
#include "config/boot_files.h"
#include "fuzz/fuzz.h"
#include "system/os.h"
#include "system/radio.h"
#include "system/wishes.h"

static const char WANTED[] = "dtoverlay=vc4-kms-v3d\ndisplay_auto_detect=1\n"
                             "dtoverlay=gpio-key,gpio=3,keycode=6\ndisable_splash=1\n";

static char *merged_cmdline(const char *text)
{
    char *merged = NULL;
    size_t size;
    FILE *out = open_memstream(&merged, &size);
    boot_merge_cmdline(text, "quiet loglevel=1", "cmdline.txt", out, &(Error){""});
    fclose(out);
    return merged;
}

/* As cmdline.txt, where merging again changes nothing; as a preset; and as config.txt. */
READER(boot)
{
    static bool has_cmdline;
    char *once = merged_cmdline(input.text), *twice = merged_cmdline(once);
    REQUIRE(string_equal(once, twice));
    free(once);
    free(twice);

    boot_lines_wanted(input.text, "config.txt", fuzz_sink());

    Error error;
    fuzz_file("boot/config.txt", input.bytes, input.size);
    has_cmdline = has_cmdline || file_write("boot/cmdline.txt", "rw", strlen("rw"), &error);
    BootConfig *config = boot_config_read("boot", &error);
    if (!config)
        return;
    if (boot_plan_config(config, WANTED, &error)) {
        boot_change_lines(config, config->files, fuzz_sink());
        boot_merge_config(config, config->files[0].text, fuzz_sink());
    }
    boot_config_free(config);
}

static bool is_sound(const WifiNetwork *network)
{
    WifiNetwork copy;
    Error error;
    return wifi_set_name(&copy, network->name, &error) &&
           (!network->password[0] || wifi_set_password(&copy, network->password, &error));
}

/* No key brings options with it, and no password that was read is left after blotting. */
READER(wishes)
{
    static Wishes wishes;
    os_set_root(".");
    fuzz_file("etc/spudcade/spudcade.ini", input.bytes, input.size);
    wishes_read(&wishes);
    REQUIRE(is_sound(&wishes.wifi));
    for (const char *key = wishes.ssh_keys; *key; key = strchr(key, '\n') + 1)
        REQUIRE(strcspn(key, ",\"") >= strcspn(key, "\n") && strchr("se", *key));
    if (!wishes.wifi.password[0] || wifi_is_kept(wishes.wifi.password)) {
        blot_copy((unsigned char *)input.text, input.size);
        return;
    }
    if (input.size % 2)
        blot_copy((unsigned char *)input.text, input.size);
    for (BlotStep step = BLOT_MARK; input.size % 2 == 0 && step <= BLOT_UNMARK; step++)
        blot_step((unsigned char *)input.text, input.size, step);
    fuzz_file("etc/spudcade/spudcade.ini", input.text, input.size);
    wishes_read(&wishes);
    REQUIRE(!wishes.wifi.password[0] || wifi_is_kept(wishes.wifi.password));
}

/* A request, and then what was stored before it. */
READER(request)
{
    WifiNetwork request;
    if (input.size < sizeof request)
        return;
    memcpy(&request, input.bytes, sizeof request);
    os_set_root(".");
    fuzz_file(RADIO_FOLDER "/wifi", input.bytes + sizeof request, input.size - sizeof request);
    Radio radio = radio_recall();
    Error error;
    if (radio_follow_request(&radio, &request, &error))
        radio_follow_files(&radio, &(WifiNetwork){"other", WIFI_KEPT, "DE"}, &error);
    REQUIRE(is_sound(&radio.network));
}
