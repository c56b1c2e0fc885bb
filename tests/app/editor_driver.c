/* What the two files of the editor's suite share. */
#include "config.h"

#include "app/editor_driver.h"

#include <stdlib.h>

TestGame *edit(const char *name)
{
    static char *argv[] = {"cub3d-tui", "--edit", NULL, NULL};
    argv[2] = (char *)name;
    return launch_with(argv);
}

void send_event(TestGame *game, Event event)
{
    ui_handle(&game->local.ui, &event, &game->driver.layout, game->driver.now);
}

void press(TestGame *game, const char *keys)
{
    for (; *keys; keys++) {
        const Key key = *keys == '>' ? KEY_RIGHT : *keys == '_' ? KEY_DOWN : *keys;
        const Key text = key >= ' ' && key < KEY_BACKSPACE ? key : KEY_NONE;
        send_event(game, (Event){EVENT_KEY, .key = {.key = key, .position = key, .text = text}});
        pass(game, SECOND);
    }
}

void save(TestGame *game)
{
    send_event(game, (Event){EVENT_KEY, .key = {.key = 's', .position = 's', .control = true}});
    pass(game, 0);
}

void expect_file(const char *path, const char *part)
{
    char *text = scratch_read(path);
    ck_assert_contains(text, part);
    free(text);
}
