/* Files for tests: a scratch folder to write in, and the way to the project's own. */
#include "config.h"

#include "support/scratch.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cub3d/base/file.h"
#include "support/tree.h"

static Path root;

static Path join(const char *folder, const char *name)
{
    Path path;
    ck_assert_int_lt(snprintf(path.text, sizeof path.text, "%s/%s", folder, name), PATH_MAX);
    return path;
}

void scratch_create_root(void)
{
    const char *temporary = getenv("TMPDIR");
    root = join(temporary ? temporary : "/tmp", "cub3d-test-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(root.text));
}

void scratch_remove_root(void)
{
    tree_remove(root.text);
}

void scratch_enter(void)
{
    Path folder = join(root.text, "XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder.text));
    ck_assert_int_eq(chdir(folder.text), 0);
}

void scratch_write_bytes(const char *path, const void *bytes, size_t size)
{
    ck_assert(file_make_parents(path));
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, size, file), size);
    ck_assert_int_eq(fclose(file), 0);
}

void scratch_write(const char *path, const char *text)
{
    scratch_write_bytes(path, text, strlen(text));
}

char *scratch_read(const char *path)
{
    Buffer text = {0};
    ck_assert_msg(file_read(path, INT_MAX, &text) == FILE_OK, "cannot read %s", path);
    return text.data;
}

Path scratch_path(const char *relative)
{
    Path here;
    ck_assert_ptr_nonnull(getcwd(here.text, sizeof here.text));
    return join(here.text, relative);
}

static Path tree_path(const char *variable, const char *relative)
{
    const char *tree = getenv(variable);
    ck_assert_msg(tree != NULL, "%s is not set; run this through make check", variable);
    return join(tree, relative);
}

Path source_path(const char *relative)
{
    return tree_path("CUB3D_SOURCE_DIR", relative);
}

Path build_path(const char *relative)
{
    return tree_path("CUB3D_BUILD_DIR", relative);
}
