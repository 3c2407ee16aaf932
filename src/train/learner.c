#include "train/learner.h"

#include <string.h>

static const struct {
    float gradient_memory, square_memory, least_spread;
} ADAM = {0.9F, 0.999F, 1e-6F};

void learner_begin(Learner *learner, Rng *rng) {
    for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
        int inputs = network_layer_inputs(layer);
        for (int i = 0; i < inputs; i++) {
            for (int j = 0; j < NETWORK_WIDTH; j++) {
                learner->network.layers[layer].weights[i][j] =
                    (float)(rng_normal(rng) / sqrt(inputs));
            }
        }
    }
}

static void add_scaled(float *restrict sums, const float *restrict values, float scale) {
    for (int j = 0; j < NETWORK_WIDTH; j++) {
        sums[j] += scale * values[j];
    }
}

// Summed in lanes, which a compiler may vectorise without changing the order of any additions.
static float dot(const float *a, const float *b) {
    constexpr int LANES = 4;
    float lanes[LANES] = {};
    for (int j = 0; j < NETWORK_WIDTH; j += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            lanes[lane] += a[j + lane] * b[j + lane];
        }
    }
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

double learner_study(Learner *learner, const Lesson *lesson) {
    NetworkPass pass, errors = {};
    memcpy(pass.values[0], lesson->inputs, sizeof lesson->inputs);
    network_run(&learner->network, &pass);
    double loss = lesson_loss(lesson, pass.values[NETWORK_LAYERS], errors.values[NETWORK_LAYERS]);

    for (int layer = NETWORK_LAYERS - 1; layer >= 0; layer--) {
        NetworkLayer *gradient = &learner->gradient.layers[layer];
        const float *after = errors.values[layer + 1];
        add_scaled(gradient->bias, after, 1);
        for (int i = 0; i < network_layer_inputs(layer); i++) {
            float input = pass.values[layer][i];
            if (input == 0) {
                continue; // a unit that is off passes nothing either way
            }
            add_scaled(gradient->weights[i], after, input);
            if (layer > 0) {
                errors.values[layer][i] = dot(learner->network.layers[layer].weights[i], after);
            }
        }
    }
    return loss;
}

static void improve_row(float *restrict values, const float *restrict gradient,
                        float *restrict mean, float *restrict mean_square, float step) {
    for (int j = 0; j < NETWORK_WIDTH; j++) {
        mean[j] += (1 - ADAM.gradient_memory) * (gradient[j] - mean[j]);
        mean_square[j] += (1 - ADAM.square_memory) * (gradient[j] * gradient[j] - mean_square[j]);
        values[j] -= step * mean[j] / (sqrtf(mean_square[j]) + ADAM.least_spread);
    }
}

void learner_improve(Learner *learner, double rate) {
    int count = ++learner->improvements;
    // Both means start at zero, and would be too small at first.
    float step = (float)(rate * sqrt(1 - pow(ADAM.square_memory, count)) /
                         (1 - pow(ADAM.gradient_memory, count)));
    for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
        NetworkLayer *values = &learner->network.layers[layer];
        NetworkLayer *gradient = &learner->gradient.layers[layer];
        NetworkLayer *mean = &learner->mean_gradient.layers[layer];
        NetworkLayer *mean_square = &learner->mean_square.layers[layer];
        improve_row(values->bias, gradient->bias, mean->bias, mean_square->bias, step);
        for (int i = 0; i < network_layer_inputs(layer); i++) {
            improve_row(values->weights[i], gradient->weights[i], mean->weights[i],
                        mean_square->weights[i], step);
        }
    }
    memset(&learner->gradient, 0, sizeof learner->gradient);
}
