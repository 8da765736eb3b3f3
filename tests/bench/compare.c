/* Usage: bench-compare CPU.png GPU.png
 * Prints the percentage of pixels that differ, and of those that are astray.
 *
 * A pixel differs if a channel is off by more than LEVELS of 255. Many do along the edges of
 * triangles, which only the CPU smooths. So a pixel is astray only if it is also that far outside
 * the range of the three by three pixels around it in the GPU's picture. */
#include <stdio.h>
#include <stdlib.h>

#include "base/cli.h"
#include "gfx/image.h"

enum { LEVELS = 8, CHANNEL_BITS = 8, RGB_BITS = 24 };

static bool is_outside(uint32_t pixel, const Image *gpu, Box around)
{
    for (int shift = 0; shift < RGB_BITS; shift += CHANNEL_BITS) {
        int least = UINT8_MAX, most = 0, level = (uint8_t)(pixel >> shift);
        for (int y = around.top; y < around.bottom; y++) {
            for (int x = around.left; x < around.right; x++) {
                int other = (uint8_t)(image_row(gpu, y)[x] >> shift);
                least = int_min(least, other);
                most = int_max(most, other);
            }
        }
        if (level < least - LEVELS || level > most + LEVELS)
            return true;
    }
    return false;
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3);
    Image cpu, gpu;
    Error error;
    if (!image_read_png(&cpu, argv[1], &error) || !image_read_png(&gpu, argv[2], &error))
        return cli_fail("%s", error.text);
    REQUIRE(cpu.width == gpu.width && cpu.height == gpu.height);
    Box whole = box_at(0, 0, cpu.width, cpu.height);
    int differing = 0, astray = 0;
    for (int y = 0; y < cpu.height; y++) {
        for (int x = 0; x < cpu.width; x++) {
            uint32_t pixel = image_row(&cpu, y)[x];
            if (pixel != image_row(&gpu, y)[x] && is_outside(pixel, &gpu, box_at(x, y, 1, 1))) {
                differing++;
                astray += is_outside(pixel, &gpu, box_intersect(box_at(x - 1, y - 1, 3, 3), whole));
            }
        }
    }
    double percent = 100.0 / cpu.width / cpu.height;
    printf("%f %f\n", differing * percent, astray * percent);
    return EXIT_SUCCESS;
}
