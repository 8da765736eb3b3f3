/* A plugin for QEMU 7.2 that counts the first thread's instructions between the probe's marks.
 * It logs
 *
 *     frame COUNT                                at the end of each frame; and at the finish
 *     block ADDRESS TOTAL DEAREST FUNCTION       for each block of code that ran in a frame
 *     map ...                                    for each line of its own /proc/self/maps
 *
 * DEAREST is the block's part of the dearest frame. Debian has no header for the interface. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "marks.h"

typedef struct GuestBlock GuestBlock;
typedef struct GuestInstruction GuestInstruction;
typedef void TranslationHook(uint64_t id, GuestBlock *block);
typedef void RunHook(unsigned cpu, void *context);
typedef void SyscallHook(uint64_t id, unsigned cpu, int64_t number, uint64_t first);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, TranslationHook *hook);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, SyscallHook *hook);
void qemu_plugin_register_vcpu_tb_exec_cb(GuestBlock *block, RunHook *hook, int flags,
                                          void *context);
size_t qemu_plugin_tb_n_insns(const GuestBlock *block);
GuestInstruction *qemu_plugin_tb_get_insn(const GuestBlock *block, size_t index);
void *qemu_plugin_insn_haddr(const GuestInstruction *instruction);
const char *qemu_plugin_insn_symbol(const GuestInstruction *instruction);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

const int qemu_plugin_version = 1;

enum { NO_REGISTERS = 0, FIRST_THREAD = 0, MOST_BLOCKS = 1 << 22, LONGEST_LINE = 4352 };

typedef struct {
    const void *address;
    const char *function; /* NULL in a library */
    uint64_t length, total, in_dearest;
} Block;

static Block blocks[MOST_BLOCKS];
static uint64_t counters[MOST_BLOCKS];
static _Atomic size_t block_count;
static FILE *log_file;

static void count_run(unsigned cpu, void *context)
{
    const Block *block = context;
    if (cpu == FIRST_THREAD)
        counters[block - blocks] += block->length;
}

static void note_block(uint64_t id, GuestBlock *guest)
{
    (void)id;
    size_t index = block_count++;
    if (index >= MOST_BLOCKS)
        abort();
    const GuestInstruction *first = qemu_plugin_tb_get_insn(guest, 0);
    blocks[index] = (Block){qemu_plugin_insn_haddr(first), qemu_plugin_insn_symbol(first),
                            qemu_plugin_tb_n_insns(guest), 0, 0};
    qemu_plugin_register_vcpu_tb_exec_cb(guest, count_run, NO_REGISTERS, &blocks[index]);
}

static void end_frame(size_t count)
{
    static uint64_t dearest;
    uint64_t frame = 0;
    for (size_t i = 0; i < count; i++) {
        frame += counters[i];
        if (counters[i] > 0)
            blocks[i].total += counters[i];
    }
    fprintf(log_file, "frame %" PRIu64 "\n", frame);
    if (frame <= dearest)
        return;
    dearest = frame;
    for (size_t i = 0; i < count; i++)
        blocks[i].in_dearest = counters[i];
}

static void finish(size_t count)
{
    for (const Block *block = blocks; block < blocks + count; block++)
        if (block->total > 0)
            fprintf(log_file, "block %p %" PRIu64 " %" PRIu64 " %s\n", block->address, block->total,
                    block->in_dearest, block->function ? block->function : "");
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps)
        abort();
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, maps);)
        fprintf(log_file, "map %s", line);
    fclose(maps);
    fflush(log_file);
}

static void note_syscall(uint64_t id, unsigned cpu, int64_t number, uint64_t first)
{
    (void)id, (void)cpu, (void)number;
    size_t count = block_count;
    switch ((int32_t)first) {
    case MARK_FRAME_START:
        for (size_t i = 0; i < count; i++)
            counters[i] = 0;
        break;
    case MARK_FRAME_END:
        end_frame(count);
        break;
    case MARK_FINISH:
        finish(count);
        break;
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    const char *path = getenv("COUNTER_LOG");
    log_file = path ? fopen(path, "w") : NULL;
    qemu_plugin_register_vcpu_tb_trans_cb(id, note_block);
    qemu_plugin_register_vcpu_syscall_cb(id, note_syscall);
    return log_file == NULL;
}
