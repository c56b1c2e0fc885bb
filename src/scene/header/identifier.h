/* The words that start the lines of a map's header, and near misses of them. */
#ifndef CUB3D_SCENE_IDENTIFIER_H
#define CUB3D_SCENE_IDENTIFIER_H

#include "scene/header/header.h"

typedef enum {
    SYNTAX_WALL_TEXTURE,   /* NO path */
    SYNTAX_SURFACE,        /* F colour, or F path */
    SYNTAX_EXTRA_TEXTURE,  /* DO path */
    SYNTAX_RESOLUTION,     /* R width height */
    SYNTAX_DECLARE_WALL,   /* WALL character path */
    SYNTAX_DECLARE_SPRITE, /* SPRITE character path */
    SYNTAX_SKY,
    SYNTAX_AMBIENT,
    SYNTAX_FENCE,
    SYNTAX_HEIGHT,
    SYNTAX_LIGHT,
    SYNTAX_FRAME,
    SYNTAX_KEY,
    SYNTAX_LOCK,
    SYNTAX_EXIT,
    SYNTAX_SIZE,
    SYNTAX_CREATURE,
    SYNTAX_SOLID,
    SYNTAX_SECRET,
    SYNTAX_ITEM,
    SYNTAX_CHECKPOINT,
    SYNTAX_FACING,
    SYNTAX_DIFFICULTY,
    SYNTAX_GROUND,
    SYNTAX_ROOF,
    SYNTAX_COLOR_KEY,
    SYNTAX_COLOR_LOCK,
    SYNTAX_SWITCH,
    SYNTAX_GATE,
    SYNTAX_HURT,
    SYNTAX_SIGN,
    SYNTAX_PICKUP,
    SYNTAX_BARREL,
    SYNTAX_RULE,
    SYNTAX_VARIANT,
    SYNTAX_RELIC,
    SYNTAX_PRICE,
    SYNTAX_WAY,
    SYNTAX_TRAP,
    SYNTAX_TITLE,
    SYNTAX_GOAL,
    SYNTAX_TIP,
    SYNTAX_STORY,
    SYNTAX_PAR,
} Syntax;

/* Which file reads the line. A bad line outside TOPIC_BASIC is skipped with a warning. */
typedef enum {
    TOPIC_BASIC,
    TOPIC_SCENERY,
    TOPIC_GAMEPLAY,
    TOPIC_HEIGHTS,
    TOPIC_TRIGGERS,
    TOPIC_COMBAT,
    TOPIC_CAPTION,
} Topic;

typedef enum {
    ENDS_IN_TEXT,  /* a path or words, either of which may have # in it */
    ENDS_IN_VALUE, /* so # can only start a comment */
} LineEnding;

typedef struct {
    const char *name;
    Syntax syntax;
    ElementId element; /* ELEMENT_COUNT if it sets none */
    const char *meaning;
    LineEnding ending;
    Topic topic;
    const char *form; /* what it takes, with an example; a basic one has none */
    ItemKind item;    /* that a SYNTAX_ITEM line declares */
} Identifier;

/* A header line, split into its identifier and its value. */
typedef struct {
    const Identifier *identifier; /* NULL if the line is not one of ours */
    Span name, value;
    Span no_break_space; /* after the name, as copying from a PDF leaves */
} Statement;

/* The usual spelling for an element. */
const Identifier *identifier_of(ElementId element);

/* Ignores case. */
bool identifier_may_start_with(char initial);

/* The identifier that is spelt exactly so, or NULL. */
const Identifier *identifier_named(Span name);

/* The same in any case, and before any punctuation, as in "Title:". */
const Identifier *identifier_like(Span word);

/* The identifier of four letters or more that `word` is a misspelling of, or NULL. */
const Identifier *identifier_misspelt_as(Span word);

/* Tells our elements from titles, and from other games' elements that go by the same names. */
Statement identifier_parse(Span line);

/* How closely the first word of `line` resembles `identifier`, from 0 (not at all) to 4. */
int identifier_similarity(const Identifier *identifier, Span line);

#endif
