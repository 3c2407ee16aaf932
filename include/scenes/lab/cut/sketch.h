// The circles on the cut bench, and the ways to change them. Every change leaves a scene that can
// be saved and read back. Zeroed, a sketch is empty; it is large, so keep it off the stack.
#pragma once

#include <stdint.h>

#include "store/scene_file.h"

typedef struct {
    SceneFile circles;
    uint8_t looks[CUT_MOST_CIRCLES]; // a number that stays with each fruit, to pick its picture by
    uint8_t next_look;
    int edition; // grows with every change
    bool edited; // by hand, since it was last filled or saved
} Sketch;

// One circle of a sketch, until one is removed.
typedef struct {
    int index; // -1 for none
    bool bomb;
} Pick;

constexpr Pick NO_PICK = {-1, false};

CutScene sketch_scene(const Sketch *sketch);

// Each replaces all the circles.
void sketch_fill(Sketch *sketch, CutScene scene);
void sketch_scatter(Sketch *sketch, uint64_t seed, int fruit_count);
void sketch_fool_centres(Sketch *sketch, uint64_t seed);

constexpr int SKETCH_MOST_SCATTERED = 200;

// NO_PICK if the sketch is full.
Pick sketch_add(Sketch *sketch, bool bomb, Circle circle);
void sketch_place(Sketch *sketch, Pick pick, Circle circle);
void sketch_remove(Sketch *sketch, Pick pick);

Circle sketch_circle(const Sketch *sketch, Pick pick);

// Of the circles within `slack` of `point`, the one whose centre is nearest.
Pick sketch_pick(const Sketch *sketch, Vec2 point, double slack);

// A box round all the circles: the textbook's field, if they suit that.
Box sketch_bounds(const Sketch *sketch);
