/* A validated map with its textures. Nothing in it changes during play. */
#ifndef CUB3D_SCENE_SCENE_H
#define CUB3D_SCENE_SCENE_H

#include "cub3d/base/fixed.h"
#include "cub3d/defs/creature.h"
#include "cub3d/defs/lock.h"
#include "cub3d/defs/relic.h"
#include "cub3d/defs/variant.h"
#include "cub3d/image/sprite_sheet.h"
#include "cub3d/scene/caption.h"
#include "cub3d/scene/sector.h"

typedef enum {
    TILE_VOID,
    TILE_LEAK, /* void beside reachable floor, walled off in a lenient load */
    TILE_WALL,
    TILE_FENCE, /* blocks movement, but is thin and can be seen through */
    TILE_DOOR,
    TILE_LOCKED_DOOR,
    TILE_SECRET, /* a door that passes for a wall until it is opened */
    TILE_FLOOR,
    /* Every kind from here on is drawn with a billboard. */
    TILE_SPRITE,   /* floor with a picture standing on it */
    TILE_OBSTACLE, /* a sprite that blocks movement and projectiles */
    TILE_BARREL,   /* an obstacle until it is set off, and then floor */
    TILE_ITEM,     /* any item but a key */
    TILE_CHECKPOINT,
    TILE_KEY,
    TILE_EXIT,
} TileKind;

enum {
    TILE_MAX_FRAMES = 8,
    TILE_MAX_HEIGHT = 16,
    SPRITE_MAX_SCALE = 4,
    LAMP_MAX_RADIUS = 16,
    SIGN_TEXT_SIZE = 128,
};

typedef struct {
    Rgb color;
    float radius; /* in tiles; 0 if there is no lamp */
} Lamp;

typedef enum {
    CURRENCY_GOLD,
    CURRENCY_HEARTS, /* off the maximum */
} Currency;

typedef struct {
    int amount; /* 0 for none */
    Currency currency;
} Price;

/* What one character of the map stands for. */
typedef struct {
    TileKind kind;
    float height; /* in tiles */
    /* NULL for floor, and for a plain wall, which shows the compass textures. */
    const Texture *texture;
    float scale; /* of a picture that stands on the tile, which at 1 fits inside it */
    float lift;  /* of that picture's foot, in tiles */
    Lamp lamp;
    LockKind lock;   /* of a locked door, or that a key fits */
    int frame_count; /* of an animation, the first being `texture`; otherwise 0 */
    const Texture *frames[TILE_MAX_FRAMES];
    const Texture *lit;              /* a checkpoint's or a switch's, once it is used */
    ItemKind item;                   /* of a TILE_ITEM */
    CreatureKind creature;           /* that starts here; on a TILE_KEY it carries the key */
    const SpriteSheet *sprite_sheet; /* of that creature */
    const Texture *ground_texture, *roof_texture; /* NULL for the floor's and the ceiling's */
    unsigned char opens; /* for a wall that is a switch: the symbol of its doors */
    bool has_own_height; /* or else a wall's image repeats as far as the ground and roofs need */
    bool has_facing;     /* or else the creature faces the start */
    int damage;          /* in hearts, to a player who stands here */
    Angle facing;
    unsigned absent_on;        /* the bit 1 << Difficulty, for each that has no creature here */
    char sign[SIGN_TEXT_SIZE]; /* what a player reads who faces the tile */
    VariantKind variant;       /* of the creature */
    RelicKind relic;           /* on an ITEM_RELIC; RELIC_NONE leaves the choice to the game */
    Price price;               /* of a pick-up or a locked door */
    int way;                   /* of an exit: 0 or 1 */
    unsigned char trap;        /* the symbol of the doors that a step here opens */
} TileType;

/* In the order of their headings: east is 0 degrees, and each is a quarter turn after the last. */
typedef enum {
    COMPASS_EAST,
    COMPASS_SOUTH,
    COMPASS_WEST,
    COMPASS_NORTH,
    COMPASS_COUNT,
} Compass;

/* The map character for a start that faces each way. */
#define COMPASS_LETTERS "ESWN"

/* The floor or the ceiling. */
typedef struct {
    Rgb color;
    const Texture *texture; /* if not NULL, drawn instead of the colour */
} Surface;

