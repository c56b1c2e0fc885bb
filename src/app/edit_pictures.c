/* The images that the editor's palette offers. */
#include "config.h"

#include "app/edit_pictures.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/image/decode.h"

enum {
    MAX_OWN = 300,
    MAX_BUNDLED = 1000,
    MAX_ENTRIES = 20000, /* looked at, since a map may lie in a home folder */
    MAX_DEPTH = 2,
    SHEET_CUT_BITS = 2,
};

typedef struct {
    const char *root; /* ends in a slash */
    Buffer *paths;
    int pictures_left, entries_left;
    Buffer queue; /* folders within the root, each with its last slash */
} Lister;

static bool is_picture_name(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && (strcasecmp(ending, ".png") == 0 || strcasecmp(ending, ".xpm") == 0 ||
                      strcasecmp(ending, ".xpm42") == 0);
}

/* Leaves out hidden files, and names that a line of a map could not hold. */
static int is_nameable(const struct dirent *entry)
{
    for (Span rest = span_of(entry->d_name); rest.length > 0;)
        if (text_next(&rest).width < 0)
            return false;
    return !byte_is_in(entry->d_name[0], ".# ");
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void list_folder(Lister *lister, const char *folder)
{
    int depth = 0;
    for (const char *slash = folder; (slash = strchr(slash, '/')); slash++)
        depth++;
    struct dirent **entries = NULL;
    const int count =
        scandir(paths_concat(lister->root, folder).text, &entries, is_nameable, alphasort);
    for (int i = 0; i < count; i++) {
        const FilePath path = paths_concat(folder, entries[i]->d_name);
        free(entries[i]);
        if (lister->entries_left-- <= 0)
            continue;
        if (is_picture_name(path.text) && lister->pictures_left-- > 0) {
            buffer_append(lister->paths, path.text, strlen(path.text) + 1);
        } else if (depth < MAX_DEPTH && is_folder(paths_concat(lister->root, path.text).text)) {
            buffer_append_text(&lister->queue, path.text);
            buffer_append(&lister->queue, "/", sizeof "/");
        }
    }
    free(entries);
}

/* The nearest folders come first. */
static void list_tree(const char *root, const char *top, int most, Buffer *paths)
{
    Lister lister = {root, paths, most, MAX_ENTRIES, {0}};
    buffer_append(&lister.queue, top, strlen(top) + 1);
    for (size_t next = 0; next < lister.queue.length && lister.entries_left > 0;) {
        const FilePath folder = paths_concat(lister.queue.data + next, "");
        next += strlen(lister.queue.data + next) + 1;
        list_folder(&lister, folder.text);
    }
    buffer_free(&lister.queue);
}

static bool is_same_folder(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* An export leaves copies of the game's pictures beside a map, which are not the author's. */
static void add_unless_bundled(const Buffer *found, const char *data_root, Buffer *own)
{
    struct stat status;
    for (const char *path = NULL; (path = buffer_next_string(found, path));)
        if (strncmp(path, "textures/", strlen("textures/")) != 0 ||
            stat(paths_concat(data_root, path).text, &status) != 0)
            buffer_append(own, path, strlen(path) + 1);
}

void pictures_list(const char *folder, const char *data_dir, Buffer *own, Buffer *bundled)
{
    const FilePath data_root = paths_concat(data_dir, "/");
    const FilePath above = paths_concat(folder, "../");
    Buffer found = {0};
    list_tree(data_root.text, "textures/", MAX_BUNDLED, bundled);
    list_tree(folder, "", MAX_OWN, &found);
    if (!is_same_folder(paths_concat(above.text, "textures").text, folder))
        list_tree(above.text, "textures/", MAX_OWN, &found);
    add_unless_bundled(&found, data_root.text, own);
    buffer_free(&found);
}

static Texture *read_picture(const char *folder, const char *data_dir, const char *path)
{
    const FilePath roots[] = {paths_concat(path[0] == '/' ? "" : folder, ""),
                              paths_concat(folder, "../"), paths_concat(data_dir, "/")};
    Texture *whole = NULL;
    Buffer why = {0};
    for (int i = 0; i < COUNT_OF(roots) && !whole; i++)
        whole = decode_file(paths_concat(roots[i].text, path).text, TEXTURE_FACADE, &why);
    buffer_free(&why);
    if (!whole || strncmp(path, "textures/creatures/", strlen("textures/creatures/")) != 0)
        return whole;
    Texture *const front = texture_cut(whole, min_int(SHEET_CUT_BITS, whole->bits), 0, 0);
    texture_destroy(whole);
    return front;
}

const Texture *picture_cache_get(PictureCache *cache, const char *folder, const char *data_dir,
                                 const char *path)
{
    for (int i = 0; i < cache->count; i++)
        if (strcmp(cache->items[i].path, path) == 0)
            return cache->items[i].texture;
    CachedPicture *items = realloc(cache->items, ((size_t)cache->count + 1) * sizeof *items);
    char *copy = items ? strdup(path) : NULL;
    cache->items = items ? items : cache->items;
    if (!copy)
        return NULL;
    items[cache->count] = (CachedPicture){copy, read_picture(folder, data_dir, path)};
    return items[cache->count++].texture;
}

void picture_cache_free(PictureCache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        free(cache->items[i].path);
        texture_destroy(cache->items[i].texture);
    }
    free(cache->items);
    *cache = (PictureCache){0};
}
