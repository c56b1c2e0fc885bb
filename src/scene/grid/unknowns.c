/* A map's start, and the characters in it that nothing declares: their reports and their repair. */
#include "config.h"

#include "scene/grid/unknowns.h"

#include <ctype.h>
#include <string.h>

#include "scene/grid/guess.h"

typedef struct {
    Scene *scene;
    SymbolCounts *counts;
    Reporter *reporter;
    const Header *header;
    const MapRows *rows;
    Guesses guesses;
} Resolver;

static bool is_lower_case_start(Span symbol)
{
    return span_has_any(symbol, "nsew");
}

static const char *advice_for(Span symbol)
{
    if (span_equals(symbol, NO_BREAK_SPACE))
        return "this is a no-break space; type a plain one";
    if (span_equals(symbol, "O") || span_equals(symbol, "o"))
        return "this is a letter; did you mean the digit 0?";
    if (span_equals(symbol, "l") || span_equals(symbol, "I"))
        return "this is a letter; did you mean the digit 1?";
    if (is_lower_case_start(symbol))
        return "a start is a capital letter: N, S, E or W";
    return "a map has 1 for wall, 0 for floor, N, S, E or W, and what WALL, SPRITE, FENCE, "
           "LIGHT, CREATURE and the like declare";
}

static void hint_guess(const Resolver *resolver, Diagnostic *entry, Point tile, int number)
{
    static const char *const outcomes[] = {
        [GUESS_FLOOR] = "it is floor",
        [GUESS_WALL] = "it is a wall, since it is part of the outline",
        [GUESS_DOOR] = "it is a door",
        [GUESS_SPRITE] = "it is the sprite",
        [GUESS_SIGN] = "a sign with this character stands there",
    };
    const unsigned char symbol = resolver->scene->tiles[scene_index(resolver->scene, tile)];
    const bool is_start = symbol == resolver->guesses.start &&
                          point_equals(tile, resolver->counts->first_use[symbol]);
    report_guess(resolver->reporter, entry,
                 is_start ? "it is the start" : outcomes[resolver->guesses.of[symbol]]);
    if (number == MAX_LISTED_SYMBOLS)
        diagnostic_hint(entry, "any more faults of this kind are not listed");
}

static void report_unknowns(const Resolver *resolver)
{
    const SymbolCounts *const counts = resolver->counts;
    for (int i = 1; i < counts->start_count; i++) {
        Diagnostic *entry =
            report(resolver->reporter, FAULT_BROKEN, rows_place(resolver->rows, counts->starts[i]),
                   "more than one player start");
        diagnostic_hint(entry, "the first is on line %d",
                        rows_line(resolver->rows, counts->starts[0].y).line);
        hint_guess(resolver, entry, counts->starts[i], i);
    }
    for (int i = 0; i < counts->unknown_count; i++) {
        const Span symbol = counts->unknown[i].symbol;
        const Point tile = counts->unknown[i].tile;
        Diagnostic *entry = report(resolver->reporter, FAULT_BROKEN,
                                   place_narrow(rows_line(resolver->rows, tile.y), symbol),
                                   "unknown map character '%.*s'", QUOTED(symbol));
        diagnostic_hint(entry, "%s", advice_for(symbol));
        hint_guess(resolver, entry, tile, i + 1);
    }
    if (resolver->guesses.of['2'] != GUESS_FLOOR &&
        resolver->reporter->strictness == STRICTNESS_LENIENT && !resolver->header->is_guessed['2'])
        hint_guess(resolver,
                   report(resolver->reporter, FAULT_BROKEN,
                          rows_place(resolver->rows, counts->first_use['2']),
                          "'2' seems to have another meaning in this map"),
                   counts->first_use['2'], 0);
}

static void set_start(const Resolver *resolver, Point tile, int letter)
{
    Scene *const scene = resolver->scene;
    const Compass heading = (Compass)(strchr(COMPASS_LETTERS, toupper(letter)) - COMPASS_LETTERS);
    scene->start = (Pose){point_center(tile), (Angle)heading * ANGLE_QUARTER};
    resolver->counts->has_start = true;
}

