/* How a simulated player fares with each weapon in a range of fights. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/combat_bot.h"
#include "campaign/solo_match.h"
#include "cub3d/base/numbers.h"
#include "cub3d/scene/load.h"
#include "cub3d/store/paths.h"

enum {
    SEEDS = 20,
    MOST_TICKS = 90 * TICKS_PER_SECOND,
    SECONDS_A_HEART = 3, /* what a lost heart adds to a fight's score */
    MAX_ROWS = 9,
};

static const char HEADER[] = "NO textures/door.png\nSO textures/door.png\nWE textures/door.png\n"
                             "EA textures/door.png\nF 0,0,0\nC 0,0,0\n"
                             "WALL ~ textures/door.png\nHEIGHT ~ 0.1\n"
                             "CREATURE c chaser\nCREATURE t thrower\nCREATURE g guard\n"
                             "CREATURE s statue\nCREATURE v warden\n"
                             "CREATURE m moth\nCREATURE p splitter\nCREATURE h hive\nCREATURE w "
                             "watcher\nCREATURE r crab\nCREATURE f puffball\n";

typedef struct {
    const char *name;
    const char *rows[MAX_ROWS]; /* within the walls */
} Fight;

static const Fight FIGHTS[] = {
    {"Four chasers, from all sides",
     {"c000000000c", "00000000000", "00000000000", "00000000000", "00000E00000", "00000000000",
      "00000000000", "00000000000", "c000000000c"}},
    {"Five puffballs, scattered",
     {"00000000f000", "00000000000f", "000000000000", "000000000000", "0E00000000f0",
      "000000000000", "000000000000", "00000000000f", "00000000f000"}},
    {"Six moths, scattered",
     {"0000000m0000", "00000000000m", "000000000000", "000000000m00", "0E0000000000",
      "00000000000m", "000000000000", "000000000m00", "000000m00000"}},
    {"Eight moths, close by",
     {"000m000", "0000m00", "000m0m0", "0E00m00", "000m0m0", "0000m00", "0000000"}},
    {"A splitter, close by", {"0000000", "0000000", "0E00p00", "0000000", "0000000"}},
    {"A hive",
     {"0000000000", "0000000000", "0000000000", "0E000000h0", "0000000000", "0000000000",
      "0000000000"}},
    {"Two watchers, across water",
     {"0000~000000", "0000~00000w", "0000~000000", "0E00~000000", "0000~000000", "0000~00000w",
      "0000~000000"}},
    {"Three statues, close by", {"0000s00", "0000000", "E000s00", "0000000", "0000s00"}},
    {"Four throwers down a passage", {"00011111111", "E000~0tttt0", "00011111111"}},
    {"Six throwers in a bunch",
     {"0000~00000", "0000~00tt0", "E000~00tt0", "0000~00tt0", "0000~00000"}},
    {"Two guards",
     {"000000000000", "000000000000", "0000000000g0", "0E0000000000", "0000000000g0",
      "000000000000", "000000000000"}},
    {"The warden",
     {"0000000000000", "0000000000000", "0000000000000", "0000000000000", "00E000000v000",
      "0000000000000", "0000000000000", "0000000000000", "0000000000000"}},
};

/* Means over the seeds. A fight that is not won counts for its whole time. */
typedef struct {
    double seconds, hearts, fuel;
} Means;

static Match *open_fight(const Fight *fight, const char *data_dir)
{
    Buffer text = {0};
    buffer_append_text(&text, HEADER);
    const size_t width = strlen(fight->rows[0]);
    for (int y = -1; y <= MAX_ROWS; y++) {
        const char *row = y >= 0 && y < MAX_ROWS ? fight->rows[y] : NULL;
        for (size_t x = 0; x < width + 2; x++)
            buffer_append(&text, row && x > 0 && x <= width ? &row[x - 1] : "1", 1);
        buffer_append_text(&text, "\n");
    }
    Diagnostics faults = {0};
    Scene *scene =
        scene_load_text(span_of(buffer_text(&text)), &(LoadOptions){.data_dir = data_dir}, &faults);
    must(scene != NULL, fight->name);
    diagnostics_free(&faults);
    buffer_free(&text);
    return solo_match_start(map_create((MapId){.kind = MAP_FILE, .path = "fight.cub"}, scene),
                            DIFFICULTY_NORMAL);
}

static Means play(Match *match, WeaponKind weapon)
{
    Means mean = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        solo_match_restart(match);
        Player *player = &match->game.players[SOLO_PLAYER];
        player->weapons |= 1U << weapon;
        player->weapon = weapon;
        player->fuel = FUEL_CAPACITY;
        /* The smallest turn starts the clock, and lets the creatures wake. */
        must(match_play(match, (Command){.turn = 1}, 1), "a tick");
        const bool is_won = combat_bot_clear(match, weapon, seed, MOST_TICKS);
        mean.seconds += (double)(is_won ? player->ticks : MOST_TICKS) / (double)TICKS_PER_SECOND /
                        (double)SEEDS;
        mean.hearts += (double)player->stats.damage_taken / (double)SEEDS;
        mean.fuel += (double)(FUEL_CAPACITY - player->fuel) / (double)SEEDS;
    }
    return mean;
}

static double score_of(Means outcome)
{
    return outcome.seconds + (double)SECONDS_A_HEART * outcome.hearts;
}

static WeaponKind print_fight(const Fight *fight, const char *data_dir)
{
    Match *match = open_fight(fight, data_dir);
    Means outcomes[WEAPON_KIND_COUNT];
    WeaponKind best = 0;
    for (WeaponKind weapon = 0; weapon < WEAPON_KIND_COUNT; weapon++) {
        outcomes[weapon] = play(match, weapon);
        best = score_of(outcomes[weapon]) < score_of(outcomes[best]) ? weapon : best;
    }
    printf("| %s |", fight->name);
    for (WeaponKind weapon = 0; weapon < WEAPON_KIND_COUNT; weapon++) {
        const char *mark = weapon == best ? "**" : "";
        printf(" %s%.1f, %.1f, %.0f%s |", mark, outcomes[weapon].seconds, outcomes[weapon].hearts,
               outcomes[weapon].fuel, mark);
    }
    putchar('\n');
    match_destroy(match);
    return best;
}

int main(int argc, char **argv)
{
    must(argc > 1, "usage: weapons_bench PROGRAM");
    const FilePath data_dir = paths_data_dir(argv[1], argv[1]);
    printf("| Seconds, hearts lost, oil |");
    for (WeaponKind weapon = 0; weapon < WEAPON_KIND_COUNT; weapon++)
        printf(" %s |", weapon_def(weapon)->name);
    puts("\n| --- | --- | --- | --- | --- |");
    unsigned winners = 0;
    for (int i = 0; i < COUNT_OF(FIGHTS); i++)
        winners |= 1U << print_fight(&FIGHTS[i], data_dir.text);
    printf("\nEach weapon is the best in some fight: %s\n",
           winners == (1U << WEAPON_KIND_COUNT) - 1 ? "met" : "MISSED");
    return EXIT_SUCCESS;
}
