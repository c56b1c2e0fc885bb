/* A bot that plays the levels with creatures. */
#include "config.h"

#include "delver.h"

#include <string.h>

#include "cub3d/defs/creature.h"
#include "cub3d/world/ray.h"
#include "dodge.h"
#include "fingers.h"
#include "quest.h"
#include "support/must.h"

#define GLANCE (GLANCE_TICKS * SECOND / TICKS_PER_SECOND)
#define FIRE_PACE (350 * MILLISECOND)
#define KEPT_IN_MIND (4 * SECOND)
#define TURN_SHOWS (800 * MILLISECOND)

enum {
    MOST_FALLS = 10,
    FAR = 10,         /* in tiles: as far off as it will start a fight */
    SHIELD_RANGE = 5, /* and one with a shield that faces it */
    ON_TARGET = 10 * ANGLE_DEGREE,
};

typedef struct {
    const char *name;
    bool knows_map;
    bool dodges;
    int stops_within; /* tiles of a creature that has no key */
} Manner;

static const Manner MANNERS[DELVER_KIND_COUNT] = {
    [DELVER_EXPLORER] = {"explorer", false, true, FAR},
    [DELVER_EXPERT] = {"expert", true, true, 6},
    [DELVER_RUNNER] = {"runner", true, false, 1},
    [DELVER_STANDER] = {"stander", true, false, FAR},
};

typedef struct {
    Manner manner;
    Fingers fingers;
    Scene chart; /* it borrows the legend, and the tiles of a glimpse */
    Game mind;   /* on the chart, with no creatures */
    Foes foes;
    Threats threats;
    Quest quest;
    ThingId target;
    Time fought; /* since a target last flinched */
    Time step_free, fire_free, look_free, fight_free;
} Delver;

const char *delver_name(DelverKind kind)
{
    return MANNERS[kind].name;
}

static Pose pose_in_mind(const Delver *bot)
{
    return game_body(&bot->mind, 0)->pose;
}

static void take_in(Delver *bot, const Glimpse *glimpse)
{
    Game *mind = &bot->mind;
    bot->chart.tiles = glimpse->tiles;
    memcpy(mind->world.marks, glimpse->marks, scene_area(&bot->chart));
    mind->world.sliding_count = 0;
    mind->teams[0].keys = glimpse->keys;
    mind->players[0].finished = false;
    game_teleport(mind, 0, glimpse->pose);
    foes_note(&bot->foes, glimpse, &mind->world, bot->fingers.now);
    threats_note(&bot->threats, glimpse, &bot->foes, &mind->world, bot->fingers.now);
    fingers_check_walk(&bot->fingers, glimpse->auto_walks);
    fingers_imagine(&bot->fingers, mind);
}

static bool shows_shield(const Foe *foe, Vec eye)
{
    const CreatureDef *species = creature_def(foe->last.kind);
    const Angle to_eye = angle_of(vec_between(foe->place, eye));
    return species->shield > 0 && foe->last.state != AI_RECOVERING &&
           abs(angle_between(foe->last.pose.heading, to_eye)) <= species->shield * ANGLE_DEGREE;
}

static bool is_worth_a_fight(const Delver *bot, const Foe *foe)
{
    const Vec eye = pose_in_mind(bot).position;
    const bool is_target = foe->last.id == bot->target;
    const bool is_guarded = shows_shield(foe, eye) && !creature_def(foe->last.kind)->is_boss;
    int range =
        foe->last.holds_key || (is_target && bot->manner.dodges) ? FAR : bot->manner.stops_within;
    if (is_guarded && range > SHIELD_RANGE + is_target)
        range = SHIELD_RANGE + is_target;
    return !foe->is_lost && foe->seen > 0 && bot->fingers.now < foe->seen + KEPT_IN_MIND &&
           bot->fingers.now >= bot->fight_free &&
           vec_is_within(eye, foe->place, range * FIXED_ONE) &&
           ((is_target && is_guarded) || ray_is_clear(&bot->mind.world, eye, foe->place));
}

/* The nearest, but rather one that can be hurt, and rather the same as before. */
static Foe *choose_target(Delver *bot)
{
    const Vec eye = pose_in_mind(bot).position;
    Foe *best = NULL;
    Fixed least = INT64_MAX;
    for (Foe *foe = bot->foes.list; foe < bot->foes.list + bot->foes.count; foe++) {
        const Vec away = vec_between(eye, foe->place);
        const int bias = 4 * shows_shield(foe, eye) - 2 * (foe->last.id == bot->target);
        const Fixed cost = integer_sqrt(vec_dot(away, away)) + bias * FIXED_ONE;
        if (cost < least && is_worth_a_fight(bot, foe)) {
            least = cost;
            best = foe;
        }
    }
    bot->target = best ? best->last.id : THING_NONE;
    return best;
}

/* Where the keys already pressed will leave it. */
static Pose pose_at_rest(Delver *bot)
{
    const Pose now = pose_in_mind(bot);
    Command coming[COMING_TICKS];
    fingers_to_come(&bot->fingers, coming);
    for (int i = 0; i < COMING_TICKS; i++)
        game_tick(&bot->mind, &coming[i]);
    const Pose rest = pose_in_mind(bot);
    game_teleport(&bot->mind, 0, now);
    return rest;
}

static void step(Delver *bot, Action action)
{
    if (!action || !bot->manner.dodges || bot->fingers.now < bot->step_free)
        return;
    fingers_tap(&bot->fingers, action);
    bot->step_free = bot->fingers.now + TAP_PACE;
}

