#include "jump/plain_jump.h"

#include <math.h>

static const double PHASES[4] = {2.2732759670025980, 5.8621709584592345, 5.2344673233931570,
                                 2.0513076747444825};
constexpr double GRAVITY = 9.8;
constexpr double DRAG = 0.0035;
constexpr double DEGREE = M_PI / 180;

static double height_at(double x) {
    return 100 - 0.1 * x + 30 * sin(0.01 * x + PHASES[0]) + 15 * sin(0.02 * x + PHASES[1]) +
           7.5 * sin(0.04 * x + PHASES[2]) + 3.75 * sin(0.08 * x + PHASES[3]);
}

static double slope_at(double x) {
    return -0.1 + 0.3 * (cos(0.01 * x + PHASES[0]) + cos(0.02 * x + PHASES[1]) +
                         cos(0.04 * x + PHASES[2]) + cos(0.08 * x + PHASES[3]));
}

double plain_score(PlainTakeoff takeoff, double angle) {
    double tilt = atan(slope_at(takeoff.at)), start = height_at(takeoff.at);
    double x = takeoff.at, y = start, top = start, spin = 0;
    double vx = takeoff.speed * cos(tilt + angle * DEGREE);
    double vy = takeoff.speed * sin(tilt + angle * DEGREE);
    double gap = 0;
    do {
        double speed = sqrt(vx * vx + vy * vy);
        double air_x = vx - takeoff.wind, slowing = DRAG * sqrt(air_x * air_x + vy * vy);
        vx -= slowing * air_x * takeoff.step;
        vy -= (GRAVITY + slowing * vy) * takeoff.step;
        double next_gap = y + vy * takeoff.step - height_at(x + vx * takeoff.step);
        double part = next_gap < 0 ? gap / (gap - next_gap) : 1;
        x += vx * takeoff.step * part;
        y += vy * takeoff.step * part;
        spin += 36 * speed * takeoff.step * part;
        top = y > top ? y : top;
        gap = next_gap;
    } while (gap >= 0);
    double slope = slope_at(x), turned = spin + (tilt - atan(slope)) / DEGREE;
    double turns = round(turned / 360), flips = fabs(turned - 360 * turns) <= 30 ? turns : 0;
    return 0.5 * (x - takeoff.at) + 100 * flips + 0.2 * (top - start) - 200 * (fabs(slope) > 0.5);
}

double plain_two_stage(PlainTakeoff takeoff) {
    double angle = 0, best = -INFINITY;
    for (int tried = 0; tried <= 60; tried += 5) {
        double score = plain_score(takeoff, tried);
        if (score > best) {
            best = score;
            angle = tried;
        }
    }
    for (int step = 0; step < 50; step++) {
        double rise = plain_score(takeoff, angle + 0.01) - plain_score(takeoff, angle - 0.01);
        angle = fmin(fmax(angle + 0.3 * rise / 0.02, 0), 60);
    }
    return angle;
}
