/* Between a document's symbols and their definitions. */
#include "config.h"

#include "cub3d/edit/legend.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/edit/elements.h"
#include "cub3d/scene/locate.h"

#define FIXED_SYMBOLS " 12NSEWDd>$=#\x7f"
#define WALL_SYMBOLS "ABGHJKLMPQTUVXYZ"
#define FLOOR_SYMBOLS "abcfghijkmpqrtuvxyz3456789"
#define OBJECT_SYMBOLS "*&%@!+^~"
/* These look like other symbols, or could make a row look like an element. */
#define LAST_SYMBOLS "nsew()[]{}<_-:;|'\"`\\?loIOCFR.,/"

/* A line such as "WALL x brick.png". */
typedef struct {
    unsigned char symbol;
    Property property;
    Span value;
} Declaration;

/* `wanted`, unless it is 0, is the only symbol of interest, which spares most lines the parse. */
static bool read_declaration(const Document *document, int index, unsigned char wanted,
                             Declaration *declaration)
{
    if (document->lines[index].is_row)
        return false;
    Span rest = document_line(document, index);
    span_next_word(&rest);
    const Span word = span_next_word(&rest);
    const unsigned char symbol = word.length == 1 ? (unsigned char)word.start[0] : 0;
    if (symbol <= ' ' || symbol > '~' || (wanted && symbol != wanted))
        return false;
    Span value;
    const char *name = locate_element(document_line(document, index), &value);
    *declaration =
        (Declaration){symbol, name ? property_named(name) : PROPERTY_COUNT, span_trim(rest)};
    return declaration->property != PROPERTY_COUNT;
}

/* The symbol that a SWITCH or a TRAP line opens, or 0. */
static unsigned char door_of(Declaration line)
{
    const Span door = span_next_word(&line.value);
    const bool is_one =
        (line.property == PROPERTY_SWITCH || line.property == PROPERTY_TRAP) && door.length == 1;
    return is_one && (unsigned char)door.start[0] < SYMBOL_LIMIT ? (unsigned char)door.start[0] : 0;
}

typedef struct {
    bool has_line[SYMBOL_LIMIT];
    bool is_opened[SYMBOL_LIMIT]; /* by a switch or a trap */
    Property first[SYMBOL_LIMIT]; /* of those that have a line */
} Mentions;

static Mentions find_mentions(const Document *document)
{
    Mentions mentions = {0};
    for (int i = 0; i < document->line_count; i++) {
        Declaration line;
        if (!read_declaration(document, i, 0, &line))
            continue;
        if (!mentions.has_line[line.symbol] || line.property < mentions.first[line.symbol])
            mentions.first[line.symbol] = line.property;
        mentions.has_line[line.symbol] = true;
        mentions.is_opened[door_of(line)] = true;
    }
    return mentions;
}

TileDef legend_def(const Document *document, unsigned char symbol)
{
    TileDef def = {0};
    for (int i = 0; i < document->line_count; i++) {
        Declaration line;
        if (read_declaration(document, i, symbol, &line))
            tile_def_add(&def, line.property, line.value);
    }
    if (byte_is_in((char)symbol, FIXED_SYMBOLS) || (symbol != '0' && !def.lines[0]))
        def.fixed = symbol;
    return def;
}

Roles legend_roles(const Document *document)
{
    const Mentions mentions = find_mentions(document);
    Roles roles = {{ROLE_VOID}};
    TileDef bare = {0};
    for (int symbol = SYMBOL_VOID; symbol < SYMBOL_LIMIT; symbol++) {
        bare.fixed = symbol == '0' ? 0 : (unsigned char)symbol;
        roles.of[symbol] = mentions.has_line[symbol] && !byte_is_in((char)symbol, FIXED_SYMBOLS "0")
                               ? property_role(mentions.first[symbol])
                               : tile_def_role(&bare);
        if (mentions.is_opened[symbol] && roles.of[symbol] < ROLE_START && symbol != '0')
            roles.of[symbol] = ROLE_DOOR;
    }
    if (elements_get(document, "S").length == 0 && elements_get(document, "SP").length == 0)
        roles.of['2'] = ROLE_DOOR;
    return roles;
}

bool legend_declare_plain_wall(const Document *document, TileDef *def)
{
    const Span image = elements_get(document, "NO");
    if (def->fixed == '1' && image.length > 0) {
        def->fixed = 0;
        tile_def_set(def, PROPERTY_WALL, image);
    }
    return def->fixed == 0;
}

