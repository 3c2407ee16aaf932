// A round of Ski: a plain struct with no pointers, and a step. The same seed and inputs give the
// same round. docs/ski.md has the rules, and ski/tuning.h their numbers.
//
//     SkiGame game;
//     ski_start(&game, SKI_ENDLESS, seed);
//     while (game.end == SKI_PLAYING) {
//         SkiEvents events;
//         ski_step(&game, &input, &events);
//     }
#pragma once

#include "ski/avalanche.h"
#include "ski/course.h"
#include "ski/events.h"
#include "ski/input.h"

typedef enum { SKI_ENDLESS, SKI_ZEN, SKI_RACE, SKI_MODES } SkiMode;
typedef enum { SKI_PLAYING, SKI_END_AVALANCHE, SKI_END_CHASM, SKI_END_FINISH, SKI_ENDS } SkiEnd;

// Each ends with null. A round that is stopped while still SKI_PLAYING has met a "limit".
extern const char *const SKI_MODE_NAMES[SKI_MODES + 1];
extern const char *const SKI_END_NAMES[SKI_ENDS + 1];

typedef struct {
    bool avalanche;
    bool chasms_end; // otherwise the rider resumes beyond
    double finish;   // metres, or infinite
} SkiRules;

extern const SkiRules SKI_RULES[SKI_MODES];

// Lengths are horizontal metres. Flips count once they are landed.
typedef struct {
    double distance;
    int jumps, ramps; // `jumps` includes those from ramps
    int flips, most_flips;
    int perfect_landings; // of a flip
    int hard_landings, stumbles;
    int crashes; // times down, from a landing or a rock
    int best_chain, best_jump_points;
    int coins;
    int chasms_cleared, chasm_falls;
    int rocks_hopped, rocks_smashed, rocks_hit;
    int rides;
    int section;
    double longest_jump, longest_airtime;
    double longest_clean_run; // with no crash or fall
    double top_speed;
} SkiTally;

typedef struct {
    SkiMode mode;
    uint64_t seed;
    Conditions conditions; // the terrain, the wind, and the physics of the rider's flights
    Course course;
    Rider rider;
    Avalanche avalanche; // far behind, in a mode that has none
    double tension;      // 0..1: the avalanche's nearness, or else the pace of the run

    // These four stand still once the round has ended, while the world moves on.
    SkiEnd end;
    int ticks;
    int64_t score;
    SkiTally tally;

    bool button;       // as of the last tick
    double press_time; // seconds for which a press that could not be used yet still counts
    double clean_from; // where the rider last got up
    int coin_streak;
    double last_coin; // its x
} SkiGame;

void ski_start(SkiGame *game, SkiMode mode, uint64_t seed);

// One tick. `events` is overwritten.
void ski_step(SkiGame *game, const SkiInput *input, SkiEvents *events);

// Sets the rider sliding at `x`, with the course around it and the avalanche well behind.
void ski_place(SkiGame *game, double x, double speed);

// The take-off that the next step would make if the button were pressed; at a ramp's lip it needs
// no press. False if there is none.
bool ski_next_takeoff(const SkiGame *game, Launch *launch, Takeoff *takeoff);

bool ski_on_ramp(const SkiGame *game);

// The angle, in degrees above the slope, that an aim of 1 gives.
double ski_aim_limit(Launch launch);

// What the next jump's points would be multiplied by.
int ski_multiplier(const SkiGame *game);
