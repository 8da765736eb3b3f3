/* What the GPU painter asks of SDL, and what Mesa's vc4 or v3d driver asks of the kernel. */
#pragma once

#include <stdint.h>

typedef struct {
    int draw_calls;
    int64_t bytes_uploaded; /* of textures and vertices */
    int64_t video_bytes;    /* in the driver's buffers, now */
} GpuReading;

/* The first two are since the last reading. */
GpuReading gpu_meter_read(void);
