/* Puts a floor's creatures in its rooms. */
#include "config.h"

#include "scene/floors/creatures.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "scene/floors/places.h"

enum {
    NEW_WEIGHT = 3,       /* how many times as common a kind or a variant is where it is new */
    ROUNDS = 3,           /* over a room's places; a later one puts a creature beside the first */
    MAX_LAPS = 8,         /* after which floors get no harder */
    MAX_VARIANT_KINDS = 6 /* pairs of kind and variant on a floor; each takes a symbol */
};

typedef struct {
    FloorLayout *layout;
    Legend *legend;
    struct {
        CreatureKind kind;
        const char *variant;
    } used[MAX_VARIANT_KINDS];
    int used_count;
} Placer;

static int weight_at_depth(const FloorPlan *plan, int weight, int first_depth)
{
    const int depth = plan->spec.depth;
    return depth < first_depth ? 0 : depth == first_depth ? NEW_WEIGHT * weight : weight;
}

/* Once the regions have come round, each has a few of every kind. */
static int weight_of(const FloorPlan *plan, const RosterEntry *entry, char letter)
{
    const int weight = entry->weights[plan->region] + (plan->lap > 0);
    return byte_is_in(letter, entry->places) ? weight_at_depth(plan, weight, entry->first_depth)
                                             : 0;
}

/* NULL if nothing that may stand at that letter costs so little. */
static const RosterEntry *draw_entry(FloorLayout *layout, char letter, int budget)
{
    const CreatureKind favorite = layout->plan->risk_reward.event->favorite;
    const bool wants_favorite = favorite && random_percent(&layout->random, 50);
    const RosterEntry *chosen = NULL;
    int total = 0;
    for (const RosterEntry *entry = FLOOR_ROSTER; entry->kind; entry++) {
        const int weight =
            wants_favorite ? entry->kind == favorite : weight_of(layout->plan, entry, letter);
        if (weight == 0 || entry->cost > budget)
            continue;
        total += weight;
        if (random_below(&layout->random, total) < weight)
            chosen = entry;
    }
    return chosen;
}

/* NULL for a plain creature. */
static const char *draw_variant(FloorLayout *layout)
{
    const FloorPlan *const plan = layout->plan;
    const EventDef *const event = plan->risk_reward.event;
    const int percent = plan->def->variant_percent + event->variant_percent +
                        min_int(plan->lap, MAX_LAPS) * FLOOR_TUNING.lap_variant_percent;
    if (!random_percent(&layout->random, percent))
        return NULL;
    const char *chosen = NULL;
    int total = 0;
    for (const FloorVariant *variant = FLOOR_VARIANTS; variant->name; variant++) {
        const int weight = event->variant_percent > 0
                               ? variant->weight
                               : weight_at_depth(plan, variant->weight, variant->first_depth);
        total += weight;
        if (weight > 0 && random_below(&layout->random, total) < weight)
            chosen = variant->name;
    }
    return event->variant ? event->variant : chosen;
}

/* Gives `wanted`. Past MAX_VARIANT_KINDS, it gives a variant that `kind` has already, or NULL. */
static const char *limit_variant(Placer *placer, CreatureKind kind, const char *wanted)
{
    const char *known = NULL;
    for (int i = 0; wanted && i < placer->used_count && known != wanted; i++)
        if (placer->used[i].kind == kind)
            known = placer->used[i].variant;
    if (known == wanted || placer->used_count == MAX_VARIANT_KINDS)
        return known;
    placer->used[placer->used_count].kind = kind;
    placer->used[placer->used_count++].variant = wanted;
    return wanted;
}

static char creature_symbol(Placer *placer, int room, CreatureKind kind, const char *variant)
{
    static const char *const headings[COMPASS_COUNT] = {"east", "south", "west", "north"};
    const FloorLayout *const layout = placer->layout;
    const ShortString variant_line = shortf("\nVARIANT @ %s", variant ? variant : "");
    const ShortString facing = shortf("\nFACING @ %s", headings[layout->rooms[room].from.side]);
    return legend_symbol(placer->legend, "CREATURE @ %s%s%s", creature_name(kind),
                         variant ? variant_line.text : "",
                         layout->plan->risk_reward.event->faces_away ? facing.text : "");
}

static void spend_budget(Placer *placer, int room, const char *letters, int budget)
{
    FloorLayout *const layout = placer->layout;
    Places places;
    places_find(&places, layout, room, letters);
    places_shuffle(&places, &layout->random);
    for (int i = 0; i < ROUNDS * places.count; i++) {
        const Point tile = places.tiles[i % places.count];
        const char letter = layout_letter(layout, tile);
        const RosterEntry *const entry = draw_entry(layout, letter, budget);
        if (!entry || (letter != 'a' && places_is_by_the_entry(layout, room, tile)))
            continue;
        const char *const variant =
            entry->group == 1 ? limit_variant(placer, entry->kind, draw_variant(layout)) : NULL;
        places_fill(layout, tile, creature_symbol(placer, room, entry->kind, variant),
                    entry->group);
        budget -= entry->cost;
    }
}

static void populate(Placer *placer, int room)
{
    const FloorPlan *const plan = placer->layout->plan;
    const int base = plan->def->budget + min_int(plan->lap, MAX_LAPS) * FLOOR_TUNING.lap_budget;
    const int budget = base * (100 + plan->risk_reward.budget_percent) / 100;
    const bool is_fight = plan->rooms[room].kind == ROOM_FIGHT;
    spend_budget(placer, room, LETTERS_CREATURE,
                 is_fight ? budget : budget * FLOOR_TUNING.side_budget_percent / 100);
    spend_budget(placer, room, "a", budget * FLOOR_TUNING.ambush_budget_percent / 100);
}

/* An ambush's key lies on the floor, as its bait. */
void creatures_place_key_holders(FloorLayout *layout, Legend *legend)
{
    const FloorPlan *const plan = layout->plan;
    for (const PlannedLock *lock = plan->locks; lock < plan->locks + plan->lock_count; lock++) {
        const RoomKind kind = plan->rooms[lock->key_room].kind;
        if (!lock->color || kind == ROOM_AMBUSH)
            continue;
        const RosterEntry *const entry = draw_entry(layout, 'h', INT16_MAX);
        const CreatureKind holder = kind == ROOM_BOSS ? plan->def->boss
                                    : entry           ? entry->kind
                                                      : CREATURE_CHASER;
        layout_at(layout, places_first(layout, lock->key_room, "!B"))->symbol = legend_symbol(
            legend, "CREATURE @ %s\nCOLORKEY @ %s", creature_name(holder), lock->color);
    }
}

void creatures_place(FloorLayout *layout, Legend *legend)
{
    const FloorPlan *const plan = layout->plan;
    Placer placer = {.layout = layout, .legend = legend};
    if (plan->risk_reward.event->has_hunter)
        places_fill(layout, places_first(layout, plan->def->fights, "!"),
                    creature_symbol(&placer, plan->def->fights, CREATURE_CHASER, "hunter"), 1);
    for (int room = 1; room < plan->room_count; room++)
        populate(&placer, room);
}
