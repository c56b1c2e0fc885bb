/* The hint: the one line over the view that says what matters most at the moment. */
#ifndef CUB3D_UI_HINT_H
#define CUB3D_UI_HINT_H

#include "cub3d/input/bindings.h"
#include "cub3d/match/client_state.h"

/* Often empty. */
ShortString hint_text(const ClientState *state, const Bindings *bindings);

#endif
