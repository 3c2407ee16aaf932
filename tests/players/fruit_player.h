// Simulated players of three skills. All three think alike, and differ only in reaction time and
// error: each picks the fullest straight stroke that it can get to, among the fruit that it has had
// time to notice, and sees how that went before it picks another. None uses the hint.
#pragma once

#include "players/fruit_arm.h"

enum { FRUIT_SKILL_COUNT = 3 };

extern const FruitSkill fruit_skills[FRUIT_SKILL_COUNT]; // the weakest first

typedef struct {
    FruitSkill skill;
    Rng rng;
    FruitArm arm;
} FruitPlayer;

FruitPlayer fruit_player(const FruitSkill *skill, const FruitGame *game);
FruitInput fruit_player_play(FruitPlayer *player, const FruitGame *game);
