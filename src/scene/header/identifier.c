/* The words that start the lines of a map's header, and near misses of them. */
#include "config.h"

#include "scene/header/identifier.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "cub3d/base/numbers.h"
#include "scene/header/value.h"

/* The first rows are in the order of ElementId. Other spellings and identifiers follow. */
static const Identifier identifiers[] = {
    {"EA", SYNTAX_WALL_TEXTURE, ELEMENT_EAST, "the east texture", .ending = ENDS_IN_TEXT},
    {"SO", SYNTAX_WALL_TEXTURE, ELEMENT_SOUTH, "the south texture", .ending = ENDS_IN_TEXT},
    {"WE", SYNTAX_WALL_TEXTURE, ELEMENT_WEST, "the west texture", .ending = ENDS_IN_TEXT},
    {"NO", SYNTAX_WALL_TEXTURE, ELEMENT_NORTH, "the north texture", .ending = ENDS_IN_TEXT},
    {"F", SYNTAX_SURFACE, ELEMENT_FLOOR, "the floor colour", .ending = ENDS_IN_VALUE},
    {"C", SYNTAX_SURFACE, ELEMENT_CEILING, "the ceiling colour", .ending = ENDS_IN_VALUE},
    {"FT", SYNTAX_EXTRA_TEXTURE, ELEMENT_FLOOR_TEXTURE, "the floor texture",
     .ending = ENDS_IN_TEXT},
    {"CT", SYNTAX_EXTRA_TEXTURE, ELEMENT_CEILING_TEXTURE, "the ceiling texture",
     .ending = ENDS_IN_TEXT},
    {"DO", SYNTAX_EXTRA_TEXTURE, ELEMENT_DOOR, "the door texture", .ending = ENDS_IN_TEXT},
    {"S", SYNTAX_EXTRA_TEXTURE, ELEMENT_SPRITE, "the sprite texture", .ending = ENDS_IN_TEXT},
    {"D", SYNTAX_EXTRA_TEXTURE, ELEMENT_DOOR, "the door texture", .ending = ENDS_IN_TEXT},
    {"DR", SYNTAX_EXTRA_TEXTURE, ELEMENT_DOOR, "the door texture", .ending = ENDS_IN_TEXT},
    {"DOOR", SYNTAX_EXTRA_TEXTURE, ELEMENT_DOOR, "the door texture", .ending = ENDS_IN_TEXT},
    {"SP", SYNTAX_EXTRA_TEXTURE, ELEMENT_SPRITE, "the sprite texture", .ending = ENDS_IN_TEXT},
    {"R", SYNTAX_RESOLUTION, ELEMENT_COUNT, "the resolution", .ending = ENDS_IN_VALUE},
    {"WALL", SYNTAX_DECLARE_WALL, ELEMENT_COUNT, "a declared wall", .ending = ENDS_IN_TEXT},
    {"SPRITE", SYNTAX_DECLARE_SPRITE, ELEMENT_COUNT, "a declared sprite", .ending = ENDS_IN_TEXT},
    {"SKY", SYNTAX_SKY, ELEMENT_COUNT, "a panorama", .ending = ENDS_IN_TEXT, .topic = TOPIC_SCENERY,
     .form = "a path, as in: SKY sky.png"},
    {"AMBIENT", SYNTAX_AMBIENT, ELEMENT_COUNT, "the light everywhere", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_SCENERY, .form = "a colour, as in: AMBIENT 90,90,140"},
    {"FENCE", SYNTAX_FENCE, ELEMENT_COUNT, "a declared fence", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_SCENERY, .form = "a character and a path, as in: FENCE f bars.png"},
    {"HEIGHT", SYNTAX_HEIGHT, ELEMENT_COUNT, "a height", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_SCENERY,
     .form = "a character and a height from 0.1 to 16, as in: HEIGHT t 2.5"},
    {"LIGHT", SYNTAX_LIGHT, ELEMENT_COUNT, "a lamp", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_SCENERY,
     .form = "a character, a colour and a radius from 1 to 16, as in: LIGHT * 255,200,120 4"},
    {"FRAME", SYNTAX_FRAME, ELEMENT_COUNT, "a frame of an animation", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_SCENERY, .form = "a character and a path, as in: FRAME * flame2.png"},
    {"CREATURE", SYNTAX_CREATURE, ELEMENT_COUNT, "a creature", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_GAMEPLAY,
     .form = "a character and chaser, thrower, guard, statue, moth, splitter, droplet, mender, "
             "hive, watcher, puffball, crab, warden, queen, bell or eclipse, as in: "
             "CREATURE c chaser"},
    {"SOLID", SYNTAX_SOLID, ELEMENT_COUNT, "a solid sprite", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_GAMEPLAY, .form = "the character of a sprite, as in: SOLID p"},
    {"SECRET", SYNTAX_SECRET, ELEMENT_COUNT, "a secret wall", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_GAMEPLAY, .form = "a character and a path, as in: SECRET s cracked.png"},
    {"TREASURE", SYNTAX_ITEM, ELEMENT_COUNT, "treasure", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_GAMEPLAY, .form = "a character, and a path if you like, as in: TREASURE t",
     .item = ITEM_TREASURE},
    {"CHECKPOINT", SYNTAX_CHECKPOINT, ELEMENT_COUNT, "a checkpoint", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_GAMEPLAY, .form = "a character, as in: CHECKPOINT k"},
    {"KEY", SYNTAX_KEY, ELEMENT_COUNT, "the image of keys", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_SCENERY, .form = "a path, as in: KEY key.png"},
    {"LOCK", SYNTAX_LOCK, ELEMENT_COUNT, "the image of locked doors", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_SCENERY, .form = "a path, as in: LOCK gate.png"},
    {"EXIT", SYNTAX_EXIT, ELEMENT_COUNT, "the image of the exit", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_SCENERY, .form = "a path, as in: EXIT ladder.png"},
    {"SIZE", SYNTAX_SIZE, ELEMENT_COUNT, "a sprite's size", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_SCENERY,
     .form = "a character, a factor from 0.1 to 4 and any lift, as in: SIZE * 0.5"},
    {"FACING", SYNTAX_FACING, ELEMENT_COUNT, "a creature's facing", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_GAMEPLAY,
     .form = "a creature's character and east, south, west or north, as in: FACING c west"},
    {"DIFFICULTY", SYNTAX_DIFFICULTY, ELEMENT_COUNT, "a creature's difficulties",
     .ending = ENDS_IN_VALUE, .topic = TOPIC_GAMEPLAY,
     .form = "a creature's character and any of easy, normal and hard, as in: DIFFICULTY c hard"},
    {"GROUND", SYNTAX_GROUND, ELEMENT_COUNT, "raised or sunken ground", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_HEIGHTS,
     .form = "a character, a height and a path if you like, as in: GROUND a 0.25"},
    {"ROOF", SYNTAX_ROOF, ELEMENT_COUNT, "a roof", .ending = ENDS_IN_TEXT, .topic = TOPIC_HEIGHTS,
     .form = "a character, a height and a path if you like, as in: ROOF r 1.5"},
    {"COLORKEY", SYNTAX_COLOR_KEY, ELEMENT_COUNT, "a coloured key", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_TRIGGERS,
     .form = "a character, red, green or blue, and any path, as in: COLORKEY r red"},
    {"COLORLOCK", SYNTAX_COLOR_LOCK, ELEMENT_COUNT, "a coloured lock", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_TRIGGERS,
     .form = "a character, red, green or blue, and any path, as in: COLORLOCK R red"},
    {"SWITCH", SYNTAX_SWITCH, ELEMENT_COUNT, "a switch", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_TRIGGERS,
     .form = "its character, its doors' character and any path, as in: SWITCH s G"},
    {"GATE", SYNTAX_GATE, ELEMENT_COUNT, "a gate", .ending = ENDS_IN_TEXT, .topic = TOPIC_TRIGGERS,
     .form = "a character, and a path if you like, as in: GATE G"},
    {"HURT", SYNTAX_HURT, ELEMENT_COUNT, "floor that hurts", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_TRIGGERS,
     .form = "a character, then any number of hearts and any path, as in: HURT x 2"},
    {"SIGN", SYNTAX_SIGN, ELEMENT_COUNT, "a sign", .ending = ENDS_IN_TEXT, .topic = TOPIC_TRIGGERS,
     .form = "a character and a sentence, as in: SIGN i Mind the step."},
    {"PICKUP", SYNTAX_PICKUP, ELEMENT_COUNT, "a pick-up", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_COMBAT,
     .form =
         "a character and bellows, prism, sling, oil, can, heart or boots, as in: PICKUP o oil"},
    {"BARREL", SYNTAX_BARREL, ELEMENT_COUNT, "a barrel", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_COMBAT, .form = "a character, and a path if you like, as in: BARREL b"},
    {"RULE", SYNTAX_RULE, ELEMENT_COUNT, "a further rule", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_COMBAT,
     .form =
         "any of ambush, crossfire, alarm, frenzy, drought, bounty and blind, as in: RULE ambush"},
    {"VARIANT", SYNTAX_VARIANT, ELEMENT_COUNT, "a creature's variant", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_COMBAT,
     .form = "a creature's character and swift, armored, volatile, giant, gilded or hunter, as in: "
             "VARIANT c swift"},
    {"RELIC", SYNTAX_RELIC, ELEMENT_COUNT, "a relic", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_COMBAT,
     .form = "a character, and a relic's name if you like, as in: RELIC r flint"},
    {"PRICE", SYNTAX_PRICE, ELEMENT_COUNT, "a price", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_COMBAT,
     .form = "a character, a number, and gold or hearts if you like, as in: PRICE r 6 gold"},
    {"WAY", SYNTAX_WAY, ELEMENT_COUNT, "an exit with a sentence", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_TRIGGERS,
     .form = "a character and a sentence, as in: WAY w Down to the cellar."},
    {"TRAP", SYNTAX_TRAP, ELEMENT_COUNT, "a trap", .ending = ENDS_IN_VALUE, .topic = TOPIC_TRIGGERS,
     .form = "its character and its doors' character, as in: TRAP t G"},
    {"TITLE", SYNTAX_TITLE, ELEMENT_COUNT, "a title", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_CAPTION, .form = "a few words, as in: TITLE The Old Mill"},
    {"GOAL", SYNTAX_GOAL, ELEMENT_COUNT, "a goal", .ending = ENDS_IN_TEXT, .topic = TOPIC_CAPTION,
     .form = "a sentence, as in: GOAL Find the cellar."},
    {"TIP", SYNTAX_TIP, ELEMENT_COUNT, "a tip", .ending = ENDS_IN_TEXT, .topic = TOPIC_CAPTION,
     .form = "a sentence, as in: TIP Follow the lamps"},
    {"STORY", SYNTAX_STORY, ELEMENT_COUNT, "a story", .ending = ENDS_IN_TEXT,
     .topic = TOPIC_CAPTION, .form = "some text, as in: STORY The wheel turns again."},
    {"PAR", SYNTAX_PAR, ELEMENT_COUNT, "a par time", .ending = ENDS_IN_VALUE,
     .topic = TOPIC_CAPTION, .form = "seconds, or minutes and seconds, as in: PAR 1:35"},
};

