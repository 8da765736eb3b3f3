#include "platform/input/devices.h"

#include <errno.h>
#include <libudev.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"
#include "platform/input/encoder.h"
#include "platform/input/pointers.h"
#include "platform/monotonic.h"
#include "platform/system/hotplug.h"

enum { MAX_ENCODERS = 32 };

struct Devices {
    DeviceScope scope;
    DeviceQueue *queue;
    pthread_t thread;
    int epoll_fd, stop_fd;

    /* The thread's own. */
    struct udev *udev;
    Hotplug *hotplug;
    Pointers *pointers;
    Encoder *encoders[MAX_ENCODERS];
    int encoder_count;
    int usable, forbidden;

    pthread_mutex_t lock; /* guards the rest */
    bool reading;
    DeviceStatus status;
};

static void watch(const Devices *devices, int fd)
{
    epoll_ctl(devices->epoll_fd, EPOLL_CTL_ADD, fd, &(struct epoll_event){.events = EPOLLIN});
}

static bool is_readable(int fd, int timeout_ms)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, timeout_ms) > 0;
}

static void adopt_encoder(Devices *devices, const InputNode *node)
{
    for (int i = 0; i < devices->encoder_count; i++)
        if (encoder_id(devices->encoders[i]) == node->identity.id)
            return;
    if (devices->encoder_count == MAX_ENCODERS) {
        log_warning("too many input devices; '%s' is left out", node->identity.name);
        return;
    }
    Encoder *encoder =
        encoder_open(node, node->has_keys && devices->scope == DEVICES_ALL, devices->queue);
    if (encoder) {
        devices->encoders[devices->encoder_count++] = encoder;
        watch(devices, encoder_fd(encoder));
    }
}

static void visit_node(const InputNode *node, void *context)
{
    Devices *devices = context;
    if (devices->scope == DEVICES_STICKS_ONLY && node->kind != NODE_STICK)
        return;
    if (access(node->path, R_OK) != 0) {
        devices->forbidden += errno == EACCES || errno == EPERM;
        return;
    }
    devices->usable++;
    if (node->kind != NODE_POINTER)
        adopt_encoder(devices, node);
}

static void scan(Devices *devices)
{
    bool was_forbidden = devices->forbidden > 0;
    devices->usable = devices->forbidden = 0;
    input_nodes_each(devices->udev, visit_node, devices);

    /* libinput never tries a node twice, so it starts afresh once permission has been given. */
    if (devices->pointers && was_forbidden && devices->forbidden == 0) {
        pointers_close(devices->pointers);
        devices->pointers = NULL;
    }
    if (!devices->pointers && devices->scope == DEVICES_ALL) {
        devices->pointers = pointers_open(devices->udev, devices->queue);
        if (devices->pointers)
            watch(devices, pointers_fd(devices->pointers));
    }
}

static void read_encoders(Devices *devices)
{
    for (int i = devices->encoder_count - 1; i >= 0; i--) {
        if (!encoder_read(devices->encoders[i])) {
            encoder_close(devices->encoders[i]);
            devices->encoders[i] = devices->encoders[--devices->encoder_count];
        }
    }
}

static void read_everything(Devices *devices)
{
    pthread_mutex_lock(&devices->lock);
    devices->reading = true;
    pthread_mutex_unlock(&devices->lock);

    int64_t started_us = monotonic_us();
    read_encoders(devices);
    if (hotplug_changed(devices->hotplug))
        scan(devices);
    if (devices->pointers)
        pointers_read(devices->pointers);

    pthread_mutex_lock(&devices->lock);
    devices->reading = false;
    devices->status = (DeviceStatus){
        .complete_us = started_us,
        .usable = devices->usable,
        .forbidden = devices->forbidden,
        .multitouch = devices->pointers && pointers_multitouch(devices->pointers),
    };
    pthread_mutex_unlock(&devices->lock);
}

static void *run(void *context)
{
    Devices *devices = context;
    devices->udev = udev_new();
    devices->hotplug = hotplug_open("input");
    watch(devices, hotplug_fd(devices->hotplug));
    scan(devices);
    do {
        read_everything(devices);
        is_readable(devices->epoll_fd, -1);
    } while (!is_readable(devices->stop_fd, 0));

    for (int i = 0; i < devices->encoder_count; i++)
        encoder_close(devices->encoders[i]);
    if (devices->pointers)
        pointers_close(devices->pointers);
    hotplug_close(devices->hotplug);
    udev_unref(devices->udev);
    return NULL;
}

Devices *devices_start(DeviceScope scope, DeviceQueue *queue)
{
    Devices *devices = memory_zeroed(sizeof *devices);
    *devices = (Devices){
        .scope = scope,
        .queue = queue,
        .epoll_fd = epoll_create1(EPOLL_CLOEXEC),
        .stop_fd = eventfd(0, EFD_CLOEXEC),
        .reading = true,
        .status = {.complete_us = monotonic_us()},
    };
    pthread_mutex_init(&devices->lock, NULL);
    watch(devices, devices->stop_fd);
    REQUIRE(pthread_create(&devices->thread, NULL, run, devices) == 0);
    pthread_setname_np(devices->thread, "input");
    return devices;
}

void devices_stop(Devices *devices)
{
    eventfd_write(devices->stop_fd, 1);
    pthread_join(devices->thread, NULL);
    pthread_mutex_destroy(&devices->lock);
    close(devices->stop_fd);
    close(devices->epoll_fd);
    free(devices);
}

DeviceStatus devices_status(Devices *devices)
{
    pthread_mutex_lock(&devices->lock);
    /* Time stands still while the thread is behind: else a pulse whose end had not been read yet
     * could pass for a jam. */
    int64_t now = monotonic_us();
    if (!devices->reading && !is_readable(devices->epoll_fd, 0))
        devices->status.complete_us = now;
    DeviceStatus status = devices->status;
    pthread_mutex_unlock(&devices->lock);
    return status;
}
