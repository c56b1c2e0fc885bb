/* A visitor's dealings with the clerk: who they are, and what follows them from visit to visit. */
#ifndef CUB3D_ARCADE_PASS_H
#define CUB3D_ARCADE_PASS_H

#include "app/files.h"
#include "arcade/protocol.h"
#include "arcade/wire.h"

typedef struct {
    Wire clerk;
    Files *files;
    bool is_welcomed;
    Name nickname;   /* empty if the key is banned */
    MapName haunted; /* the map whose ghosts were last asked for */
    Shelf rivals;    /* on that map */
    bool has_boards;
    Buffer boards;    /* an array of Board */
    ShortString news; /* not yet shown */
} Pass;

/* Waits to be welcomed, and fills in the profile. False if no welcome came. */
bool pass_open(Pass *pass, int socket, Files *files);

/* Waits a moment for what is still unsent. */
void pass_close(Pass *pass);

void pass_hear(Pass *pass);

/* The boards come later; with `waits`, before it returns, unless the clerk is gone. */
void pass_ask_for_boards(Pass *pass, bool waits);

/* Sends the run if the session has just finished it. Call before the finish is taken. */
void pass_claim_time(Pass *pass, const Session *session);

/* Asks for the ghosts of the run's map, and gives the run any that it lacks. False if out of
 * memory. */
bool pass_haunt(Pass *pass, Run *run);

#endif
