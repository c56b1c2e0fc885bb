/*
 * What a tile is, apart from its symbol: the element lines that name it, less the symbol. Tools
 * change a definition, and the legend then finds or declares a symbol that has it.
 */
#ifndef CUB3D_EDIT_TILE_DEF_H
#define CUB3D_EDIT_TILE_DEF_H

#include "cub3d/base/span.h"
#include "cub3d/scene/scene.h"

/* The elements that name a symbol, in their written order. A tile's first one gives its role. */
typedef enum {
    PROPERTY_WALL,
    PROPERTY_FENCE,
    PROPERTY_SWITCH,
    PROPERTY_SECRET,
    PROPERTY_COLORLOCK,
    PROPERTY_GATE,
    PROPERTY_SPRITE,
    PROPERTY_CREATURE,
    PROPERTY_TREASURE,
    PROPERTY_CHECKPOINT,
    PROPERTY_PICKUP,
    PROPERTY_BARREL,
    PROPERTY_RELIC,
    PROPERTY_WAY,
    PROPERTY_COLORKEY,
    PROPERTY_PRICE,
    PROPERTY_SIGN,
    PROPERTY_TRAP,
    PROPERTY_HURT,
    PROPERTY_GROUND,
    PROPERTY_ROOF,
    PROPERTY_LIGHT,
    PROPERTY_HEIGHT,
    PROPERTY_SIZE,
    PROPERTY_SOLID,
    PROPERTY_FRAME,
    PROPERTY_FACING,
    PROPERTY_DIFFICULTY,
    PROPERTY_VARIANT,
    PROPERTY_COUNT,
} Property;

/* What the tools need to know of a tile. */
typedef enum {
    ROLE_VOID,
    ROLE_FLOOR,
    ROLE_OBJECT, /* stands on the floor: a sprite, an item, a creature, or an unknown symbol */
    ROLE_START,
    ROLE_DOOR,
    ROLE_WALL,
} Role;

enum {
    TILE_DEF_SIZE = 2048
};

/* {0} is plain floor. */
typedef struct {
    /* The symbol, if no other can stand for this tile, as with D or >. Otherwise 0. */
    unsigned char fixed;
    bool is_cut; /* some line did not fit */
    /* A line for each property, in their order: a byte for the property, then its value. */
    char lines[TILE_DEF_SIZE];
} TileDef;

const char *property_name(Property property);

/* PROPERTY_COUNT if there is none such. */
Property property_named(const char *name);

/* The role that such a line gives to a symbol that nothing else declares. */
Role property_role(Property property);

/* Takes the next line off `rest`, which starts as span_of(def->lines). */
bool tile_def_next(Span *rest, Property *property, Span *value);

bool tile_def_has(const TileDef *def, Property property);

/* The first such value; empty if there is none. */
Span tile_def_get(const TileDef *def, Property property);

/* `value` must not point into the definition. Adding keeps any such lines, and setting does not. */
void tile_def_add(TileDef *def, Property property, Span value);
void tile_def_set(TileDef *def, Property property, Span value);
void tile_def_remove(TileDef *def, Property property);

bool tile_def_equals(const TileDef *a, const TileDef *b);
Role tile_def_role(const TileDef *def);

/* The symbol that its SWITCH or its TRAP opens, or 0. */
unsigned char tile_def_door(const TileDef *def, Property property);

/* These are for GROUND, ROOF and HEIGHT, whose values are a height and then any image. */
int tile_def_height(const TileDef *def, Property property, int otherwise);
Span tile_def_image(const TileDef *def, Property property);
void tile_def_set_plane(TileDef *def, Property property, int height, Span image);

/* Its radius is 0 if there is none. */
Lamp tile_def_lamp(const TileDef *def);
void tile_def_set_lamp(TileDef *def, Lamp lamp);

/* Reads "red,green,blue". */
bool tile_def_read_color(Span text, Rgb *color);

#endif
