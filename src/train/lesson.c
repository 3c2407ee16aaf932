#include "train/lesson.h"

#include <string.h>

static const struct {
    double least_speed, most_speed, most_wind, farthest;
} TAKEOFFS = {6, 38, 8, 1e5};

constexpr float SCORE_TEMPERATURE = 20; // points
constexpr float WORST_SCORE = -400;     // stands for a jump that is ruled out
constexpr float HUBER_KNEE = 0.25F;     // in NETWORK_SCORE_UNIT
constexpr float SCORE_WEIGHT = 0.2F;    // of each score's loss, against the preferences'

static void softmax(const float *values, float temperature, float *shares) {
    float top = values[0], total = 0;
    for (int i = 1; i < NETWORK_ANGLES; i++) {
        top = values[i] > top ? values[i] : top;
    }
    for (int i = 0; i < NETWORK_ANGLES; i++) {
        // The floor keeps clear of subnormal numbers, which are slow.
        shares[i] = expf((float)greater((values[i] - top) / temperature, -30));
        total += shares[i];
    }
    for (int i = 0; i < NETWORK_ANGLES; i++) {
        shares[i] /= total;
    }
}

Lesson lesson_draw(Rng *rng) {
    Conditions conditions = {.physics = GAME_PHYSICS};
    conditions.terrain = terrain_seeded(rng_next(rng) | TAUGHT_SEEDS);
    conditions.wind.steady = rng_range(rng, -TAKEOFFS.most_wind, TAKEOFFS.most_wind);
    Takeoff takeoff = {.x = rng_range(rng, 0, TAKEOFFS.farthest)};
    takeoff.speed = rng_range(rng, TAKEOFFS.least_speed, TAKEOFFS.most_speed);
    JumpProblem problem = jump_problem(&conditions, takeoff);

    Lesson lesson;
    float scores[NETWORK_ANGLES], best = WORST_SCORE;
    for (int i = 0; i < NETWORK_ANGLES; i++) {
        scores[i] = (float)greater(jump_try(&problem, i * NETWORK_ANGLE_STEP).worth, WORST_SCORE);
        best = scores[i] > best ? scores[i] : best;
        lesson.best_up_to[i] = (float)(best / NETWORK_SCORE_UNIT);
    }
    softmax(scores, SCORE_TEMPERATURE, lesson.preference);
    network_look(&conditions, takeoff, lesson.inputs);
    return lesson;
}

double lesson_loss(const Lesson *lesson, const float *outputs, float errors[NETWORK_WIDTH]) {
    float shares[NETWORK_ANGLES], loss = 0;
    softmax(outputs, 1, shares);
    memset(errors, 0, NETWORK_WIDTH * sizeof *errors);
    for (int i = 0; i < NETWORK_ANGLES; i++) {
        float miss = outputs[NETWORK_SCORES_AT + i] - lesson->best_up_to[i];
        float pull = (float)clamp(miss, -HUBER_KNEE, HUBER_KNEE);
        errors[i] = shares[i] - lesson->preference[i];
        errors[NETWORK_SCORES_AT + i] = SCORE_WEIGHT * pull;
        loss += SCORE_WEIGHT * pull * (miss - pull / 2) - lesson->preference[i] * logf(shares[i]);
    }
    return loss;
}
