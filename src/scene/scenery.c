/* The lines that dress a map: sky, light, heights, fences and animation. */
#include "config.h"

#include "scene/scenery.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scene/value.h"

#define MIN_HEIGHT 0.1F
#define MIN_RADIUS 1.0F

/* One line being read. */
typedef struct {
    Header *header;
    Reporter *reporter;
    Place line;
    const Identifier *identifier;
    Span rest;
} Reader;

/* Other games have words like these, and their maps play without them. So no fault is an error. */
static bool skip(const Reader *reader, Span part, const char *cause)
{
    static const char *const forms[] = {
        [SYNTAX_SKY] = "a path, as in: SKY sky.png",
        [SYNTAX_AMBIENT] = "a colour, as in: AMBIENT 90,90,140",
        [SYNTAX_FENCE] = "a character and a path, as in: FENCE f bars.png",
        [SYNTAX_HEIGHT] = "a character and a height from 0.1 to 16, as in: HEIGHT t 2.5",
        [SYNTAX_LIGHT] =
            "a character, a colour and a radius from 1 to 16, as in: LIGHT * 255,200,120 4",
        [SYNTAX_FRAME] = "a character and a path, as in: FRAME * flame2.png",
    };
    const char *const outcome =
        reader->reporter->rules == RULES_STRICT ? "" : "; the line is skipped";
    diagnostic_hint(report(reader->reporter, FAULT_DOUBTFUL, place_narrow(reader->line, part),
                           "%s%s", cause, outcome),
                    "%s takes %s", reader->identifier->name, forms[reader->identifier->syntax]);
    return false;
}

static bool is_first(const Reader *reader, Place earlier)
{
    if (earlier.line > 0)
        diagnostic_hint(report(reader->reporter, FAULT_DOUBTFUL, reader->line,
                               "this %s was given already", reader->identifier->name),
                        "the one on line %d is used", earlier.line);
    return earlier.line == 0;
}

static bool take_symbol(Reader *reader, unsigned char *symbol)
{
    const Span word = span_next_word(&reader->rest);
    reader->rest = span_trim(reader->rest);
    *symbol = word.length == 1 ? (unsigned char)word.start[0] : '\0';
    if (*symbol <= ' ' || *symbol > '~')
        return skip(reader, word, "this is not one ASCII character");
    return !strchr(COMPASS_LETTERS "#", *symbol) ||
           skip(reader, word, "this character has another meaning");
}

static bool read_number(const Reader *reader, Span word, float low, float high, float *number)
{
    char digits[16] = "";
    char *end = NULL;
    if (word.length < sizeof digits)
        memcpy(digits, word.start, word.length);
    *number = strtof(digits, &end);
    if (end == digits || *end != '\0')
        return skip(reader, word, word.length > 0 ? "this is not a number" : "a number is missing");
    return (*number >= low && *number <= high) || skip(reader, word, "this number is out of range");
}

static bool read_color(const Reader *reader, Span text, Rgb *color)
{
    Diagnostics unheard = {0};
    const bool valid = value_read_color(&(Reporter){.diagnostics = &unheard},
                                        place_narrow(reader->line, text), color);
    diagnostics_free(&unheard);
    return valid || skip(reader, text, "this is not three numbers from 0 to 255");
}

static bool read_image(const Reader *reader, Element *element)
{
    if (!value_has_letter(reader->rest))
        return skip(reader, reader->rest, "this is not the path of an image");
    *element = (Element){.place = place_narrow(reader->line, reader->rest), .has_path = true};
    return true;
}

static void read_fence(Reader *reader, unsigned char symbol)
{
    Header *header = reader->header;
    if (!header_may_declare(symbol))
        skip(reader, reader->line.part, "this character cannot be declared");
    else if (header->declared[symbol].place.line > 0)
        skip(reader, reader->line.part, "this character is declared already");
    else if (read_image(reader, &header->declared[symbol]))
        header->declared_kinds[symbol] = TILE_FENCE;
}

