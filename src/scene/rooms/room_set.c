/* The rooms of a folder, and their editions. */
#include "config.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/file.h"
#include "cub3d/base/numbers.h"
#include "cub3d/base/random.h"
#include "scene/rooms/room.h"

enum {
    FILE_MAX_BYTES = 1024 * 1024
};

bool room_file_is_named(const char *path)
{
    const char *const ending = strrchr(path, '.');
    return ending && strcasecmp(ending, ".rooms") == 0;
}

/* Editors keep their own copies in hidden files. */
static int is_room_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && room_file_is_named(entry->d_name);
}

static void read_file(RoomSet *set, const char *path, Diagnostics *diagnostics)
{
    Buffer text = {0};
    const FileStatus status = file_read(path, FILE_MAX_BYTES, &text);
    if (status == FILE_OK)
        rooms_read(set, buffer_span(&text), diagnostics);
    else
        diagnostics_add(diagnostics, SEVERITY_ERROR, (SourceLoc){0}, "cannot read the file: %s",
                        file_status_text(status));
    buffer_free(&text);
}

void room_file_check(const char *path, Diagnostics *diagnostics)
{
    RoomSet set = {0};
    read_file(&set, path, diagnostics);
    free(set.rooms);
}

/* Stops after the first file that has an error, and leaves its path, or else the folder's. */
static void read_folder(RoomSet *set, const char *folder, Diagnostics *diagnostics, Buffer *path)
{
    const int errors = diagnostics->errors;
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_room_file, alphasort);
    const char *const cause = count < 0 ? strerror(errno) : "no .rooms file here has any";
    for (int i = 0; i < count; i++) {
        if (diagnostics->errors == errors) {
            buffer_clear(path);
            buffer_printf(path, "%s/%s", folder, entries[i]->d_name);
            read_file(set, buffer_text(path), diagnostics);
        }
        free(entries[i]);
    }
    free((void *)entries);
    if (diagnostics->errors == errors && set->count == 0) {
        buffer_set_text(path, folder);
        diagnostics_add(diagnostics, SEVERITY_ERROR, (SourceLoc){0},
                        "cannot read the descent's rooms: %s", cause);
    }
}

RoomSet *room_set_load(const char *folder, Diagnostics *diagnostics, Buffer *faulty_file)
{
    const int errors = diagnostics->errors;
    Buffer path = {0};
    RoomSet *set = calloc(1, sizeof *set);
    if (set)
        read_folder(set, folder, diagnostics, &path);
    else
        diagnostics_add(diagnostics, SEVERITY_ERROR, (SourceLoc){0}, "out of memory");
    if (diagnostics->errors > errors) {
        if (faulty_file)
            buffer_set_text(faulty_file, path.length > 0 ? buffer_text(&path) : folder);
        room_set_destroy(set);
        set = NULL;
    }
    buffer_free(&path);
    return set;
}

void room_set_destroy(RoomSet *rooms)
{
    if (rooms)
        free(rooms->rooms);
    free(rooms);
}

int room_set_edition(const RoomSet *rooms)
{
    int edition = 0;
    for (int i = 0; i < rooms->count; i++)
        edition = max_int(edition, max_int(rooms->rooms[i].edition, rooms->rooms[i].retired));
    return edition;
}

static uint64_t hash_room(uint64_t hash, const RoomTemplate *room)
{
    const int settings[] = {(int)room->kind, (int)room->roof, (int)room->regions, room->width,
                            room->height};
    for (int i = 0; i < COUNT_OF(settings); i++)
        hash = hash_add(hash, settings[i]);
    for (int y = 0; y < room->height; y++)
        for (int x = 0; x < room->width; x++)
            hash = hash_add(hash, room->letters[y][x]);
    return hash;
}

uint64_t room_set_hash(const RoomSet *rooms, int edition)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < rooms->count; i++)
        if (room_is_in_edition(&rooms->rooms[i], edition))
            hash = hash_room(hash, &rooms->rooms[i]);
    return hash;
}
