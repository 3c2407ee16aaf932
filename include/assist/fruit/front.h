// A front is a line that sweeps the field at a blade's pace. Any stroke that keeps up with it meets
// a given fruit at the same moment, whatever it does from side to side, so the fruit of an outlook
// become marks that stand still.
#pragma once

#include "assist/fruit/outlook.h"

// It is square to `direction`, moves along it, and passes `through` at `tick`.
typedef struct {
    Vec2 through, direction;
    double tick;
    double step; // units a tick
} FruitFront;

// Where a front comes level with a fruit or a bomb.
typedef struct {
    int index; // in the outlook's list
    double tick;
    double time; // the world's
    Vec2 place;
    double across; // to the left of the line that `through` travels
} FruitMark;

// `after_combo` allows for the hit-stop that the stroke itself will have caused by then.
FruitMark fruit_front_meet(const FruitFront *front, const FruitOutlook *outlook,
                           const FruitSighting *list, int index, bool after_combo);

// The marks of the fruit outside `taken` that are well in view then, in order. Returns how many.
int fruit_front_marks(const FruitFront *front, const FruitOutlook *outlook, FruitSet taken,
                      FruitMark *marks);

Vec2 fruit_front_point(const FruitFront *front, double tick, double across);
