/* Classifies the lines of a map file as header lines, rows and stray text. */
#include "config.h"

#include "scene/lines.h"

#include <limits.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "scene/foreign.h"
#include "scene/grid/outline.h"
#include "scene/header/identifier.h"
#include "scene/header/parse.h"
#include "scene/header/skipped.h"
#include "scene/header/value.h"
#include "scene/line_shape.h"

/* After this many errors the file is taken for no map, and the rest is not read. */
enum {
    MAX_ERRORS = 10000
};

typedef struct {
    Reporter *reporter;
    Header *header;
    MapRows *rows;
    SourceLoc first_blank; /* since the last row; a row only if another row follows */
    int blank_count;
    size_t last_length;          /* of the last row, without the blanks around it */
    bool is_seen[UCHAR_MAX + 1]; /* the byte occurs in a row with unknown characters */
    bool has_comment, has_late_element;
    bool is_initial[UCHAR_MAX + 1]; /* the byte can start a comment or an element */
} Classifier;

static void add_row(Classifier *classifier, SourceLoc line)
{
    if (classifier->blank_count > 0)
        diagnostic_hint(report(classifier->reporter, FAULT_DOUBTFUL, classifier->first_blank,
                               "blank line in the map"),
                        "read as a row of void");
    for (; classifier->blank_count > 0; classifier->blank_count--)
        rows_add(classifier->rows, classifier->first_blank);
    rows_add(classifier->rows, line);
    classifier->last_length = line.part.length;
}

static void add_row_with_unknowns(Classifier *classifier, SourceLoc line)
{
    for (size_t i = 0; i < line.part.length; i++)
        classifier->is_seen[(unsigned char)line.part.start[i]] = true;
    add_row(classifier, line);
}

/* Whether `text` is a wall made of unknown characters that other rows use too. */
static bool is_of_seen_characters(const Classifier *classifier, Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!classifier->is_seen[(unsigned char)text.start[i]] &&
            !byte_is_in(text.start[i], " \t01"))
            return false;
    const RowCounts counts = line_count_characters(classifier->header, text);
    return counts.known < counts.visible && reading_is_after(classifier->reporter, READING_1_0_0);
}

/* Moves such walls from the skipped lines to the top of the map, once the rows are known. */
static void reclaim_top_rows(Classifier *classifier)
{
    Header *const header = classifier->header;
    while (header->unknown_count > 0 && classifier->rows->count > 0) {
        const SourceLoc line = header->unknown[header->unknown_count - 1];
        if (line.line + 1 != rows_line(classifier->rows, 0).line ||
            !is_of_seen_characters(classifier, line.part))
            return;
        rows_add_first(classifier->rows, line);
        header->unknown_count--;
    }
}

static void note_comment(Classifier *classifier, SourceLoc line)
{
    if (!classifier->has_comment)
        report(classifier->reporter, FAULT_EXTENSION, line, "comments are an extension");
    classifier->has_comment = true;
}

/* Adds a row that has words after it, with one report for them all. False if it is no such row. */
static bool add_row_with_trailing_text(Classifier *classifier, SourceLoc line)
{
    const Span trailing = span_trim(span_skip(line.part, value_before_comment(line.part).length));
    const RowCounts words = line_count_characters(classifier->header, trailing);
    if (!value_has_letter(trailing) || 2 * words.known >= words.visible)
        return false;
    const Span row = {line.text.start, (size_t)(trailing.start - line.text.start)};
    if (!line_is_pure_row(line_count_characters(classifier->header, row)))
        return false;

    Diagnostic *entry = report(classifier->reporter, FAULT_BROKEN, place_narrow(line, trailing),
                               "unknown map character '%c'", trailing.start[0]);
    diagnostic_hint(entry, "in the map, a comment starts with # and takes a line of its own");
    report_repair(classifier->reporter, entry, "skipping the rest of the line");
    add_row(classifier, (SourceLoc){.line = line.line, .text = row, .part = span_trim(row)});
    return true;
}

