/* The things that move about a world, in a fixed pool that is indexed by tile. */
#ifndef CUB3D_GAME_THING_H
#define CUB3D_GAME_THING_H

#include "cub3d/game/damage.h"
#include "cub3d/world/world.h"

typedef enum {
    THING_PLAYER,
    THING_CREATURE,
    THING_PROJECTILE,
} ThingKind;

enum {
    THING_NONE = 0,
    THINGS_MAX = 16384,
    THINGS_BLOCK = 8, /* the side of a square of tiles whose things are counted together */
};

/* To walls, every thing is a disc of this size. */
#define THING_RADIUS (FIXED_ONE / 4)

typedef enum {
    THING_FREE,    /* an unused slot of the pool */
    THING_PRESENT, /* on the map, and so in the index */
    THING_ABSENT,  /* it keeps its id and its pose, but is neither seen nor in the way */
} ThingState;

typedef enum {
    AI_ASLEEP,
    AI_CHASING,
    AI_WINDUP,
    AI_LUNGING,
    AI_RECOVERING,
    AI_DYING,
    AI_SHINING, /* its beam is on */
    AI_STUNNED, /* a boss can be hurt */
} AiState;

/* What is left for a dying creature to do. */
typedef enum {
    REMAINS_UNDECIDED, /* it has only just been put out */
    REMAINS_NONE,
    REMAINS_FUSE, /* it bursts when its timer ends */
} Remains;

/* The timers count down in ticks. No two creatures ever stand on, or head for, the same tile. */
typedef struct {
    Point home; /* where it spawned; that tile's type has its art and any item that it carries */
    CreatureKind kind;
    AiState state;
    int timer; /* until the state ends; while chasing, until it may attack */
    VariantKind variant;
    int health, max_health, flinch;
    int plates;       /* of armour that are left; each stops one hit */
    int target;       /* a player */
    int search_timer; /* until it gives up on a target that is out of sight */
    bool sees_target;
    int64_t woke_at;  /* the tick */
    int attack_count; /* selects the next attack */
    int detour;       /* moves to make before it attacks again, after a blocked lunge */
    Angle aim;        /* the heading that it is turning to */
    Point goal;       /* the tile whose centre it is walking to */
    Vec step;         /* for each tick of a walk or a lunge */
    int steps;        /* left to the goal */

    Vec impact;  /* of the attack under way: the far end of a beam, or the centre of a blast */
    Fixed climb; /* of a beam, for each tile of its length */
    /* It came from another creature, whose `home` it shares. It goes out rather than sleep. */
    bool is_spawned;
    ThingId summoner; /* with which it goes out */
    ThingId patient;  /* that it is mending */
    ThingId mender;   /* that is mending it */
    Remains remains;  /* while it is dying */
    int parts_left;   /* of those that it splits into */
    int phase;
    bool awaits_brood;    /* it has summoned since it was last stunned */
    bool is_braced;       /* it cannot be stunned again until it has attacked */
    bool has_joined_hunt; /* it stood in a hunter's way, and so knows the way too */
    int lost_timer;       /* until a hunter that found no way to its target looks again */

    /* What relics have done to it. */
    int burns, burn_timer; /* points of damage still to come, and until the next */
    DamageSource burnt_by;
    int chill, freeze;   /* ticks left of half speed, and of standing still */
    RelicKind struck_by; /* that strengthened the last hit, whose colour the flinch takes */
} Creature;

/* Whether it is about to strike or to burst. */
static inline bool creature_is_warning(const Creature *creature)
{
    return creature->state == AI_WINDUP || creature->remains == REMAINS_FUSE;
}

/* The attack that is under way, or else the next. */
static inline const Attack *creature_attack(const Creature *creature)
{
    const Attack *attacks = creature_attacks(creature_def(creature->kind), creature->phase);
    int count = 1;
    while (count < CREATURE_MAX_ATTACKS && attacks[count].reach > 0)
        count++;
    return &attacks[creature->attack_count % count];
}

