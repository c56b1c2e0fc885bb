/* The overlay that plays a recording, with keys to pause it, seek and change its speed. */
#ifndef CUB3D_UI_REPLAY_SCREEN_H
#define CUB3D_UI_REPLAY_SCREEN_H

#include "cub3d/match/replay_connection.h"
#include "cub3d/ui/play_screen.h"

typedef struct {
    Screen screen;
    PlayScreen *play;
    ReplayConnection connection;
    Recording adopted;  /* empty unless the screen owns its recording */
    ShortString player; /* whose run it is; empty for one's own */
    bool has_keys;      /* false where nobody can press any, as in a cast */
} ReplayScreen;

/* Takes the map over. The recording outlives the screen. NULL if out of memory. */
ReplayScreen *replay_screen_open(Ui *ui, Map *map, const Recording *recording, bool has_keys,
                                 Time now);

/* The same with keys. It takes the recording over too, and leaves an empty one. */
void replay_screen_adopt(Ui *ui, Map *map, Recording *recording, const char *player, Time now);

#endif
