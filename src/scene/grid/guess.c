/* Guesses what unknown characters mean from where they stand in the map. */
#include "config.h"

#include "scene/grid/guess.h"

#include <string.h>

/* Fewer tiles than this on the outline may be objects that stand beside a leak. */
enum {
    MIN_OUTLINE = 3
};

static unsigned char symbol_at(const Scene *scene, Point tile)
{
    return scene_contains(scene, tile) ? scene->tiles[scene_index(scene, tile)] : SCENE_VOID;
}

static bool is_blank(const Scene *scene, Point tile)
{
    const unsigned char symbol = symbol_at(scene, tile);
    return symbol == SCENE_VOID || symbol == LEGEND_LEAK;
}

static bool touches_outside(const Scene *scene, const Flood *outside, Point tile)
{
    for (int side = 0; side < COMPASS_COUNT; side++) {
        const Point next = flood_step(tile, side);
        if (!scene_contains(scene, next) || flood_has(outside, next))
            return true;
    }
    return false;
}

bool guess_outside(const Scene *scene, Flood *outside)
{
    if (!flood_start(outside, scene->width, scene->height))
        return false;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (is_blank(scene, tile) && touches_outside(scene, outside, tile))
                flood_add(outside, tile);
    for (Point tile; flood_next(outside, &tile);) {
        for (int side = 0; side < COMPASS_COUNT; side++) {
            const Point next = flood_step(tile, side);
            if (scene_contains(scene, next) && is_blank(scene, next))
                flood_add(outside, next);
        }
    }
    return true;
}

/* The least used of `symbols`, and on a tie the first in the map. 0 if the map has none. */
static unsigned char rarest_of(const Scene *scene, const SymbolCounts *counts, const char *symbols)
{
    unsigned char rarest = 0;
    for (; *symbols; symbols++) {
        const unsigned char symbol = (unsigned char)*symbols;
        const int lead = counts->uses[rarest] - counts->uses[symbol];
        if (counts->uses[symbol] > 0 && scene->legend[symbol].kind == TILE_VOID &&
            (!rarest || lead > 0 ||
             (lead == 0 && scene_index(scene, counts->first_use[symbol]) <
                               scene_index(scene, counts->first_use[rarest]))))
            rarest = symbol;
    }
    return rarest;
}

/* Other games have E for an enemy and W for a wall, and then many of them. */
static unsigned char guess_start(const Scene *scene, const SymbolCounts *counts)
{
    const unsigned char capital = rarest_of(scene, counts, COMPASS_LETTERS);
    return capital ? capital : rarest_of(scene, counts, "eswn");
}

static bool is_unknown(const Scene *scene, const SymbolCounts *counts, const Guesses *guesses,
                       int symbol)
{
    const bool is_start = byte_is_in((char)symbol, COMPASS_LETTERS);
    return counts->uses[symbol] > (is_start ? 1 : 0) && symbol != guesses->start &&
           scene->legend[symbol].kind == TILE_VOID;
}

static bool guess_walls(const Scene *scene, const SymbolCounts *counts, const bool *may_be_wall,
                        Guesses *guesses)
{
    Flood outside = {0};
    int on_outline[SCENE_LEGEND_SIZE] = {0};
    const bool ok = guess_outside(scene, &outside);
    for (Point tile = {0, 0}; ok && tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (may_be_wall[symbol_at(scene, tile)])
                on_outline[symbol_at(scene, tile)] += touches_outside(scene, &outside, tile);
    flood_free(&outside);
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        if (may_be_wall[i] &&
            (on_outline[i] >= MIN_OUTLINE || (i != '2' && 2 * on_outline[i] >= counts->uses[i])))
            guesses->of[i] = GUESS_WALL;
    return ok;
}

/* Whether the tile on that side is a wall, or the other leaf of a double door. */
static bool frames_door(const Scene *scene, const Guesses *guesses, Point tile, int side)
{
    const unsigned char symbol = symbol_at(scene, flood_step(tile, side));
    return scene->legend[symbol].kind == TILE_WALL || guesses->of[symbol] == GUESS_WALL ||
           symbol == symbol_at(scene, tile);
}

static bool is_doorway(const Scene *scene, const Guesses *guesses, Point tile)
{
    const bool east = frames_door(scene, guesses, tile, COMPASS_EAST);
    const bool south = frames_door(scene, guesses, tile, COMPASS_SOUTH);
    return east != south && east == frames_door(scene, guesses, tile, COMPASS_WEST) &&
           south == frames_door(scene, guesses, tile, COMPASS_NORTH);
}

static bool two_is_undecided(const Header *header, const Guesses *guesses)
{
    return guesses->of['2'] == GUESS_FLOOR && !header->is_guessed['2'];
}

/* For each character that may be a door, counts its tiles that lie between two walls. */
static void count_doorways(const Scene *scene, const Header *header, const Guesses *guesses,
                           int in_doorways[static SCENE_LEGEND_SIZE])
{
    const bool counts_two = two_is_undecided(header, guesses);
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const unsigned char symbol = symbol_at(scene, tile);
            if (guesses->of[symbol] == GUESS_SIGN || (symbol == '2' && counts_two))
                in_doorways[symbol] += is_doorway(scene, guesses, tile);
        }
    }
}

