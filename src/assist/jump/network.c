#include "assist/jump/network.h"

#include <string.h>

enum { SPEED, WIND, SLOPE, FIRST_HEIGHT };

// What brings each input to about ±1.
static const struct { double usual_speed, speed, wind, slope, height; } SCALE = {22, 8, 4, 0.15, 8};

// The ground is sampled where the rider would be at even times, out past the longest flight.
static const double SECONDS_BETWEEN_HEIGHTS = 0.33;
static const double SECONDS_TO_WIND = 1.2;

void network_look(const Conditions *conditions, Takeoff takeoff, float inputs[NETWORK_INPUTS]) {
    const Terrain *terrain = &conditions->terrain;
    Ground ground = terrain_at(terrain, takeoff.x);
    double wind = wind_at(&conditions->wind, takeoff.x + takeoff.speed * SECONDS_TO_WIND);
    inputs[SPEED] = (float)((takeoff.speed - SCALE.usual_speed) / SCALE.speed);
    inputs[WIND] = (float)(wind / SCALE.wind);
    inputs[SLOPE] = (float)((ground.slope + terrain->trend) / SCALE.slope);
    for (int i = FIRST_HEIGHT; i < NETWORK_INPUTS; i++) {
        double ahead = takeoff.speed * SECONDS_BETWEEN_HEIGHTS * (i - FIRST_HEIGHT + 1);
        double rise = terrain_height(terrain, takeoff.x + ahead) - ground.height;
        inputs[i] = (float)((rise + terrain->trend * ahead) / SCALE.height);
    }
}

// Four inputs at a time, so that each sum is loaded and stored a quarter as often.
static void run_layer(const NetworkLayer *restrict layer, const float *restrict in, int inputs,
                      float *restrict out) {
    memcpy(out, layer->bias, sizeof layer->bias);
    for (int i = 0; i < inputs; i += 4) {
        const float(*weights)[NETWORK_WIDTH] = &layer->weights[i];
        for (int j = 0; j < NETWORK_WIDTH; j++) {
            out[j] += (in[i] * weights[0][j] + in[i + 1] * weights[1][j]) +
                      (in[i + 2] * weights[2][j] + in[i + 3] * weights[3][j]);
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
