/* The limits for a visitor on a public host. The options that name files are refused elsewhere. */
#ifndef CUB3D_APP_KIOSK_H
#define CUB3D_APP_KIOSK_H

#include "cub3d/app/options.h"

/* Caps the frame rate and the size, picks the cheaper painter, and turns core dumps off. */
bool kiosk_restrict(Options *options);

#endif
