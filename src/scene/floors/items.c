/* Places a floor's locks, prizes, wares, supplies and exits. */
#include "config.h"

#include "scene/floors/items.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/short_string.h"
#include "scene/floors/places.h"
#include "scene/header/combat.h"

#define EXIT_SIZE "1.2"
#define HARSH_WAY_LOOKS "LIGHT @ 255,70,50 4\nSIZE @ " EXIT_SIZE
#define WAY_OUT_LOOKS "LIGHT @ 255,240,190 6\nSIZE @ " EXIT_SIZE

static const ItemKind WEAPONS[] = {ITEM_BELLOWS, ITEM_SLING, ITEM_PRISM};

enum {
    WEAPON_COUNT = COUNT_OF(WEAPONS)
};

static void assign_symbol(FloorLayout *layout, int room, const char *letters, char symbol)
{
    Places places;
    places_find(&places, layout, room, letters);
    for (int i = 0; i < places.count; i++)
        layout_at(layout, places.tiles[i])->symbol = symbol;
}

static bool has_letter(const FloorLayout *layout, int room, const char *letters)
{
    Point tile = {-1, 0};
    return room_grid_next(&layout->rooms[room].grid, letters, &tile);
}

static int price_here(const FloorPlan *plan, int price)
{
    const int64_t regions = (plan->spec.depth - 1) / FLOORS_PER_REGION;
    return (int)min_int64(price * (100 + regions * FLOOR_TUNING.price_percent) / 100,
                          MAX_GOLD_PRICE);
}

static int weapons_given_by(int depth)
{
    int given = 0;
    for (int i = 0; i < min_int(depth, DESCENT_FLOORS); i++)
        given += FLOOR_DEPTHS[i].gift == PRIZE_WEAPON;
    return given;
}

/* `turn` counts from 0. */
static const ItemDef *weapon_in_turn(uint64_t seed, int turn)
{
    int order[WEAPON_COUNT];
    Random random = plan_random(seed, STREAM_WEAPONS, 0);
    plan_shuffle(&random, order, WEAPON_COUNT);
    return item_def(WEAPONS[order[clamp_int(turn, 0, WEAPON_COUNT - 1)]]);
}

FloorGifts floor_gifts_above(uint64_t seed, int depth)
{
    FloorGifts gifts = {0};
    for (int turn = 0; turn < weapons_given_by(depth - 1); turn++)
        gifts.weapons |= 1U << weapon_in_turn(seed, turn)->weapon;
    for (int i = 0; i < min_int(depth - 1, DESCENT_FLOORS); i++)
        gifts.has_dash |= FLOOR_DEPTHS[i].gift == PRIZE_BOOTS;
    return gifts;
}

/* Floors give the weapons in turn, and then cans. A shop sells the last weapon early. */
static ShortString prize_lines(const FloorPlan *plan, PrizeKind prize, bool is_for_sale)
{
    if (prize != PRIZE_WEAPON || plan->lap > 0)
        return shortf("%s", FLOOR_PRIZES[prize == PRIZE_WEAPON ? PRIZE_CAN : prize].lines);
    const int turn = is_for_sale ? WEAPON_COUNT : weapons_given_by(plan->spec.depth);
    return shortf("PICKUP @ %s", weapon_in_turn(plan->spec.seed, turn - 1)->name);
}

/* Gold would be wasted on a weapon that the next floor gives, so a can takes its stand. */
static PrizeKind ware_for_stand(const FloorPlan *plan, int stand)
{
    const PrizeKind ware = FLOOR_TUNING.wares[stand];
    const bool is_too_late = weapons_given_by(plan->spec.depth + 1) >= WEAPON_COUNT;
    return ware == PRIZE_WEAPON && is_too_late ? PRIZE_CAN : ware;
}

/* `extra` is more lines for the tile at the room's ! alone. */
static void place_prize(FloorLayout *layout, Legend *legend, int room, PrizeKind prize,
                        const char *extra)
{
    const ShortString lines = prize_lines(layout->plan, prize, false);
    const Point tile = places_first(layout, room, "!");
    layout_at(layout, tile)->symbol = legend_symbol(legend, "%s%s", lines.text, extra);
    if (FLOOR_PRIZES[prize].count > 1)
        places_fill(layout, tile, legend_symbol(legend, "%s", lines.text),
                    FLOOR_PRIZES[prize].count - 1);
}

