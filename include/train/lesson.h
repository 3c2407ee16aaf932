// What the network learns from: a random take-off on a game mountain, and what each of its angles
// really scored there.
#pragma once

#include "assist/jump/network.h"
#include "core/rng.h"

// Every mountain that is taught has this bit in its seed, so any lesser seed is a fair test.
constexpr uint64_t TAUGHT_SEEDS = UINT64_C(1) << 63;

typedef struct {
    float inputs[NETWORK_INPUTS];
    float preference[NETWORK_ANGLES]; // softmax of the scores
    float best_up_to[NETWORK_ANGLES]; // the best score at this angle or less, in NETWORK_SCORE_UNIT
} Lesson;

Lesson lesson_draw(Rng *rng);

// How wrong a pass's outputs are: cross-entropy for the preferences, and Huber's loss for the
// scores. Writes its derivative by each output.
double lesson_loss(const Lesson *lesson, const float *outputs, float errors[NETWORK_WIDTH]);
