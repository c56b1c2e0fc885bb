/* Copies of what release 1.1.0 stored. The paths and formats here are that release's. */
#include "config.h"

#include "released/copy.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <utime.h>

#include "cub3d/base/file.h"
#include "cub3d/base/span.h"
#include "support/scratch.h"
#include "support/suite.h"

#define RELEASE "tests/released/1.1.0/"
#define OLD_HOME "/tmp/cub3d-tui-1.1.0/"
#define FOLDERS ".local/state/cub3d-tui/folders/"

enum {
    OLDEST_FILE_TIME = 1700000000
};

static Buffer read_released(const char *folder, const char *name)
{
    Buffer path = {0};
    Buffer bytes = {0};
    buffer_printf(&path, "%s%s%s", source_path(RELEASE).text, folder, name);
    ck_assert_msg(file_read(buffer_text(&path), INT_MAX, &bytes) == FILE_OK, "cannot read %s",
                  name);
    buffer_free(&path);
    return bytes;
}

void copy_file(const char *name, const char *destination)
{
    Buffer bytes = read_released("", name);
    scratch_write_bytes(destination, buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
}

/* A file names at most one path, which no checksum covers. */
static void copy_home_file(const char *name, const char *home)
{
    Buffer old = read_released("home/", name);
    Buffer copy = {0};
    const char *text = buffer_text(&old);
    const char *path = strstr(text, OLD_HOME);
    if (path)
        buffer_printf(&copy, "%.*s%s%s", (int)(path - text), text, home, path + strlen(OLD_HOME));
    scratch_write(name, path ? buffer_text(&copy) : text);
    buffer_free(&copy);
    buffer_free(&old);
}

/* The files' ages order the saved runs. Git does not keep them, so the list is oldest first. */
static void copy_home_files(const char *home)
{
    Buffer list = read_released("", "home-files");
    time_t written = OLDEST_FILE_TIME;
    for (Span rest = span_of(buffer_text(&list)), line; span_next_line(&rest, &line); written++) {
        Path name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)line.length, line.start);
        copy_home_file(name.text, home);
        ck_assert_int_eq(utime(name.text, &(struct utimbuf){written, written}), 0);
    }
    buffer_free(&list);
}

/* Where the release kept the state of a folder of maps: under this hash of its path. */
static Path state_of_folder(const char *path)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *path; path++) {
        hash = (hash ^ (unsigned char)*path) * UINT64_C(0x100000001b3);
        hash ^= hash >> 32;
    }
    Path state;
    snprintf(state.text, sizeof state.text, FOLDERS "%016" PRIx64, hash);
    return state;
}

void copy_home(void)
{
    copy_home_files(scratch_path("").text);
    const Path old = state_of_folder(OLD_HOME "pack");
    const Path here = state_of_folder(scratch_path("pack").text);
    ck_assert_int_eq(rename(old.text, here.text), 0);
}

void copy_home_with_moved_folder(void)
{
    copy_home_files(OLD_HOME);
}