const Identifier *identifier_of(ElementId element)
{
    return &identifiers[element];
}

static const Identifier *find(Span name)
{
    /* A file may have millions of lines, and the initial rules out nearly every entry. */
    const int initial = name.length > 0 ? toupper((unsigned char)name.start[0]) : 0;
    for (int i = 0; i < COUNT_OF(identifiers); i++) {
        if (identifiers[i].name[0] == initial && name.length == strlen(identifiers[i].name) &&
            value_starts_with(name, identifiers[i].name))
            return &identifiers[i];
    }
    return NULL;
}

bool identifier_may_start_with(char initial)
{
    for (int i = 0; i < COUNT_OF(identifiers); i++)
        if (identifiers[i].name[0] == toupper((unsigned char)initial))
            return true;
    return false;
}

const Identifier *identifier_named(Span name)
{
    const Identifier *const identifier =
        name.length > 0 && name.start[0] <= 'Z' ? find(name) : NULL;
    return identifier && span_equals(name, identifier->name) ? identifier : NULL;
}

const Identifier *identifier_like(Span word)
{
    return find((Span){word.start, value_count_letters(word)});
}

const Identifier *identifier_misspelt_as(Span word)
{
    for (int i = 0; i < COUNT_OF(identifiers); i++)
        if (strlen(identifiers[i].name) > 3 && value_is_misspelling(word, identifiers[i].name))
            return &identifiers[i];
    return NULL;
}

