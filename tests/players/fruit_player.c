#include "players/fruit_player.h"

#include "assist/fruit/hand.h"

const FruitSkill fruit_skills[FRUIT_SKILL_COUNT] = {
    {"novice", .reaction = 0.40, .aim = 36, .timing = 0.10},
    {"regular", .reaction = 0.27, .aim = 20, .timing = 0.06},
    {"expert", .reaction = 0.15, .aim = 7, .timing = 0.02},
};

enum { DIRECTIONS = 24, MOMENTS = 10, MOMENT_TICKS = 5 };

static const double run_up = 80;
static const double drop_cost = 5;

typedef struct {
    const FruitSkill *skill;
    FruitOutlook outlook;
    Vec2 hand;
    double best_worth;
    Segment best_stroke;
    double best_start;
} Choice;

// How far off it expects to be, across a stroke, from something that flies this way.
static double doubt(const Choice *choice, const FruitSighting *seen, const FruitFront *front,
                    double tick) {
    Vec2 velocity =
        fruit_flight_velocity(&seen->flight, fruit_outlook_time(&choice->outlook, tick));
    return hypot(choice->skill->aim,
                 choice->skill->timing * vec2_cross(front->direction, velocity));
}

static bool looks_safe(const Choice *choice, const FruitFront *front, Segment stroke) {
    const FruitOutlook *outlook = &choice->outlook;
    for (int i = 0; i < outlook->bomb_count; i++) {
        FruitMark mark = fruit_front_meet(front, outlook, outlook->bombs, i, false);
        double room = 60 + 2 * doubt(choice, &outlook->bombs[i], front, mark.tick);
        if (segment_distance(stroke, mark.place) < room) {
            return false;
        }
    }
    return true;
}

// Weighs the stroke along the front that starts at the first of these marks.
static void consider(Choice *choice, const FruitFront *front, const FruitMark *marks, int count) {
    const FruitOutlook *outlook = &choice->outlook;
    FruitSet taken = 0;
    double expected = 0;
    double last = marks->tick;
    for (const FruitMark *mark = marks; mark < marks + count; mark++) {
        const FruitSighting *fruit = &outlook->fruit[mark->index];
        double room = fruit->reach - fabs(mark->across - marks->across);
        if (room > 0 && mark->tick < last + fruit_tuning.stroke_gap_ticks) {
            expected += erf(room / (sqrt(2) * doubt(choice, fruit, front, mark->tick)));
            taken |= fruit_set_of(mark->index);
            last = mark->tick;
        }
    }
    double start = marks->tick - run_up / front->step;
    double end = last + run_up / front->step;
    Segment stroke = {fruit_front_point(front, start, marks->across),
                      fruit_front_point(front, end, marks->across)};
    double reaction = choice->skill->reaction * TICKS_PER_SECOND;
    double travel = vec2_distance(choice->hand, stroke.from) / front->step;
    double missed = __builtin_popcountll(taken) - expected;
    double worth =
        square(expected) - 0.03 * (end - outlook->tick) -
        drop_cost * (missed / 2 + fruit_outlook_at_risk(outlook, taken, end, reaction + 14));
    if (worth > choice->best_worth && start >= outlook->tick + reaction + travel &&
        looks_safe(choice, front, stroke)) {
        choice->best_worth = worth;
        choice->best_stroke = stroke;
        choice->best_start = start;
    }
}

static bool choose(Choice *choice) {
    int soonest = choice->outlook.tick + (int)(choice->skill->reaction * TICKS_PER_SECOND);
    for (int i = 0; i < MOMENTS * DIRECTIONS; i++) {
        int tick = soonest + i / DIRECTIONS * MOMENT_TICKS;
        FruitFront front = fruit_hand_front(vec2(FRUIT_FIELD_WIDTH / 2, FRUIT_FIELD_HEIGHT / 2),
                                            vec2_polar(TAU * i / DIRECTIONS, 1), tick);
        FruitMark marks[FRUIT_SLOTS];
        int count = fruit_front_marks(&front, &choice->outlook, 0, marks);
        for (int first = 0; first < count; first++) {
            consider(choice, &front, marks + first, count - first);
        }
    }
    return isfinite(choice->best_worth);
}

FruitPlayer fruit_player(const FruitSkill *skill, const FruitGame *game) {
    return (FruitPlayer){*skill, rng_seeded(game->seed, 0xa11), {.position = game->blade.position}};
}

FruitInput fruit_player_play(FruitPlayer *player, const FruitGame *game) {
    if (player->arm.doing == FRUIT_ARM_FREE) {
        Choice choice = {&player->skill, .hand = player->arm.position, .best_worth = -INFINITY};
        fruit_outlook_take(&choice.outlook, game, FRUIT_SEE_FAIRLY);
        if (choice.outlook.fruit_count > 0 && !fruit_outlook_can_wait(&choice.outlook, 66) &&
            choose(&choice)) {
            fruit_arm_intend(&player->arm, choice.best_stroke, choice.best_start,
                             fruit_arm_slip(&player->skill, &player->rng));
        }
    }
    return fruit_arm_move(&player->arm, game->ticks);
}