enum {
    SCENE_MAX_TILES = 4096 * 4096,
    SCENE_MAX_TEXTURES = 80,
    /* Beside those: the built-in pictures of icons, relics, and weapons brought from elsewhere. */
    SCENE_EXTRA_TEXTURES = (int)ICON_COUNT + (int)RELIC_KIND_COUNT + (int)WEAPON_KIND_COUNT,
    SCENE_MAX_CREATURES = 15000,
    SCENE_MAX_WARES = 64,
    SCENE_LEGEND_SIZE = 128,
    SCENE_VOID = ' ', /* the legend's entry for void and for all that lies outside the map */
};

/* The rules that a map may add. Fingerprints hold their bits, so the order never changes. */
typedef enum {
    MAP_RULE_AMBUSH,    /* sleeping creatures see only ahead, and take more damage */
    MAP_RULE_CROSSFIRE, /* creatures' attacks hurt other kinds of creature */
    MAP_RULE_ALARM,     /* creatures see and hear from further off */
    MAP_RULE_FRENZY,    /* creatures move, and both sides attack, faster */
    MAP_RULE_DROUGHT,   /* a shot that burns fuel burns more */
    MAP_RULE_BOUNTY,    /* every creature gives gold */
    MAP_RULE_BLIND,     /* the minimap shows only what is in sight */
    MAP_RULE_COUNT,
} MapRule;

typedef struct {
    Caption caption;
    int width, height;
    unsigned char *tiles; /* row by row; each is an index into the legend */
    Sector *sectors;      /* laid out like `tiles`; NULL if all is on one floor, with no roofs */
    TileType legend[SCENE_LEGEND_SIZE];
    Pose start;
    bool has_exit;
    bool is_repaired;      /* it was loaded only thanks to lenient rules */
    unsigned rules;        /* the bit 1 << MapRule, for each */
    bool has_combat_tiles; /* as tile_type_needs_combat tells them */
    int creature_count;
    Point wares[SCENE_MAX_WARES]; /* as tile_type_is_ware tells them, row by row */
    int ware_count;
    int reachable_tiles; /* how many could be stood on if every door were open */

    const Texture *walls[COMPASS_COUNT]; /* what the player sees when looking that way */
    Surface floor, ceiling;
    const Texture *sky; /* if not NULL, a panorama that is drawn instead of the ceiling */
    Rgb ambient;

    /* Summaries of the tile types that the map uses, for the renderer: */
    bool has_heights; /* if false, a ray stops at the first wall */
    bool has_hazards; /* some floor hurts */
    bool has_weapon_or_barrel;
    bool has_relief; /* some step is too high or some roof too low to leave the rules alone */
    Height highest_ground;
    float tallest;
    float ceiling_height; /* at which the ceiling is drawn over tiles that have no roof */
    float widest_lamp;
    bool has_large_pictures; /* which may reach over the sides of their tiles */
    bool is_animated;

    /* Loaded only for a map with creatures or with LoadOptions.is_shared: */
    const Texture *weapons[WEAPON_KIND_COUNT], *projectiles[PROJECTILE_KIND_COUNT];
    const SpriteSheet *player_sprite;                        /* only on a shared map */
    const Texture *player_marker;                            /* likewise */
    const SpriteSheet *spawned_sprites[CREATURE_KIND_COUNT]; /* of kinds that others spawn */
    const Texture *icons[ICON_COUNT];
    const Texture *relics[RELIC_KIND_COUNT]; /* those that the map's stands may hold */

    /* Owns the legend's sprite sheets, at index 0 the player's, and after them the spawned. */
    SpriteSheet *sprite_sheets[SCENE_LEGEND_SIZE + CREATURE_KIND_COUNT];
    /* Owns every texture above that is not in a TextureCache. Signs are outside the limit. */
    Texture *textures[SCENE_MAX_TEXTURES + SCENE_EXTRA_TEXTURES + SCENE_LEGEND_SIZE];
    int texture_count;
    int borrowers; /* references besides the first; each is dropped by scene_destroy */
} Scene;

static inline Scene *scene_borrow(Scene *scene)
{
    scene->borrowers++;
    return scene;
}