/* The blast that it is warning of. Its radius is 0 if there is none. */
static inline Blast creature_blast(const Creature *creature)
{
    if (creature->remains != REMAINS_FUSE)
        return creature_attack(creature)->blast;
    const CreatureDef *def = creature_def(creature->kind);
    return def->fuse > 0 ? def->attacks[0].blast : variant_def(creature->variant)->blast;
}

enum {
    NO_PLAYER = -1
};

typedef struct {
    ProjectileKind kind;
    int speed; /* in tenths of a tile a second; 0 for a blast that waits to go off */
    int damage;
    Blast blast;
    int timer;        /* ticks left of its flight, and then of its burst */
    int flight_ticks; /* in all, unless it hits something */
    Vec origin;
    bool has_burst;
    DamageSource source;
    ThingId target; /* the creature that it homes in on, if any */
    bool is_aimed;  /* or else it follows the ground */
    Fixed climb;    /* if it is aimed: for each tile of its flight */

    int pierces, bounces; /* that are left */
    ThingId ignored;      /* the creature that it came from, or has just passed */
    RelicKind relic;      /* that made or changed it, and whose colour it has */
    bool is_stray;        /* it does not come straight from a player's hand */
} Projectile;

typedef struct {
    ThingKind kind;
    ThingState state;
    Pose pose;     /* change its position only through things_place */
    Pose previous; /* one tick earlier */
    /* Of its feet, or for a projectile, of the feet of a body that it would hit squarely. */
    Fixed elevation, previous_elevation;
    ThingId next; /* on the same tile, or among the free ones */
    union {
        int player;
        Creature creature;
        Projectile projectile;
    };
} Thing;

/* The index's pages are touched only where things go, so a large map costs little memory. */
typedef struct {
    const Scene *scene;
    Thing *pool;     /* by ThingId; a slot that was never given out must not be read */
    ThingId *firsts; /* the head of each tile's list, laid out like the scene's tiles */
    uint16_t *block_counts;
    ThingId first_free;
    int count;
} Things;

/* The scene must outlive the pool. False if out of memory; call things_free either way. */
bool things_init(Things *things, const Scene *scene);
void things_free(Things *things);

/* Positions lie inside the map. Gives THING_NONE if the pool is full. */
ThingId things_add(Things *things, ThingKind kind, Pose pose);
void things_remove(Things *things, ThingId id);
void things_withdraw(Things *things, ThingId id); /* a present thing becomes absent */
void things_place(Things *things, ThingId id, Vec position);

/* The first thing whose centre is on a tile. Thing.next leads to the rest. */
static inline ThingId things_on(const Things *things, Point tile)
{
    return scene_contains(things->scene, tile) ? things->firsts[scene_index(things->scene, tile)]
                                               : THING_NONE;
}

/* How many are present in the block that holds a tile of the map. */
int things_in_block(const Things *things, Point tile);

/* Lists up to `most` of one kind whose tiles are within `reach` of that one, along both axes. */
int things_near(const Things *things, Point tile, int reach, ThingKind kind, ThingId *found,
                int most);

/* Whether any thing overlaps `tile`. */
bool things_touch(const Things *things, Point tile);

/* Whether a thing at `position` would overlap `tile`. */
bool thing_touches(Vec position, Point tile);

/* Where a step ends, sliding along walls and round corners. `step` is under THING_RADIUS. */
Vec thing_slide(const World *world, Vec position, Vec step);

/* Puts a body on the ground at once. */
void thing_stand(Thing *thing, const Scene *scene);

/* Once for each tick: moves a body's elevation toward the ground that it stands on. */
void thing_follow_ground(Thing *thing, const Scene *scene);

/* Whether a body has finished falling and climbing. */
bool thing_is_settled(const Thing *thing, const Scene *scene);

/* The elevation `share` of the way, out of FIXED_ONE, through the last tick. */
static inline Fixed thing_elevation(const Thing *thing, Fixed share)
{
    return thing->previous_elevation +
           (thing->elevation - thing->previous_elevation) * share / FIXED_ONE;
}

#endif