/* A door's image that no tile shows belongs to the character that is most often in a doorway. */
static void guess_doors(const Scene *scene, const Header *header, const SymbolCounts *counts,
                        const int *in_doorways, Guesses *guesses)
{
    const bool has_image = header->elements[ELEMENT_DOOR].has_path;
    if (!has_image && two_is_undecided(header, guesses) && scene->legend['2'].kind == TILE_DOOR &&
        2 * in_doorways['2'] < counts->uses['2'])
        guesses->of['2'] = GUESS_SIGN;

    int best = 0;
    bool is_spare = has_image;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        is_spare &= counts->uses[i] == 0 || scene->legend[i].kind != TILE_DOOR;
        if (2 * in_doorways[i] >= counts->uses[i] && in_doorways[i] > in_doorways[best])
            best = i;
    }
    if (is_spare && best)
        guesses->of[best] = GUESS_DOOR;
}

/* A sprite's image that no 2 shows belongs to 3, or to the one character that lacks any. */
static void guess_sprite(const Header *header, const SymbolCounts *counts, Guesses *guesses)
{
    if (!header->elements[ELEMENT_SPRITE].has_path ||
        (counts->uses['2'] > 0 && guesses->of['2'] != GUESS_DOOR))
        return;
    int count = 0;
    int last = 0;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        count += guesses->of[i] == GUESS_SIGN;
        last = guesses->of[i] == GUESS_SIGN ? i : last;
    }
    if (guesses->of['3'] == GUESS_SIGN || count == 1)
        guesses->of[count == 1 ? last : '3'] = GUESS_SPRITE;
}

/* Objects stand in corridors too, so a character with no image must be in a doorway every time. */
static void guess_doors_without_image(const SymbolCounts *counts, const int *in_doorways,
                                      Guesses *guesses)
{
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++)
        if (guesses->of[i] == GUESS_SIGN && in_doorways[i] == counts->uses[i] &&
            !byte_is_in((char)i, COMPASS_LETTERS))
            guesses->of[i] = GUESS_DOOR;
}

bool guess_characters(const Scene *scene, const Reporter *reporter, const Header *header,
                      const SymbolCounts *counts, Guesses *guesses)
{
    guesses->start = guess_start(scene, counts);
    bool may_be_wall[SCENE_LEGEND_SIZE] = {false};
    bool has_unknown = false;
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        const bool is_new = is_unknown(scene, counts, guesses, i);
        if (is_new && i != '.' && i != LEGEND_UNKNOWN)
            guesses->of[i] = GUESS_SIGN;
        may_be_wall[i] = is_new || (header->is_guessed[i] && counts->uses[i] > 0 &&
                                    scene->legend[i].kind == TILE_SPRITE);
        has_unknown |= is_new;
    }
    /* Only in a map that is broken anyway may 2 be other than the manual says. */
    may_be_wall['2'] |= has_unknown && scene->legend['2'].kind == TILE_DOOR;
    if (memchr(may_be_wall, true, sizeof may_be_wall) &&
        !guess_walls(scene, counts, may_be_wall, guesses))
        return false;
    if (!has_unknown)
        return true;
    int in_doorways[SCENE_LEGEND_SIZE] = {0};
    count_doorways(scene, header, guesses, in_doorways);
    guess_doors(scene, header, counts, in_doorways, guesses);
    guess_sprite(header, counts, guesses);
    if (reading_is_after(reporter, READING_1_1_0))
        guess_doors_without_image(counts, in_doorways, guesses);
    return true;
}
