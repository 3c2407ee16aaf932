#include <limits.h>

#include "fruit/parts.h"

static FruitEvent touch_event(FruitEventType type, const Fruit *fruit, FruitTouch touch) {
    FruitEvent event = fruit_event_about(type, fruit);
    event.direction = touch.direction;
    event.offset = touch.offset;
    return event;
}

static void change_lives(FruitGame *game, int change, const Fruit *fruit, FruitEvents *events) {
    game->lives += change;
    fruit_events_add(
        events, (FruitEvent){.type = change > 0 ? FRUIT_EVENT_LIFE_GAINED : FRUIT_EVENT_LIFE_LOST,
                             .position = fruit->position,
                             .count = game->lives});
}

static void count_cut(FruitGame *game, const Fruit *fruit, FruitEvents *events) {
    FruitTally *tally = &game->tally;
    tally->cut++;
    tally->cut_by_kind[fruit->kind]++;
    tally->streak++;
    tally->best_streak = greater_int(tally->best_streak, tally->streak);
    if (tally->cut % FRUIT_TUNING.fruit_per_life == 0 &&
        game->lives < FRUIT_MODES[game->mode].lives) {
        change_lives(game, 1, fruit, events);
    }
}

static void cut_fruit(FruitGame *game, Fruit *fruit, FruitTouch touch, FruitEvents *events) {
    FruitStroke *stroke = &game->stroke;
    FruitEvent event = touch_event(FRUIT_EVENT_CUT, fruit, touch);
    event.count = ++stroke->count;
    event.centre = touch.centre;
    int worth = (2 * stroke->count - 1) * (touch.centre ? FRUIT_TUNING.centre_factor : 1);
    event.points = fruit_score_add(game, worth + FRUIT_KINDS[fruit->kind].bonus);
    fruit_events_add(events, event);

    stroke->points += event.points;
    stroke->idle_ticks = 0;
    stroke->sum_of_places = vec2_add(stroke->sum_of_places, fruit->position);
    if (stroke->count == FRUIT_TUNING.combo_size) {
        game->clock.stop_ticks = FRUIT_TUNING.stop_ticks;
    }
    game->tally.best_combo = greater_int(game->tally.best_combo, stroke->count);
    game->tally.centre_cuts += touch.centre;
    count_cut(game, fruit, events);
    fruit_powers_grant(game, fruit, events);
    fruit_pieces_split(game, fruit, touch);
    *fruit = (Fruit){};
}

static void cut_bomb(FruitGame *game, Fruit *bomb, FruitTouch touch, FruitEvents *events) {
    int cost = FRUIT_MODES[game->mode].bomb_cost;
    fruit_stroke_end(game, events);
    FruitEvent event = touch_event(FRUIT_EVENT_BOMB, bomb, touch);
    event.points = -lesser_int(cost, game->score);
    fruit_events_add(events, event);
    *bomb = (Fruit){};

    game->score += event.points;
    game->tally.bombs++;
    game->run = game->run_ticks = 0;
    fruit_powers_spend(game, INT_MAX, events);
    if (cost == 0) {
        fruit_score_finish(game, FRUIT_END_BOMB, events);
    }
}

// From here on it floats to the middle of the field, slowing, to arrive as the round ends.
static void hang(FruitGame *game, Fruit *big) {
    double seconds = greater(game->ticks_left * TICK_SECONDS, 1);
    Vec2 way = vec2_sub(vec2(FRUIT_FIELD_WIDTH / 2, FRUIT_FIELD_HEIGHT / 2), big->position);
    big->flight = (FruitFlight){.origin = big->position,
                                .velocity = {way.x / seconds, 2 * way.y / seconds},
                                .start = game->clock.time,
                                .gravity = 2 * way.y / square(seconds)};
    game->big.hanging = true;
}

static void hit_big(FruitGame *game, Fruit *big, FruitTouch touch, FruitEvents *events) {
    if (game->big.rest_ticks > 0) {
        return;
    }
    if (!game->big.hanging) {
        hang(game, big);
    }
    game->big.rest_ticks = FRUIT_TUNING.big_hit_ticks;
    FruitEvent event = touch_event(FRUIT_EVENT_BIG_HIT, big, touch);
    event.count = ++game->tally.big_hits;
    event.points = fruit_score_add(game, FRUIT_TUNING.big_hit_points);
    fruit_events_add(events, event);
}

static void burst_big(FruitGame *game, FruitEvents *events) {
    Fruit *big = game->fruit;
    while (big->kind != FRUIT_POMEGRANATE) {
        big++;
    }
    FruitEvent event = fruit_event_about(FRUIT_EVENT_BIG_BURST, big);
    event.count = game->tally.big_hits;
    event.points = fruit_score_add(game, FRUIT_TUNING.big_burst_points);
    fruit_events_add(events, event);
    count_cut(game, big, events);
    fruit_pieces_burst(game, big);
    *big = (Fruit){};
    game->big.hanging = false;
}

int fruit_score_add(FruitGame *game, int points) {
    int scored = game->power_ticks[FRUIT_POWER_DOUBLE] > 0 ? 2 * points : points;
    game->score += scored;
    return scored;
}

void fruit_score_touch(FruitGame *game, Fruit *fruit, FruitTouch touch, FruitEvents *events) {
    if (fruit->kind == FRUIT_BOMB) {
        cut_bomb(game, fruit, touch, events);
    } else if (fruit->kind == FRUIT_POMEGRANATE) {
        hit_big(game, fruit, touch, events);
    } else {
        cut_fruit(game, fruit, touch, events);
    }
}

void fruit_score_drop(FruitGame *game, const Fruit *fruit, FruitEvents *events) {
    game->tally.dropped++;
    game->tally.streak = 0;
    fruit_events_add(events, fruit_event_about(FRUIT_EVENT_DROP, fruit));
    if (game->lives > 0) {
        change_lives(game, -1, fruit, events);
        if (game->lives == 0) {
            fruit_score_finish(game, FRUIT_END_LIVES, events);
        }
    }
}

void fruit_score_finish(FruitGame *game, FruitEnd end, FruitEvents *events) {
    fruit_stroke_end(game, events);
    if (game->big.hanging) {
        burst_big(game, events);
    }
    fruit_powers_spend(game, INT_MAX, events);
    game->end = end;
    game->thrower.closed = true;
    fruit_events_add(events, (FruitEvent){.type = FRUIT_EVENT_END});
}
