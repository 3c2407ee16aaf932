// What a hand can make of a straight line: the hint's test of a cut. Each fruit is taken where it
// will be when the blade reaches it, and shrunk, and each bomb grown, by how far a hand's errors of
// aim and timing could put it off the line.
#pragma once

#include "assist/fruit/front.h"
#include "assist/fruit/hint.h"

// A blade at the hint's speed.
FruitFront fruit_hand_front(Vec2 through, Vec2 direction, double tick);

// The line that `method` finds among the fruit outside `taken`, as they are when `front` meets them
// and as a hand going its way would have to allow for them. It is returned as a front that goes
// much the same way at much the same time.
FruitFront fruit_hand_aim(const FruitOutlook *outlook, FruitSet taken, FruitFront front,
                          CutMethod method);

// The stroke along that line which takes the most in one count. Its count is 0 if it takes none,
// or is unsafe.
FruitHintCut fruit_hand_stroke(const FruitOutlook *outlook, FruitSet taken, FruitFront front);

// Works out afresh what the cut's stroke takes at its moment.
void fruit_hand_review(const FruitOutlook *outlook, FruitSet taken, FruitHintCut *cut);
