// Simulated players of three skills. All three think alike, and differ only in reaction time and
// error: each picks the straight stroke from which it expects most, among the fruit that it has had
// time to notice. None uses the hint.
#pragma once

#include "players/fruit_arm.h"

constexpr int FRUIT_SKILL_COUNT = 3;

extern const FruitSkill FRUIT_SKILLS[FRUIT_SKILL_COUNT]; // the weakest first

typedef struct {
    FruitSkill skill;
    Rng rng;
    FruitArm arm;
    double swiped_at[FRUIT_SLOTS]; // the tick of the last stroke that was meant for each
} FruitPlayer;

FruitPlayer fruit_player(const FruitSkill *skill, const FruitGame *game);
FruitInput fruit_player_play(FruitPlayer *player, const FruitGame *game);
