#include "players/fruit_arm.h"

#include "assist/fruit/glide.h"
#include "assist/fruit/hint.h"

static double error(Rng *rng, double deviation) {
    return clamp(rng_normal(rng), -2.5, 2.5) * deviation;
}

FruitSlip fruit_arm_slip(const FruitSkill *skill, Rng *rng) {
    FruitSlip slip;
    slip.aim.from.x = error(rng, skill->aim);
    slip.aim.from.y = error(rng, skill->aim);
    slip.aim.to.x = error(rng, skill->aim);
    slip.aim.to.y = error(rng, skill->aim);
    slip.ticks = error(rng, skill->timing) * TICKS_PER_SECOND;
    return slip;
}

void fruit_arm_intend(FruitArm *arm, Segment stroke, double start, FruitSlip slip) {
    arm->doing = FRUIT_ARM_READY;
    arm->stroke = (Segment){vec2_add(stroke.from, slip.aim.from), vec2_add(stroke.to, slip.aim.to)};
    arm->start = start + slip.ticks;
}

FruitInput fruit_arm_move(FruitArm *arm, int tick) {
    Vec2 from = arm->position;
    double step = FRUIT_HINT_SPEED * TICK_SECONDS;
    if (arm->doing == FRUIT_ARM_READY) {
        if (vec2_distance(from, arm->stroke.from) > 0) {
            arm->position = fruit_glide_straight(from, arm->stroke.from, FRUIT_TOP_STEP);
        } else if (tick + 1 > arm->start) {
            arm->doing = FRUIT_ARM_SWIPES;
            step *= lesser(tick + 1 - arm->start, 1);
        }
    } else if (vec2_distance(from, arm->stroke.to) == 0) {
        arm->doing = FRUIT_ARM_FREE;
    }
    if (arm->doing == FRUIT_ARM_SWIPES) {
        arm->position = fruit_glide_straight(from, arm->stroke.to, step);
    }
    return fruit_input_swipe(from, arm->position, arm->doing == FRUIT_ARM_SWIPES);
}
