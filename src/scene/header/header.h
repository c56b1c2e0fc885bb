/* What a map's header says: its textures, colours and declared characters. */
#ifndef CUB3D_SCENE_HEADER_H
#define CUB3D_SCENE_HEADER_H

#include "scene/report.h"

/* The first four match Compass. */
typedef enum {
    ELEMENT_EAST,
    ELEMENT_SOUTH,
    ELEMENT_WEST,
    ELEMENT_NORTH,
    ELEMENT_FLOOR,
    ELEMENT_CEILING,
    ELEMENT_FLOOR_TEXTURE,
    ELEMENT_CEILING_TEXTURE,
    ELEMENT_DOOR,
    ELEMENT_SPRITE,
    ELEMENT_COUNT,
} ElementId;

typedef struct {
    SourceLoc place; /* its part is the value; its line is 0 if the file has no such element */
    bool has_path, has_color;
    bool is_optional; /* the map plays without its image */
    Rgb color;
} Element;

enum {
    HEADER_MAX_UNKNOWN = 64
};

/* A GROUND or a ROOF line. */
typedef struct {
    SourceLoc place;
    Height height;
    Element image;
} PlaneLine;

/* The properties of one map character. A place whose line is 0 was not given. */
typedef struct {
    SourceLoc height_place, size_place, lamp_place, solid_place;
    float height, scale, lift;
    Lamp lamp;
    ItemKind item;
    CreatureKind creature;
    bool has_sheet; /* the creature's image is a sprite sheet */
    SourceLoc facing_place, difficulty_place;
    Angle facing;
    unsigned absent_on;

    PlaneLine ground, roof;

    SourceLoc key_place, switch_place, hurt_place, sign_place;
    LockKind key, lock;
    Element key_image, hurt_image;
    unsigned char opens;
    bool is_switched; /* some switch or trap opens this character */
    int damage;
    char sign[SIGN_TEXT_SIZE];

    SourceLoc variant_place, price_place, trap_place;
    VariantKind variant;
    RelicKind relic;
    Price price;
    unsigned char trap;
} SymbolProps;

typedef struct {
    unsigned char symbol;
    Element image;
} AnimationFrame;

typedef struct {
    Element sky, ambient, key, lock, exit;
    SymbolProps symbol_props[SCENE_LEGEND_SIZE];
    AnimationFrame frames[SCENE_MAX_TEXTURES];
    int frame_count;
} Scenery;

typedef struct {
    Caption caption;
    SourceLoc title_place, goal_place, tip_place, par_place;
} CaptionLines;

/* Starts as {0}, and points into the file's text. */
typedef struct {
    Element elements[ELEMENT_COUNT];
    Element declared[SCENE_LEGEND_SIZE]; /* by WALL, SPRITE and their like, for each character */
    TileKind declared_kinds[SCENE_LEGEND_SIZE]; /* TILE_VOID where there is none */
    bool is_guessed[SCENE_LEGEND_SIZE];         /* the kind was guessed by foreign.c */
    Scenery scenery;
    CaptionLines caption_lines;
    unsigned rules;                        /* as in a Scene */
    SourceLoc unknown[HEADER_MAX_UNKNOWN]; /* reported last: one may be a typo */
    bool lacks_file[HEADER_MAX_UNKNOWN];   /* that line names an image that is not there */
    int unknown_count;
} Header;

/* The characters that every map may use, apart from blanks. */
#define HEADER_MAP_CHARACTERS "012NSEWDd>$="

#define NO_BREAK_SPACE "\xc2\xa0"

/* Whether `symbol` is free for WALL, SPRITE and their like to declare. */
static inline bool header_may_declare(unsigned char symbol)
{
    return symbol > ' ' && symbol <= '~' && !byte_is_in((char)symbol, HEADER_MAP_CHARACTERS "#");
}

#endif
