#include "assist/ski/judge.h"

bool ski_judge(const SkiGame *before, SkiPlan *best) {
    SkiChance chance;
    best->ready = false;
    if (!ski_chance_now(before, 0, &chance)) {
        return false;
    }
    // A player's flip need only be clean, so the same goes for the jump that it is held against.
    chance.problem.caution = PLAYING_CAUTION;
    JumpAnswer answer = jump_global(&chance.problem);
    if (answer.allowed) {
        ski_plan_make(best, &chance, &answer.jump);
    }
    return answer.allowed;
}
