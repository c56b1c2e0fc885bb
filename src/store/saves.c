/* A player's unfinished runs, and what has yet to be written of them. */
#include "config.h"

#include "cub3d/store/saves.h"

#include <string.h>

#include "cub3d/campaign/map_id.h"

static Save *find(Saves *saves, SaveId id)
{
    for (Save *save = saves->items; save < saves->items + saves->count; save++)
        if (save->id == id)
            return save;
    return NULL;
}

const Save *saves_find(const Saves *saves, SaveId id)
{
    return find((Saves *)saves, id);
}

static Save *find_stored(Saves *saves, MapName name)
{
    for (Save *save = saves->items; save < saves->items + saves->count; save++)
        if (map_name_equals(save->stored.name, name))
            return save;
    return NULL;
}

const Save *saves_newest_listed(const Saves *saves, MapName map)
{
    for (const Save *save = saves->items; save < saves->items + saves->count; save++)
        if (save->state == SAVE_LISTED && map_name_equals(save->map, map))
            return save;
    return NULL;
}

static void remove_save(Saves *saves, Save *save)
{
    recording_free(&save->header);
    buffer_free(&save->text);
    saves->count--;
    memmove(save, save + 1, (size_t)(saves->items + saves->count - save) * sizeof *save);
}

/* Returns the save in its new place, which is not after its old one. */
static Save *move_to(Saves *saves, Save *save, int index)
{
    const Save moved = *save;
    Save *place = &saves->items[index];
    memmove(place + 1, place, (size_t)(save - place) * sizeof *save);
    *place = moved;
    return place;
}

void saves_free(Saves *saves)
{
    while (saves->count > 0)
        remove_save(saves, &saves->items[saves->count - 1]);
}

/* A text that ran out of memory is cut short, and would spoil the save that is stored. */
static bool has_unstored_text(const Save *save)
{
    return !save->is_superseded && !save->text.failed && save->text.length > save->stored.length &&
           save->header.active_ticks >= save->min_active_ticks;
}

static bool is_removed(const Save *save)
{
    return save->state == SAVE_DELETED || save->state == SAVE_REJECTED;
}

bool save_needs_write(const Save *save)
{
    return is_removed(save) ? save->stored.checksum != 0 : has_unstored_text(save);
}

/* Frees what is not needed once a run is over and stored. */
static void tidy(Saves *saves, Save *save)
{
    if (save->state == SAVE_IN_USE || save_needs_write(save) || save->sending.checksum != 0)
        return;
    buffer_free(&save->text);
    save->stored.length = 0;
    if (save->stored.checksum == 0)
        remove_save(saves, save);
}

bool save_is_daily_try(const Save *save, MapId *floor)
{
    return map_id_parse(buffer_text(&save->header.map), floor) && floor_is_daily_try(*floor);
}

bool saves_is_superseded(const Saves *saves, SaveId id)
{
    const Save *save = saves_find(saves, id);
    return save && save->is_superseded;
}

/*
 * Another process has changed or deleted the stored save. This run gets a new one after a second of
 * movement, so a window that was only left open, or got a stray key, adds no duplicate. A daily try
 * gets none.
 */
static void detach(Save *save)
{
    MapId floor;
    save->is_superseded = save_is_daily_try(save, &floor);
    save->min_active_ticks = save->stored.active_ticks + TICKS_PER_SECOND;
    save->stored = (StoredSave){0};
}

/* A stored name without the ~2 of a second run. */
static MapName map_of(MapName name)
{
    name.text[strcspn(name.text, "~")] = '\0';
    return name;
}

typedef struct {
    Saves *saves;
    int listed; /* how many saves at the front of the array the storage has confirmed */
} Listing;

