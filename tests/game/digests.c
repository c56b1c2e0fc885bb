/*
 * Plays the games that a release lists, and prints digests of their states.
 * Usage: digests SOURCE_DIR RELEASE_DIR [TICKS], where TICKS is the interval between two lines.
 * tests/released/README describes the list.
 */
#include "config.h"

#include <inttypes.h>

#include "cub3d/base/file.h"
#include "cub3d/game/inventory.h"
#include "cub3d/game/recording_text.h"
#include "cub3d/scene/dungeon_gen.h"
#include "cub3d/scene/load.h"
#include "cub3d/scene/maze.h"
#include "game/script.h"
#include "game/state_digest.h"
#include "support/must.h"

enum {
    USUAL_INTERVAL = 600,
    MAX_FILE_BYTES = 1 << 20,
    /* In a game of several, the last player drops out and comes back at these ticks. */
    LEAVE_TICK = 2400,
    RETURN_TICK = 3000,
    LAG_STEP = 5, /* ticks by which each player of tag lags more than the one before */
};

typedef struct {
    const char *source_dir, *release_dir;
    int64_t interval;
} Arguments;

/* One line of the list. */
typedef struct {
    Span name, map;
    Ruleset rules;
    int players;
    int64_t most_ticks;
    Recording recording; /* may be empty */
} ListedGame;

static Buffer read_file(const char *folder, const char *prefix, Span name, const char *suffix)
{
    Buffer path = {0};
    Buffer text = {0};
    buffer_printf(&path, "%s/%s%.*s%s", folder, prefix, (int)name.length, name.start, suffix);
    must(file_read(buffer_text(&path), MAX_FILE_BYTES, &text) == FILE_OK, buffer_text(&path));
    buffer_free(&path);
    return text;
}

static int take_number(Span *words, int most)
{
    int64_t number = 0;
    must(span_to_integer(span_next_word(words), 0, most, &number), "a number");
    return (int)number;
}

static Ruleset take_rules(Span *words)
{
    const Span mode = span_next_word(words);
    Ruleset rules = {.has_one_life = span_equals(mode, "descent")};
    if (span_equals(mode, "tag"))
        rules = (Ruleset){.is_free_for_all = true, .is_pvp = true, .tags_to_win = 10};
    else if (span_equals(mode, "relics"))
        rules = (Ruleset){.has_one_life = true,
                          .has_inventory = true,
                          .allows_revival = true,
                          .rank = 3,
                          .depth = 15};
    else if (span_equals(mode, "race"))
        rules = (Ruleset){.is_free_for_all = true, .keys_stay = true, .exit_needs_key = true};
    else
        must(rules.has_one_life || span_equals(mode, "level"), "a mode");
    must(difficulty_parse(span_next_word(words), &rules.difficulty), "a difficulty");
    rules.seed = (uint64_t)take_number(words, INT32_MAX);
    return rules;
}

static Recording read_recording(const char *release_dir, Span name)
{
    Recording recording = {0};
    Diagnostics faults = {0};
    Buffer text = read_file(release_dir, "recordings/", name, ".rec");
    must(recording_parse(span_of(buffer_text(&text)), &recording, &faults), "a recording");
    diagnostics_free(&faults);
    buffer_free(&text);
    return recording;
}

static ListedGame parse_game(const char *release_dir, Span words)
{
    ListedGame listed = {.name = span_next_word(&words)};
    listed.rules = take_rules(&words);
    listed.players = take_number(&words, GAME_MAX_PLAYERS);
    listed.most_ticks = take_number(&words, INT32_MAX);
    const Span recording = span_next_word(&words);
    if (!span_equals(recording, "-"))
        listed.recording = read_recording(release_dir, recording);
    listed.map = words;
    return listed;
}

static Scene *load_map(const Arguments *arguments, Span words, uint64_t seed)
{
    const char *source_dir = arguments->source_dir;
    Buffer text = {0};
    const Span kind = span_next_word(&words);
    if (span_equals(kind, "floor")) {
        must(dungeon_generate(take_number(&words, INT32_MAX), seed, &text), "a floor");
    } else if (span_equals(kind, "maze")) {
        const int width = take_number(&words, MAZE_MAX_SIDE);
        must(maze_generate(width, take_number(&words, MAZE_MAX_SIDE), seed, &text), "a maze");
    } else {
        /* Nothing that a player stores depends on an arena, so those may change between releases.
         */
        const bool is_arena = span_has_any(kind, "/");
        text = read_file(is_arena ? arguments->release_dir : source_dir, "maps/", kind, "");
    }
    Diagnostics faults = {0};
    Scene *scene = scene_load_text(span_of(buffer_text(&text)),
                                   &(LoadOptions){.data_dir = source_dir}, &faults);
    must(scene != NULL, "a map");
    diagnostics_free(&faults);
    buffer_free(&text);
    return scene;
}

