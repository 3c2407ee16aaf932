// The arm that the simulated players share. It takes the pointer to the start of a straight stroke,
// waits for the moment, and swipes at the speed that the hint reckons with. If it arrives late, it
// swipes late.
#pragma once

#include "core/rng.h"
#include "fruit/game.h"

// In seconds, units and seconds. The errors are normal, with these deviations, clipped at 2.5.
typedef struct {
    const char *name;
    double reaction, aim, timing;
} FruitSkill;

typedef struct {
    Segment aim;  // added to the stroke's ends
    double ticks; // added to its start
} FruitSlip;

typedef struct {
    enum { FRUIT_ARM_FREE, FRUIT_ARM_READY, FRUIT_ARM_SWIPES } doing;
    Vec2 position;
    Segment stroke;
    double start; // a tick of the round
} FruitArm;

FruitSlip fruit_arm_slip(const FruitSkill *skill, Rng *rng);

// Replaces what it was getting ready for.
void fruit_arm_intend(FruitArm *arm, Segment stroke, double start, FruitSlip slip);

FruitInput fruit_arm_move(FruitArm *arm, int tick);
