#include "ski/physics.h"

#include <math.h>

// Air of 1.225 kg/m³ on a rider of 70 kg and 0.5 m², with a drag coefficient of 0.8.
constexpr double RIDER_DRAG = 1.225 * 0.8 * 0.5 / (2 * 70);

const Physics TEXTBOOK_PHYSICS = {
    .gravity = 9.8,
    .drag = RIDER_DRAG,
    .friction = 0.1,
    .spin_rate = 36,
    .always_spins = true,
    .risky_slope = 0.5,
    .risky_impact = INFINITY,
};

const Physics GAME_PHYSICS = {
    .gravity = 9.8,
    .drag = RIDER_DRAG,
    .friction = 0.1,
    .least_speed = 6,
    .pop = 3,
    .spin_rate = 14,
    .tap_delay = 0.15,
    .level_rate = 100,
    .level_most = 45,
    .risky_slope = INFINITY,
    .risky_impact = 15,
    .speed_value = 20,
};