static void take_listed(void *context, const SaveInfo *info, Span header)
{
    Listing *listing = context;
    Saves *saves = listing->saves;
    Save *save = find_stored(saves, info->name);
    if (save && save->stored.checksum != info->checksum &&
        save->sending.checksum != info->checksum) {
        detach(save);
        save = NULL;
    }
    if (!save && saves->count < SAVES_MAX) {
        save = &saves->items[saves->count++];
        *save = (Save){.id = ++saves->last_id,
                       .map = map_of(info->name),
                       .stored = {.name = info->name, .checksum = info->checksum}};
        if (!recording_parse_header(header, &save->header)) {
            save->state = SAVE_REJECTED;
            save->rejection = "is damaged";
        }
        save->header.ticks = info->ticks;
        save->header.depth = info->depth;
    }
    if (save && save >= saves->items + listing->listed)
        move_to(saves, save, listing->listed++)->is_stale |= info->is_stale;
}

void saves_refresh(Saves *saves, Storage *storage)
{
    Listing listing = {saves, 0};
    if (!storage->list_saves(storage, SAVES_LISTED, take_listed, &listing))
        return;
    for (int i = saves->count - 1; i >= listing.listed; i--) {
        Save *save = &saves->items[i];
        if (save->stored.checksum != 0 && save->sending.checksum == 0)
            detach(save);
        tidy(saves, save);
    }
    /* What is not stored yet is newer than anything that is. */
    for (int i = listing.listed, front = 0; i < saves->count; i++)
        move_to(saves, &saves->items[i], front++);
}

bool run_is_false_start(const Recording *recording)
{
    MapId map;
    /* Reaching a floor took play, unless it was picked for practice. */
    const bool is_deep =
        recording->depth > 0 || (map_id_parse(buffer_text(&recording->map), &map) &&
                                 map.depth > 1 && !map.descent.is_practice);
    return !is_deep && recording->ticks < FALSE_START_TICKS;
}

/*
 * The Save for a new run: that of a shorter false start, or else a new one. NULL if the list is
 * full, or if the run is a false start beside another save of the map.
 */
static Save *place_for_run(Saves *saves, MapName map, const Recording *recording)
{
    bool has_other_save = false;
    for (Save *save = saves->items; save < saves->items + saves->count; save++) {
        if (save->state != SAVE_LISTED || !map_name_equals(save->map, map))
            continue;
        if (run_is_false_start(&save->header) &&
            (recording->ticks >= save->header.ticks || !run_is_false_start(recording)))
            return save;
        has_other_save = true;
    }
    if ((has_other_save && run_is_false_start(recording)) || saves->count == SAVES_MAX)
        return NULL;
    saves->items[saves->count] = (Save){.id = ++saves->last_id};
    return &saves->items[saves->count++];
}

static bool is_same_map(const Recording *a, const Recording *b)
{
    return a->fingerprint == b->fingerprint &&
           strcmp(buffer_text(&a->map), buffer_text(&b->map)) == 0;
}

static bool restart_text(Save *save, const Recording *recording)
{
    buffer_clear(&save->text);
    save->stored.length = save->sending.length = 0;
    recording_writer_start(&save->writer, recording, &save->text);
    recording_free(&save->header);
    save->text.failed |= !recording_copy_header(&save->header, recording);
    return !save->text.failed;
}

bool saves_put(Saves *saves, SaveId *id, MapName map, const Recording *recording)
{
    Save *save = find(saves, *id);
    const bool is_same_run = save && is_same_map(&save->header, recording);
    if (is_same_run && save->header.ticks == recording->ticks &&
        save->header.depth == recording->depth)
        return true;
    if (!save && !(save = place_for_run(saves, map, recording)))
        return true;
    if (!is_same_run) {
        save->min_active_ticks = save->stored.active_ticks = save->retry_at = 0;
        save->is_superseded = false;
    }
    if ((!is_same_run || save->text.length == 0) && !restart_text(save, recording))
        return false;
    recording_writer_add(&save->writer, recording, &save->text);
    save->header.ticks = recording->ticks;
    save->header.active_ticks = recording->active_ticks;
    save->header.depth = recording->depth;
    save->state = SAVE_IN_USE;
    save->map = map;
    save->is_stale = false;
    *id = save->id;
    return !move_to(saves, save, 0)->text.failed;
}

