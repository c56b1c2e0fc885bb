/* A game with creatures on a small map, and a player who does as a test says. */
#ifndef TESTS_GAME_COMBAT_H
#define TESTS_GAME_COMBAT_H

#include "support/fixture.h"

#define FIRE ((Command){.fire = true})
#define USE ((Command){.use = true})
#define AHEAD ((Command){.forward = COMMAND_FULL})
#define STILL ((Command){0})

/*
 * In `rows`, c, t, g, s and v are a chaser, a thrower, a guard, a statue and a Warden, and C holds
 * a key. o is an obstacle, p a low wall, % treasure, + a checkpoint and ? a secret. Free it with
 * fixture_free_game.
 */
Game combat_game_at(Difficulty difficulty, const char *rows);
Game combat_game(const char *rows); /* on normal */

/* Put this before the rows for the pick-ups, and for x, a barrel. */
#define PICKUPS                                                                                    \
    "PICKUP B bellows\nPICKUP P prism\nPICKUP L sling\nPICKUP F oil\nPICKUP A can\n"               \
    "PICKUP H heart\nPICKUP Z boots\nBARREL x\n"

/* Put this before the rows for the other creatures. J, Y and K hold keys. */
#define BESTIARY                                                                                   \
    "CREATURE m moth\nCREATURE j splitter\nCREATURE J splitter key\nCREATURE u droplet\n"          \
    "CREATURE y mender\nCREATURE z hive\nCREATURE Y hive key\nCREATURE k watcher\n"                \
    "CREATURE f puffball\nCREATURE K puffball key\nCREATURE r crab\nCREATURE Q queen\nCREATURE U " \
    "bell\n"

/* A game on normal whose player holds that weapon, with a full load of fuel. */
Game combat_armed_game(WeaponKind weapon, const char *rows);

/* Starts the game again under other rules, with a second player at `second`. */
void combat_restart_for_two(Game *game, Ruleset rules, Pose second);

/* The first floor of a descent on normal, with one life and the first kit. */
#define DESCENT_RULES                                                                              \
    ((Ruleset){DIFFICULTY_NORMAL, .has_one_life = true, .has_inventory = true, .depth = 1})

/* A game under such rules. A second player, if there is one, starts where the first does. */
Game combat_descent(Ruleset rules, int players, const char *rows);

/* Offers the relic to the first player, who chooses it. */
void combat_take_relic(Game *game, RelicKind kind);

/* Plays the first player's command, and counts the events of one kind. Others stand still. */
int combat_count_events(Game *game, Command command, double seconds, GameEventKind kind);

/* Creatures are numbered from 0 in the map's order. A dead one's slot may be reused. */
const Thing *combat_thing(const Game *game, int number);
const Creature *combat_creature(const Game *game, int number);

/* How many of a kind are awake and not going out. */
int combat_count_alive(const Game *game, CreatureKind kind);

/* Plays a command while the player loses no health, whatever hits them. */
void combat_play_unhurt(Game *game, Command command, double seconds);

void combat_play(Game *game, Command command, double seconds);

/* Gives the smallest command, a turn of a hundredth of a degree, so that creatures can wake. */
void combat_nudge(Game *game);

/* Stands still until the creature is in `state`, and fails the test after ten seconds. */
void combat_await(Game *game, int number, AiState state);

/* Turns to a creature in one tick or two. */
void combat_face(Game *game, int number);

#endif
