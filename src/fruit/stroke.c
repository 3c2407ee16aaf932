#include "fruit/parts.h"

// A mouse can miss a tick or two in mid-swipe.
constexpr int REST_TICKS = 4;

static void announce_combo(FruitGame *game, FruitEvents *events) {
    const FruitStroke *stroke = &game->stroke;
    int paid_run = lesser_int(game->run, FRUIT_TUNING.longest_paid_run);
    int bonus = fruit_score_add(game, paid_run * FRUIT_MODES[game->mode].run_bonus);
    game->run++;
    game->run_ticks = FRUIT_TUNING.run_ticks;
    game->tally.combos++;
    game->tally.best_run = greater_int(game->tally.best_run, game->run);
    fruit_events_add(
        events, (FruitEvent){.type = FRUIT_EVENT_COMBO,
                             .position = vec2_scale(stroke->sum_of_places, 1.0 / stroke->count),
                             .count = stroke->count,
                             .points = stroke->points,
                             .run = game->run,
                             .bonus = bonus});
}

void fruit_stroke_tick(FruitGame *game, FruitEvents *events) {
    FruitStroke *stroke = &game->stroke;
    if (game->run_ticks == 1) {
        game->run = 0;
    }
    game->run_ticks = greater_int(game->run_ticks - 1, 0);
    bool spent = false;
    if (stroke->count > 0) {
        stroke->ticks++;
        stroke->idle_ticks++;
        spent = stroke->ticks >= FRUIT_TUNING.stroke_ticks ||
                stroke->idle_ticks > FRUIT_TUNING.stroke_gap_ticks;
    } else if (stroke->open) {
        stroke->idle_ticks = game->blade.live ? 0 : stroke->idle_ticks + 1;
        spent = stroke->idle_ticks > REST_TICKS;
    }
    if (spent) {
        fruit_stroke_end(game, events);
    }
}

void fruit_stroke_start(FruitGame *game, FruitEvents *events) {
    if (game->stroke.open) {
        return;
    }
    game->stroke.open = true;
    game->tally.strokes++;
    fruit_events_add(events, (FruitEvent){.type = FRUIT_EVENT_STROKE_START,
                                          .position = game->blade.position,
                                          .direction = game->blade.direction});
}

void fruit_stroke_turn(FruitGame *game, double angle, FruitEvents *events) {
    FruitStroke *stroke = &game->stroke;
    stroke->turn += angle;
    stroke->least_turn = lesser(stroke->least_turn, stroke->turn);
    stroke->most_turn = greater(stroke->most_turn, stroke->turn);
    if (stroke->most_turn - stroke->least_turn > FRUIT_TUNING.stroke_turn) {
        fruit_stroke_end(game, events);
    }
}

void fruit_stroke_end(FruitGame *game, FruitEvents *events) {
    if (!game->stroke.open) {
        return;
    }
    if (game->stroke.count >= FRUIT_TUNING.combo_size) {
        announce_combo(game, events);
    }
    fruit_events_add(events, (FruitEvent){.type = FRUIT_EVENT_STROKE_END,
                                          .position = game->blade.position,
                                          .count = game->stroke.count,
                                          .points = game->stroke.points});
    game->stroke = (FruitStroke){};
}
