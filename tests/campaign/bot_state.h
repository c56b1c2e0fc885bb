/* The state of a combat bot on one map. */
#ifndef TESTS_CAMPAIGN_BOT_STATE_H
#define TESTS_CAMPAIGN_BOT_STATE_H

#include "combat_bot.h"
#include "dodge.h"
#include "navigator.h"
#include "reckoning.h"

#define DECISION_TIME (DECISION_TICKS * SECOND / TICKS_PER_SECOND)

enum {
    BOT_FAR = 10, /* in tiles: the furthest that it starts a fight */
};

typedef struct {
    const char *name;
    int stops_within; /* tiles of a creature that carries no key */
    bool knows_map;
    bool dodges;
    bool is_careful; /* it keeps its distance, dashes, and is thorough in its errands */
    bool holds_fire_key;
    bool aims_roughly; /* it misjudges each bearing by a few degrees */
} Tactics;

struct CombatBot {
    Tactics tactics;
    SimPlayer sim;
    Observation observations[DELAYED_DECISIONS]; /* on their way to its mind */
    TileSet remembered;                          /* on a map whose minimap forgets */
    Scene known_scene; /* borrows the scene's legend and an observation's tiles */
    World known_map;   /* borrows that observation's marks */
    Reckoning poses;
    EnemyMemory enemies;
    Threats threats;
    Navigator navigator;
    Point opened; /* the door that it last used, which it takes to be open before it sees so */
    Time opened_at;
    bool is_in_descent;
    ThingId target;
    Angle aim_error;
    bool circles_left;
    WeaponKind weapon;           /* that it has in hand, or has just asked for */
    const WeaponKind *favourite; /* if not NULL, used wherever it is safe and fuelled */
    Time fought;                 /* since a target last flinched */
    Time next_step, next_fire, next_look, next_choice, next_use;
    Time averts_until; /* from a glare */
};

/* The turn to the right that will face a place, after the turns that are under way. */
static inline Angle bot_turn_to(const CombatBot *bot, Vec from, Vec place)
{
    return angle_between(bot->poses.rest.heading, angle_of(vec_between(from, place)));
}

#endif
