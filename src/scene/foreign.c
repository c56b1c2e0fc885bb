/* The lines in which other cub3D games name their images, read as the nearest element of ours. */
#include "config.h"

#include "scene/foreign.h"

#include <ctype.h>
#include <string.h>

#include "cub3d/base/numbers.h"
#include "scene/header/identifier.h"
#include "scene/header/scenery.h"
#include "scene/header/value.h"

typedef struct {
    Header *header;
    Reporter *reporter;
    const Search *search;
    bool is_used[UCHAR_MAX + 1]; /* in the rows */
} Importer;

typedef struct {
    SourceLoc place; /* its part is the first word */
    Span path;       /* of a file that exists */
    Span rest;
} ImageLine;

/*
 * Each stem starts other games' identifiers for that element, and occurs in most of its file names.
 */
static const struct {
    const char *stem;
    ElementId element;
} STEMS[] = {
    {"door", ELEMENT_DOOR},
    {"floor", ELEMENT_FLOOR_TEXTURE},
    {"ceil", ELEMENT_CEILING_TEXTURE},
    {"sky", ELEMENT_CEILING_TEXTURE}, /* a file of that name is seldom a panorama */
};

static bool file_is_named(Span path, const char *stem)
{
    bool is_named = false;
    for (; path.length > 0; path = span_skip(path, 1))
        is_named = path.start[0] != '/' && (is_named || value_starts_with(path, stem));
    return is_named;
}

static Element image_of(const ImageLine *line, bool is_optional)
{
    return (Element){.place = place_narrow(line->place, line->path),
                     .has_path = true,
                     .is_optional = is_optional};
}

static void ignore_rest(const Importer *importer, const ImageLine *line)
{
    if (line->rest.length > 0 && !value_is_comment(line->rest))
        report(importer->reporter, FAULT_DOUBTFUL, place_narrow(line->place, line->rest),
               "'%.*s' after the texture path is ignored", QUOTED(line->rest));
}

/* The element to set, or NULL if F or C already gives that surface a texture. */
static Element *element_for(Header *header, ElementId id)
{
    const bool has_own =
        (id == ELEMENT_FLOOR_TEXTURE && header->elements[ELEMENT_FLOOR].has_path) ||
        (id == ELEMENT_CEILING_TEXTURE && header->elements[ELEMENT_CEILING].has_path);
    return has_own ? NULL : &header->elements[id];
}

static bool set_if_missing(const Importer *importer, const ImageLine *line, Element *element)
{
    if (!element || element->place.line > 0)
        return false;
    *element = image_of(line, true);
    ignore_rest(importer, line);
    return true;
}

/* DO door.xpm 8,8 */
static bool import_by_identifier(const Importer *importer, const ImageLine *line)
{
    const Identifier *const ours = identifier_named(line->place.part);
    return ours && ours->syntax == SYNTAX_EXTRA_TEXTURE &&
           set_if_missing(importer, line, element_for(importer->header, ours->element));
}

/* FLOOR stone.xpm */
static bool import_by_word(const Importer *importer, const ImageLine *line)
{
    const Span word = line->place.part;
    if (value_starts_with(word, "sky"))
        return set_if_missing(importer, line, &importer->header->scenery.sky);
    for (int i = 0; i < COUNT_OF(STEMS); i++)
        if (value_starts_with(word, STEMS[i].stem))
            return set_if_missing(importer, line, element_for(importer->header, STEMS[i].element));
    return false;
}

static bool lacks_image(const Importer *importer, unsigned char symbol)
{
    const Header *const header = importer->header;
    if (!importer->is_used[symbol])
        return false;
    if (symbol == '2')
        return header->elements[ELEMENT_SPRITE].place.line == 0 &&
               header->declared_kinds['2'] == TILE_VOID;
    return header_may_declare(symbol) && header->declared_kinds[symbol] == TILE_VOID;
}

static void take_frames(const Importer *importer, ImageLine *line, unsigned char symbol)
{
    Scenery *const scenery = &importer->header->scenery;
    while (scenery_can_add_frame(scenery, symbol) && !value_is_comment(line->rest)) {
        line->path = search_path_in(importer->search, line->rest);
        if (line->path.length == 0)
            return;
        line->rest = span_trim(span_skip(line->rest, line->path.length));
        scenery->frames[scenery->frame_count++] = (AnimationFrame){symbol, image_of(line, true)};
    }
}

