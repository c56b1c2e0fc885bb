/* What creatures share. They keep 3 units from the top and sides, for the outline and a margin. */
#ifndef TEXTURES_GENERATOR_FIGURE_H
#define TEXTURES_GENERATOR_FIGURE_H

#include "parts.h"

enum {
    INK = 0x140c20,
    WHITE_HOT = 0xffffff,
    MAGENTA = 0xff30c8,
    WEAK_SPOT = 0xffe820, /* on armour, only where a bolt does harm */
};

/* The warning of a strike. */
void figure_flare(Drawing *drawing, int x, int y, int radius, Rgb fringe);

/* Two legs `apart` from the middle. In a step one lifts or, from the side, they part. */
void figure_legs(Drawing *drawing, int top, int apart, int across, Rgb color);

/*
 * Two eyes `apart` from x; from the side one, and from behind none. A recovering creature's are
 * shut.
 */
void figure_eyes(Drawing *drawing, Point center, int apart, int radius, Rgb color);

/* Dims a recovering creature and outlines any. What is drawn afterwards keeps its glow. */
void figure_finish(Drawing *drawing);

/* A boss lies open. Draw this after figure_finish, so that it is not dimmed. */
void figure_weak_spot(Drawing *drawing, int x, int y, int radius);

#endif
