/* --art: the pictures and creatures that are installed, by the names that a map gives them. */
#include "config.h"

#include "app/art_list.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/batch.h"
#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/codec/ansi.h"
#include "cub3d/image/decode.h"
#include "cub3d/render/gallery.h"

enum {
    SMALL_SIDE = 18, /* four to 80 columns, with room for the longest name */
    LARGE_SIDE = 38,
    MAX_LARGE = 6,
    SHEET_CUT_BITS = 2,
};

typedef struct {
    const char *file;
    const char *path; /* the end of that, as a map writes it */
    CreatureKind creature;
} ArtFile;

/* In the order of their folders, and the creatures last. */
typedef struct {
    glob_t files;
    ArtFile *entries;
    int count;
} ArtList;

static bool find_files(const char *data_dir, glob_t *files)
{
    static const char *const patterns[] = {"*.png", "*.xpm", "*/*.[px][np][gm]"};
    Buffer pattern = {0};
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(patterns); i++) {
        buffer_clear(&pattern);
        for (const char *byte = data_dir; *byte; byte++)
            buffer_printf(&pattern, "%s%c", strchr("*?[\\", *byte) ? "\\" : "", *byte);
        buffer_printf(&pattern, "/textures/%s", patterns[i]);
        ok = !pattern.failed &&
             glob(pattern.data, i > 0 ? GLOB_APPEND : 0, NULL, files) != GLOB_NOSPACE;
    }
    buffer_free(&pattern);
    return ok;
}

static CreatureKind creature_of(const char *path)
{
    for (CreatureKind kind = CREATURE_NONE + 1; kind < CREATURE_KIND_COUNT; kind++) {
        char sheet[64];
        snprintf(sheet, sizeof sheet, "textures/creatures/%s.png", creature_name(kind));
        if (strcmp(path, sheet) == 0)
            return kind;
    }
    return CREATURE_NONE;
}

static bool is_asked_for(const Options *options, const char *path)
{
    bool is_asked = options->map_count == 0;
    for (int i = 0; i < options->map_count; i++)
        is_asked |= strstr(path, options->maps[i]) != NULL;
    return is_asked;
}

static bool find_entries(ArtList *list, const Options *options, const char *data_dir)
{
    if (!find_files(data_dir, &list->files))
        return false;
    list->entries = calloc(list->files.gl_pathc + 1, sizeof(ArtFile));
    for (CreatureKind kind = CREATURE_NONE; list->entries && kind < CREATURE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < list->files.gl_pathc; i++) {
            const char *const file = list->files.gl_pathv[i];
            const char *const path = file + strlen(data_dir) + 1;
            if (creature_of(path) == kind && is_asked_for(options, path))
                list->entries[list->count++] = (ArtFile){file, path, kind};
        }
    }
    return list->entries != NULL;
}

static ExitStatus print_names(const ArtList *list)
{
    Buffer text = {0};
    for (int i = 0; i < list->count; i++) {
        const ArtFile entry = list->entries[i];
        text_escape(&text, span_of(entry.creature ? creature_name(entry.creature) : entry.path));
        buffer_append_text(&text, "\n");
    }
    return print_output(&text);
}

/* Loads the image, or the first frame of a sprite sheet. NULL after printing why. */
static Texture *load_picture(ArtFile entry)
{
    Buffer why = {0};
    Texture *const whole = decode_file(entry.file, TEXTURE_FACADE, &why);
    if (!whole)
        print_error("cannot read %s: %s", entry.file, buffer_text(&why));
    buffer_free(&why);
    if (!whole || !entry.creature)
        return whole;
    Texture *const front = texture_cut(whole, min_int(SHEET_CUT_BITS, whole->bits), 0, 0);
    texture_destroy(whole);
    if (!front)
        print_out_of_memory();
    return front;
}

/* The text that precedes the entry's label in a map: its folder, or CREATURE. */
static Span heading_of(ArtFile entry)
{
    if (entry.creature)
        return span_of("CREATURE c");
    return (Span){entry.path, (size_t)(file_base_name(entry.path) - entry.path)};
}