static void report_no_start(const Resolver *resolver)
{
    const bool has_floor = resolver->counts->uses['0'] > 0;
    Diagnostic *entry = report(resolver->reporter, has_floor ? FAULT_BROKEN : FAULT_FATAL,
                               rows_line(resolver->rows, 0), "the map has no player start");
    diagnostic_hint(entry, "put N, S, E or W on a floor cell");
    if (has_floor && resolver->reporter->strictness == STRICTNESS_LENIENT) {
        report_repair(resolver->reporter, entry, "starting on the first floor cell");
        set_start(resolver, resolver->counts->first_use['0'], 'E');
    }
}

static void choose_start(const Resolver *resolver)
{
    const SymbolCounts *const counts = resolver->counts;
    const Scene *const scene = resolver->scene;
    const unsigned char guessed = resolver->guesses.start;
    if (guessed && resolver->reporter->strictness == STRICTNESS_LENIENT)
        set_start(resolver, counts->first_use[guessed], guessed);
    else if (counts->start_count > 0)
        set_start(resolver, counts->starts[0], scene->tiles[scene_index(scene, counts->starts[0])]);
    else if (!guessed) /* which has been reported */
        report_no_start(resolver);
}

/* Returns the symbol that replaces `symbol` in the tiles. It may keep it and set its kind. */
static unsigned char resolve_character(const Resolver *resolver, unsigned char symbol)
{
    static const char replacements[] = {
        [GUESS_FLOOR] = '0', [GUESS_WALL] = '1', [GUESS_DOOR] = 'D', [GUESS_SPRITE] = '2'};
    TileType *const type = &resolver->scene->legend[symbol];
    const Guess guess = resolver->guesses.of[symbol];
    const bool is_lenient = resolver->reporter->strictness == STRICTNESS_LENIENT;
    if (guess == GUESS_WALL && resolver->header->is_guessed[symbol]) {
        type->kind = TILE_WALL;
        return symbol;
    }
    if (type->kind != TILE_VOID && (guess == GUESS_FLOOR || !is_lenient))
        return symbol;
    /* In a map that will be refused, an unknown symbol is a wall, so that it causes no leak. */
    if (!is_lenient)
        return byte_is_in((char)symbol, COMPASS_LETTERS) ? '0' : '1';
    if (guess != GUESS_SIGN)
        return (unsigned char)replacements[guess];
    type->kind = TILE_SPRITE;
    return symbol;
}

static void resolve_tiles(const Resolver *resolver)
{
    Scene *const scene = resolver->scene;
    unsigned char resolved[SCENE_LEGEND_SIZE];
    int *const uses = resolver->counts->uses;
    int resolved_uses[SCENE_LEGEND_SIZE] = {0};
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        const unsigned char symbol = (unsigned char)i;
        resolved[i] = uses[i] > 0 ? resolve_character(resolver, symbol) : symbol;
        resolved_uses[resolved[i]] += uses[i];
    }
    memcpy(uses, resolved_uses, sizeof resolved_uses);
    unsigned char *const end = scene->tiles + scene_area(scene);
    for (unsigned char *tile = scene->tiles; tile < end; tile++)
        *tile = resolved[*tile];
}

bool unknowns_resolve(Scene *scene, SymbolCounts *counts, Reporter *reporter, const Header *header,
                      const MapRows *rows)
{
    Resolver resolver = {scene, counts, reporter, header, rows, {.start = 0}};
    if (reading_is_after(reporter, READING_1_0_0) &&
        !guess_characters(scene, reporter, header, counts, &resolver.guesses))
        return report_out_of_memory(reporter);
    report_unknowns(&resolver);
    choose_start(&resolver);
    resolve_tiles(&resolver);
    return counts->has_start;
}
