/* The server's settings, from its command line. */
#ifndef CUB3D_SERVER_SERVER_CONFIG_H
#define CUB3D_SERVER_SERVER_CONFIG_H

#include "cub3d/store/paths.h"
#include "server/address.h"
#include "server/public_address.h"

#define DATABASE_NAME "arcade.db" /* in the state folder */

enum {
    MAX_PROXIES = 32
};

typedef struct {
    const char *listen;
    PublicAddress address;
    FilePath state;                 /* the folder with the host key and the database */
    const char *maps;               /* the folder of the host's own maps, or NULL */
    const char *allow;              /* the file of the only keys that are admitted, or NULL */
    IpNetwork proxies[MAX_PROXIES]; /* the peers that must send a PROXY header */
    int proxy_count;
    int max_visitors, max_per_address, max_rooms;
    int idle_seconds, login_seconds;
    bool forbids_talk; /* quick calls remain */
} ServerConfig;

static inline FilePath server_database_path(const ServerConfig *config)
{
    return paths_concat(config->state.text, "/" DATABASE_NAME);
}

#endif