static void classify_before_map(Classifier *classifier, SourceLoc line, Span following)
{
    const Span text = line.part;
    const RowCounts counts = line_count_characters(classifier->header, text);
    if (text.start[0] == '#') {
        note_comment(classifier, line);
    } else if ((line_is_pure_row(counts) &&
                line_is_row_not_element(classifier->header, classifier->reporter, text,
                                        following)) ||
               line_is_whole_map(text, following)) {
        add_row(classifier, line);
    } else if (!parse_header_line(classifier->header, classifier->reporter, line) &&
               !add_row_with_trailing_text(classifier, line)) {
        if (line_is_first_row(classifier->header, classifier->reporter, text, counts, following))
            add_row_with_unknowns(classifier, line);
        else
            skipped_add(classifier->header, classifier->reporter, line);
    }
}

/* Reports a sentence in the map once. Read as a row, it would get an error for each letter. */
static void report_stray_text(Classifier *classifier, SourceLoc line)
{
    Span rest = line.part;
    Span symbol = text_next(&rest).bytes;
    while (rest.length > 0 && span_has_any(symbol, HEADER_MAP_CHARACTERS " \t"))
        symbol = text_next(&rest).bytes;
    Diagnostic *entry = report(classifier->reporter, FAULT_BROKEN, place_narrow(line, symbol),
                               "unknown map character '%.*s'", QUOTED(symbol));
    diagnostic_hint(entry, "this is no row of the map; a comment starts with #");
    report_repair(classifier->reporter, entry, "skipping the line");
}

static bool is_stray_text(const Classifier *classifier, Span text, RowCounts counts)
{
    if (classifier->blank_count == 0 && is_of_seen_characters(classifier, text))
        return false;
    if (counts.structural > 0 || counts.known == counts.visible)
        return value_has_letter((Span){text.start, 1}) && 2 * counts.known < counts.visible &&
               span_has_any(text, " \t");
    /* A bottom wall may be all unknown characters. */
    return classifier->blank_count > 0 || span_has_any(text, " \t") ||
           text.length != classifier->last_length;
}

static void note_late_element(Classifier *classifier, SourceLoc line)
{
    if (!classifier->has_late_element)
        diagnostic_hint(report(classifier->reporter, FAULT_DOUBTFUL, line, "element after the map"),
                        "the map, which starts on line %d, should come last",
                        rows_line(classifier->rows, 0).line);
    classifier->has_late_element = true;
}

static void classify_after_first_row(Classifier *classifier, SourceLoc line)
{
    const Span text = line.part;
    const RowCounts counts = line_count_characters(classifier->header, text);
    if (line_is_pure_row(counts) || line_is_lone_start(text)) {
        add_row(classifier, line);
        return;
    }
    if (add_row_with_trailing_text(classifier, line))
        return;
    /* To drop "#0001" as a comment would change the map without a word. */
    if (text.start[0] == '#' && (span_has_any(text, " \t") || !line_is_like_row(text, counts)))
        note_comment(classifier, line);
    else if (parse_header_line(classifier->header, classifier->reporter, line))
        note_late_element(classifier, line);
    else if (line_is_foreign_element(text))
        skipped_add(classifier->header, classifier->reporter, line);
    else if (is_stray_text(classifier, text, counts))
        report_stray_text(classifier, line);
    else
        add_row_with_unknowns(classifier, line);
}

static void report_no_map(const Classifier *classifier, SourceLoc last_line)
{
    const SourceLoc end = place_narrow(last_line, span_skip(last_line.text, last_line.text.length));
    Diagnostic *entry = report(classifier->reporter, FAULT_FATAL, end, "the file has no map");
    diagnostic_hint(entry, "after the elements come rows of 1 for wall and 0 for floor");
    if (classifier->has_comment)
        diagnostic_hint(entry, "a line that starts with # is a comment");
}

/*
 * A fast path for a file of millions of stray lines: whether this line starts no element or
 * comment, and neither it nor the next has a wall or floor.
 */
static bool is_plainly_stray(const Classifier *classifier, Span text, Span following)
{
    Span below = {0};
    span_next_line(&following, &below);
    if (line_has_wall_or_floor(classifier->header, text) ||
        line_has_wall_or_floor(classifier->header, below))
        return false;
    if (!classifier->is_initial[(unsigned char)text.start[0]])
        return true;
    return text.length == value_count_letters(text) && !line_is_lone_start(text) &&
           !identifier_named(text);
}