static void read_lamp(Reader *reader, unsigned char symbol)
{
    Header *header = reader->header;
    Dressing *dressing = &header->scenery.dressings[symbol];
    /* A colour may have blanks in it, so the radius is found from the end. */
    const char *comment = memchr(reader->rest.start, '#', reader->rest.length);
    if (comment && comment > reader->rest.start) {
        skip(reader, span_skip(reader->rest, (size_t)(comment - reader->rest.start)),
             "a comment needs a line of its own");
        return;
    }
    Span color = reader->rest;
    while (color.length > 0 && !byte_is_in(color.start[color.length - 1], " \t"))
        color.length--;
    if (color.length == 0)
        color = reader->rest;
    Lamp lamp;
    if (!is_first(reader, dressing->lamp_place) ||
        !read_color(reader, span_trim(color), &lamp.color) ||
        !read_number(reader, span_skip(reader->rest, color.length), MIN_RADIUS, LAMP_MAX_RADIUS,
                     &lamp.radius))
        return;
    dressing->lamp_place = reader->line;
    dressing->lamp = lamp;
    if (header_may_declare(symbol) && header->declared_kinds[symbol] == TILE_VOID)
        header->declared_kinds[symbol] = TILE_FLOOR;
}

static void read_frame(Reader *reader, unsigned char symbol)
{
    Scenery *scenery = &reader->header->scenery;
    int count = 1;
    for (int i = 0; i < scenery->frame_count; i++)
        count += scenery->frames[i].symbol == symbol;
    if (count == TILE_MAX_FRAMES || scenery->frame_count == SCENE_MAX_TEXTURES)
        skip(reader, reader->line.part, "past the limit of 8 images for a character, or 72 in all");
    else if (read_image(reader, &scenery->frames[scenery->frame_count].image))
        scenery->frames[scenery->frame_count++].symbol = symbol;
}

static void read_dressing(Reader *reader)
{
    unsigned char symbol = 0;
    if (!take_symbol(reader, &symbol))
        return;
    Dressing *dressing = &reader->header->scenery.dressings[symbol];
    const Syntax syntax = reader->identifier->syntax;
    if (syntax == SYNTAX_FENCE)
        read_fence(reader, symbol);
    else if (syntax == SYNTAX_LIGHT)
        read_lamp(reader, symbol);
    else if (syntax == SYNTAX_FRAME)
        read_frame(reader, symbol);
    else if (syntax == SYNTAX_HEIGHT && is_first(reader, dressing->height_place) &&
             read_number(reader, reader->rest, MIN_HEIGHT, TILE_MAX_HEIGHT, &dressing->height))
        dressing->height_place = reader->line;
}

void scenery_read_line(Header *header, Reporter *reporter, Place line, Statement statement)
{
    Reader reader = {header, reporter, line, statement.identifier, statement.value};
    Scenery *scenery = &header->scenery;
    if (statement.identifier->syntax == SYNTAX_SKY) {
        if (is_first(&reader, scenery->sky.place))
            read_image(&reader, &scenery->sky);
    } else if (statement.identifier->syntax != SYNTAX_AMBIENT) {
        read_dressing(&reader);
    } else if (is_first(&reader, scenery->ambient.place) &&
               read_color(&reader, reader.rest, &scenery->ambient.color)) {
        scenery->ambient.place = line;
    }
}

static bool takes_height(TileKind kind)
{
    return kind == TILE_WALL || kind == TILE_FENCE || kind == TILE_SPRITE;
}

void scenery_apply(Scene *scene, Reporter *reporter, const Header *header, const Survey *survey)
{
    const Scenery *scenery = &header->scenery;
    scene->ambient = scenery->ambient.place.line > 0 ? scenery->ambient.color : RGB_MASK;
    scene->tallest = 1;
    for (int symbol = 0; symbol < SCENE_LEGEND_SIZE; symbol++) {
        const Dressing *dressing = &scenery->dressings[symbol];
        TileType *type = &scene->legend[symbol];
        const bool is_given = dressing->height_place.line > 0;
        type->height = is_given && takes_height(type->kind) ? dressing->height : 1;
        type->lamp = dressing->lamp;
        if (is_given && !takes_height(type->kind) && survey->has_start)
            report(reporter, FAULT_DOUBTFUL, dressing->height_place,
                   "'%c' is no wall, fence or sprite, so it has no height", symbol);
        if (!survey->uses[symbol])
            continue;
        scene->has_heights |= is_given && takes_height(type->kind);
        scene->tallest = fmaxf(scene->tallest, type->height);
        scene->widest_lamp = fmaxf(scene->widest_lamp, type->lamp.radius);
    }
}
