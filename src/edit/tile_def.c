/* What a tile is, apart from its symbol. */
#include "config.h"

#include "cub3d/edit/tile_def.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d/base/short_string.h"

enum {
    FIRST_CODE = 'A' /* the byte for property 0 */
};

static const struct {
    const char *name;
    Role role;
} PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_WALL] = {"WALL", ROLE_WALL},
    [PROPERTY_FENCE] = {"FENCE", ROLE_WALL},
    [PROPERTY_SWITCH] = {"SWITCH", ROLE_WALL},
    [PROPERTY_SECRET] = {"SECRET", ROLE_DOOR},
    [PROPERTY_COLORLOCK] = {"COLORLOCK", ROLE_DOOR},
    [PROPERTY_GATE] = {"GATE", ROLE_DOOR},
    [PROPERTY_SPRITE] = {"SPRITE", ROLE_OBJECT},
    [PROPERTY_CREATURE] = {"CREATURE", ROLE_OBJECT},
    [PROPERTY_TREASURE] = {"TREASURE", ROLE_OBJECT},
    [PROPERTY_CHECKPOINT] = {"CHECKPOINT", ROLE_OBJECT},
    [PROPERTY_PICKUP] = {"PICKUP", ROLE_OBJECT},
    [PROPERTY_BARREL] = {"BARREL", ROLE_OBJECT},
    [PROPERTY_RELIC] = {"RELIC", ROLE_OBJECT},
    [PROPERTY_WAY] = {"WAY", ROLE_OBJECT},
    [PROPERTY_COLORKEY] = {"COLORKEY", ROLE_OBJECT},
    [PROPERTY_PRICE] = {"PRICE", ROLE_DOOR},
    [PROPERTY_SIGN] = {"SIGN", ROLE_OBJECT},
    [PROPERTY_TRAP] = {"TRAP", ROLE_FLOOR},
    [PROPERTY_HURT] = {"HURT", ROLE_FLOOR},
    [PROPERTY_GROUND] = {"GROUND", ROLE_FLOOR},
    [PROPERTY_ROOF] = {"ROOF", ROLE_FLOOR},
    [PROPERTY_LIGHT] = {"LIGHT", ROLE_FLOOR},
    [PROPERTY_HEIGHT] = {"HEIGHT", ROLE_FLOOR},
    [PROPERTY_SIZE] = {"SIZE", ROLE_FLOOR},
    [PROPERTY_SOLID] = {"SOLID", ROLE_FLOOR},
    [PROPERTY_FRAME] = {"FRAME", ROLE_FLOOR},
    [PROPERTY_FACING] = {"FACING", ROLE_FLOOR},
    [PROPERTY_DIFFICULTY] = {"DIFFICULTY", ROLE_FLOOR},
    [PROPERTY_VARIANT] = {"VARIANT", ROLE_FLOOR},
};

const char *property_name(Property property)
{
    return PROPERTIES[property].name;
}

Property property_named(const char *name)
{
    Property property = 0;
    while (property < PROPERTY_COUNT && strcmp(PROPERTIES[property].name, name) != 0)
        property++;
    return property;
}

Role property_role(Property property)
{
    return PROPERTIES[property].role;
}

bool tile_def_next(Span *rest, Property *property, Span *value)
{
    Span line;
    if (!span_next_line(rest, &line))
        return false;
    *property = (Property)(line.start[0] - FIRST_CODE);
    *value = span_skip(line, 1);
    return true;
}

/* The offset of the first line whose property is `least` or later. */
static size_t offset_of(const TileDef *def, int least)
{
    Span rest = span_of(def->lines);
    for (Span line; rest.length > 0 && rest.start[0] - FIRST_CODE < least;)
        span_next_line(&rest, &line);
    return (size_t)(rest.start - def->lines);
}

bool tile_def_has(const TileDef *def, Property property)
{
    return def->lines[offset_of(def, (int)property)] == FIRST_CODE + (int)property;
}

Span tile_def_get(const TileDef *def, Property property)
{
    const char *line = def->lines + offset_of(def, (int)property);
    return tile_def_has(def, property) ? (Span){line + 1, strcspn(line + 1, "\n")} : span_of("");
}

unsigned char tile_def_door(const TileDef *def, Property property)
{
    Span value = tile_def_get(def, property);
    const Span door = span_next_word(&value);
    const unsigned char symbol = door.length == 1 ? (unsigned char)door.start[0] : 0;
    return symbol > ' ' && symbol <= '~' ? symbol : 0;
}

