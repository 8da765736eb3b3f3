#include <errno.h>
#include <stdlib.h>

#include "audio/studio.h"
#include "audio/wav.h"
#include "testing.h"

static const int16_t SAMPLES[] = {1, -2, 0x1234, INT16_MIN};

static void a_file_is_canonical_little_endian_pcm(void **state)
{
    static const char EXPECTED[] = "RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0"
                                   "\x80\xBB\0\0\0\xEE\2\0\4\0\x10\0"
                                   "data\x08\0\0\0\1\0\xFE\xFF\x34\x12\0\x80";
    const Studio *studio = *state;
    Path path = path_join(studio->folder.text, "two.wav");
    WavFile *wav = wav_create(path.text, 48000);
    wav_write(wav, SAMPLES, 1);
    wav_write(wav, SAMPLES + SOUND_CHANNELS, 1);
    assert_true(wav_close(wav));

    Error error;
    size_t size = 0;
    char *bytes = file_read(path.text, 100, &size, &error);
    assert_int_equal(size, sizeof EXPECTED - 1);
    assert_memory_equal(bytes, EXPECTED, size);
    free(bytes);
}

static void failures_are_reported(void **state)
{
    const Studio *studio = *state;
    assert_null(wav_create(path_join(studio->folder.text, "absent/x.wav").text, 48000));
    assert_int_equal(errno, ENOENT);

    WavFile *wav = wav_create("/dev/full", 48000);
    assert_non_null(wav);
    wav_write(wav, SAMPLES, 2);
    assert_false(wav_close(wav));
    assert_int_equal(errno, ENOSPC);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_file_is_canonical_little_endian_pcm),
        STUDIO_TEST(failures_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
