/* What a session shows at one moment. */
#ifndef CUB3D_APP_SESSION_FRAME_H
#define CUB3D_APP_SESSION_FRAME_H

#include "cub3d/app/session.h"
#include "cub3d/render/frame.h"

/* What a frame needs to know of the terminal. */
typedef struct {
    Size size;
    const char *figures; /* about the link; may be empty */
    bool has_mouse;
} Surroundings;

Pose session_frame_pose(const Session *session, Time now);

/* False if out of memory. */
bool session_frame_compose(const Session *session, Surroundings surroundings, Time now,
                           Frame *frame);

#endif
