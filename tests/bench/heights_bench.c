/* What heights cost to draw, and that a map without them costs what it did in a release. */
#include "config.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bench/common.h"
#include "cub3d/base/numbers.h"
#include "cub3d/campaign/campaign.h"
#include "support/must.h"

enum {
    PASSES = 5, /* through all the maps, since a shared host is slow for seconds on end */
    MAX_POSES = 256,
    MAX_MAPS = 32,
    ROOM = 16,   /* the side of the room that is looked at */
    FIELD = 100, /* the side of the one next door */
};

/* The best time so far at each pose of one map. */
typedef struct {
    double milliseconds[MAX_POSES];
    int count;
} Times;

static void time_map(const char *program, const char *data_dir, const char *map, Times *times)
{
    Buffer command = {0};
    buffer_printf(&command, "'%s' '%s' '%s'", program, data_dir, map);
    FILE *output = popen(buffer_text(&command), "r");
    must(output, program);
    char line[32];
    int pose = 0;
    for (; pose < MAX_POSES && fgets(line, sizeof line, output); pose++) {
        const double best = pose < times->count ? times->milliseconds[pose] : INFINITY;
        times->milliseconds[pose] = fmin(best, strtod(line, NULL));
    }
    times->count = pose;
    must(pclose(output) == 0 && pose > 0, map);
    buffer_free(&command);
}

static double mean_of(const Times *times)
{
    double sum = 0;
    for (int i = 0; i < times->count; i++)
        sum += times->milliseconds[i];
    return sum / times->count;
}

static double worst_of(const Times *times)
{
    double worst = 0;
    for (int i = 0; i < times->count; i++)
        worst = fmax(worst, times->milliseconds[i]);
    return worst;
}

static FilePath map_path(const char *data_dir, int number)
{
    const int levels = bundled_level_count();
    const char *id =
        number < levels ? bundled_level(number)->id : bundled_arena_id(number - levels);
    return paths_concat(paths_concat(paths_concat(data_dir, "/maps/").text, id).text, ".cub");
}

/*
 * A room under the sky, and behind its wall a field of ground that is rough or level. The picture
 * is the same with either, but a tall wall beyond the field draws the rays on across it.
 */
static void write_room(const char *path, bool is_rough)
{
    FILE *file = fopen(path, "w");
    must(file, path);
    for (int i = 0; i < COMPASS_COUNT; i++)
        fprintf(file, "%.2s textures/castle/wall.png\n", &"NOSOWEEA"[(ptrdiff_t)2 * i]);
    fputs("F textures/castle/floor.png\nC 0,0,0\nSKY textures/castle/sky.png\nGROUND x -0.4\n"
          "GROUND a 0.25\nGROUND b 0.5\nWALL T textures/castle/wall.png\nHEIGHT T 2\n"
          "WALL w textures/castle/wall.png\nGROUND w 0\n\n",
          file);
    for (int y = 0; y <= FIELD + 1; y++) {
        for (int x = 0; x <= ROOM + FIELD + 3; x++) {
            const bool is_field = x > ROOM + 2 && x <= ROOM + FIELD + 2 && y > 0 && y <= FIELD;
            const bool is_room = x > 0 && x < ROOM && y > 0 && y < ROOM;
            const int room = x == 1 && y == 1 ? 'E' : x == 5 && y == 5 ? 'x' : '0';
            const int wall = x > ROOM + FIELD + 2 ? 'T' : x > ROOM ? 'w' : '1';
            fputc(is_field ? (is_rough ? "ab"[(x + y) % 2] : '0') : is_room ? room : wall, file);
        }
        fputc('\n', file);
    }
    must(fclose(file) == 0, path);
}

typedef struct {
    Times ours[MAX_MAPS];
    Times old_maps[MAX_MAPS], release[MAX_MAPS]; /* its levels, drawn by this build and by it */
    Times rooms[2];
} Figures;

static void print_comparison(const Figures *figures, double worst)
{
    double ours = 0;
    double theirs = 0;
    double their_worst = 0;
    for (int i = 0; i < bundled_level_count(); i++) {
        ours += mean_of(&figures->old_maps[i]);
        theirs += mean_of(&figures->release[i]);
        their_worst = fmax(their_worst, worst_of(&figures->release[i]));
    }
    printf("| The release's levels, against the release | %.2f |\n", ours / theirs);
    printf("| The worst pose above, against the release's worst | %.2f |\n", worst / their_worst);
}

static void print_figures(const Figures *figures, int map_count, bool has_release)
{
    double worst = 0;
    puts("| Scene to cells at 200x50 | CPU ms: mean, worst |\n| --- | --- |");
    for (int i = 0; i < map_count; i++) {
        printf("| %s | %.2f, %.2f |\n", map_path("", i).text + strlen("/maps/"),
               mean_of(&figures->ours[i]), worst_of(&figures->ours[i]));
        worst = fmax(worst, worst_of(&figures->ours[i]));
    }
    puts("\n| Ratio | |\n| --- | --- |");
    printf("| 10,000 raised cells next door, against level ones | %.2f |\n",
           mean_of(&figures->rooms[1]) / mean_of(&figures->rooms[0]));
    if (has_release)
        print_comparison(figures, worst);
}

int main(int argc, char **argv)
{
    static Figures figures;
    static const char *const rooms[] = {"level.cub", "rough.cub"};
    FilePath folder;
    must(realpath("tests/bench", folder.text), "tests/bench");
    const FilePath ours = paths_concat(folder.text, "/draw_poses");
    const FilePath theirs = paths_concat(folder.text, "/draw_poses_release");
    const FilePath source = paths_concat(folder.text, "/release_source");
    const bool has_release = access(theirs.text, X_OK) == 0;
    const int map_count = min_int(bundled_level_count() + bundled_arena_count(), MAX_MAPS);
    Bench bench = bench_open(argc, argv);
    for (int i = 0; i < COUNT_OF(rooms); i++)
        write_room(rooms[i], i > 0);
    for (int pass = 0; pass < PASSES; pass++) {
        for (int i = 0; i < map_count; i++) {
            time_map(ours.text, bench.data_dir.text, map_path(bench.data_dir.text, i).text,
                     &figures.ours[i]);
            if (!has_release || i >= bundled_level_count())
                continue;
            time_map(ours.text, source.text, map_path(source.text, i).text, &figures.old_maps[i]);
            time_map(theirs.text, source.text, map_path(source.text, i).text, &figures.release[i]);
        }
        for (int i = 0; i < COUNT_OF(rooms); i++)
            time_map(ours.text, bench.data_dir.text, rooms[i], &figures.rooms[i]);
    }
    print_figures(&figures, map_count, has_release);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