static void stock_shop(FloorLayout *layout, Legend *legend, int room)
{
    Places stands;
    places_find(&stands, layout, room, "P");
    places_shuffle(&stands, &layout->random);
    for (int i = 0; i < min_int(stands.count, COUNT_OF(FLOOR_TUNING.wares)); i++) {
        const PrizeKind ware = ware_for_stand(layout->plan, i);
        layout_at(layout, stands.tiles[i])->symbol =
            legend_symbol(legend, "%s\nPRICE @ %d gold", prize_lines(layout->plan, ware, true).text,
                          price_here(layout->plan, FLOOR_PRIZES[ware].price));
    }
}

/* The declaration has a comment line that names the room, so its gates get their own symbol. */
static char gates_of(FloorLayout *layout, Legend *legend, int room, const char *letter)
{
    const char gate = legend_symbol(legend, "# The gates %s of room %d\nGATE @", letter, room);
    assign_symbol(layout, room, letter, gate);
    return gate;
}

static void set_ambush(FloorLayout *layout, Legend *legend, int room)
{
    const FloorPlan *const plan = layout->plan;
    const ShortString trap = shortf("\nTRAP @ %c", gates_of(layout, legend, room, "A"));
    if (has_letter(layout, room, "T"))
        assign_symbol(layout, room, "T", legend_symbol(legend, "%s", trap.text + 1));
    for (const PlannedLock *lock = plan->locks; lock < plan->locks + plan->lock_count; lock++) {
        if (lock->key_room == room) {
            assign_symbol(layout, room, "!",
                          legend_symbol(legend, "COLORKEY @ %s%s", lock->color, trap.text));
            return;
        }
    }
    place_prize(layout, legend, room, plan->rooms[room].is_needed ? PRIZE_PURSE : PRIZE_HOARD,
                trap.text);
}

static ShortString describe_way(const FloorPlan *plan, int way)
{
    const RiskReward next = plan_risk_reward(plan->spec.seed, plan->spec.depth + 1, way);
    return shortf("Below: %s. At its end: %s.", next.event->risk, FLOOR_PRIZES[next.reward].text);
}

static void place_exits(FloorLayout *layout, Legend *legend, int room)
{
    const FloorPlan *const plan = layout->plan;
    assign_symbol(layout, room, ">", '>');
    buffer_append_text(&legend->lines, "LIGHT > 120,255,170 4\nSIZE > " EXIT_SIZE "\n");
    if (floor_has_way_out(plan->spec.depth)) {
        buffer_append_text(&legend->lines, "WAY > Further down, without end.\n");
        assign_symbol(layout, room, "<",
                      legend_symbol(legend, "WAY @ Up into daylight: the run ends here, won.\n%s",
                                    WAY_OUT_LOOKS));
    } else if (plan_has_two_ways(plan->spec.depth)) {
        buffer_printf(&legend->lines, "WAY > %s\n", describe_way(plan, 0).text);
        assign_symbol(
            layout, room, "<",
            legend_symbol(legend, "WAY @ %s\n%s", describe_way(plan, 1).text, HARSH_WAY_LOOKS));
    }
    place_prize(layout, legend, room, plan->risk_reward.reward, "");
}

static void place_start(FloorLayout *layout, Legend *legend)
{
    const Point start = places_first(layout, 0, "@");
    const Point gift = point_difference(places_first(layout, 0, "!"), start);
    const Compass along_x = gift.x > 0 ? COMPASS_EAST : COMPASS_WEST;
    const Compass along_y = gift.y > 0 ? COMPASS_SOUTH : COMPASS_NORTH;
    layout_at(layout, start)->symbol =
        COMPASS_LETTERS[abs(gift.x) > abs(gift.y) ? along_x : along_y];
    place_prize(layout, legend, 0, layout->plan->def->gift, "");
}

static void place_drawn_prize(FloorLayout *layout, Legend *legend, int room,
                              const PrizeKind *prizes, int count)
{
    place_prize(layout, legend, room, prizes[random_below(&layout->random, count)], "");
}

