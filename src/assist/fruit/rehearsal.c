#include "assist/fruit/swing.h"

// Bombs are this much larger in a rehearsal, since a fruit not yet seen may shift the hit-stop.
constexpr double BOMB_GROWTH = 1.5;

static void set_stage(FruitGame *stage, FruitSight sight) {
    stage->thrower.closed = true;
    stage->lives = 0; // so that no drop ends it
    stage->stroke = (FruitStroke){};
    for (Fruit *fruit = stage->fruit; fruit < stage->fruit + FRUIT_SLOTS; fruit++) {
        if (!fruit_sight_sees(sight, fruit)) {
            *fruit = (Fruit){};
        } else if (fruit->kind == FRUIT_BOMB) {
            fruit->radius *= BOMB_GROWTH;
        }
    }
    for (int i = 0; i < FRUIT_PIECE_SLOTS; i++) {
        stage->pieces[i].id = 0;
    }
}

static void note(FruitRehearsal *result, const FruitOutlook *outlook, const FruitEvent *event) {
    if (event->type == FRUIT_EVENT_BOMB) {
        result->safe = false;
    } else if (event->type == FRUIT_EVENT_STROKE_END && event->points > result->points) {
        result->points = event->points;
        result->count = event->count;
    }
    for (int i = 0; event->type == FRUIT_EVENT_CUT && i < outlook->fruit_count; i++) {
        if (outlook->fruit[i].id == event->id) {
            result->fruit |= fruit_set_of(i);
            result->places[i] = event->position;
        }
    }
}

FruitRehearsal fruit_swing_rehearse(const FruitSwing *swing, const FruitGame *game,
                                    const FruitOutlook *outlook, FruitSight sight) {
    FruitGame stage = *game;
    set_stage(&stage, sight);
    FruitRehearsal result = {.safe = true};
    for (int at = game->ticks - swing->start; at < swing->count && result.safe; at++) {
        FruitInput input = {};
        if (at >= 0 && at + 1 < swing->count) {
            input = fruit_input_swipe(swing->points[at], swing->points[at + 1], true);
        }
        FruitEvents events;
        fruit_step(&stage, &input, &events);
        for (int i = 0; i < events.count; i++) {
            note(&result, outlook, &events.list[i]);
        }
    }
    return result;
}
