/*
 * Visitors' screens with no terminal, on a simulated clock. Socket pairs join them to the game
 * server's code, which runs in the test's process, and to a real database server.
 */
#ifndef TESTS_SERVER_CLIENT_VISITOR_H
#define TESTS_SERVER_CLIENT_VISITOR_H

#include "server/client/lobby.h"
#include "server/game/clients.h"
#include "support/ui_driver.h"

#define LOBBY "The daily maze"

enum {
    TODAY = 20000 /* 2024-10-04 */
};

typedef struct {
    int64_t client_id;
    ServerConnection server;
    DbStorage storage;
    Profile profile;
    Loader loader;
    Ui ui;
    UiDriver driver;
} Visitor;

/* A checked fixture for each test. Stopping also ends every visit. */
void arcade_start(void);
void arcade_stop(void);

/* Runs the server and every visitor until their messages have gone round. */
void arcade_pass(Time time);

/* `key` is empty for a guest, and `command` is as given to ssh. The terminal has only ASCII. */
Visitor *visit(const char *user, const char *key, const char *command);

/* The game server's side of a visitor. */
Client *client_of(const Visitor *visitor);

/* Turns talk off in the game server, and tells no visitor. */
void arcade_forbid_talk(void);

/* As in a terminal that reports releases. */
void press(Visitor *visitor, Key key);
void hold(Visitor *visitor, Key key, Time time);

/* `kind` is EVENT_KEY to type the text, or EVENT_PASTE. */
void enter_text(Visitor *visitor, EventKind kind, const char *text);

/* Moves to the line of the menu that starts so, and presses Enter. */
void choose(Visitor *visitor, const char *line);

/* At 80x24. Each is valid until the next call of either. */
const char *screen_of(Visitor *visitor);
const Hud *hud_of(Visitor *visitor);

#define expect_shown(visitor, text) ck_assert_contains(screen_of(visitor), text)
#define expect_not_shown(visitor, text)                                                            \
    ck_assert_msg(!strstr(screen_of(visitor), text), "\"%s\" is in:\n%.1920s", text,               \
                  screen_of(visitor))

#endif