static bool looks_right(const Identifier *identifier, Span value)
{
    const bool takes_numbers =
        identifier->syntax == SYNTAX_SURFACE || identifier->syntax == SYNTAX_RESOLUTION;
    return value_is_path(value) || (takes_numbers && value_is_color(value));
}

/* Other games write "S colour/colour" and "SP path x y". */
static bool names_one_image(Span value)
{
    Span rest = value;
    const Span first = span_next_word(&rest);
    if (rest.length == 0)
        return first.length == 0 || value_has_letter(first);
    return value_is_path(value) && value_has_letter(rest);
}

static bool is_ours(Statement statement)
{
    const Identifier *const identifier = statement.identifier;
    /* "No way out" is a title, and "F1110001" a row. */
    const bool is_joined = statement.value.start == statement.name.start + statement.name.length &&
                           statement.value.length > 0;
    const bool is_exact = span_equals(statement.name, identifier->name) && !is_joined;
    if (!is_exact && !looks_right(identifier, statement.value))
        return false;
    if (is_joined)
        return span_has_any((Span){statement.value.start, 1}, "./") ||
               (identifier->syntax == SYNTAX_SURFACE && value_is_color(statement.value) &&
                span_has_any(span_next_word(&statement.value), ","));

    switch (identifier->syntax) {
    case SYNTAX_EXTRA_TEXTURE:
        return names_one_image(statement.value);
    case SYNTAX_DECLARE_WALL:
    case SYNTAX_DECLARE_SPRITE:
        return span_next_word(&statement.value).length == 1;
    default:
        /* Other games name an image with GROUND, ROOF, GATE, SWITCH or BARREL. */
        return (identifier->topic != TOPIC_HEIGHTS && identifier->topic != TOPIC_TRIGGERS &&
                identifier->topic != TOPIC_COMBAT) ||
               !value_is_path(span_next_word(&statement.value));
    }
}

