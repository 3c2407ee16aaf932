// The three ways to choose a line, behind one signature. Each returns false if it finds no fruit to
// cut. `scene` is what is left of the one that the table was opened for, and the table's
// `left_ceilings` are the method's own bounds on what each circle's lines can cut, kept from one
// cut of a sequence to the next.
#pragma once

#include "assist/cut/table.h"

typedef bool ChooseLine(CutTable *table, CutScene scene, CutLine *line);

ChooseLine cut_choose_exact;
ChooseLine cut_choose_centres;
ChooseLine cut_choose_fixed;

constexpr int FIXED_DIRECTION_COUNT = 4;

extern const Vec2 CUT_FIXED_DIRECTIONS[FIXED_DIRECTION_COUNT];
