/* A folder of maps: which they are, in what order, and the campaign that they make. */
#include "config.h"

#include "cub3d/client/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <wctype.h>

#include "cub3d/base/file.h"
#include "cub3d/base/text.h"
#include "cub3d/game/game.h"

#define DIGITS "0123456789"

enum {
    PAGE_LEVELS = 10,
    MAX_REASONS = 10, /* where nothing loads */
};

bool folder_exists(const char *path)
{
    struct stat status;
    return !scene_is_map_name(path) && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Hidden files include editors' locks and the ._ twins that macOS leaves in an archive. */
static int is_map(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && scene_is_map_name(entry->d_name);
}

/* A map's name without its .cub. */
static Span stem_of(const char *name)
{
    return (Span){name, strlen(name) - strlen(".cub")};
}

/* Without its leading zeros. A dot follows the name, and so ends the digits. */
static Span take_number(Span *name)
{
    *name = span_skip(*name, strspn(name->start, "0"));
    const Span digits = {name->start, strspn(name->start, DIGITS)};
    *name = span_skip(*name, digits.length);
    return digits;
}

/* Takes a number off both, or else a character. */
static int compare_next(Span *a, Span *b)
{
    if (byte_is_in(a->start[0], DIGITS) && byte_is_in(b->start[0], DIGITS)) {
        const Span first = take_number(a);
        const Span second = take_number(b);
        return first.length != second.length ? (int)first.length - (int)second.length
                                             : memcmp(first.start, second.start, first.length);
    }
    return (int)towlower((wint_t)text_next(a).code) - (int)towlower((wint_t)text_next(b).code);
}

/* 2 comes before 10, and case only breaks ties. It is the same in every locale, unlike strcoll. */
static int compare_names(const struct dirent **first, const struct dirent **second)
{
    Span a = stem_of((*first)->d_name);
    Span b = stem_of((*second)->d_name);
    int order = 0;
    while (order == 0 && a.length > 0 && b.length > 0)
        order = compare_next(&a, &b);
    if (order == 0)
        order = (a.length > 0) - (b.length > 0);
    return order != 0 ? order : strcmp((*first)->d_name, (*second)->d_name);
}

static bool add_path(MapList *list, const char *folder, const char *name)
{
    Buffer path = {0};
    const bool needs_slash = folder[0] && file_base_name(folder)[0];
    buffer_printf(&path, "%s%s%s", folder, needs_slash ? "/" : "", name);
    char **paths =
        path.failed ? NULL : realloc(list->paths, ((size_t)list->count + 1) * sizeof *paths);
    if (!paths) {
        buffer_free(&path);
        return false;
    }
    list->paths = paths;
    paths[list->count++] = path.data;
    return true;
}

static bool refuse(Diagnostics *faults, const char *why)
{
    diagnostics_add(faults, SEVERITY_ERROR, (SourceLoc){0}, "%s", why);
    return false;
}

static bool refuse_unreadable(Diagnostics *faults)
{
    diagnostics_add(faults, SEVERITY_ERROR, (SourceLoc){0}, "cannot read the folder: %s",
                    strerror(errno));
    return false;
}

static bool list_entries(const char *path, MapList *list, Diagnostics *faults)
{
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, is_map, compare_names);
    if (count < 0)
        return refuse_unreadable(faults);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && add_path(list, path, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    if (count == 0)
        return refuse(faults,
                      "this folder has no .cub file; those in folders below it do not count");
    return ok || refuse(faults, "out of memory");
}

bool folder_list(const char *path, MapList *list, Diagnostics *faults)
{
    if (folder_exists(path))
        return list_entries(path, list, faults);
    return add_path(list, "", path) || refuse(faults, "out of memory");
}

void map_list_free(MapList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->paths[i]);
    free(list->paths);
    *list = (MapList){0};
}

/* A level is named by its layout, which outlasts a new file name. Equal layouts are numbered. */
static void name_level(Folder *folder, Level *level, const Scene *scene)
{
    const ptrdiff_t index = level - folder->levels;
    uint64_t fingerprint = game_fingerprint(scene);
    /* A newer guess at a repaired map's tiles must not part the level from its times. */
    if (fingerprint == folder->layouts[index].current)
        fingerprint = folder->layouts[index].original;
    MapName name;
    level->id[0] = '\0';
    do
        name = map_name_of_layout(fingerprint++, scene->start);
    while (campaign_find(&folder->campaign, span_of(name.text)) != LEVEL_NONE);
    memcpy(level->id, name.text, sizeof level->id);
}

void folder_describe(Folder *folder, int level, const Scene *scene)
{
    Level *described = &folder->levels[level];
    const Span title = scene->caption.title[0] ? span_of(scene->caption.title)
                                               : stem_of(file_base_name(described->path));
    SET_TEXT(described->title, shortf("%.*s", (int)title.length, title.start).text);
    described->par = scene->caption.par;
    described->has_exit = scene->has_exit;
    described->has_danger = scene_has_danger(scene);
    name_level(folder, described, scene);
}

/* `scene` is the file's current reading. Only a map that was repaired can have had other tiles. */
static uint64_t original_layout(const char *path, LoadOptions options, const Scene *scene)
{
    Diagnostics faults = {0};
    options.reading = READING_1_1_0;
    Scene *original = scene->is_repaired ? scene_load_file(path, &options, &faults) : NULL;
    const uint64_t fingerprint = game_fingerprint(original ? original : scene);
    scene_destroy(original);
    diagnostics_free(&faults);
    return fingerprint;
}