void scene_destroy(Scene *scene);

static inline size_t scene_area(const Scene *scene)
{
    return (size_t)scene->width * (size_t)scene->height;
}

static inline bool scene_contains(const Scene *scene, Point tile)
{
    return tile.x >= 0 && tile.x < scene->width && tile.y >= 0 && tile.y < scene->height;
}

/* The place of a tile, which is inside the map, in any array laid out like `tiles`. */
static inline size_t scene_index(const Scene *scene, Point tile)
{
    return (size_t)tile.y * (size_t)scene->width + (size_t)tile.x;
}

/* Void and leak tiles have a warning pattern for a texture, so that a hole is seen for one. */
static inline const TileType *scene_type_at(const Scene *scene, Point tile)
{
    const bool inside = scene_contains(scene, tile);
    return &scene->legend[inside ? scene->tiles[scene_index(scene, tile)] : SCENE_VOID];
}

/* The item that lies on such a tile, or that its creature carries. */
static inline ItemKind tile_type_item(const TileType *type)
{
    return type->kind == TILE_KEY ? lock_def(type->lock)->key : type->item;
}

static inline const Sector *scene_sector_at(const Scene *scene, Point tile)
{
    static const Sector flat = {.roof = HEIGHT_NO_ROOF, .top = HEIGHT_ONE};
    return scene->sectors && scene_contains(scene, tile) ? &scene->sectors[scene_index(scene, tile)]
                                                         : &flat;
}

/* Whether the difficulty makes any difference. */
static inline bool scene_has_danger(const Scene *scene)
{
    return scene->creature_count > 0 || scene->has_hazards || scene->has_combat_tiles;
}

static inline bool scene_has_rule(const Scene *scene, MapRule rule)
{
    return (scene->rules >> rule & 1) != 0;
}

/* A barrel, or a pick-up that serves only in a fight. */
static inline bool tile_type_needs_combat(const TileType *type)
{
    return type->kind == TILE_BARREL || item_needs_combat(type->item);
}

/* A relic, or a pick-up with a price. Either is taken with the use key, and not by a step. */
static inline bool tile_type_is_ware(const TileType *type)
{
    return type->kind == TILE_ITEM && (type->item == ITEM_RELIC || type->price.amount > 0);
}

/* False only for a tile that heights keep a player from, such as a window or a high shelf. */
static inline bool scene_is_within_climb(const Scene *scene, Point tile)
{
    return !scene->has_relief || scene_sector_at(scene, tile)->is_reachable;
}

/* Whether their heights let a body cross from one tile to the next. */
static inline bool scene_allows_step(const Scene *scene, Point from, Point to)
{
    return !scene->has_relief ||
           sector_allows_step(scene_sector_at(scene, from), scene_sector_at(scene, to));
}

/* Whether the tile is a wall, a fence or void, which nothing opens. */
static inline bool tile_is_solid(TileKind kind)
{
    return kind == TILE_VOID || kind == TILE_LEAK || kind == TILE_WALL || kind == TILE_FENCE;
}

static inline bool tile_stops_bodies(TileKind kind)
{
    return tile_is_solid(kind) || kind == TILE_OBSTACLE;
}

/* A fence or a wall that one can see and throw across. */
static inline bool tile_type_is_open_above(const TileType *type)
{
    return type->kind == TILE_FENCE || (type->kind == TILE_WALL && type->height < 0.5F);
}

/* A wall that rises to any roof beside it. A roof passes over lower walls, and over fences. */
static inline bool tile_type_is_full_wall(const TileType *type)
{
    return (type->kind == TILE_WALL || type->kind == TILE_LEAK) && type->height >= 1;
}

/* Whether a wall is one pattern from its foot to its top, and not a picture on plain wall. */
static inline bool tile_type_is_tiled(const TileType *type)
{
    return !type->texture || (!type->has_own_height && texture_repeats(type->texture));
}

/* Whether a picture stands on it and faces the player. */
static inline bool tile_has_picture(TileKind kind)
{
    return kind >= TILE_SPRITE;
}

static inline bool tile_is_door(TileKind kind)
{
    return kind == TILE_DOOR || kind == TILE_LOCKED_DOOR || kind == TILE_SECRET;
}

#endif
