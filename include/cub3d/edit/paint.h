/*
 * Painting a document's tiles. Here and in heights.h, a function returns NULL or else a sentence
 * that tells the author why nothing has changed, and leaves the document's step open.
 */
#ifndef CUB3D_EDIT_PAINT_H
#define CUB3D_EDIT_PAINT_H

#include "cub3d/base/short_string.h"
#include "cub3d/edit/legend.h"
#include "cub3d/edit/shape.h"

typedef enum {
    BRUSH_EXACT,  /* the tile becomes the definition */
    BRUSH_WALL,   /* the same, but a wall keeps its height */
    BRUSH_FLOOR,  /* plain floor, with the heights of the floor that is there or around it */
    BRUSH_GROUND, /* floor takes the image of the definition's GROUND, and keeps the rest */
    BRUSH_ROOF,   /* the same for its ROOF; a definition with none takes the roof away */
    BRUSH_SWITCH, /* a switch for the gate that the definition is */
    BRUSH_TRAP,   /* floor becomes a trap for that gate, and keeps the rest */
} BrushKind;

typedef struct {
    BrushKind kind;
    TileDef def;
    ShortString name;
} Brush;

/* SIGN or WAY if the brush has such a line, whose words the author gives; else PROPERTY_COUNT. */
Property brush_words(const Brush *brush);

/* The eyedropper: a brush that paints just what is there. */
Brush paint_pick(const Document *document, Point tile);

/* A few words for what a symbol is. */
ShortString paint_describe(const Document *document, unsigned char symbol);

/* A shape of many tiles spares the start. A start goes on the shape's end, and is the only one. */
const char *paint_shape(Document *document, TileShape shape, const Brush *brush);

/* Walls around floor. The brush gives whichever of the two it is, and the other is plain. */
const char *paint_room(Document *document, Point from, Point to, const Brush *brush);

/* Makes all but void like the floor around it. */
const char *paint_erase(Document *document, TileShape shape);

/* Whether a change of one such tile's properties is made to all, which must keep their symbol. */
bool paint_changes_every(const Document *document, unsigned char symbol);

/* Gives the tile the property as `model` has it, or lacks it. */
const char *paint_property(Document *document, Point tile, const TileDef *model, Property property);

/* A radius of 0 takes the lamp away. */
const char *paint_lamp(Document *document, Point tile, Lamp lamp);

#endif