static bool is_plain_wall(const Document *document, const TileDef *def)
{
    static const char *const sides[] = {"NO", "SO", "WE", "EA"};
    TileDef plain = legend_def(document, '1');
    for (int i = 0; i < COUNT_OF(sides); i++) {
        plain.fixed = 0;
        tile_def_set(&plain, PROPERTY_WALL, elements_get(document, sides[i]));
        if (!tile_def_equals(&plain, def))
            return false;
    }
    return true;
}

static unsigned char find_symbol(const Document *document, const Mentions *mentions,
                                 const TileDef *def)
{
    if (tile_def_has(def, PROPERTY_WALL) && is_plain_wall(document, def))
        return '1';
    for (int i = 0; i < SYMBOL_LIMIT; i++) {
        /* The plain floor is tried first. */
        const unsigned char symbol = (unsigned char)((i + '0') % SYMBOL_LIMIT);
        if (symbol != '0' && !mentions->has_line[symbol])
            continue;
        const TileDef other = legend_def(document, symbol);
        if (tile_def_equals(&other, def))
            return symbol;
    }
    return 0;
}

static unsigned char pick_symbol(const Document *document, const Mentions *mentions,
                                 const TileDef *def)
{
    const Role role = tile_def_role(def);
    const Span creature = tile_def_get(def, PROPERTY_CREATURE);
    const char initial[] = {creature.start[0], '\0'};
    const char *const choices[] = {
        byte_is_in(initial[0], FLOOR_SYMBOLS) ? initial : "",
        role == ROLE_FLOOR    ? FLOOR_SYMBOLS
        : role == ROLE_OBJECT ? OBJECT_SYMBOLS
                              : WALL_SYMBOLS,
        FLOOR_SYMBOLS WALL_SYMBOLS OBJECT_SYMBOLS LAST_SYMBOLS,
    };
    for (int i = 0; i < COUNT_OF(choices); i++) {
        for (const char *next = choices[i]; *next; next++) {
            const unsigned char symbol = (unsigned char)*next;
            if (!document->uses[symbol] && !mentions->has_line[symbol] &&
                !mentions->is_opened[symbol])
                return symbol;
        }
    }
    return 0;
}

static void write_line(Document *document, Declaration line, int replaced)
{
    Buffer text = {0};
    buffer_printf(&text, "%s %c%s%.*s", property_name(line.property), line.symbol,
                  line.value.length > 0 ? " " : "", (int)line.value.length, line.value.start);
    document->failed |= text.failed;
    if (replaced < document->line_count)
        document_set_line(document, replaced, buffer_span(&text));
    else
        document_insert_line(document, elements_end(document), buffer_span(&text), true);
    buffer_free(&text);
}

unsigned char legend_symbol_for(Document *document, const TileDef *def)
{
    if (def->fixed || def->is_cut)
        return def->fixed;
    const Mentions mentions = find_mentions(document);
    TileDef wanted = *def;
    /* If 0 has a height of its own, level floor needs a line to declare it. */
    if (!wanted.lines[0] && mentions.has_line['0'])
        tile_def_set(&wanted, PROPERTY_GROUND, span_of("0"));
    Declaration line = {.symbol = find_symbol(document, &mentions, &wanted)};
    if (line.symbol)
        return line.symbol;
    line.symbol = pick_symbol(document, &mentions, &wanted);
    for (Span rest = span_of(wanted.lines);
         line.symbol && tile_def_next(&rest, &line.property, &line.value);)
        write_line(document, line, document->line_count);
    return line.symbol;
}

void legend_copy_property(Document *document, unsigned char symbol, const TileDef *def,
                          Property property)
{
    int index = 0;
    for (Declaration line; index < document->line_count; index++)
        if (read_declaration(document, index, symbol, &line) && line.property == property)
            break;
    if (tile_def_has(def, property))
        write_line(document, (Declaration){symbol, property, tile_def_get(def, property)}, index);
    else if (index < document->line_count)
        document_remove_line(document, index);
}

int legend_prune(Document *document, bool includes_authors)
{
    int count = 0;
    /* A gate is needed for as long as its switch is declared, so it goes in the second pass. */
    for (int pass = 0; pass < 2; pass++) {
        const Mentions mentions = find_mentions(document);
        for (int i = document->line_count - 1; i >= 0; i--) {
            Declaration line;
            if ((includes_authors || document->lines[i].is_generated) &&
                read_declaration(document, i, 0, &line) && !document->uses[line.symbol] &&
                !mentions.is_opened[line.symbol] && !byte_is_in((char)line.symbol, "01")) {
                document_remove_line(document, i);
                count++;
            }
        }
    }
    return count;
}