/* Reads the save's text from the storage, and notes its checksum. */
static bool read_stored(Save *save, Storage *storage, Buffer *text)
{
    RecordingOutline outline;
    if (!storage->read(storage, (StorageKey){STORED_SAVE, save->stored.name, 0}, text))
        return false;
    if (recording_outline(buffer_span(text), &outline))
        save->stored.checksum = outline.checksum;
    return true;
}

bool saves_read(Saves *saves, Storage *storage, SaveId id, Recording *recording)
{
    Save *save = find(saves, id);
    if (!save)
        return false;
    Buffer stored = {0};
    Diagnostics faults = {0};
    const bool is_local = save->text.length > 0;
    const bool is_read = is_local || read_stored(save, storage, &stored);
    const bool ok = is_read && recording_parse(buffer_span(is_local ? &save->text : &stored),
                                               recording, &faults);
    if (ok && !is_local) {
        recording_free(&save->header);
        recording_copy_header(&save->header, recording);
        save->stored.active_ticks = recording->active_ticks;
    } else if (!ok && is_read && !recording_is_newer(buffer_span(&stored))) {
        saves_reject(saves, id, "is damaged");
    } else if (!ok) {
        saves_set_state(saves, id, SAVE_HIDDEN);
    }
    diagnostics_free(&faults);
    buffer_free(&stored);
    return ok;
}

void saves_set_state(Saves *saves, SaveId id, SaveState state)
{
    Save *save = find(saves, id);
    if (save) {
        save->state = state;
        save->retry_at = is_removed(save) ? 0 : save->retry_at;
        tidy(saves, save);
    }
}

void saves_reject(Saves *saves, SaveId id, const char *reason)
{
    Save *save = find(saves, id);
    if (save)
        save->rejection = reason;
    saves_set_state(saves, id, SAVE_REJECTED);
}

void saves_mark_stale(Saves *saves)
{
    for (int i = 0; i < saves->count; i++)
        saves->items[i].is_stale = true;
}

static MapName choose_name(Saves *saves, Save *save)
{
    MapName name;
    do
        name = ++save->names_tried == 1
                   ? save->map
                   : map_name(shortf("%s~%d", save->map.text, save->names_tried).text);
    while (find_stored(saves, name));
    return name;
}

Span saves_begin_write(Saves *saves, SaveId id, Write *write)
{
    Save *save = find(saves, id);
    if (!save->stored.name.text[0])
        save->stored.name = choose_name(saves, save);
    *write = (Write){.kind = save->state == SAVE_REJECTED ? WRITE_SET_ASIDE : WRITE_SAVE_DELETE,
                     .key = {STORED_SAVE, save->stored.name, 0},
                     .expected = save->stored.checksum};
    if (is_removed(save))
        return span_of(save->state == SAVE_REJECTED ? save->rejection : "");
    write->kind = save->stored.length > 0 ? WRITE_SAVE_APPEND : WRITE_SAVE;
    write->ticks = save->header.ticks;
    write->depth = save->header.depth;
    write->checksum = recording_writer_checksum(&save->writer);
    save->sending = (StoredSave){save->stored.name, write->checksum, save->text.length,
                                 save->header.active_ticks};
    return span_skip(buffer_span(&save->text), save->stored.length);
}

void saves_end_write(Saves *saves, SaveId id, const Write *write, WriteStatus status, Time retry_at)
{
    Save *save = find(saves, id);
    if (!save)
        return;
    MapId floor;
    save->retry_at = retry_at;
    if (status == WRITE_DONE)
        save->stored = save->sending;
    else if (status == WRITE_CONFLICT && write->expected == 0 && !save_is_daily_try(save, &floor))
        save->stored.name = (MapName){""};
    else if (status == WRITE_CONFLICT)
        detach(save);
    save->sending = (StoredSave){0};
    tidy(saves, save);
}
