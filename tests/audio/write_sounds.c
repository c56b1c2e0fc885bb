/* For `make sounds`: writes each effect to NAME.wav in the working directory, to be listened to. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>

#include "audio/synth.h"

/* The least significant first. */
static void put_bytes(FILE *file, int value, int count)
{
    for (int i = 0; i < count; i++)
        fputc((int)((unsigned)value >> 8 * i & 0xff), file);
}

static bool write_wav(const char *path, Samples samples)
{
    FILE *file = samples.values ? fopen(path, "wb") : NULL;
    if (!file)
        return false;
    fputs("RIFF", file);
    put_bytes(file, 36 + 2 * samples.count, 4);
    fputs("WAVEfmt ", file);
    put_bytes(file, 16, 4);
    put_bytes(file, 1, 2); /* PCM */
    put_bytes(file, 1, 2); /* channels */
    put_bytes(file, SYNTH_RATE, 4);
    put_bytes(file, 2 * SYNTH_RATE, 4);
    put_bytes(file, 2, 2);
    put_bytes(file, 16, 2);
    fputs("data", file);
    put_bytes(file, 2 * samples.count, 4);
    for (int i = 0; i < samples.count; i++)
        put_bytes(file, samples.values[i], 2);
    const bool is_written = !ferror(file);
    return fclose(file) == 0 && is_written;
}

int main(void)
{
    for (SoundId id = SOUND_NONE + 1; id < SOUND_COUNT; id++) {
        char path[64];
        snprintf(path, sizeof path, "%s.wav", recipe_of(id)->name);
        const Samples samples = synth_render(recipe_of(id));
        const bool is_written = write_wav(path, samples);
        free(samples.values);
        if (!is_written) {
            perror(path);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
