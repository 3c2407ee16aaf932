#include "assist/ski/pilot.h"

#include "ski/tuning.h"

// Degrees kept in hand: of what the spin can reach, and of what the levelling can finish.
constexpr double SPARE_REACH = 1;
constexpr double SPARE_LEVELLING = 5;
constexpr double HOP_TO_ITS_TOP = 0.55; // seconds, roughly

// How far the rider would be turned at the landing, were the button held from now on.
static double turned_if_held(const SkiGame *game) {
    const Rider *rider = &game->rider;
    const Physics *physics = &game->conditions.physics;
    double waiting = greater(physics->tap_delay - rider->pose.held_for, 0);
    double metres = rider->landing.now.flown - rider->flight.now.flown - waiting * rider->speed;
    return rider_turned(rider) + physics->spin_rate * greater(metres, 0);
}

static bool holds(const SkiGame *game, int most_flips) {
    const Rider *rider = &game->rider;
    const Physics *physics = &game->conditions.physics;
    double turned = rider_turned(rider), reach = turned_if_held(game);
    double seconds = rider->landing.now.time - rider->flight.now.time;
    double levelling = lesser(physics->level_most - rider->pose.levelled_since_spin,
                              physics->level_rate * seconds);

    double flips = clamp(floor((reach + CLEAN_WITHIN - SPARE_REACH) / 360), 0, most_flips);
    // Turned too far to level back, it had better go on round.
    while (turned - 360 * flips - levelling > greater(360 * (flips + 1) - reach, 0)) {
        flips++;
    }
    // The levelling finishes the turn, which eases the rider out of the spin.
    double left = 360 * flips - turned;
    if (game->button) {
        return left > greater(levelling - SPARE_LEVELLING, 0);
    }
    return left > levelling + PERFECT_WITHIN && reach > turned + levelling;
}

SkiInput pilot_ride(const SkiGame *game, int most_flips) {
    const Rider *rider = &game->rider;
    SkiInput input = SKI_NO_INPUT;
    Launch launch;
    Takeoff takeoff;
    if (rider->state == RIDER_TUMBLING) {
        input.button = !game->button && rider->down_time > SKI_TUNING.crash.per_tap;
    } else if (rider->state == RIDER_FLYING && !ski_next_takeoff(game, &launch, &takeoff)) {
        input.button = holds(game, rider->launch == LAUNCH_CREST ? 0 : most_flips);
    }
    return input;
}

static double middle_of_row(const Course *course, const Rock *first) {
    const Rock *last = first, *next;
    while ((next = course_next_rock(course, rock_to(last))) &&
           next->x < last->x + 2 * last->width) {
        last = next;
    }
    return (first->x + last->x) / 2;
}

double pilot_next_obstacle(const SkiGame *game) {
    const Course *course = &game->course;
    double x = game->rider.position.x;
    const Rock *rock = course_next_rock(course, greater(x, game->rider.spared_to));
    const Chasm *chasm = course_next_chasm(course, greater(x, game->rider.carried_to));
    double middle = lesser(rock ? middle_of_row(course, rock) : INFINITY,
                           chasm ? (chasm->from + chasm->to) / 2 : INFINITY);
    return middle < course_next_ramp(course, x)->lip ? middle - x : INFINITY;
}

bool pilot_hop_due(const SkiGame *game) {
    Launch launch;
    Takeoff takeoff;
    return !game->button && pilot_next_obstacle(game) < HOP_TO_ITS_TOP * game->rider.velocity.x &&
           ski_next_takeoff(game, &launch, &takeoff);
}
