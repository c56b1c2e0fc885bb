/*
 * Audits many floors of the descent, and times their making and loading. CUB3D_FLOORS sets how
 * many. A faulty one is written to faulty-floor.cub.
 */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "cub3d/base/numbers.h"
#include "cub3d/store/paths.h"
#include "scene/floor_audit.h"
#include "support/must.h"

enum {
    DEFAULT_FLOORS = 1200,
    TIMED_FLOORS = 10 * DESCENT_FLOORS,
    TARGET_MS = 50,
};

typedef struct {
    int floors, creatures, gold, steps, most_steps;
} Totals;

/* Of every ten runs, one has gone on past its twelfth floor, up to five times as deep. */
static FloorSpec spec_of(const RoomSet *rooms, int number)
{
    const int run = number / DESCENT_FLOORS;
    const int lap = run % 10 == 9 ? 1 + run / 10 % 4 : 0;
    return (FloorSpec){(uint64_t)run, lap * DESCENT_FLOORS + number % DESCENT_FLOORS + 1, run % 2,
                       room_set_edition(rooms)};
}

static void report_fault(const RoomSet *rooms, FloorSpec spec, const char *fault)
{
    printf("seed %d, floor %d, way %d: %s\n", (int)spec.seed, spec.depth, spec.way, fault);
    Buffer text = {0};
    FILE *const file = floor_generate(rooms, spec, &text) ? fopen("faulty-floor.cub", "w") : NULL;
    if (file) {
        fputs(buffer_text(&text), file);
        fclose(file);
    }
    buffer_free(&text);
}

static int audit_floors(const RoomSet *rooms, const char *data_dir, int count)
{
    static TextureCache cache;
    const LoadOptions options = {.data_dir = data_dir, .texture_cache = &cache, .is_shared = true};
    Totals totals[DESCENT_FLOORS] = {0};
    int faults = 0;
    for (int i = 0; i < count; i++) {
        const FloorSpec spec = spec_of(rooms, i);
        const FloorAudit audit = floor_audit(rooms, spec, &options);
        if (audit.fault.text[0]) {
            report_fault(rooms, spec, audit.fault.text);
            faults++;
        } else if (spec.depth <= DESCENT_FLOORS) {
            Totals *const sum = &totals[spec.depth - 1];
            *sum =
                (Totals){sum->floors + 1, sum->creatures + audit.creatures, sum->gold + audit.gold,
                         sum->steps + audit.steps, max_int(sum->most_steps, audit.steps)};
        }
    }
    puts("| Floor | Creatures | Gold | Steps to the exit | Most steps |\n| --- | --- | --- | --- | "
         "--- |");
    for (int i = 0; i < DESCENT_FLOORS && totals[i].floors > 0; i++)
        printf("| %d | %d | %d | %d | %d |\n", i + 1, totals[i].creatures / totals[i].floors,
               totals[i].gold / totals[i].floors, totals[i].steps / totals[i].floors,
               totals[i].most_steps);
    printf("\nFaulty floors: %d of %d\n", faults, count);
    texture_cache_free(&cache);
    return faults;
}

static double processor_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

typedef struct {
    double mean, longest; /* in milliseconds */
    int most_textures;
} Timing;

/* Relics and icons are outside the limit. */
static int count_textures(const Scene *scene)
{
    int count = scene->texture_count;
    for (int i = 0; i < COUNT_OF(scene->relics); i++)
        count -= scene->relics[i] != NULL;
    for (int i = 0; i < COUNT_OF(scene->icons); i++)
        count -= scene->icons[i] != NULL;
    return count;
}

/* Any cache is emptied after each run, since the game starts with an empty one. */
static Timing time_floors(const RoomSet *rooms, const char *data_dir, TextureCache *cache)
{
    const LoadOptions options = {.data_dir = data_dir, .texture_cache = cache};
    Timing timing = {0};
    for (int i = 0; i < TIMED_FLOORS; i++) {
        Buffer text = {0};
        Diagnostics faults = {0};
        const double start = processor_ms();
        must(floor_generate(rooms, spec_of(rooms, i), &text), "making a floor");
        Scene *const scene = scene_load_text(buffer_span(&text), &options, &faults);
        const double taken = processor_ms() - start;
        must(scene != NULL, "loading a floor");
        timing =
            (Timing){timing.mean + taken / (double)TIMED_FLOORS, max_double(timing.longest, taken),
                     max_int(timing.most_textures, count_textures(scene))};
        scene_destroy(scene);
        diagnostics_free(&faults);
        buffer_free(&text);
        if (cache && (i + 1) % DESCENT_FLOORS == 0)
            texture_cache_free(cache);
    }
    return timing;
}

static void print_timings(const RoomSet *rooms, const char *data_dir)
{
    static TextureCache cache;
    const Timing in_run = time_floors(rooms, data_dir, &cache);
    const Timing alone = time_floors(rooms, data_dir, NULL);
    printf("In a run, a floor is made and loaded in %.1f ms, and %.1f at most: %s\n", in_run.mean,
           in_run.longest, in_run.longest <= (double)TARGET_MS ? "met" : "MISSED");
    printf("Alone, decoding all its pictures, in %.1f ms, and %.1f at most\n", alone.mean,
           alone.longest);
    printf("Most textures: %d of %d\n", alone.most_textures, SCENE_MAX_TEXTURES);
}

int main(int argc, char **argv)
{
    must(argc > 1, "usage: floors_bench PROGRAM");
    const char *const wanted = getenv("CUB3D_FLOORS");
    int64_t count = DEFAULT_FLOORS;
    must(!wanted || span_to_integer(span_of(wanted), 1, INT32_MAX, &count), "reading CUB3D_FLOORS");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    Diagnostics faults = {0};
    Buffer file = {0};
    Buffer message = {0};
    const double start = processor_ms();
    RoomSet *const rooms =
        room_set_load(paths_concat(data_dir.text, "/" ROOMS_FOLDER).text, &faults, &file);
    diagnostics_format(&faults, buffer_text(&file), false, &message);
    must(rooms != NULL, buffer_text(&message));
    printf("The rooms are read and checked once, in %.1f ms\n\n", processor_ms() - start);
    const int faulty = audit_floors(rooms, data_dir.text, (int)count);
    print_timings(rooms, data_dir.text);
    room_set_destroy(rooms);
    return faulty == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
