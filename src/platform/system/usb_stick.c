#include "platform/system/usb_stick.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <libudev.h>
#include <mntent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "lang/mark.h"
#include "platform/system/bus.h"

enum { MOST_VOLUMES = 32 };

static bool is_mounted(const UsbVolume *volume)
{
    return volume->folder.text[0];
}

static bool is_mounted_by_us(const UsbVolume *volume)
{
    return string_equal(volume->folder.text,
                        label_format("/run/media/spudcade/%s", volume->name.text).text);
}

static bool is_the_systems(const UsbVolume *volumes, int count, const Label *disk)
{
    for (int i = 0; i < count; i++) {
        if (string_equal(volumes[i].disk.text, disk->text) && is_mounted(&volumes[i]) &&
            fnmatch("?(/run)/media/*", volumes[i].folder.text, FNM_EXTMATCH) != 0)
            return true;
    }
    return false;
}

static StickAccess access_to(const UsbVolume *volume)
{
    if (!volume->offered && !is_mounted(volume))
        return STICK_UNREADABLE;
    return volume->locked || volume->mounted_locked ? STICK_READ_ONLY : STICK_WRITABLE;
}

static bool is_better(const UsbVolume *a, const UsbVolume *b)
{
    if (is_mounted_by_us(a) != is_mounted_by_us(b))
        return is_mounted_by_us(a);
    if (access_to(a) != access_to(b))
        return access_to(a) > access_to(b);
    if (a->plugged != b->plugged)
        return a->plugged > b->plugged;
    if (!a->format.text[0] != !b->format.text[0])
        return a->format.text[0];
    return a->size > b->size;
}

int usb_stick_choose(const UsbVolume *volumes, int count)
{
    int best = -1;
    for (int i = 0; i < count; i++) {
        if (volumes[i].size > 0 && !is_the_systems(volumes, count, &volumes[i].disk) &&
            (best < 0 || is_better(&volumes[i], &volumes[best])))
            best = i;
    }
    return best;
}

static Label fault_of(const UsbVolume *volume)
{
    const char *format = volume->format.text;
    if (access_to(volume) == STICK_UNREADABLE && !format[0])
        return label_format(
            TR_MESSAGE("The stick is blank or damaged. Format it as FAT32, exFAT or NTFS."));
    if (access_to(volume) == STICK_UNREADABLE)
        return label_format(
            TR_MESSAGE("The stick's %.20s partition cannot be used. Try another stick, with "
                       "FAT32, exFAT or NTFS."),
            format);
    if (volume->locked)
        return label_format(
            TR_MESSAGE("The stick is write-protected. Slide its switch, or try another."));
    if (!volume->mounted_locked)
        return (Label){""};
    return label_format(
        "%s",
        string_equal(format, "ntfs")
            ? TR_MESSAGE("The stick can only be read. Check it in Windows, and eject it there.")
            : TR_MESSAGE("The stick can only be read. Check it on a computer."));
}

MachineStick usb_stick_describe(const UsbVolume *volume, bool wanted)
{
    MachineStick stick = {.access = access_to(volume)};
    if (wanted)
        stick.state = is_mounted(volume) ? STICK_OPEN : STICK_REFUSED;
    else
        stick.state = is_mounted(volume) ? STICK_HELD : STICK_FREE;
    string_format(stick.id, sizeof stick.id, "%s %" PRId64, volume->name.text, volume->plugged);
    string_copy(stick.fault, sizeof stick.fault, fault_of(volume).text);
    string_copy(stick.folder, sizeof stick.folder, volume->folder.text);
    return stick;
}

static int64_t number_in(const char *text)
{
    int64_t number;
    return text && string_to_int(text, 0, INT64_MAX, &number) ? number : 0;
}

static void find_mount(UsbVolume *volume)
{
    FILE *table = setmntent("/proc/self/mounts", "re");
    if (!table)
        return;
    struct mntent mount;
    char strings[PATH_SIZE];
    Label device = label_format("/dev/%s", volume->name.text);
    while (!is_mounted(volume) && getmntent_r(table, &mount, strings, sizeof strings)) {
        if (string_equal(mount.mnt_fsname, device.text)) {
            volume->folder = label_format("%s", mount.mnt_dir);
            volume->mounted_locked = access(mount.mnt_dir, W_OK) != 0;
        }
    }
    endmntent(table);
}

static UsbVolume volume_of(struct udev_device *device)
{
    struct udev_device *parent =
        udev_device_get_parent_with_subsystem_devtype(device, "block", "disk");
    struct udev_device *disk = parent ? parent : device;
    const char *format = udev_device_get_property_value(device, "ID_FS_TYPE");
    UsbVolume volume = {.name = label_format("%s", udev_device_get_sysname(device)),
                        .disk = label_format("%s", udev_device_get_sysname(disk)),
                        .format = label_format("%s", format ? format : ""),
                        .plugged = number_in(udev_device_get_sysattr_value(disk, "diskseq")),
                        .size = number_in(udev_device_get_sysattr_value(device, "size")),
                        .locked = number_in(udev_device_get_sysattr_value(device, "ro"))};
    /* Even to ask this, access() would be refused by the service's device policy. */
    volume.offered =
        stat(label_format("/dev/spudcade/%s", volume.name.text).text, &(struct stat){0}) == 0;
    find_mount(&volume);
    return volume;
}

static bool find_volume(UsbVolume *chosen)
{
    UsbVolume volumes[MOST_VOLUMES];
    int count = 0;
    struct udev *udev = udev_new();
    struct udev_enumerate *disks = udev_enumerate_new(udev);
    udev_enumerate_add_match_subsystem(disks, "block");
    udev_enumerate_add_match_sysname(disks, "sd*");
    udev_enumerate_scan_devices(disks);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(disks);
         entry && count < MOST_VOLUMES; entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (device && udev_device_get_is_initialized(device) > 0 &&
            udev_device_get_parent_with_subsystem_devtype(device, "usb", NULL))
            volumes[count++] = volume_of(device);
        udev_device_unref(device);
    }
    udev_enumerate_unref(disks);
    udev_unref(udev);
    int best = usb_stick_choose(volumes, count);
    if (best >= 0)
        *chosen = volumes[best];
    return best >= 0;
}

MachineStick usb_stick_tend(bool wanted)
{
    UsbVolume volume;
    if (!find_volume(&volume))
        return (MachineStick){0};
    if (wanted ? is_mounted(&volume) || !volume.offered : !is_mounted_by_us(&volume))
        return usb_stick_describe(&volume, wanted);

    Error error;
    Label unit = label_format("spudcade-stick@%s.service", volume.name.text);
    BusJob job = wanted ? bus_start_unit(unit.text, &error) : bus_stop_unit(unit.text, &error);
    if (job != BUS_JOB_DONE)
        log_warning("%s: %s", unit.text, error.text);
    if (!find_volume(&volume))
        return (MachineStick){0};
    MachineStick stick = usb_stick_describe(&volume, wanted);
    if (wanted && job == BUS_JOB_REFUSED)
        string_format(stick.fault, sizeof stick.fault,
                      TR_MESSAGE("The system would not open the stick: %s"), error.text);
    else if (stick.state == STICK_REFUSED)
        string_format(
            stick.fault, sizeof stick.fault,
            TR_MESSAGE("The stick's %.20s file system cannot be read. Check it on a computer."),
            volume.format.text);
    return stick;
}
