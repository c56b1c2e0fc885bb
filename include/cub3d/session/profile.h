/* All that is one player's own. A session changes it, and whoever owns it may store it. */
#ifndef CUB3D_SESSION_PROFILE_H
#define CUB3D_SESSION_PROFILE_H

#include "cub3d/base/time.h"
#include "cub3d/session/shelf.h"
#include "cub3d/store/settings.h"

typedef struct {
    const Progress *progress;
    Shelf paused;      /* runs that were left unfinished */
    Shelf ghosts;      /* the best run of each map that has been looked at */
    Settings settings; /* in force */
    Settings chosen;   /* in the menu; a flag or the config file may hide some of these */
    bool has_new_choices;
    Day today;
} Profile;

/* To the next value either way, for good. A flag or the config file is overruled only until the
 * end. */
static inline void profile_change(Profile *profile, SettingId id, int direction)
{
    const double value = settings_next(&profile->settings, id, direction);
    profile->settings.values[id] = value;
    settings_set(&profile->settings, id, value, SOURCE_MENU);
    settings_set(&profile->chosen, id, value, SOURCE_MENU);
    profile->has_new_choices = true;
}

#endif