static void furnish(FloorLayout *layout, Legend *legend, int room)
{
    const FloorTuning *const tuning = &FLOOR_TUNING;
    switch (layout->plan->rooms[room].kind) {
    case ROOM_START:
        place_start(layout, legend);
        break;
    case ROOM_AMBUSH:
        set_ambush(layout, legend, room);
        break;
    case ROOM_TREASURE:
        place_drawn_prize(layout, legend, room, tuning->treasures, COUNT_OF(tuning->treasures));
        break;
    case ROOM_SECRET:
        place_drawn_prize(layout, legend, room, tuning->secrets, COUNT_OF(tuning->secrets));
        break;
    case ROOM_VAULT:
        assign_symbol(layout, room, "V",
                      legend_symbol(legend, "GATE @\nPRICE @ %d gold",
                                    price_here(layout->plan, tuning->vault_price)));
        place_prize(layout, legend, room, PRIZE_RELIC, "");
        break;
    case ROOM_SHRINE:
        place_prize(layout, legend, room, PRIZE_RELIC,
                    shortf("\nPRICE @ %d hearts", tuning->shrine_price).text);
        break;
    case ROOM_SHOP:
        stock_shop(layout, legend, room);
        break;
    case ROOM_EXIT:
        place_exits(layout, legend, room);
        break;
    default:
        break;
    }
    if (has_letter(layout, room, "G"))
        assign_symbol(layout, room, "/",
                      legend_symbol(legend, "SWITCH @ %c", gates_of(layout, legend, room, "G")));
}

static void place_lock(FloorLayout *layout, Legend *legend, const PlannedLock *lock)
{
    FloorTile *const door = layout_at(layout, layout->rooms[lock->room].from.tile);
    if (lock->color) {
        door->symbol = legend_symbol(legend, "COLORLOCK @ %s", lock->color);
        return;
    }
    door->symbol =
        legend_symbol(legend, "GATE @\nSIGN @ The switch is in a room next to this one.");
    assign_symbol(layout, lock->key_room, LETTER_ROUTE_SWITCH,
                  legend_symbol(legend, "SWITCH @ %c\nLIGHT @ 230,210,140 3", door->symbol));
}

/* Each $ is a matter of luck, but behind a vault's door or a secret wall every one has gold. */
static void place_gold(FloorLayout *layout, Legend *legend, int room)
{
    const bool is_sure =
        has_letter(layout, room, "V?G") || layout->plan->rooms[room].kind == ROOM_SECRET;
    Places places;
    places_find(&places, layout, room, "$");
    for (int i = 0; i < places.count; i++)
        if (is_sure || random_percent(&layout->random, FLOOR_TUNING.gold_percent))
            layout_at(layout, places.tiles[i])->symbol =
                legend_symbol(legend, "%s", FLOOR_PRIZES[PRIZE_PURSE].lines);
}

/* A boss's room has oil at every o. The floor's own hearts and oil go to any of the others. */
static void place_supplies(FloorLayout *layout, Legend *legend)
{
    const FloorPlan *const plan = layout->plan;
    const char oil = legend_symbol(legend, "%s", FLOOR_PRIZES[PRIZE_OIL].lines);
    const char heart = legend_symbol(legend, "%s", FLOOR_PRIZES[PRIZE_HEART].lines);
    Places all = {0};
    for (int room = 0; room < plan->room_count; room++) {
        if (plan->rooms[room].kind == ROOM_BOSS)
            assign_symbol(layout, room, "o", oil);
        Places places;
        places_find(&places, layout, room, "o");
        for (int i = 0; i < places.count && all.count < MAX_PLACES; i++)
            all.tiles[all.count++] = places.tiles[i];
    }
    places_shuffle(&all, &layout->random);
    for (int i = 0; i < min_int(all.count, plan->def->hearts + plan->def->oil); i++) {
        if (i < plan->def->hearts)
            layout_at(layout, all.tiles[i])->symbol = heart;
        else
            layout_at(layout, all.tiles[i])->symbol = oil;
    }
}

void items_place(FloorLayout *layout, Legend *legend)
{
    const FloorPlan *const plan = layout->plan;
    for (int i = 0; i < plan->lock_count; i++)
        place_lock(layout, legend, &plan->locks[i]);
    for (int room = 0; room < plan->room_count; room++) {
        furnish(layout, legend, room);
        place_gold(layout, legend, room);
    }
    place_supplies(layout, legend);
}