static void fire_at_will(Delver *bot)
{
    for (const Foe *foe = bot->foes.list; foe < bot->foes.list + bot->foes.count; foe++) {
        if (foe->is_in_view && bot->fingers.now >= bot->fire_free &&
            glimpse_covers(&bot->mind.world, pose_in_mind(bot), foe->place, ON_TARGET)) {
            fingers_tap(&bot->fingers, ACTION_FIRE);
            bot->fire_free = bot->fingers.now + FIRE_PACE;
        }
    }
}

/* A fight that gets nowhere is left for a while, in which the bot moves on or comes closer. */
static void tire_of(Delver *bot, const Foe *foe)
{
    const bool has_shield = creature_def(foe->last.kind)->shield > 0;
    bot->fought = foe->is_in_view && foe->last.flinches ? 0 : bot->fought + GLANCE;
    if (bot->fought > (has_shield ? 12 : 4) * SECOND) {
        bot->fought = 0;
        bot->fight_free = bot->fingers.now + SECOND;
    }
}

static void fight(Delver *bot, const Foe *foe, Pose rest)
{
    const Angle off = angle_between(rest.heading, angle_of(vec_between(rest.position, foe->place)));
    fingers_steer(&bot->fingers, off / (double)ANGLE_DEGREE);
    Point leg;
    if (shows_shield(foe, rest.position) &&
        !dodge_has_room(&bot->mind.world, rest.position, foe->place) &&
        quest_retreat(&bot->mind, foe->place, &leg))
        step(bot, dodge_step_toward(rest, point_center(leg)));
    tire_of(bot, foe);
}

static void travel(Delver *bot)
{
    const Point leg = quest_next_leg(&bot->quest, &bot->mind, &bot->foes);
    const double off = fingers_degrees_off(&bot->fingers, pose_in_mind(bot), point_center(leg));
    fingers_steer(&bot->fingers, off);
    fingers_walk(&bot->fingers, true);
    fingers_open(&bot->fingers, &bot->mind, leg);
}

/* Toward a mark at the edge of the view. It then waits to see what is there. */
static void look_round(Delver *bot, DamageHud damage)
{
    static const Action turns[SIDE_COUNT] = {ACTION_NONE, ACTION_QUARTER_RIGHT, ACTION_ABOUT_FACE,
                                             ACTION_QUARTER_LEFT};
    for (int side = SIDE_RIGHT; side < SIDE_COUNT; side++) {
        if ((damage.threat_sides | damage.hit_sides) >> side & 1 &&
            bot->fingers.now >= bot->look_free) {
            fingers_tap(&bot->fingers, turns[side]);
            bot->look_free = bot->fingers.now + TURN_SHOWS;
        }
    }
}

static void decide(Delver *bot, const Glimpse *glimpse)
{
    take_in(bot, glimpse);
    if (glimpse->damage.max_health > 0 && glimpse->damage.health == 0) {
        foes_send_home(&bot->foes);
        return;
    }
    const Foe *foe = choose_target(bot);
    bot->fought = foe ? bot->fought : 0;
    if (!foe && bot->manner.stops_within == FAR)
        look_round(bot, glimpse->damage);
    const bool stands = foe || bot->fingers.now < bot->look_free;
    if (stands)
        fingers_walk(&bot->fingers, false);
    else if (!game_is_over(&bot->mind))
        travel(bot);
    if (stands || bot->threats.count > 0) {
        const Pose rest = pose_at_rest(bot);
        step(bot, dodge_choose(&bot->threats, &bot->mind.world, rest));
        if (foe)
            fight(bot, foe, rest);
    }
    fire_at_will(bot);
}

static Delver *create_delver(const Run *run, DelverKind kind, uint64_t seed)
{
    static const Habits habits = {{660 * MILLISECOND, 40 * MILLISECOND, false}, true};
    Delver *bot = calloc(1, sizeof *bot);
    must(bot != NULL, "a bot");
    bot->manner = MANNERS[kind];
    bot->fingers = fingers_create(habits, seed);
    bot->quest.random.state = seed;
    bot->chart = *run->scene;
    bot->chart.has_exit = false; /* so that the mind keeps no minimap of its own */
    must(game_init(&bot->mind, &bot->chart, run->scene->start, (Ruleset){0}), "a mind");
    if (bot->manner.knows_map)
        foes_learn_holders(&bot->foes, &run->game);
    return bot;
}

bool delver_play(Run *run, DelverKind kind, uint64_t seed)
{
    Delver *bot = create_delver(run, kind, seed);
    Fingers *fingers = &bot->fingers;
    const Player *player = run_player(run);
    Glimpse glimpses[GLANCES] = {0};
    for (; fingers->tick < PATIENCE && player->stats.deaths < MOST_FALLS && !player->finished;
         fingers->tick++) {
        fingers_play_tick(fingers, run);
        if (fingers->tick % GLANCE_TICKS != 0)
            continue;
        Glimpse *oldest = &glimpses[fingers->tick / GLANCE_TICKS % GLANCES];
        if (oldest->tiles)
            decide(bot, oldest);
        glimpse_take(oldest, run, bot->manner.knows_map);
        oldest->auto_walks = controls_auto_walk(&fingers->ticker.controls) != 0;
    }
    for (int i = 0; i < GLANCES; i++)
        glimpse_free(&glimpses[i]);
    game_free(&bot->mind);
    free(bot);
    return player->finished && !game_is_dead(&run->game, RUN_PLAYER);
}
