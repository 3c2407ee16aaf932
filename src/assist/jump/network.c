#include "assist/jump/network.h"

#include <string.h>

enum { SPEED, WIND, SLOPE, FIRST_HEIGHT, HEIGHTS = NETWORK_INPUTS - FIRST_HEIGHT };

// What brings each input to about ±1.
static const struct {
    double usual_speed, speed, wind, slope, height;
} SCALE = {22, 8, 4, 0.15, 8};

// The ground is sampled where the rider would be at even times, out past the longest flight.
constexpr double SECONDS_BETWEEN_HEIGHTS = 0.33;
constexpr double SECONDS_TO_WIND = 1.2;

void network_look(const Conditions *conditions, Takeoff takeoff, float inputs[NETWORK_INPUTS]) {
    const Terrain *terrain = &conditions->terrain;
    Ground ground = terrain_at(terrain, takeoff.x);
    double wind = wind_at(&conditions->wind, takeoff.x + takeoff.speed * SECONDS_TO_WIND);
    inputs[SPEED] = (float)((takeoff.speed - SCALE.usual_speed) / SCALE.speed);
    inputs[WIND] = (float)(wind / SCALE.wind);
    inputs[SLOPE] = (float)((ground.slope + terrain->trend) / SCALE.slope);

    double heights[HEIGHTS], spacing = takeoff.speed * SECONDS_BETWEEN_HEIGHTS;
    terrain_profile(terrain, takeoff.x + spacing, spacing, HEIGHTS, heights);
    for (int i = 0; i < HEIGHTS; i++) {
        double above_trend = heights[i] - ground.height + terrain->trend * spacing * (i + 1);
        inputs[FIRST_HEIGHT + i] = (float)(above_trend / SCALE.height);
    }
}

// Most units are off, and are skipped. The rest go four at a time, so that each sum is loaded and
// stored a quarter as often; zeroes make up the last four.
static void run_layer(const NetworkLayer *restrict layer, const float *restrict in, int inputs,
                      float *restrict out) {
    float values[NETWORK_WIDTH + 3] = {};
    unsigned char rows[NETWORK_WIDTH + 3] = {};
    int on = 0;
    for (int i = 0; i < inputs; i++) {
        values[on] = in[i];
        rows[on] = (unsigned char)i;
        on += in[i] != 0;
    }
    memcpy(out, layer->bias, sizeof layer->bias);
    for (int i = 0; i < on; i += 4) {
        const float *a = layer->weights[rows[i]], *b = layer->weights[rows[i + 1]];
        const float *c = layer->weights[rows[i + 2]], *d = layer->weights[rows[i + 3]];
        for (int j = 0; j < NETWORK_WIDTH; j++) {
            out[j] += (values[i] * a[j] + values[i + 1] * b[j]) +
                      (values[i + 2] * c[j] + values[i + 3] * d[j]);
        }
    }
}

void network_run(const Network *network, NetworkPass *pass) {
    for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
        float *out = pass->values[layer + 1];
        run_layer(&network->layers[layer], pass->values[layer], network_layer_inputs(layer), out);
        if (layer + 1 < NETWORK_LAYERS) {
            for (int j = 0; j < NETWORK_WIDTH; j++) {
                out[j] = out[j] > 0 ? out[j] : 0;
            }
        }
    }
}

NetworkGuess network_guess(const Network *network, const Conditions *conditions, Takeoff takeoff,
                           double most_angle) {
    NetworkPass pass;
    network_look(conditions, takeoff, pass.values[0]);
    network_run(network, &pass);
    const float *outputs = pass.values[NETWORK_LAYERS];
    int steepest = (int)(clamp(most_angle, 0, STEEPEST_TAKEOFF) / NETWORK_ANGLE_STEP), best = 0;
    for (int i = 1; i <= steepest; i++) {
        best = outputs[i] > outputs[best] ? i : best;
    }
    return (NetworkGuess){best * NETWORK_ANGLE_STEP,
                          outputs[NETWORK_SCORES_AT + steepest] * NETWORK_SCORE_UNIT};
}

JumpAnswer jump_neural(const JumpProblem *problem, const Network *network) {
    NetworkGuess guess =
        network_guess(network, &problem->conditions, problem->takeoff, problem->most_angle);
    JumpAttempt tried = jump_try(problem, greater(guess.angle, problem->least_angle));
    return (JumpAnswer){tried.jump, tried.allowed, 1};
}
