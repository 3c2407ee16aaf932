#include "players/fruit_follower.h"

static const FruitSkill SKILL = {"follower", .aim = 10, .timing = 0.05};

FruitFollower fruit_follower(const FruitGame *game) {
    return (FruitFollower){.rng = rng_seeded(game->seed, 0xf0110),
                           .arm.position = game->blade.position};
}

// Notes the hint as it is now, and returns the first cut yet to be made in the hint as it was.
static FruitGlimpse look(FruitFollower *follower, const FruitHint *hint, int tick) {
    FruitGlimpse *now = follower->seen[tick % COUNT_OF(follower->seen)];
    for (int i = 0; i < FRUIT_HINT_CUTS; i++) {
        const FruitHintCut *cut = &hint->cuts[i];
        double start = tick + cut->seconds_left * TICKS_PER_SECOND;
        now[i] = (FruitGlimpse){i < hint->count ? cut->id : 0, cut->stroke, start, cut->count};
    }
    const FruitGlimpse *then = follower->seen[(tick + 1) % COUNT_OF(follower->seen)];
    for (int i = 0; i < FRUIT_HINT_CUTS; i++) {
        if (then[i].id > follower->last_made) {
            return then[i];
        }
    }
    return (FruitGlimpse){};
}

static void get_ready(FruitFollower *follower, FruitGlimpse cut) {
    if (cut.id != follower->chosen.id) {
        follower->withdrawn += follower->chosen.id > follower->last_made;
        follower->slip = fruit_arm_slip(&SKILL, &follower->rng);
    }
    follower->chosen = cut;
    follower->got = 0;
    follower->arm.doing = FRUIT_ARM_FREE;
    if (cut.id != 0) {
        fruit_arm_intend(&follower->arm, cut.stroke, cut.start, follower->slip);
    }
}

static void count_promise(FruitPromises *promises, bool kept) {
    promises->strokes++;
    promises->kept += kept;
}

void fruit_follower_step(FruitFollower *follower, FruitHint *hint, FruitGame *game) {
    fruit_hint_update(hint, game);
    FruitGlimpse cut = look(follower, hint, game->ticks);
    bool swiped = follower->arm.doing == FRUIT_ARM_SWIPES;
    if (!swiped) {
        get_ready(follower, cut);
    }
    FruitInput input = fruit_arm_move(&follower->arm, game->ticks);
    FruitEvents events;
    fruit_step(game, &input, &events);
    for (const FruitEvent *event = events.list; event < events.list + events.count; event++) {
        if (event->type == FRUIT_EVENT_CUT || event->type == FRUIT_EVENT_BIG_HIT) {
            follower->got = greater_int(follower->got, event->count);
        }
    }
    if (swiped && follower->arm.doing == FRUIT_ARM_FREE) {
        bool kept = follower->got >= follower->chosen.count;
        follower->last_made = follower->chosen.id;
        count_promise(&follower->all, kept);
        if (follower->chosen.count >= 3) {
            count_promise(&follower->combos, kept);
        }
    }
}
