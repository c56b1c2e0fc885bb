/* The limits for a visitor on a public host. The options that name files are refused elsewhere. */
#ifndef CUB3D_APP_KIOSK_H
#define CUB3D_APP_KIOSK_H

#include "cub3d/app/options.h"

/* Lowers the frame rate, picks the cheaper painter, and turns core dumps off. */
bool kiosk_restrict(Options *options);

/* The part of a window that is used. */
Size kiosk_fit(Size window);

#endif
