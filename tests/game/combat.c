/* A game with creatures on a small map. */
#include "config.h"

#include "game/combat.h"

#include <check.h>

#include "cub3d/base/numbers.h"
#include "cub3d/game/inventory.h"

Game combat_game_at(Difficulty difficulty, const char *rows)
{
    Buffer body = {0};
    buffer_printf(&body,
                  "CREATURE c chaser\nCREATURE t thrower\nCREATURE g guard\nCREATURE s statue\n"
                  "CREATURE v warden\nCREATURE C chaser key\nSPRITE o north.png\nSOLID o\n"
                  "WALL p north.png\nHEIGHT p 0.3\nTREASURE %%\nCHECKPOINT +\n"
                  "SECRET ? north.png\n%s",
                  rows);
    fixture_write_map("fixture.cub", buffer_text(&body));
    buffer_free(&body);
    /* Some tests start hundreds of games, and would spend most of their time on the pictures. */
    static TextureCache textures;
    const Scene *scene = fixture_load_scene("fixture.cub", &textures);
    Game game;
    ck_assert(game_init(&game, scene, scene->start, (Ruleset){.difficulty = difficulty}));
    return game;
}

Game combat_game(const char *rows)
{
    return combat_game_at(DIFFICULTY_NORMAL, rows);
}

Game combat_armed_game(WeaponKind weapon, const char *rows)
{
    Game game = combat_game(rows);
    game.players[0].weapons |= 1U << weapon;
    game.players[0].weapon = weapon;
    game.players[0].fuel = FUEL_CAPACITY;
    return game;
}

void combat_restart_for_two(Game *game, Ruleset rules, Pose second)
{
    const Scene *scene = game->world.scene;
    game_free(game);
    ck_assert(game_init(game, scene, scene->start, rules) && game_join(game, second));
}

Game combat_descent(Ruleset rules, int players, const char *rows)
{
    Game game = combat_game(rows);
    const Scene *scene = game.world.scene;
    const Inventory kit = inventory_of_kit(KIT_KEEPER, rules);
    game_free(&game);
    ck_assert(game_init(&game, scene, scene->start, rules));
    for (int i = 0; i < players; i++) {
        ck_assert(i == 0 || game_join(&game, scene->start));
        game_set_inventory(&game, i, &kit);
    }
    return game;
}

void combat_take_relic(Game *game, RelicKind kind)
{
    game->players[0].offers_owed = 1;
    game->players[0].offer[0] = kind;
    game_tick(game, (Command[GAME_MAX_PLAYERS]){{.choice = 1}});
    ck_assert(relic_set_has(game->players[0].relics, kind));
}

int combat_count_events(Game *game, Command command, double seconds, GameEventKind kind)
{
    const Command commands[GAME_MAX_PLAYERS] = {command};
    int count = 0;
    for (int tick = 0; tick == 0 || tick < (int)(seconds * (double)TICKS_PER_SECOND); tick++) {
        game_tick(game, commands);
        for (int i = 0; i < game->event_count; i++)
            count += game->events[i].kind == kind;
    }
    return count;
}

const Thing *combat_thing(const Game *game, int number)
{
    return &game->things.pool[game->players[0].body + 1 + number];
}

const Creature *combat_creature(const Game *game, int number)
{
    return &combat_thing(game, number)->creature;
}

void combat_play(Game *game, Command command, double seconds)
{
    game_run(game, &command, (int64_t)(seconds * (double)TICKS_PER_SECOND));
}

void combat_play_unhurt(Game *game, Command command, double seconds)
{
    for (int tick = 0; tick == 0 || tick < (int)(seconds * (double)TICKS_PER_SECOND); tick++) {
        game->players[0].health = difficulty_def(game->rules.difficulty)->health;
        game_tick(game, &command);
    }
}

int combat_count_alive(const Game *game, CreatureKind kind)
{
    int count = 0;
    for (int i = 0; i < game->awake_count; i++) {
        const Creature *creature = &game->things.pool[game->awake[i]].creature;
        count += creature->kind == kind && creature->state != AI_DYING;
    }
    return count;
}

void combat_nudge(Game *game)
{
    game_tick(game, &(Command){.turn = 1});
}

void combat_await(Game *game, int number, AiState state)
{
    for (int i = 0; i < 10 * TICKS_PER_SECOND && combat_creature(game, number)->state != state; i++)
        game_tick(game, &STILL);
    ck_assert_int_eq(combat_creature(game, number)->state, state);
}

void combat_face(Game *game, int number)
{
    for (int i = 0; i < 2; i++) {
        const Pose pose = game_body(game, 0)->pose;
        const Vec away = vec_between(pose.position, combat_thing(game, number)->pose.position);
        const Angle off = angle_between(pose.heading, angle_of(away));
        game_tick(game, &(Command){.turn = clamp_int(off, -COMMAND_MAX_TURN, COMMAND_MAX_TURN)});
    }
}
