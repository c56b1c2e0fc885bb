/* The time of a tick with 200 creatures awake, alone and with 10,000 more asleep elsewhere. */
#include "config.h"

#include <math.h>

#include "bench/common.h"
#include "cub3d/base/numbers.h"
#include "cub3d/game/game.h"
#include "cub3d/scene/load.h"
#include "support/must.h"

#define MOST_MILLISECONDS 0.1
#define MOST_RATIO 1.1 /* what timing on a shared machine cannot tell from 1 */

enum {
    AWAKE = 200,
    ASLEEP = 10000,
    HALL = 21,                 /* its side, within the walls */
    DORMITORY = 100,           /* likewise */
    DORMITORY_TOP = HALL + 20, /* out of earshot */
    ROUNDS = 15,
    TICKS = 10 * TICKS_PER_SECOND,
};

/* One of each kind that lasts: a puffball bursts within seconds, whatever its health. */
static const char KINDS[] = "ctgsvmjuyzkrQU";

/* A pillar here and there, and creatures of every kind within sight of the middle. */
static char hall_tile(int x, int y, int *placed)
{
    const Point off = {x - HALL / 2, y - HALL / 2};
    const int square = off.x * off.x + off.y * off.y;
    if (square == 0)
        return 'N';
    if (square > 80)
        return x % 4 == 0 && y % 4 == 0 ? '1' : '0';
    if (square <= 12 || *placed == AWAKE)
        return '0';
    return KINDS[(*placed)++ % (COUNT_OF(KINDS) - 1)];
}

static Scene *load_hall(const Bench *bench, bool has_sleepers, const char *rules)
{
    Buffer text = {0};
    buffer_append_text(&text, rules);
    buffer_append_text(&text,
                       "NO textures/door.png\nSO textures/door.png\nWE textures/door.png\n"
                       "EA textures/door.png\nF 0,0,0\nC 0,0,0\nCREATURE c chaser\n"
                       "CREATURE t thrower\nCREATURE g guard\nCREATURE s statue\n"
                       "CREATURE v warden\nCREATURE m moth\nCREATURE j splitter\n"
                       "CREATURE u droplet\nCREATURE y mender\nCREATURE z hive\n"
                       "CREATURE k watcher\nCREATURE r crab\nCREATURE Q queen\nCREATURE U bell\n");
    int placed = 0;
    for (int y = -1; y <= DORMITORY_TOP + DORMITORY; y++) {
        for (int x = -1; x <= DORMITORY; x++) {
            char tile = '1';
            if (x >= 0 && x < HALL && y >= 0 && y < HALL)
                tile = hall_tile(x, y, &placed);
            else if (x >= 0 && x < DORMITORY && y >= DORMITORY_TOP && y < DORMITORY_TOP + DORMITORY)
                tile = has_sleepers ? 'c' : '0';
            buffer_append(&text, &tile, 1);
        }
        buffer_append_text(&text, "\n");
    }
    Diagnostics faults = {0};
    Scene *scene = scene_load_text(span_of(buffer_text(&text)),
                                   &(LoadOptions){.data_dir = bench->data_dir.text}, &faults);
    must(scene && scene->creature_count == AWAKE + has_sleepers * ASLEEP, "the hall");
    diagnostics_free(&faults);
    buffer_free(&text);
    return scene;
}

/* Nobody falls or goes out, so that all stay awake to the end. Summoners add more. */
static double milliseconds_a_tick(const Scene *scene, int weapons)
{
    Command circling = {.forward = COMMAND_FULL, .turn = COMMAND_KEY_TURN, .fire = true};
    Game game;
    must(game_init(&game, scene, scene->start, (Ruleset){.difficulty = DIFFICULTY_NORMAL}),
         "a game");
    game_tick(&game, &circling);
    must(game.awake_count == AWAKE, "not all woke");
    for (int i = 0; i < AWAKE; i++)
        game.things.pool[game.awake[i]].creature.health = TICKS;
    game.players[0].weapons = (1U << weapons) - 1;
    const Time start = bench_process_cpu(0);
    for (int tick = 0; tick < TICKS; tick++) {
        game.players[0].health = difficulty_def(DIFFICULTY_NORMAL)->health;
        game.players[0].fuel = FUEL_CAPACITY;
        circling.weapon = 1 + tick * weapons / TICKS;
        game_tick(&game, &circling);
    }
    const Time taken = bench_process_cpu(0) - start;
    must(game.awake_count >= AWAKE && game.players[0].stats.damage_taken > 0,
         "the fight died down");
    game_free(&game);
    return (double)taken / MILLISECOND / (double)TICKS;
}

int main(int argc, char **argv)
{
    Bench bench = bench_open(argc, argv);
    Scene *scenes[] = {load_hall(&bench, false, ""), load_hall(&bench, true, ""),
                       load_hall(&bench, false, "RULE crossfire\n")};
    static const int weapons[] = {1, 1, WEAPON_KIND_COUNT};
    /* The best of several rounds, taken in turn, since other programs can only add to it. */
    double best[] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < COUNT_OF(scenes); i++)
            best[i] = fmin(best[i], milliseconds_a_tick(scenes[i], weapons[i]));
    puts("| Creatures | CPU ms a tick | Target |\n| --- | --- | --- |");
    printf("| %d awake | %.4f | %g: %s |\n", AWAKE, best[0], MOST_MILLISECONDS,
           best[0] <= MOST_MILLISECONDS ? "met" : "MISSED");
    printf("| And %d asleep elsewhere | %.2f times that | %g: %s |\n", ASLEEP, best[1] / best[0],
           MOST_RATIO, best[1] / best[0] <= MOST_RATIO ? "met" : "MISSED");
    printf("| %d awake, with crossfire and every weapon in turn | %.4f | %g: %s |\n", AWAKE,
           best[2], MOST_MILLISECONDS, best[2] <= MOST_MILLISECONDS ? "met" : "MISSED");
    for (int i = 0; i < COUNT_OF(scenes); i++)
        scene_destroy(scenes[i]);
    bench_close(&bench);
    return EXIT_SUCCESS;
}
