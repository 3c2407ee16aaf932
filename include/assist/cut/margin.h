// Moves a cut to where it has the most room for error.
#pragma once

#include "assist/cut/table.h"

typedef struct {
    Level middle;
    double margin; // in the table's units
} Room;

// Of all lines that cut the same fruit of `scene` as `level` does, whichever side of each bomb they
// pass, finds the one with the widest margin. Uses the table's `part`, and reloads it.
Room cut_margin_widest(CutTable *table, CutScene scene, Level level);