/* Guesses a kind from a file name or an identifier. guess.c may later find it to be a wall. */
static TileKind kind_by_name(Span name)
{
    if (file_is_named(name, "door"))
        return TILE_DOOR;
    return file_is_named(name, "wall") ? TILE_WALL : TILE_SPRITE;
}

static void declare(const Importer *importer, ImageLine line, unsigned char symbol, TileKind kind)
{
    Header *const header = importer->header;
    header->declared[symbol] = image_of(&line, symbol == '2');
    header->declared_kinds[symbol] = kind;
    header->is_guessed[symbol] = true;
    take_frames(importer, &line, symbol);
    ignore_rest(importer, &line);
}

/* 7 torch.xpm torch2.xpm */
static bool import_by_character(const Importer *importer, const ImageLine *line)
{
    const Span word = line->place.part;
    if (word.length != 1 || !lacks_image(importer, (unsigned char)word.start[0]))
        return false;
    declare(importer, *line, (unsigned char)word.start[0], kind_by_name(line->path));
    return true;
}

static void report_read_as(const Importer *importer, const ImageLine *line, const char *name)
{
    diagnostic_hint(report(importer->reporter, FAULT_DOUBTFUL, line->place,
                           "unknown identifier '%.*s'", QUOTED(line->place.part)),
                    "read as %s", name);
}

/* ST sky.xpm, unless F or C is missing, which must stay an error. */
static bool import_by_file_name(const Importer *importer, const ImageLine *line)
{
    Header *const header = importer->header;
    if (header->elements[ELEMENT_FLOOR].place.line == 0 ||
        header->elements[ELEMENT_CEILING].place.line == 0)
        return false;
    for (int i = 0; i < COUNT_OF(STEMS); i++) {
        if (file_is_named(line->path, STEMS[i].stem) &&
            set_if_missing(importer, line, element_for(header, STEMS[i].element))) {
            report_read_as(importer, line, identifier_of(STEMS[i].element)->name);
            return true;
        }
    }
    return false;
}

/* SPRITE barrel.xpm and S1 barrel.xpm */
static bool import_first_sprite(const Importer *importer, const ImageLine *line)
{
    const Span word = line->place.part;
    const char last = word.start[word.length - 1];
    const bool is_first = value_starts_with(word, "sp")
                              ? !byte_is_in(last, "3456789")
                              : word.length == 2 && word.start[0] == 'S' && byte_is_in(last, "012");
    if (!is_first || !lacks_image(importer, '2') ||
        !set_if_missing(importer, line, element_for(importer->header, ELEMENT_SPRITE)))
        return false;
    report_read_as(importer, line, "S");
    return true;
}

/* Further sprites take the digits in order, and BARREL takes B. 0 if none suits. */
static unsigned char character_for(const Importer *importer, Span word)
{
    const int initial = (unsigned char)word.start[0];
    for (unsigned char digit = '3'; toupper(initial) == 'S' && digit <= '9'; digit++)
        if (lacks_image(importer, digit))
            return digit;
    const unsigned char cases[] = {(unsigned char)toupper(initial),
                                   (unsigned char)tolower(initial)};
    for (int i = 0; isalpha(initial) && i < COUNT_OF(cases); i++)
        if (lacks_image(importer, cases[i]))
            return cases[i];
    return 0;
}

/* Declares `symbol` on an uncertain guess, which only lenient rules accept. */
static void declare_as_repair(const Importer *importer, const ImageLine *line, unsigned char symbol,
                              TileKind kind)
{
    Diagnostic *entry = report(importer->reporter, FAULT_BROKEN, line->place,
                               "unknown identifier '%.*s', and unknown map character '%c'",
                               QUOTED(line->place.part), symbol);
    const char *const name = kind == TILE_WALL ? "WALL" : "SPRITE";
    if (kind == TILE_DOOR)
        report_guess(importer->reporter, entry, "it is a door with this image");
    else if (importer->reporter->strictness == STRICTNESS_LENIENT)
        diagnostic_hint(entry, "read as %s %c", name, symbol);
    else
        diagnostic_hint(entry, "did you mean %s %c?", name, symbol);
    declare(importer, *line, symbol, kind);
}

static bool import_by_initial(const Importer *importer, const ImageLine *line)
{
    const unsigned char symbol = character_for(importer, line->place.part);
    if (symbol)
        declare_as_repair(importer, line, symbol, kind_by_name(line->path));
    return symbol != 0;
}