Statement identifier_parse(Span line)
{
    const Span text = span_trim(line);
    const Span name = {text.start, value_count_letters(text)};
    Statement statement = {.identifier = find(name), .name = name};
    Span rest = span_skip(text, name.length);
    if (value_starts_with(rest, NO_BREAK_SPACE)) {
        statement.no_break_space = (Span){rest.start, strlen(NO_BREAK_SPACE)};
        rest = span_skip(rest, statement.no_break_space.length);
    }
    statement.value = span_trim(rest);
    if (statement.identifier && !is_ours(statement))
        statement.identifier = NULL;
    return statement;
}

int identifier_similarity(const Identifier *identifier, Span line)
{
    const Span word = span_next_word(&line);
    const Span value = span_trim(line);
    const char *const name = identifier->name;
    if (identifier->syntax == SYNTAX_SURFACE ? !value_is_color(value) : !value_is_path(value))
        return 0;
    if (value_starts_with(word, name))
        return 4; /* NOO, NORTH, FLOOR */
    if (value_starts_with(span_skip(word, 1), name))
        return 3; /* NNO */
    if (word.length > 2)
        return 0;
    if (strncasecmp(word.start, name, 1) == 0)
        return 2;                            /* N, N0 */
    return span_has_any(word, name) ? 1 : 0; /* MO, ON */
}
