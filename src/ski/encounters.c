#include "ski/encounters.h"

#include "ski/motion.h"
#include "ski/outcomes.h"
#include "ski/tuning.h"

static bool flew_past(const Rider *rider, double from_x, double x) {
    return rider->state == RIDER_FLYING && from_x < x && x <= rider->position.x;
}

static void strike_rock(SkiGame *game, Rock *rock, SkiEvents *events) {
    Rider *rider = &game->rider;
    SkiEvent event = {.at = vec2(rock->x, terrain_height(&game->conditions.terrain, rock->x))};
    if (SKI_RIDES[rider->ride].smashes_rocks) {
        rock->smashed = true;
        game->tally.rocks_smashed++;
        event.kind = SKI_EVENT_ROCK_SMASHED;
        event.points = SKI_TUNING.points.smashed_rock * ski_multiplier(game);
        outcome_pay(game, event, events);
        outcome_chain(game);
    } else if (rider->position.x >= rider->spared_to) {
        rock->struck = true;
        game->tally.rocks_hit++;
        event.kind = SKI_EVENT_ROCK_HIT;
        ski_events_add(events, event);
        outcome_hit(game, events);
    }
}

// No tick is long enough to carry the rider through a rock unseen.
static void meet_rock(SkiGame *game, Rock *rock, double from_x, SkiEvents *events) {
    Rider *rider = &game->rider;
    double x = rider->position.x;
    if (rock->smashed || rock->struck || x < rock_from(rock)) {
        return;
    }
    if (x <= rock_to(rock) && motion_height(game) < rock_clearance(rock)) {
        strike_rock(game, rock, events);
    } else if (flew_past(rider, from_x, rock_to(rock))) {
        rider->cleared++;
        game->tally.rocks_hopped++;
        ski_events_add(events, (SkiEvent){.kind = SKI_EVENT_ROCK_HOPPED, .at = rider->position});
    }
}

static void meet_chasm(SkiGame *game, const Chasm *chasm, double from_x, SkiEvents *events) {
    Rider *rider = &game->rider;
    double x = rider->position.x;
    if (flew_past(rider, from_x, chasm->to)) {
        rider->cleared++;
        game->tally.chasms_cleared++;
        ski_events_add(events, (SkiEvent){.kind = SKI_EVENT_CHASM_CLEARED, .at = rider->position});
    } else if (rider->state == RIDER_SLIDING && chasm->from <= x && x < chasm->to &&
               x >= rider->carried_to) {
        rider->brink_time += TICK_SECONDS;
        if (rider->brink_time > SKI_TUNING.jump.coyote + TICK_SECONDS / 2) {
            rider->brink_time = 0;
            outcome_fall(game, events);
        }
    }
}

static void meet_coin(SkiGame *game, Coin *coin, SkiEvents *events) {
    if (coin->taken || !rider_reaches(game->rider.position, coin->at, COIN_RADIUS)) {
        return;
    }
    bool in_line = coin->at.x - game->last_coin < 2 * SKI_TUNING.course.coin_gap;
    coin->taken = true;
    game->coin_streak = in_line ? game->coin_streak + 1 : 1;
    game->last_coin = coin->at.x;
    game->tally.coins++;
    outcome_pay(game,
                (SkiEvent){.kind = SKI_EVENT_COIN,
                           .at = coin->at,
                           .count = game->coin_streak,
                           .points = SKI_TUNING.points.coin},
                events);
}

static void meet_pickup(SkiGame *game, Pickup *pickup, SkiEvents *events) {
    Rider *rider = &game->rider;
    if (pickup->ride == RIDE_NONE || pickup->taken ||
        !rider_reaches(rider->position, pickup->at, PICKUP_RADIUS)) {
        return;
    }
    pickup->taken = true;
    rider->ride = pickup->ride;
    rider->ride_time = SKI_RIDES[pickup->ride].seconds;
    game->tally.rides++;
    ski_events_add(events,
                   (SkiEvent){.kind = SKI_EVENT_RIDE_ON, .at = pickup->at, .ride = pickup->ride});
}

void encounters_step(SkiGame *game, double from_x, SkiEvents *events) {
    if (!rider_is_up(&game->rider)) {
        return;
    }
    Stretch *stretch = &game->course.stretches[course_slot(&game->course, game->rider.position.x)];
    meet_pickup(game, &stretch->pickup, events);
    for (int i = 0; i < stretch->coin_count; i++) {
        meet_coin(game, &stretch->coins[i], events);
    }
    for (int i = 0; i < stretch->chasm_count; i++) {
        meet_chasm(game, &stretch->chasms[i], from_x, events);
    }
    for (int i = 0; i < stretch->rock_count && rider_is_up(&game->rider); i++) {
        meet_rock(game, &stretch->rocks[i], from_x, events);
    }
}
