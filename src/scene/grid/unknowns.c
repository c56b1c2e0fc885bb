/* A map's start, and the characters in it that nothing declares: their reports and their repair. */
#include "config.h"

#include "scene/grid/unknowns.h"

#include <ctype.h>
#include <string.h>

#include "scene/grid/guess.h"

typedef struct {
    Scene *scene;
    Survey *survey;
    Reporter *reporter;
    const Header *header;
    const MapRows *rows;
    Guesses guesses;
} Settler;

static bool is_small_start(Span symbol)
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
    if (is_small_start(symbol))
        return "a start is a capital letter: N, S, E or W";
    return "a map has 1 for wall, 0 for floor, N, S, E or W, and what WALL, SPRITE, FENCE, "
           "LIGHT, CREATURE and the like declare";
}

static void tell_guess(const Settler *settler, Diagnostic *entry, Point tile, int number)
{
    static const char *const outcomes[] = {
        [GUESS_FLOOR] = "it is floor",
        [GUESS_WALL] = "it is a wall, since it is part of the outline",
        [GUESS_DOOR] = "it is a door",
        [GUESS_SPRITE] = "it is the sprite",
        [GUESS_SIGN] = "a sign with this character stands there",
    };
    const unsigned char symbol = settler->scene->tiles[scene_index(settler->scene, tile)];
    const bool is_start =
        symbol == settler->guesses.start && point_equals(tile, settler->survey->first_use[symbol]);
    report_guess(settler->reporter, entry,
                 is_start ? "it is the start" : outcomes[settler->guesses.of[symbol]]);
    if (number == SURVEY_MAX_LISTED)
        diagnostic_hint(entry, "any more faults of this kind are not listed");
}

static void report_unknowns(const Settler *settler)
{
    const Survey *const survey = settler->survey;
    for (int i = 1; i < survey->start_count; i++) {
        Diagnostic *entry =
            report(settler->reporter, FAULT_BROKEN, rows_place(settler->rows, survey->starts[i]),
                   "more than one player start");
        diagnostic_hint(entry, "the first is on line %d",
                        rows_line(settler->rows, survey->starts[0].y).line);
        tell_guess(settler, entry, survey->starts[i], i);
    }
    for (int i = 0; i < survey->unknown_count; i++) {
        const Span symbol = survey->unknown[i].symbol;
        const Point tile = survey->unknown[i].tile;
        Diagnostic *entry = report(settler->reporter, FAULT_BROKEN,
                                   place_narrow(rows_line(settler->rows, tile.y), symbol),
                                   "unknown map character '%.*s'", QUOTED(symbol));
        diagnostic_hint(entry, "%s", advice_for(symbol));
        tell_guess(settler, entry, tile, i + 1);
    }
    if (settler->guesses.of['2'] != GUESS_FLOOR &&
        settler->reporter->strictness == STRICTNESS_LENIENT && !settler->header->is_guessed['2'])
        tell_guess(settler,
                   report(settler->reporter, FAULT_BROKEN,
                          rows_place(settler->rows, survey->first_use['2']),
                          "'2' seems to have another meaning in this map"),
                   survey->first_use['2'], 0);
}

static void set_start(const Settler *settler, Point tile, int letter)
{
    Scene *const scene = settler->scene;
    const Compass heading = (Compass)(strchr(COMPASS_LETTERS, toupper(letter)) - COMPASS_LETTERS);
    scene->start = (Pose){point_center(tile), (Angle)heading * ANGLE_QUARTER};
    settler->survey->has_start = true;
}

static void report_no_start(const Settler *settler)
{
    const bool has_floor = settler->survey->uses['0'] > 0;
    Diagnostic *entry = report(settler->reporter, has_floor ? FAULT_BROKEN : FAULT_FATAL,
                               rows_line(settler->rows, 0), "the map has no player start");
    diagnostic_hint(entry, "put N, S, E or W on a floor cell");
    if (has_floor && settler->reporter->strictness == STRICTNESS_LENIENT) {
        report_repair(settler->reporter, entry, "starting on the first floor cell");
        set_start(settler, settler->survey->first_use['0'], 'E');
    }
}

static void choose_start(const Settler *settler)
{
    const Survey *const survey = settler->survey;
    const Scene *const scene = settler->scene;
    const unsigned char guessed = settler->guesses.start;
    if (guessed && settler->reporter->strictness == STRICTNESS_LENIENT)
        set_start(settler, survey->first_use[guessed], guessed);
    else if (survey->start_count > 0)
        set_start(settler, survey->starts[0], scene->tiles[scene_index(scene, survey->starts[0])]);
    else if (!guessed) /* which has been reported */
        report_no_start(settler);
}

/* The character that takes its place, which may be itself with a new kind. */
static unsigned char settle_character(const Settler *settler, unsigned char symbol)
{
    static const char stand_ins[] = {
        [GUESS_FLOOR] = '0', [GUESS_WALL] = '1', [GUESS_DOOR] = 'D', [GUESS_SPRITE] = '2'};
    TileType *const type = &settler->scene->legend[symbol];
    const Guess guess = settler->guesses.of[symbol];
    const bool is_lenient = settler->reporter->strictness == STRICTNESS_LENIENT;
    if (guess == GUESS_WALL && settler->header->is_guessed[symbol]) {
        type->kind = TILE_WALL;
        return symbol;
    }
    if (type->kind != TILE_VOID && (guess == GUESS_FLOOR || !is_lenient))
        return symbol;
    /* In a map that will be refused it is a wall, so that no leak is blamed on it. */
    if (!is_lenient)
        return byte_is_in((char)symbol, COMPASS_LETTERS) ? '0' : '1';
    if (guess != GUESS_SIGN)
        return (unsigned char)stand_ins[guess];
    type->kind = TILE_SPRITE;
    return symbol;
}

static void settle_tiles(const Settler *settler)
{
    Scene *const scene = settler->scene;
    unsigned char settled[SCENE_LEGEND_SIZE];
    int *const uses = settler->survey->uses;
    int settled_uses[SCENE_LEGEND_SIZE] = {0};
    for (int i = 0; i < SCENE_LEGEND_SIZE; i++) {
        const unsigned char symbol = (unsigned char)i;
        settled[i] = uses[i] > 0 ? settle_character(settler, symbol) : symbol;
        settled_uses[settled[i]] += uses[i];
    }
    memcpy(uses, settled_uses, sizeof settled_uses);
    unsigned char *const end = scene->tiles + scene_area(scene);
    for (unsigned char *tile = scene->tiles; tile < end; tile++)
        *tile = settled[*tile];
}

bool unknowns_settle(Scene *scene, Survey *survey, Reporter *reporter, const Header *header,
                     const MapRows *rows)
{
    Settler settler = {scene, survey, reporter, header, rows, {.start = 0}};
    if (reading_is_after(reporter, READING_1_0_0) &&
        !guess_characters(scene, reporter, header, survey, &settler.guesses))
        return report_out_of_memory(reporter);
    report_unknowns(&settler);
    choose_start(&settler);
    settle_tiles(&settler);
    return survey->has_start;
}
