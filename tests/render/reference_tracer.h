/*
 * A slow ray tracer that shares nothing with the renderer. A scene is a list of boxes, and every
 * ray is tried against every one, in three dimensions and in doubles.
 */
#ifndef TESTS_RENDER_REFERENCE_TRACER_H
#define TESTS_RENDER_REFERENCE_TRACER_H

#include "cub3d/render/view.h"

typedef enum {
    MATERIAL_SKY,
    MATERIAL_WALL,
    MATERIAL_GROUND,
    MATERIAL_ROOF,
    MATERIAL_PICTURE, /* a door, a fence, a sprite or a billboard */
} Material;

typedef struct {
    double low[3], high[3];
    Material top, bottom, side;
} Box;

/* A square that faces the camera, cut off at `top`. */
typedef struct {
    double x, y, width, foot, top;
} Card;

enum {
    MODEL_MAX_PARTS = 1024
};

typedef struct {
    Box boxes[MODEL_MAX_PARTS];
    Card cards[MODEL_MAX_PARTS];
    int box_count, card_count;
    double eye[3], ahead[2];
} Model;

typedef struct {
    Material material;
    double distance; /* along the line of sight */
    double at[3];
    bool is_level;
} Sample;

/* Every image in the view must be an opaque square, every door shut, and every fence alone. */
void model_build(Model *model, const View *view);

/* The ray that goes `right` and `up` for each tile ahead. */
Sample model_sample(const Model *model, double right, double up);

#endif
