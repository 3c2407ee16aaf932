// A small neural network that guesses the best jump with no simulation. It looks at the speed, the
// wind and the ground ahead, and gives each of 31 angles a preference and a score to expect. It
// knows GAME_PHYSICS on seeded mountains, from the snow. docs/network.md has the method;
// store/network_file.h reads the weights, and `make train` makes them.
#pragma once

#include "assist/jump/jump.h"

constexpr int NETWORK_ANGLES = 31; // 0°, 2°, ... 60°
constexpr int NETWORK_INPUTS = 16;
constexpr int NETWORK_WIDTH = 64; // of each layer; the last has the preferences, then the scores
constexpr int NETWORK_LAYERS = 3;
constexpr int NETWORK_SCORES_AT = NETWORK_WIDTH / 2;

constexpr double NETWORK_ANGLE_STEP = STEEPEST_TAKEOFF / (NETWORK_ANGLES - 1);
constexpr double NETWORK_SCORE_UNIT = 100.0; // points in an output of 1

typedef struct {
    float bias[NETWORK_WIDTH];
    float weights[NETWORK_WIDTH][NETWORK_WIDTH]; // [input][output]
} NetworkLayer;

typedef struct {
    NetworkLayer layers[NETWORK_LAYERS];
} Network;

typedef struct {
    double angle;
    double score; // to expect of the best jump that is no steeper than was allowed
} NetworkGuess;

// About 2 µs.
NetworkGuess network_guess(const Network *network, const Conditions *conditions, Takeoff takeoff,
                           double most_angle);

// Flies the guess, once, with the best hold.
JumpAnswer jump_neural(const JumpProblem *problem, const Network *network);

// ---- For the trainer and the file ----

// The file has this title and the version, then each layer's biases and weights in the order of
// NetworkLayer, as whole numbers of NETWORK_FILE_UNIT, which read alike in every locale.
#define NETWORK_FILE_TITLE "carve-jump-network"
constexpr int NETWORK_FILE_VERSION = 1;
constexpr double NETWORK_FILE_UNIT = 1e-4;

// values[0] holds the inputs, and values[n + 1] what layer n makes of values[n].
typedef struct {
    float values[NETWORK_LAYERS + 1][NETWORK_WIDTH];
} NetworkPass;

void network_look(const Conditions *conditions, Takeoff takeoff, float inputs[NETWORK_INPUTS]);
void network_run(const Network *network, NetworkPass *pass);

static inline int network_layer_inputs(int layer) {
    return layer == 0 ? NETWORK_INPUTS : NETWORK_WIDTH;
}