/*
 * Takes the lines in `drawing` for rows, whatever they hold. `last_line` gets the file's last.
 * False, after a report, if the file is empty or was not read to its end.
 */
static bool classify_all(Classifier *classifier, LineRange drawing, SourceLoc *last_line)
{
    Reporter *const reporter = classifier->reporter;
    const MapRows *const rows = classifier->rows;
    for (int byte = 0; byte <= UCHAR_MAX; byte++)
        classifier->is_initial[byte] = byte == '#' || identifier_may_start_with((char)byte);
    Span rest = rows->file;
    SourceLoc line = {0};
    bool is_empty = true;
    while (!rows->extents.failed && span_next_line(&rest, &line.text)) {
        if (reporter->diagnostics->errors > MAX_ERRORS) {
            reporter->has_fatal_error = true;
            return false;
        }
        line.line++;
        line.part = span_trim(line.text);
        is_empty &= line.part.length == 0;
        if (line.part.length == 0) {
            if (rows->count > 0 && classifier->blank_count++ == 0)
                classifier->first_blank = line;
        } else if (line_range_has(drawing, line.line)) {
            add_row_with_unknowns(classifier, line);
        } else if (rows->count == 0 && is_plainly_stray(classifier, line.part, rest)) {
            skipped_add(classifier->header, reporter, line);
        } else if (rows->count == 0) {
            classify_before_map(classifier, line, rest);
        } else {
            classify_after_first_row(classifier, line);
        }
    }
    *last_line = line;
    if (is_empty) {
        report(reporter, FAULT_FATAL, (SourceLoc){0}, "the file is empty");
        return false;
    }
    reclaim_top_rows(classifier);
    return !rows->extents.failed || report_out_of_memory(reporter);
}

/* Whether the rows lie within the drawing, and are not a whole map themselves. */
static bool are_fragment_of(const MapRows *rows, LineRange drawing)
{
    const SourceLoc top = rows_line(rows, 0);
    const SourceLoc bottom = rows_line(rows, rows->count - 1);
    const Span all = {top.text.start,
                      (size_t)(bottom.text.start - top.text.start) + bottom.text.length};
    return line_range_has(drawing, top.line) && line_range_has(drawing, bottom.line) &&
           outline_find(all).first == 0;
}

/* The lines of a map that has no walls of 1, or none if a trial pass finds an ordinary map. */
static LineRange find_drawing(const Reporter *reporter, Span file)
{
    const LineRange drawing =
        reading_is_after(reporter, READING_1_1_0) ? outline_find(file) : (LineRange){0};
    if (drawing.first == 0)
        return drawing;
    Diagnostics ignored = {0};
    Reporter quiet = {.strictness = STRICTNESS_LENIENT, .diagnostics = &ignored};
    MapRows rows;
    rows_init(&rows, file);
    Header header = {0};
    Classifier trial = {.reporter = &quiet, .header = &header, .rows = &rows};
    SourceLoc last_line;
    classify_all(&trial, (LineRange){0}, &last_line);
    const bool is_needed = rows.count == 0 || are_fragment_of(&rows, drawing);
    rows_free(&rows);
    diagnostics_free(&ignored);
    return is_needed ? drawing : (LineRange){0};
}

bool lines_classify(Reporter *reporter, const Search *search, Header *header, MapRows *rows)
{
    Classifier classifier = {.reporter = reporter, .header = header, .rows = rows};
    SourceLoc last_line = {0};
    if (!classify_all(&classifier, find_drawing(reporter, rows->file), &last_line))
        return false;
    skipped_repair_typos(header, reporter);
    if (search && reporter->strictness != STRICTNESS_STRICT &&
        reading_is_after(reporter, READING_1_0_0))
        foreign_import(header, reporter, search, rows);
    skipped_report(header, reporter);
    if (rows->count == 0)
        report_no_map(&classifier, last_line);
    return rows->count > 0;
}
