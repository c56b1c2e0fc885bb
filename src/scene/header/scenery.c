/* The header's lines for the sky, lights, heights, fences and animations. */
#include "config.h"

#include "scene/header/scenery.h"

#include <stdio.h>
#include <string.h>

#include "scene/header/value.h"

#define MIN_HEIGHT 0.1F
#define MIN_SCALE 0.1F
#define MIN_RADIUS 1.0F

static bool read_color(const Directive *directive, Span text, Rgb *color)
{
    return value_parse_color(text, color) ||
           directive_skip(directive, text, "this is not three numbers from 0 to 255");
}

static void read_lamp(Directive *directive, unsigned char symbol)
{
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    /* A colour may have blanks in it, so the radius is found from the end. */
    Span color = directive->rest;
    while (color.length > 0 && !byte_is_in(color.start[color.length - 1], " \t"))
        color.length--;
    if (color.length == 0)
        color = directive->rest;
    Lamp lamp;
    if (!directive_is_first(directive, props->lamp_place) ||
        !read_color(directive, span_trim(color), &lamp.color) ||
        !directive_read_number(directive, span_skip(directive->rest, color.length), MIN_RADIUS,
                               LAMP_MAX_RADIUS, &lamp.radius))
        return;
    props->lamp_place = directive->line;
    props->lamp = lamp;
    directive_default_to_floor(directive, symbol);
}

bool scenery_can_add_frame(const Scenery *scenery, unsigned char symbol)
{
    int count = 1;
    for (int i = 0; i < scenery->frame_count; i++)
        count += scenery->frames[i].symbol == symbol;
    return count < TILE_MAX_FRAMES && scenery->frame_count < SCENE_MAX_TEXTURES;
}

static void read_frame(Directive *directive, unsigned char symbol)
{
    Scenery *scenery = &directive->header->scenery;
    if (!scenery_can_add_frame(scenery, symbol))
        directive_skip(directive, directive->line.part,
                       "past the limit of 8 images for a character, or 72 in all");
    else if (directive_read_image(directive, &scenery->frames[scenery->frame_count].image))
        scenery->frames[scenery->frame_count++].symbol = symbol;
}

static void read_size(Directive *directive, SymbolProps *props)
{
    const Span factor = span_next_word(&directive->rest);
    const Span lift = span_trim(directive->rest);
    SymbolProps sized = *props;
    sized.size_place = directive->line;
    if (directive_is_first(directive, props->size_place) &&
        directive_read_number(directive, factor, MIN_SCALE, SPRITE_MAX_SCALE, &sized.scale) &&
        (lift.length == 0 ||
         directive_read_number(directive, lift, 0, TILE_MAX_HEIGHT, &sized.lift)))
        *props = sized;
}

static void read_symbol_props(Directive *directive)
{
    unsigned char symbol = 0;
    if (!directive_take_symbol(directive, &symbol))
        return;
    SymbolProps *props = &directive->header->scenery.symbol_props[symbol];
    const Syntax syntax = directive->identifier->syntax;
    if (syntax == SYNTAX_FENCE)
        directive_declare(directive, symbol, TILE_FENCE, true);
    else if (syntax == SYNTAX_LIGHT)
        read_lamp(directive, symbol);
    else if (syntax == SYNTAX_FRAME)
        read_frame(directive, symbol);
    else if (syntax == SYNTAX_SIZE)
        read_size(directive, props);
    else if (syntax == SYNTAX_HEIGHT && directive_is_first(directive, props->height_place) &&
             directive_read_number(directive, directive->rest, MIN_HEIGHT, TILE_MAX_HEIGHT,
                                   &props->height))
        props->height_place = directive->line;
}

/* The element that `syntax` sets, if its value is just a path; otherwise NULL. */
static Element *image_of(Scenery *scenery, Syntax syntax)
{
    switch (syntax) {
    case SYNTAX_SKY:
        return &scenery->sky;
    case SYNTAX_KEY:
        return &scenery->key;
    case SYNTAX_LOCK:
        return &scenery->lock;
    case SYNTAX_EXIT:
        return &scenery->exit;
    default:
        return NULL;
    }
}

/* Warns if a line that takes only a path has a character before it. */
static bool starts_with_symbol(const Directive *directive)
{
    Span rest = directive->rest;
    const Span word = span_next_word(&rest);
    const Syntax syntax = directive->identifier->syntax;
    if (word.length != 1 || !value_is_path(span_trim(rest)))
        return false;
    char cause[32];
    snprintf(cause, sizeof cause, "%s takes no character", directive->identifier->name);
    Diagnostic *entry = directive_report(directive, word, cause);
    if (syntax == SYNTAX_KEY || syntax == SYNTAX_LOCK)
        diagnostic_hint(entry, "COLOR%s does, as in: COLOR%s %.*s red %.*s",
                        directive->identifier->name, directive->identifier->name, QUOTED(word),
                        QUOTED(span_trim(rest)));
    return true;
}

void scenery_read(Directive *directive)
{
    Scenery *scenery = &directive->header->scenery;
    const Syntax syntax = directive->identifier->syntax;
    Element *const image = image_of(scenery, syntax);
    if (image) {
        if (!starts_with_symbol(directive) && directive_is_first(directive, image->place))
            directive_read_image(directive, image);
    } else if (syntax != SYNTAX_AMBIENT) {
        read_symbol_props(directive);
    } else if (directive_is_first(directive, scenery->ambient.place) &&
               read_color(directive, directive->rest, &scenery->ambient.color)) {
        scenery->ambient.place = directive->line;
    }
}
