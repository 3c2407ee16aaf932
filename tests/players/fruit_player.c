#include "players/fruit_player.h"

#include "assist/fruit/hand.h"

const FruitSkill FRUIT_SKILLS[FRUIT_SKILL_COUNT] = {
    {"novice", .reaction = 0.75, .aim = 32, .timing = 0.14},
    {"regular", .reaction = 0.45, .aim = 22, .timing = 0.095},
    {"expert", .reaction = 0.2, .aim = 5, .timing = 0.025},
};

constexpr int DIRECTIONS = 36;
constexpr int MOMENTS = 14;
constexpr int MOMENT_TICKS = 4;

constexpr double RUN_UP = 80;
constexpr int PATIENCE = 62; // it lets a wave rise until a fruit is this many ticks from falling

// The share of the reaction time that goes on noticing; the rest goes on starting to move.
constexpr double NOTICING = 0.6;

typedef struct {
    const FruitSkill *skill;
    FruitOutlook outlook;
    FruitSet unnoticed;
    Vec2 hand;
    double delay;     // in ticks, before the hand moves
    double drop_cost; // in points
    double best_worth;
    Segment best_stroke;
    double best_start;
    FruitSet best_fruit;
} Choice;

// How far off it expects to be, across a stroke, from something that flies this way.
static double doubt(const Choice *choice, const FruitSighting *seen, const FruitFront *front,
                    double tick) {
    Vec2 velocity =
        fruit_flight_velocity(&seen->flight, fruit_outlook_time(&choice->outlook, tick));
    double timing = choice->skill->timing;
    double drift = timing * vec2_cross(front->direction, velocity);
    double fall = square(timing) * seen->flight.gravity * front->direction.x;
    return sqrt(square(choice->skill->aim) + square(drift) + square(fall));
}

// That a blade aimed `offset` from a centre passes within `radius` of it.
static double chance_within(double radius, double offset, double deviation) {
    double scale = sqrt(2) * deviation;
    return (erf((radius - offset) / scale) + erf((radius + offset) / scale)) / 2;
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
    double expected = 0; // fruit
    double points = 0;
    double last = marks->tick;
    for (const FruitMark *mark = marks; mark < marks + count; mark++) {
        const FruitSighting *fruit = &outlook->fruit[mark->index];
        double offset = mark->across - marks->across;
        if (fabs(offset) < fruit->reach && mark->tick < last + FRUIT_TUNING.stroke_gap_ticks) {
            double deviation = doubt(choice, fruit, front, mark->tick);
            double centre = FRUIT_TUNING.centre_share * FRUIT_KINDS[fruit->kind].radius;
            double hit = chance_within(fruit->reach, offset, deviation);
            double extra =
                (FRUIT_TUNING.centre_factor - 1) * chance_within(centre, offset, deviation);
            points += (2 * expected + 1) * (hit + extra);
            expected += hit;
            taken |= fruit_set_of(mark->index);
            last = mark->tick;
        }
    }
    double start = marks->tick - RUN_UP / front->step;
    double end = last + RUN_UP / front->step;
    Segment stroke = {fruit_front_point(front, start, marks->across),
                      fruit_front_point(front, end, marks->across)};
    double travel = vec2_distance(choice->hand, stroke.from) / front->step;
    double missed = __builtin_popcountll(taken) - expected;
    double worth = points - 0.03 * (end - outlook->tick) -
                   choice->drop_cost * (missed / 2 + fruit_outlook_at_risk(outlook, taken, end,
                                                                           choice->delay + 14));
    if (worth > choice->best_worth && start >= outlook->tick + choice->delay + travel &&
        looks_safe(choice, front, stroke)) {
        choice->best_worth = worth;
        choice->best_stroke = stroke;
        choice->best_start = start;
        choice->best_fruit = taken;
    }
}

static bool choose(Choice *choice) {
    int soonest = choice->outlook.tick + (int)choice->delay;
    for (int i = 0; i < MOMENTS * DIRECTIONS; i++) {
        int tick = soonest + i / DIRECTIONS * MOMENT_TICKS;
        FruitFront front = fruit_hand_front(vec2(FRUIT_FIELD_WIDTH / 2, FRUIT_FIELD_HEIGHT / 2),
                                            vec2_polar(TAU * i / DIRECTIONS, 1), tick);
        FruitMark marks[FRUIT_SLOTS];
        int count = fruit_front_marks(&front, &choice->outlook, choice->unnoticed, marks);
        for (int first = 0; first < count; first++) {
            consider(choice, &front, marks + first, count - first);
        }
    }
    return isfinite(choice->best_worth);
}

// A fruit is unnoticed just after its throw, and just after a swipe that missed it.
static FruitSet unnoticed(const FruitPlayer *player, const FruitOutlook *outlook) {
    double lag = NOTICING * player->skill.reaction * TICKS_PER_SECOND;
    FruitSet set = 0;
    for (int i = 0; i < outlook->fruit_count; i++) {
        const FruitSighting *fruit = &outlook->fruit[i];
        double thrown = fruit_outlook_tick(outlook, fruit->flight.start);
        if (outlook->tick < greater(thrown, player->swiped_at[fruit->slot]) + lag) {
            set |= fruit_set_of(i);
        }
    }
    return set;
}

static void think(FruitPlayer *player, const FruitGame *game) {
    Choice choice = {.skill = &player->skill,
                     .hand = player->arm.position,
                     .delay = (1 - NOTICING) * player->skill.reaction * TICKS_PER_SECOND,
                     .drop_cost = game->lives > 0 ? 20 : 2,
                     .best_worth = -INFINITY};
    const FruitOutlook *outlook = &choice.outlook;
    fruit_outlook_take(&choice.outlook, game, FRUIT_SEE_FAIRLY);
    choice.unnoticed = unnoticed(player, outlook);
    bool can_wait = fruit_outlook_can_wait(outlook, PATIENCE) ||
                    (choice.unnoticed != 0 && outlook->fruit[0].deadline > game->ticks + PATIENCE);
    if (outlook->fruit_count == 0 || can_wait || !choose(&choice)) {
        return;
    }
    fruit_arm_intend(&player->arm, choice.best_stroke, choice.best_start,
                     fruit_arm_slip(&player->skill, &player->rng));
    for (int i = 0; i < outlook->fruit_count; i++) {
        if (choice.best_fruit & fruit_set_of(i)) {
            player->swiped_at[outlook->fruit[i].slot] = player->arm.start;
        }
    }
}

FruitPlayer fruit_player(const FruitSkill *skill, const FruitGame *game) {
    return (FruitPlayer){.skill = *skill,
                         .rng = rng_seeded(game->seed, 0xa11),
                         .arm.position = game->blade.position};
}

FruitInput fruit_player_play(FruitPlayer *player, const FruitGame *game) {
    if (player->arm.doing == FRUIT_ARM_FREE) {
        think(player, game);
    }
    return fruit_arm_move(&player->arm, game->ticks);
}
