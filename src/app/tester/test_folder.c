/* The folder of test maps and their textures, which --test-maps and --test-parser write. */
#include "config.h"

#include "app/tester/test_folder.h"

#include <errno.h>
#include <string.h>

#include "app/tester/test_maps.h"
#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/store/export_transaction.h"

enum {
    MAX_TEXTURE_BYTES = 1024 * 1024
};

/* Xlib sends the padding of its requests as it finds it. Valgrind's releases differ in its name. */
static const char SUPPRESSIONS[] =
    "{\n  xlib-padding\n  Memcheck:Param\n  writev(vector[...])\n  ...\n  obj:*/libxcb.so*\n}\n"
    "{\n  xlib-padding-by-index\n  Memcheck:Param\n  writev(vector[0])\n  ...\n"
    "  obj:*/libxcb.so*\n}\n";

typedef struct {
    ExportTransaction transaction;
    Buffer contents; /* of the next file */
    ExitStatus status;
} Writer;

/* Writes and empties `contents`. After a failure it writes no more. */
static void add_file(Writer *writer, const char *name)
{
    if (writer->status == STATUS_SUCCESS && writer->contents.failed)
        writer->status = print_out_of_memory();
    if (writer->status != STATUS_SUCCESS)
        return;
    ExportTransaction *const transaction = &writer->transaction;
    const FilePath path = export_transaction_path(transaction, name);
    const ExportResult result = export_transaction_add(transaction, name, &writer->contents, false);
    if (result == EXPORT_TAKEN)
        writer->status = print_error(
            "will not overwrite %s, which differs from the test's; move or delete it", path.text);
    else if (result == EXPORT_FAILED)
        writer->status = print_error("cannot write %s: %s", path.text, strerror(errno));
    buffer_clear(&writer->contents);
}

static void add_text(Writer *writer, const char *name, const char *text)
{
    buffer_append_text(&writer->contents, text);
    add_file(writer, name);
}

/* An empty folder would be lost in git. */
static void add_folder(Writer *writer, const char *name)
{
    add_text(writer, shortf("%s/.keep", name).text, "");
}

static void add_textures(Writer *writer, TextureFormat format, const char *data_dir)
{
    static const char *const sides[] = {"north", "south", "west", "east"};
    const char *const ending = texture_format_ending(format);
    for (int i = 0; i < COUNT_OF(sides) && writer->status == STATUS_SUCCESS; i++) {
        const FilePath source =
            paths_concat(data_dir, shortf("/textures/compass/%s%s", sides[i], ending).text);
        const FileStatus status = file_read(source.text, MAX_TEXTURE_BYTES, &writer->contents);
        if (status != FILE_OK)
            writer->status =
                print_error("cannot read %s: %s", source.text, file_status_text(status));
        add_file(writer, shortf("textures/%s%s", sides[i], ending).text);
    }
    add_text(writer, shortf("textures/empty%s", ending).text, "");
    add_text(writer, shortf("textures/text%s", ending).text, "This is not an image.\n");
    add_folder(writer, shortf("textures/folder%s", ending).text);
}

static void add_maps(Writer *writer, const char *root, const char *data_dir)
{
    for (TextureFormat format = 0; format < TEXTURE_FORMAT_COUNT; format++) {
        add_textures(writer, format, data_dir);
        for (int i = 0; i < test_map_count(); i++) {
            const TestMap *const map = test_map(i);
            if (map->type == ENTRY_FOLDER) {
                add_folder(writer, test_map_path(map, format).text);
            } else if (map->type == ENTRY_FILE) {
                test_map_text(map, format, root, &writer->contents);
                add_file(writer, test_map_path(map, format).text);
            }
        }
    }
}

static ExitStatus finish(Writer *writer)
{
    buffer_free(&writer->contents);
    if (writer->status != STATUS_SUCCESS)
        export_transaction_rollback(&writer->transaction);
    else if (!export_transaction_commit(&writer->transaction))
        return print_error("cannot write %s: %s", writer->transaction.folder, strerror(errno));
    return writer->status;
}

ExitStatus test_folder_export(const char *folder, const char *data_dir)
{
    Writer writer = {0};
    export_transaction_init(&writer.transaction, folder);
    add_maps(&writer, ".", data_dir);
    if (finish(&writer) != STATUS_SUCCESS)
        return STATUS_FAILURE;
    int good = 0;
    int bad = 0;
    for (int i = 0; i < test_map_count(); i++) {
        good += !test_map(i)->fault;
        bad += test_map(i)->fault && test_map(i)->type != ENTRY_NONE;
    }
    Buffer text = {0};
    buffer_printf(&text,
                  "Wrote %d maps in good/ and %d in bad/. They have XPM textures;\n"
                  "good-png/ and bad-png/ hold the same maps with PNG ones.\n"
                  "Run your cub3D from the folder that holds them.\n",
                  good, bad);
    return print_output(&text);
}

ExitStatus test_folder_prepare(const char *data_dir)
{
    Writer writer = {0};
    export_transaction_init(&writer.transaction, TEST_FOLDER);
    add_maps(&writer, "./" TEST_FOLDER, data_dir);
    add_text(&writer, TEST_SUPPRESSIONS, SUPPRESSIONS);
    /* It lies in the student's repository, where a stray file may cost the project its grade. */
    add_text(&writer, ".gitignore", "*\n");
    return finish(&writer);
}