/* Takes the next part off an identifier such as PROP_k, TEX[k] or WALL3. */
static Span next_part(Span *word)
{
    while (word->length > 0 && byte_is_in(word->start[0], "_-.:[]()"))
        *word = span_skip(*word, 1);
    Span part = {word->start, value_count_letters(*word)};
    if (part.length == 0 && word->length > 0)
        part.length = 1;
    while (part.length < word->length && isdigit((unsigned char)part.start[0]) &&
           isdigit((unsigned char)part.start[part.length]))
        part.length++;
    *word = span_skip(*word, part.length);
    return part;
}

/* The last one-character part of `word` that the map uses and that has no image, or 0. */
static unsigned char character_in(const Importer *importer, Span word)
{
    /* The digit in S3 counts the sprites, and the character in FLOOR_k is no object. */
    const bool is_numbered_sprite = value_starts_with(word, "s") && !span_has_any(word, "_-.:[(");
    if (is_numbered_sprite || value_starts_with(word, "floor") || value_starts_with(word, "ceil") ||
        value_starts_with(word, "sky"))
        return 0;
    unsigned char symbol = 0;
    while (word.length > 0) {
        const Span part = next_part(&word);
        if (part.length == 1 && lacks_image(importer, (unsigned char)part.start[0]))
            symbol = (unsigned char)part.start[0];
    }
    return symbol;
}

/* Only a wall has an image for each side, as in q_NO. */
static TileKind kind_by_identifier(const ImageLine *line)
{
    for (Span word = line->place.part; word.length > 0;) {
        const Identifier *const side = identifier_named(next_part(&word));
        if (side && side->syntax == SYNTAX_WALL_TEXTURE)
            return TILE_WALL;
    }
    const TileKind kind = kind_by_name(line->place.part);
    return kind != TILE_SPRITE ? kind : kind_by_name(line->path);
}

/* Whether the default rules refuse the map, whatever is made of its 2. */
static bool is_broken_anyway(const Importer *importer)
{
    bool is_broken = importer->reporter->broken;
    for (int symbol = '!'; symbol <= '~'; symbol++)
        is_broken |= symbol != '2' && lacks_image(importer, (unsigned char)symbol);
    return is_broken;
}

/* PROP_k barrel.xpm and q_NO brick.xpm */
static bool import_by_named_character(const Importer *importer, const ImageLine *line)
{
    const unsigned char symbol = character_in(importer, line->place.part);
    if (!symbol || (symbol == '2' && !is_broken_anyway(importer)) ||
        !reading_is_after(importer->reporter, READING_1_1_0))
        return false;
    declare_as_repair(importer, line, symbol, kind_by_identifier(line));
    return true;
}

static ImageLine parse_image_line(const Search *search, SourceLoc line)
{
    Span value = line.text;
    const Span word = span_next_word(&value);
    value = span_trim(value);
    const Span path = value_is_path(value) ? search_path_in(search, value) : (Span){value.start, 0};
    return (ImageLine){place_narrow(line, word), path, span_trim(span_skip(value, path.length))};
}

void foreign_import(Header *header, Reporter *reporter, const Search *search, const MapRows *rows)
{
    /* The surest first, so that no guess takes the place of what a line says outright. */
    static bool (*const passes[])(const Importer *, const ImageLine *) = {
        import_by_identifier, import_by_character, import_by_named_character, import_by_word,
        import_first_sprite,  import_by_file_name, import_by_initial};
    if (header->unknown_count == 0)
        return;
    Importer importer = {.header = header, .reporter = reporter, .search = search};
    rows_note_bytes(rows, importer.is_used);
    ImageLine lines[HEADER_MAX_UNKNOWN];
    for (int i = 0; i < header->unknown_count; i++)
        lines[i] = parse_image_line(search, header->unknown[i]);
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        int kept = 0;
        for (int i = 0; i < header->unknown_count; i++) {
            if (lines[i].path.length > 0 && passes[pass](&importer, &lines[i]))
                continue;
            lines[kept] = lines[i];
            header->unknown[kept++] = header->unknown[i];
        }
        header->unknown_count = kept;
    }
    for (int i = 0; i < header->unknown_count; i++)
        header->lacks_file[i] =
            lines[i].path.length == 0 && value_is_path(span_next_word(&lines[i].rest));
}