static void add_level(Folder *folder, const char *path, LoadOptions options, const Scene *scene)
{
    const int level = folder->campaign.count++;
    folder->layouts[level].current = game_fingerprint(scene);
    folder->layouts[level].original = original_layout(path, options, scene);
    folder->levels[level].path = path;
    folder_describe(folder, level, scene);
    folder->episode.count++;
    if (level == 0)
        folder->episode.ending.pose = scene->start;
}

static void leave_out(Folder *folder, const char *path, const Diagnostic *error)
{
    folder->left_out++;
    buffer_printf(&folder->reasons, "left out %s, line %d: %s", file_base_name(path), error->line,
                  buffer_text(&error->message));
    buffer_append(&folder->reasons, "", 1);
}

static bool is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

/* Maps that lie in the folder itself share a cache, since there one path always names one image. */
static void load_levels(Folder *folder, LoadOptions options)
{
    TextureCache texture_cache = {0};
    for (int i = 0; i < folder->maps.count; i++) {
        const char *path = folder->maps.paths[i];
        Diagnostics faults = {0};
        options.texture_cache = is_link(path) ? NULL : &texture_cache;
        Scene *scene = scene_load_file(path, &options, &faults);
        if (scene)
            add_level(folder, path, options, scene);
        else
            leave_out(folder, path, diagnostics_first_error(&faults));
        scene_destroy(scene);
        diagnostics_free(&faults);
    }
    texture_cache_free(&texture_cache);
}

static bool refuse_broken(const Folder *folder, Strictness strictness, Diagnostics *faults)
{
    Diagnostic *error = diagnostics_add(faults, SEVERITY_ERROR, (SourceLoc){0},
                                        "no map in this folder can be played");
    const char *reason = NULL;
    for (int i = 0; i < MAX_REASONS && (reason = buffer_next_string(&folder->reasons, reason)); i++)
        diagnostic_hint(error, "%s", reason);
    if (folder->left_out > MAX_REASONS)
        diagnostic_hint(error, "and %d more", folder->left_out - MAX_REASONS);
    diagnostic_hint(error, "--check shows every fault%s",
                    strictness == STRICTNESS_DEFAULT ? ", and --lenient gets past most" : "");
    return false;
}

/* A fault in the campaign file costs only its words. */
static void read_words(Folder *folder)
{
    Buffer text = {0};
    Diagnostics faults = {0};
    const FileStatus status =
        file_read(paths_concat(folder->path.text, "/" CAMPAIGN_FILE_NAME).text,
                  CAMPAIGN_FILE_MAX_BYTES, &text);
    if (status == FILE_OK)
        campaign_file_parse(buffer_span(&text), &folder->words, &faults);
    else if (status != FILE_MISSING)
        refuse(&faults, file_status_text(status));
    for (int i = 0; i < faults.count; i++) {
        buffer_printf(&folder->reasons, CAMPAIGN_FILE_NAME ", line %d: %s", faults.items[i].line,
                      buffer_text(&faults.items[i].message));
        buffer_append(&folder->reasons, "", 1);
    }
    const CampaignWords *words = &folder->words;
    if (words->of[CAMPAIGN_TITLE][0])
        folder->campaign.title = folder->episode.title = words->of[CAMPAIGN_TITLE];
    if (words->of[CAMPAIGN_AUTHOR][0])
        folder->campaign.author = words->of[CAMPAIGN_AUTHOR];
    if (words->of[CAMPAIGN_ENDING][0])
        folder->episode.ending.story = words->of[CAMPAIGN_ENDING];
    diagnostics_free(&faults);
    buffer_free(&text);
}

static bool fill(Folder *folder, const char *path, LoadOptions options, Diagnostics *faults)
{
    if (!realpath(path, folder->path.text))
        return refuse_unreadable(faults);
    if (!list_entries(folder->path.text, &folder->maps, faults))
        return false;
    if (folder->maps.count > FOLDER_MAX_MAPS) {
        diagnostics_add(faults, SEVERITY_ERROR, (SourceLoc){0},
                        "this folder has %d maps, and a campaign may have %d", folder->maps.count,
                        FOLDER_MAX_MAPS);
        return false;
    }
    const char *title = file_base_name(folder->path.text);
    folder->episode = (Episode){title, "Left and Right list the other levels.",
                                .ending.story = "Every exit is found."};
    folder->campaign = (Campaign){.title = title,
                                  .levels = folder->levels,
                                  .episodes = &folder->episode,
                                  .episode_count = 1,
                                  .page_size = PAGE_LEVELS};
    load_levels(folder, options);
    read_words(folder);
    return folder->campaign.count > 0 || refuse_broken(folder, options.strictness, faults);
}

Folder *folder_open(const char *path, LoadOptions options, Diagnostics *faults)
{
    Folder *folder = calloc(1, sizeof *folder);
    if (folder ? fill(folder, path, options, faults) : refuse(faults, "out of memory"))
        return folder;
    folder_close(folder);
    return NULL;
}

void folder_close(Folder *folder)
{
    if (!folder)
        return;
    map_list_free(&folder->maps);
    buffer_free(&folder->reasons);
    free(folder);
}

int folder_find_layout(const Folder *folder, uint64_t fingerprint)
{
    for (int i = 0; i < folder->campaign.count; i++)
        if (folder->layouts[i].current == fingerprint || folder->layouts[i].original == fingerprint)
            return i;
    return LEVEL_NONE;
}
