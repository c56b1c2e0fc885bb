/* The keys that --allow admits, from a file in the form of OpenSSH's authorized_keys. */
#ifndef CUB3D_SERVER_SSH_ALLOW_LIST_H
#define CUB3D_SERVER_SSH_ALLOW_LIST_H

#include "cub3d/cli/print.h"
#include "server/connect_info.h"

typedef struct {
    const char *path; /* NULL if everyone is admitted, guests too */
    uint64_t stamp;   /* of the file, when it was read */
    Buffer keys;      /* an array of Fingerprint */
} AllowList;

/*
 * Reads one line. NULL if it will do, and then `key` is empty for a comment or a blank line.
 * Otherwise it says why the line admits nobody.
 */
const char *allow_list_parse_line(Span line, Fingerprint *key);

/* Prints each line that it leaves out. It fails if no key is left. Free the list either way. */
ExitStatus allow_list_load(AllowList *list, const char *path);
void allow_list_free(AllowList *list);

/* Loads the file again if it has changed. One that cannot be read admits nobody. */
void allow_list_refresh(AllowList *list);

/* `key` is NULL for a guest. */
bool allow_list_admits(const AllowList *list, const Fingerprint *key);

#endif