static int count_under_heading(const ArtFile *entries, int count)
{
    const Span first = heading_of(entries[0]);
    int alike = 1;
    while (alike < count && heading_of(entries[alike]).length == first.length &&
           memcmp(heading_of(entries[alike]).start, first.start, first.length) == 0)
        alike++;
    return alike;
}

typedef struct {
    Canvas canvas;
    int cols, side;
    Buffer text;
} Printer;

static void write_rows(Printer *printer, const GalleryItem *items, int count)
{
    for (int done = 0; done < count && !printer->text.failed;) {
        const int drawn = gallery_draw_row(&printer->canvas, printer->cols, printer->side,
                                           items + done, count - done);
        printer->text.failed |= drawn == 0;
        ansi_print(&printer->canvas.grid, printer->canvas.look.colors, &printer->text);
        done += drawn;
    }
}

/* False if a picture had to be left out. */
static bool write_section(Printer *printer, const ArtFile *entries, int count)
{
    GalleryItem *const items = calloc((size_t)count, sizeof *items);
    printer->text.failed |= !items;
    int loaded = 0;
    for (int i = 0; items && i < count; i++) {
        const ArtFile entry = entries[i];
        items[loaded] =
            (GalleryItem){load_picture(entry), entry.creature ? creature_name(entry.creature)
                                                              : file_base_name(entry.path)};
        loaded += items[loaded].texture != NULL;
    }
    buffer_append_text(&printer->text, "\n");
    text_escape(&printer->text, heading_of(entries[0]));
    buffer_append_text(&printer->text, "\n");
    write_rows(printer, items, loaded);
    for (int i = 0; i < loaded; i++)
        texture_destroy((Texture *)items[i].texture);
    free(items);
    return loaded == count;
}

static void write_advice(const Options *options, Look look, Buffer *out)
{
    if (options->map_count == 0)
        buffer_append_text(out, "To see fewer, name a part of the path, as in --art castle.\n");
    /* Unlike the game, this does not probe the terminal, and TERM often claims too few colours. */
    if (options->look.colors == CHOICE_AUTO && look.colors != COLORS_TRUE)
        buffer_append_text(out, "If the colours look coarse, try --color=truecolor.\n");
}

static ExitStatus print_pictures(const ArtList *list, const Options *options, Look look)
{
    Printer printer = {.canvas = {.look = look, .palette = palette_create(look.colors)},
                       .cols = batch_print_size(options).cols,
                       .side = list->count > MAX_LARGE ? SMALL_SIDE : LARGE_SIDE};
    printer.text.failed = !printer.canvas.palette;
    bool is_whole = true;
    for (int done = 0; done < list->count;) {
        const int count = count_under_heading(list->entries + done, list->count - done);
        is_whole &= write_section(&printer, list->entries + done, count);
        done += count;
    }
    write_advice(options, look, &printer.text);
    grid_free(&printer.canvas.grid);
    palette_destroy(printer.canvas.palette);
    return print_output(&printer.text) == STATUS_SUCCESS && is_whole ? STATUS_SUCCESS
                                                                     : STATUS_FAILURE;
}

static ExitStatus print_found(const ArtList *list, const Options *options, const char *data_dir)
{
    if (list->files.gl_pathc == 0)
        return print_error("there are no pictures in %s/textures", data_dir);
    if (list->count == 0)
        return print_error("no picture has '%s' in its path; --art alone shows them all",
                           options->maps[0]);
    const Look look = batch_print_look(options);
    const bool has_pictures =
        options_has(options, OPTION_PRINT) || (isatty(STDOUT_FILENO) && look.colors != COLORS_NONE);
    return has_pictures ? print_pictures(list, options, look) : print_names(list);
}

ExitStatus art_list_print(const Options *options, const char *data_dir)
{
    ArtList list = {0};
    const ExitStatus status = find_entries(&list, options, data_dir)
                                  ? print_found(&list, options, data_dir)
                                  : print_out_of_memory();
    free(list.entries);
    globfree(&list.files);
    return status;
}
