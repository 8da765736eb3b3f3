#include "platform/input/queue.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/log.h"
#include "base/memory.h"

struct DeviceQueue {
    pthread_mutex_t lock;
    int ready_fd;
    int first, count;
    DeviceEvent events[DEVICE_QUEUE_CAPACITY];
};

DeviceQueue *device_queue_create(void)
{
    DeviceQueue *queue = memory_zeroed(sizeof *queue);
    pthread_mutex_init(&queue->lock, NULL);
    queue->ready_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return queue;
}

void device_queue_destroy(DeviceQueue *queue)
{
    close(queue->ready_fd);
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}

static bool is_expendable(DeviceEventKind kind)
{
    return kind == DEVICE_FINGER_DOWN || kind == DEVICE_FINGER_MOVED ||
           kind == DEVICE_MOUSE_MOVED || kind == DEVICE_MOUSE_PLACED;
}

void device_queue_push(DeviceQueue *queue, const DeviceEvent *event)
{
    int room = is_expendable(event->kind) ? DEVICE_QUEUE_CAPACITY / 2 : DEVICE_QUEUE_CAPACITY;
    pthread_mutex_lock(&queue->lock);
    if (queue->count < room) {
        queue->events[(queue->first + queue->count++) % DEVICE_QUEUE_CAPACITY] = *event;
        if (queue->count == 1)
            eventfd_write(queue->ready_fd, 1);
        if (queue->count == DEVICE_QUEUE_CAPACITY)
            log_warning("input is piling up faster than the cabinet reads it");
    }
    pthread_mutex_unlock(&queue->lock);
}

bool device_queue_pop(DeviceQueue *queue, DeviceEvent *event)
{
    pthread_mutex_lock(&queue->lock);
    bool any = queue->count > 0;
    if (any) {
        *event = queue->events[queue->first];
        queue->first = (queue->first + 1) % DEVICE_QUEUE_CAPACITY;
        if (--queue->count == 0) {
            eventfd_t signals;
            eventfd_read(queue->ready_fd, &signals);
            queue->first = 0; /* so that only the first few pages are ever resident */
        }
    }
    pthread_mutex_unlock(&queue->lock);
    return any;
}

int device_queue_fd(const DeviceQueue *queue)
{
    return queue->ready_fd;
}
