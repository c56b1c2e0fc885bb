/* Recorded fights: one with every weapon, and the busiest of some descents. */
#include "config.h"

#include "bench/fight.h"

#include "campaign/descent_bot.h"
#include "campaign/solo_match.h"
#include "cub3d/cli/print.h"
#include "cub3d/client/loader.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/scene/load.h"
#include "support/must.h"

enum {
    SECTIONS = 18,
    ROUNDS = 12,
    ROUND_TICKS = 5 * TICKS_PER_SECOND, /* in which each weapon has its turn */
    WALK_TICKS = ROUND_TICKS / 3,       /* of each round; blows land on a player who stands */
    SWEEP_TICKS = TICKS_PER_SECOND,     /* from one side of the hall to the other */
    DESCENTS = 10,
    STRETCH_STEPS = 3, /* of FIGHT_SEEK_TICKS */
};

static const char HEADER[] =
    "NO textures/crypt/wall.png\nSO textures/crypt/wall.png\n"
    "WE textures/crypt/side.png\nEA textures/crypt/side.png\n"
    "F textures/crypt/floor.png\nC 16,16,32\nSKY textures/crypt/sky.png\n"
    "WALL p textures/crypt/side.png\nHEIGHT p 0.3\n"
    "SPRITE * textures/crypt/prop.png\nLIGHT * 220,150,70 5\nAMBIENT 150,150,190\n"
    "CREATURE t thrower\nCREATURE a watcher\nCREATURE o crab\nBARREL x\n"
    "PICKUP b bellows\nPICKUP r prism\nPICKUP l sling\nPICKUP c can\nPICKUP h heart\n"
    "SIZE c 0.15\nSIZE h 0.15\n\n"
    "1111111111111\n";

/* Low walls keep the player on a path that has oil and hearts. */
static const char SECTION[] = "1*000php00a01\n"
                              "10o00p0p0x001\n"
                              "10000php00001\n"
                              "10000pcp000*1\n"
                              "100x0php00t01\n"
                              "10000p0p00001\n";

static const char START[] = "10000plp00001\n"
                            "10000prp00001\n"
                            "10000pbp00001\n"
                            "10000pNp00001\n"
                            "1111111111111\n";

static Scene *write_map(const Bench *bench)
{
    Buffer text = {0};
    buffer_append_text(&text, HEADER);
    for (int i = 0; i < SECTIONS; i++)
        buffer_append_text(&text, SECTION);
    buffer_append_text(&text, START);
    must(print_to_file("fight.cub", &text) == STATUS_SUCCESS, "fight.cub");
    Diagnostics faults = {0};
    Scene *scene =
        scene_load_file("fight.cub", &(LoadOptions){.data_dir = bench->data_dir.text}, &faults);
    must(print_diagnostics(&faults, "fight.cub") == STATUS_SUCCESS, "fight.cub");
    return scene;
}

static Command command_at(int tick)
{
    const bool turns_left = (tick + SWEEP_TICKS / 2) / SWEEP_TICKS % 2;
    return (Command){.forward = tick % ROUND_TICKS < WALK_TICKS ? COMMAND_FULL : 0,
                     .turn = (turns_left ? -1 : 1) * COMMAND_KEY_TURN / 2,
                     .fire = true,
                     .weapon = tick % (ROUND_TICKS / COMMAND_WEAPONS) == 0
                                   ? 1 + tick % ROUND_TICKS * COMMAND_WEAPONS / ROUND_TICKS
                                   : 0};
}

static void write_recording(const Recording *recording, const char *name)
{
    Buffer text = {0};
    recording_format(recording, &text);
    must(print_to_file(name, &text) == STATUS_SUCCESS, name);
    buffer_free(&text);
}

void fight_write(const Bench *bench)
{
    const Ruleset rules = {.difficulty = DIFFICULTY_EASY, .edition = RULES_EDITION};
    Scene *scene = write_map(bench);
    Recording recording = {0};
    Game game;
    must(game_init(&game, scene, scene->start, rules) &&
             recording_init(&recording, "file fight.cub", game_fingerprint(scene), scene->start,
                            rules),
         "a game");
    for (int tick = 0; tick < ROUNDS * ROUND_TICKS; tick++) {
        const Command command = command_at(tick);
        game_tick(&game, &command);
        must(recording_add(&recording, command, 1), "a recording");
    }
    const Stats stats = game.players[0].stats;
    must(stats.damage_taken >= ROUNDS && stats.deaths == 0, "the fight needs blows, and no fall");
    write_recording(&recording, "fight.rec");
    recording_free(&recording);
    game_free(&game);
    scene_destroy(scene);
}

/* The sum, over the ticks of one seek, of the creatures that are awake and the projectiles. */
static int64_t play_step(Match *match, Playhead *playhead)
{
    int64_t things = 0;
    for (int tick = 0; tick < FIGHT_SEEK_TICKS; tick++) {
        must(match_replay(match, playhead, playhead->ticks + 1, INT64_MAX), "a replay");
        things += match->game.awake_count + match->game.projectile_count;
    }
    return things;
}

static Stretch find_busiest(MapLoader *loader, const Recording *recording)
{
    Match *match = solo_match_start_recorded(loader, recording);
    Playhead playhead = {.recording = recording};
    Stretch busiest = {0};
    int64_t latest[STRETCH_STEPS] = {0};
    int64_t sum = 0;
    for (int step = 0; playhead.ticks + FIGHT_SEEK_TICKS <= recording->ticks; step++) {
        sum -= latest[step % STRETCH_STEPS];
        sum += latest[step % STRETCH_STEPS] = play_step(match, &playhead);
        const double things = (double)sum / (STRETCH_STEPS * FIGHT_SEEK_TICKS);
        if (step >= STRETCH_STEPS && things > busiest.things)
            busiest = (Stretch){step + 1 - STRETCH_STEPS, match->map->id.depth, things};
    }
    match_destroy(match);
    return busiest;
}

Stretch fight_write_descent(const Bench *bench)
{
    const DescentTrial trial = {COMBAT_BOT_CAREFUL, .difficulty = DIFFICULTY_NORMAL};
    Loader loader;
    Stretch busiest = {0};
    loader_init(&loader, bench->data_dir.text, STRICTNESS_DEFAULT);
    for (uint64_t seed = 1; seed <= DESCENTS; seed++) {
        DescentLog log;
        Match *match = descent_bot_play(&loader.base, trial, seed, DESCENT_FLOORS, &log);
        const Stretch stretch = find_busiest(&loader.base, &match->recording);
        if (stretch.things > busiest.things) {
            busiest = stretch;
            write_recording(&match->recording, "descent.rec");
        }
        match_destroy(match);
    }
    loader_free(&loader);
    return busiest;
}
