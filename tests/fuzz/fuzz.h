/* What libFuzzer calls. A target checks what must hold for any input with assert. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "cub3d/base/file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_write_file(const char *path, Span text)
{
    FILE *file = file_make_parents(path) ? fopen(path, "wb") : NULL;
    assert(file && fwrite(text.start, 1, text.length, file) == text.length && fclose(file) == 0);
}

#endif
