/* What the two files of the editor's suite share. */
#ifndef CUB3D_TESTS_EDITOR_DRIVER_H
#define CUB3D_TESTS_EDITOR_DRIVER_H

#include <string.h>

#include "app/test_game.h"

#define ROOM "1111111\n1000001\n1E00001\n1000001\n1111111\n"
#define expect(game, text)                                                                         \
    do {                                                                                           \
        const char *shown = screen(game);                                                          \
        ck_assert_msg(strstr(shown, text), "no \"%s\" in:\n%.1990s", text, shown);                 \
    } while (0)

TestGame *edit(const char *name);
void send_event(TestGame *game, Event event);

/* As a terminal sends them, a second apart. '>' stands for Right, and '_' for Down. */
void press(TestGame *game, const char *keys);
void save(TestGame *game);
void expect_file(const char *path, const char *part);

void editor_saving_add_tests(TCase *tests);

#endif