/* Each player has about half of the relics, and the most health that there is. */
static void equip(Game *game)
{
    Random random = {game->rules.seed};
    for (int i = 0; i < game->player_count; i++) {
        Inventory inventory = inventory_of_kit(KIT_STOKER, game->rules);
        inventory.relics =
            random_next(&random) % RELIC_BIT(RELIC_KIND_COUNT) & ~RELIC_BIT(RELIC_NONE);
        inventory.health = inventory.max_health = PLAYER_MAX_HEALTH;
        game_set_inventory(game, i, &inventory);
    }
}

static void start_game(Game *game, const Scene *scene, const ListedGame *listed)
{
    must(game_init(game, scene, scene->start, listed->rules), "a game");
    for (int i = 1; i < listed->players; i++)
        must(game_join(game, scene->start), "a player");
    if (listed->rules.has_inventory)
        equip(game);
    for (int i = 0; i < listed->players && listed->rules.is_pvp; i++) {
        game_respawn(game, i);
        game->players[i].lag = i * LAG_STEP;
    }
}

static void play_tick(Game *game, Script *scripts, int64_t tick)
{
    const int last = game->player_count - 1;
    if (last > 0 && tick == LEAVE_TICK && !game->players[last].finished)
        game_leave(game, last);
    if (last > 0 && tick == RETURN_TICK)
        game_respawn(game, last);
    Command commands[GAME_MAX_PLAYERS];
    for (int i = 0; i <= last; i++)
        commands[i] = script_next(&scripts[i]);
    game_tick(game, commands);
}

static void print_totals(const Game *game)
{
    Stats sum = {0};
    int finished = 0;
    for (int i = 0; i < game->player_count; i++) {
        const Stats *stats = &game->players[i].stats;
        sum.creatures += stats->creatures;
        sum.damage_taken += stats->damage_taken;
        sum.deaths += stats->deaths;
        finished += game->players[i].finished;
    }
    printf(" (%d of %d finished, %d kills, %d hearts lost, %d deaths)", finished,
           game->player_count, sum.creatures, sum.damage_taken, sum.deaths);
}

static void print_game(const Scene *scene, const ListedGame *listed, int64_t interval)
{
    Game game;
    StateDigest digest;
    Script scripts[GAME_MAX_PLAYERS];
    start_game(&game, scene, listed);
    state_digest_start(&digest, scene);
    /* The first two players follow the recording, and so compete for each key and door. */
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        scripts[i] = script_create(i < 2 ? &listed->recording : NULL,
                                   listed->rules.seed * 100 + (uint64_t)i);
    bool is_last = false;
    for (int64_t tick = 1; !is_last; tick++) {
        play_tick(&game, scripts, tick);
        state_digest_add(&digest, &game);
        is_last = tick >= listed->most_ticks || game_is_over(&game);
        if (!is_last && tick != 1 && tick % interval != 0)
            continue;
        printf("%.*s %" PRId64 " %08" PRIx32, (int)listed->name.length, listed->name.start, tick,
               (uint32_t)digest.hash);
        if (is_last)
            print_totals(&game);
        putchar('\n');
    }
    game_free(&game);
}

static void print_games(const Arguments *arguments)
{
    Buffer list = read_file(arguments->release_dir, "", span_of("games"), "");
    for (Span rest = span_of(buffer_text(&list)), line; span_next_line(&rest, &line);) {
        ListedGame listed = parse_game(arguments->release_dir, line);
        Scene *scene = load_map(arguments, listed.map, listed.rules.seed);
        print_game(scene, &listed, arguments->interval);
        scene_destroy(scene);
        recording_free(&listed.recording);
    }
    buffer_free(&list);
}

int main(int argc, char **argv)
{
    int64_t interval = USUAL_INTERVAL;
    if (argc < 3 || argc > 4 ||
        (argc == 4 && !span_to_integer(span_of(argv[3]), 1, INT32_MAX, &interval))) {
        fputs("Usage: digests SOURCE_DIR RELEASE_DIR [TICKS]\n", stderr);
        return EXIT_FAILURE;
    }
    print_games(&(Arguments){argv[1], argv[2], interval});
    return EXIT_SUCCESS;
}
