/* What makes a descent harder, as rows of data: its rank, and its depth. */
#ifndef CUB3D_DEFS_RANK_H
#define CUB3D_DEFS_RANK_H

enum {
    DESCENT_FLOORS = 12, /* that win a descent; the endless ones follow */
    FLOORS_PER_REGION = 3,
    RANK_COUNT = 7, /* 0 is the plain game, and a win on one rank opens the next */
};

/* {0} is none. Hardships add up. */
typedef struct {
    int variant_percent;     /* of the plain creatures become marked variants */
    int price_percent;       /* is added to prices in gold */
    int speed_percent;       /* is added to the speed of creatures and of their projectiles */
    int health_percent;      /* is added to every creature's health */
    int boss_health_percent; /* is added to a boss's as well */
    int heart_loss;          /* a heart that is picked up heals this much less */
    int health_loss;         /* the player starts with this many hearts fewer */
} Hardship;

typedef struct {
    const char *text; /* what it adds to the ranks below it */
    Hardship adds;
} RankDef;

const RankDef *rank_def(int rank);

/* All that is in force on a rank, at a depth. Outside a descent both are 0. */
Hardship hardship_at(int rank, int depth);

#endif
