/* The game with its real maps and files, but with no terminal, on a simulated clock. */
#ifndef TESTS_APP_TEST_GAME_H
#define TESTS_APP_TEST_GAME_H

#include "app/local_game.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/ui_driver.h"

#define STATE "state/cub3d-tui/"

typedef struct {
    Path data_dir;
    Options options;
    Startup startup;
    LocalGame local;
    UiDriver driver;
} TestGame;

/* `argument` may be NULL. */
TestGame *launch(char *argument);

/* The list starts with the program's name, ends with a NULL, and outlives the game. */
TestGame *launch_with(char **argv);

/* The two halves of that, for a test that acts between them. */
TestGame *load_first_map(char **argv);
void open_screens(TestGame *game);

void quit(TestGame *game);

/* Frees the game and stores nothing more, as after kill -9. */
void crash(TestGame *game);

static inline Match *match_of(const TestGame *game)
{
    return solo_match(game->local.solo);
}

void pass(TestGame *game, Time time);

/* A second passes after each key. */
void type(TestGame *game, Key key);
void type_all(TestGame *game, const char *keys);

const char *screen_of_size(TestGame *game, Size size);
const char *screen(TestGame *game);

/* Plays the level's recorded run in the player's stead. */
void finish_level(TestGame *game);

/* Puts the player on the exit, and takes a step. */
void step_into_exit(TestGame *game);

/* The first, if the screen shows an offer. */
void take_offered_relic(TestGame *game);

#endif
