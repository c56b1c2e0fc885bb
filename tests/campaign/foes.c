/* What a bot remembers of the creatures that it has seen. */
#include "config.h"

#include "foes.h"

#include "cub3d/base/numbers.h"
#include "cub3d/defs/creature.h"

enum {
    SURE_VIEW = GLIMPSE_HALF_VIEW * 2 / 3 /* within which an empty place is known to be so */
};

Vec foe_lunge_end(const Foe *foe, const World *chart)
{
    const Attack *strikes = creature_def(foe->last.kind)->attacks;
    const Vec ahead = angle_direction(angle_of(vec_between(foe->last.pose.position, foe->mark)));
    Vec end = foe->last.pose.position;
    for (int tenths = max_int(strikes[0].lunge.length, strikes[1].lunge.length); tenths > 0;
         tenths--) {
        const Vec next = {end.x + ahead.x / 10, end.y + ahead.y / 10};
        if (world_blocks(chart, vec_tile(next)))
            break;
        end = next;
    }
    return end;
}

/* NULL if it is new and there is no room. */
static Foe *find_or_add(Foes *foes, Sighting sighting)
{
    for (int i = 0; i < foes->count; i++)
        if (foes->list[i].last.id == sighting.id)
            return &foes->list[i];
    if (foes->count == FOES_MAX)
        return NULL;
    const Vec place = sighting.pose.position;
    sighting.state = AI_ASLEEP;
    foes->list[foes->count] = (Foe){.last = sighting, .place = place, .lair = place};
    return &foes->list[foes->count++];
}

static void see(Foes *foes, Sighting sighting, Vec stood, Time now)
{
    Foe *foe = find_or_add(foes, sighting);
    if (!foe)
        return;
    if (sighting.state == AI_WINDUP && (foe->last.state != AI_WINDUP || now > foe->seen + SECOND))
        foe->mark = stood;
    /* While it lunges, only its line is worth keeping. */
    if (sighting.state == AI_LUNGING && foe->last.state == AI_WINDUP)
        sighting = foe->last;
    foe->last = sighting;
    foe->place = sighting.pose.position;
    foe->seen = now;
    foe->is_in_view = true;
    foe->is_lost = false;
}

static void miss(Foe *foe, Pose eye, const World *chart)
{
    if (foe->last.state == AI_WINDUP) {
        foe->place = foe_lunge_end(foe, chart);
        foe->last.state = AI_RECOVERING;
    } else if (glimpse_covers(chart, eye, foe->place, SURE_VIEW) ||
               vec_is_within(eye.position, foe->place, FIXED_HALF)) {
        foe->is_lost = true;
    }
}

void foes_note(Foes *foes, const Glimpse *glimpse, const World *chart, Time now)
{
    const Vec stood = foes->warned ? foes->warned_at.position : glimpse->pose.position;
    if (glimpse->damage.threat_sides && !foes->warned)
        foes->warned_at = glimpse->pose;
    foes->warned = glimpse->damage.threat_sides;
    for (int i = 0; i < foes->count; i++)
        foes->list[i].is_in_view = false;
    for (int i = 0; i < glimpse->count; i++)
        if (glimpse->sightings[i].kind)
            see(foes, glimpse->sightings[i], stood, now);
    for (int i = foes->count - 1; i >= 0; i--) {
        if (foes->list[i].last.state == AI_DYING)
            foes->list[i] = foes->list[--foes->count];
        else if (!foes->list[i].is_in_view)
            miss(&foes->list[i], glimpse->pose, chart);
    }
}

void foes_learn_holders(Foes *foes, const Game *game)
{
    for (int id = 1; id <= game->things.count; id++) {
        const Thing *thing = &game->things.pool[id];
        if (thing->kind == THING_CREATURE &&
            scene_type_at(game->world.scene, thing->creature.home)->kind == TILE_KEY)
            find_or_add(foes, (Sighting){(ThingId)id, thing->creature.kind, thing->pose,
                                         .holds_key = true});
    }
}

void foes_send_home(Foes *foes)
{
    for (Foe *foe = foes->list; foe < foes->list + foes->count; foe++) {
        *foe = (Foe){.last = foe->last, .place = foe->lair, .lair = foe->lair};
        foe->last.state = AI_ASLEEP;
    }
}
