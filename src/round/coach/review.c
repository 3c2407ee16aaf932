#include "round/coach/review.h"

#include <stdlib.h>
#include <string.h>

// Moves this close together are one mistake, and would make the same replay.
constexpr int SAME_MOMENT_TICKS = 45;

const char *const MOVE_NAMES[] = {"stroke", "bomb", "drop",  "jump",
                                  "crash",  "rock", "chasm", nullptr};

void review_start(Review *review, const Recording *recording) {
    memset(review, 0, sizeof *review);
    review->now = recording->snapshot;
    review->first_tick = recording->first_tick;
    review->tick = recording->first_tick - 1;
}

bool review_step(Review *review, const Recording *recording) {
    if (review->tick + 1 >= recording->end_tick) {
        return false;
    }
    review->tick++;
    review->before = review->now;
    if (review->tick % FLASHBACK_TICKS == 0) {
        review->flashbacks[review->tick / FLASHBACK_TICKS % FLASHBACKS] = review->before;
    }
    const Input *input = recording_input(recording, review->tick);
    GAMES[recording->plan.game].step(&review->now, input, &review->events);

    if (recording->plan.game == GAME_FRUIT) {
        review_fruit_tick(review, input, review->tick + 1 == recording->end_tick);
    } else {
        review_ski_tick(review);
    }
    return true;
}

const World *review_flashback(const Review *review, int count) {
    int number = review->tick / FLASHBACK_TICKS - count;
    bool kept = count < FLASHBACKS && number * FLASHBACK_TICKS >= review->first_tick;
    return kept ? &review->flashbacks[number % FLASHBACKS] : nullptr;
}

static int cost_of(const Move *move) {
    return move->best - move->got + move->harm;
}

void review_rank(Review *review, const Move *move) {
    Move *ranked = review->costliest;
    int place = review->costliest_count; // the one to overwrite
    for (int i = 0; i < review->costliest_count; i++) {
        if (abs(ranked[i].from - move->from) < SAME_MOMENT_TICKS) {
            place = i;
        }
    }
    place = lesser_int(place, COSTLIEST_MOVES - 1);
    if (cost_of(move) <= (place < review->costliest_count ? cost_of(&ranked[place]) : 0)) {
        return;
    }
    review->costliest_count = greater_int(review->costliest_count, place + 1);
    for (; place > 0 && cost_of(&ranked[place - 1]) < cost_of(move); place--) {
        ranked[place] = ranked[place - 1];
    }
    ranked[place] = *move;
}

void review_grade(Review *review, Move *move) {
    if (move->got > move->best) { // a player can beat a search
        move->best = move->got;
        move->best_count = move->got_count;
    }
    review->got += move->got;
    review->best += move->best;
    if (move->best > 0 && review->grade_count < MOST_GRADES) {
        review->grades[review->grade_count++] = (uint8_t)(100 * move->got / move->best);
    }
    review_rank(review, move);
}

void move_path_add(MovePath *path, Vec2 point) {
    path->count = path_thin(path->points, path->count, MOVE_PATH_POINTS - 1);
    path->points[path->count++] = point;
}
