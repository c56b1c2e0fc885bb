/* Nicknames and the names of rooms. */
#ifndef CUB3D_SERVER_NAME_H
#define CUB3D_SERVER_NAME_H

#include "cub3d/match/state.h"

enum {
    NICKNAME_MAX_CHARACTERS = 16,
    ROOM_NAME_MAX_BYTES = 64,
};

typedef struct {
    char text[PLAYER_NAME_SIZE];
} Name;

/* Cut if it is too long to keep. */
Name name_of(const char *text);

/* For a name from another process, which may lack its NUL. */
static inline Name name_terminated(Name name)
{
    name.text[sizeof name.text - 1] = '\0';
    return name;
}

/* In any case, and in any alphabet. */
bool name_equals(const char *a, const char *b);

/* Whether a reader could take one for the other: they are equal but for look-alike characters. */
bool name_looks_like(const char *a, const char *b);

/* Each gives NULL if the text will do as it is, and otherwise a sentence that says why not. */
const char *nickname_fault(const char *text);
const char *room_name_fault(const char *text);

/*
 * An ssh user name is often a system login, so it is made to fit where that is harmless: it is cut
 * to length, and ASCII punctuation becomes an underscore. It may still have a fault.
 */
Name nickname_from_user(const char *user);

#endif
