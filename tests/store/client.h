/* One game's view of the files in the folder "state". */
#ifndef TESTS_STORE_CLIENT_H
#define TESTS_STORE_CLIENT_H

#include "cub3d/store/file_storage.h"
#include "cub3d/store/profile.h"

typedef struct {
    FileStorage storage;
    Profile profile;
    Time now;
} Client;

static inline void open_client(Client *client)
{
    Settings defaults;
    settings_set_defaults(&defaults);
    file_storage_init(&client->storage, (FilePath){"state/settings"}, (FilePath){"state"});
    profile_open(&client->profile, &client->storage.base, &defaults);
    client->now = 0;
}

static inline void close_client(Client *client)
{
    profile_close(&client->profile);
    file_storage_free(&client->storage);
}

#endif