void tile_def_add(TileDef *def, Property property, Span value)
{
    const size_t size = value.length + 2;
    char *const place = def->lines + offset_of(def, (int)property + 1);
    if (strlen(def->lines) + size >= sizeof def->lines) {
        def->is_cut = true;
        return;
    }
    memmove(place + size, place, strlen(place) + 1);
    place[0] = (char)(FIRST_CODE + (int)property);
    memcpy(place + 1, value.start, value.length);
    place[size - 1] = '\n';
}

void tile_def_remove(TileDef *def, Property property)
{
    const char *const following = def->lines + offset_of(def, (int)property + 1);
    memmove(def->lines + offset_of(def, (int)property), following, strlen(following) + 1);
}

void tile_def_set(TileDef *def, Property property, Span value)
{
    tile_def_remove(def, property);
    tile_def_add(def, property, value);
}

bool tile_def_equals(const TileDef *a, const TileDef *b)
{
    return a->fixed == b->fixed && a->is_cut == b->is_cut && strcmp(a->lines, b->lines) == 0;
}

Role tile_def_role(const TileDef *def)
{
    const char symbol = (char)def->fixed;
    if (symbol == ' ' || symbol == '1')
        return symbol == '1' ? ROLE_WALL : ROLE_VOID;
    if (byte_is_in(symbol, COMPASS_LETTERS))
        return ROLE_START;
    if (symbol)
        return byte_is_in(symbol, "Dd=") ? ROLE_DOOR : ROLE_OBJECT;
    return def->lines[0] ? property_role((Property)(def->lines[0] - FIRST_CODE)) : ROLE_FLOOR;
}

/* False unless the word is a number of tiles that a map could hold. */
static bool read_number(Span word, double *number)
{
    const ShortString digits = shortf("%.*s", (int)word.length, word.start);
    char *end = NULL;
    *number = strtod(digits.text, &end);
    return end > digits.text && fabs(*number) <= (double)TILE_MAX_HEIGHT;
}

int tile_def_height(const TileDef *def, Property property, int otherwise)
{
    Span value = tile_def_get(def, property);
    double tiles = 0;
    return read_number(span_next_word(&value), &tiles) ? (int)lround(tiles * (double)HEIGHT_ONE)
                                                       : otherwise;
}

Span tile_def_image(const TileDef *def, Property property)
{
    Span value = tile_def_get(def, property);
    span_next_word(&value);
    value = span_trim(value);
    return value.length > 0 && value.start[0] == '#' ? span_of("") : value;
}

void tile_def_set_plane(TileDef *def, Property property, int height, Span image)
{
    char value[TILE_DEF_SIZE];
    snprintf(value, sizeof value, "%g%s%.*s", height / (double)HEIGHT_ONE,
             image.length > 0 ? " " : "", (int)image.length, image.start);
    const bool is_default = (property == PROPERTY_GROUND && height == 0) ||
                            (property == PROPERTY_HEIGHT && height == HEIGHT_ONE);
    if (is_default && image.length == 0)
        tile_def_remove(def, property);
    else
        tile_def_set(def, property, span_of(value));
}

static bool take_color(Span *rest, Rgb *color)
{
    int64_t parts[3];
    for (int i = 0; i < 3; i++) {
        while (rest->length > 0 && byte_is_in(rest->start[0], ",; \t"))
            *rest = span_skip(*rest, 1);
        Span digits = {rest->start, 0};
        while (digits.length < rest->length && byte_is_in(rest->start[digits.length], "0123456789"))
            digits.length++;
        if (!span_to_integer(digits, 0, 255, &parts[i]))
            return false;
        *rest = span_skip(*rest, digits.length);
    }
    *color = rgb_make((int)parts[0], (int)parts[1], (int)parts[2]);
    return true;
}

bool tile_def_read_color(Span text, Rgb *color)
{
    return take_color(&text, color) && span_trim(text).length == 0;
}

Lamp tile_def_lamp(const TileDef *def)
{
    Span value = tile_def_get(def, PROPERTY_LIGHT);
    Rgb color = 0;
    double radius = 0;
    if (!take_color(&value, &color) || !read_number(span_next_word(&value), &radius) || radius < 1)
        return (Lamp){0};
    return (Lamp){color, (float)radius};
}

void tile_def_set_lamp(TileDef *def, Lamp lamp)
{
    const ShortString value = shortf("%d,%d,%d %g", rgb_red(lamp.color), rgb_green(lamp.color),
                                     rgb_blue(lamp.color), (double)lamp.radius);
    if (lamp.radius > 0)
        tile_def_set(def, PROPERTY_LIGHT, span_of(value.text));
    else
        tile_def_remove(def, PROPERTY_LIGHT);
}
