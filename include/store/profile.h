// What the player has achieved, and how profile.ini holds it. A zeroed Profile is a new player's.
//
// A round in which the assist was ever on has records of its own, and earns missions like any
// other. Practice, and a round that autoplay touched, earn nothing.
#pragma once

#include "round/round.h"
#include "store/form.h"
#include "store/missions.h"

constexpr int OPEN_MISSIONS = 3;

typedef struct {
    int64_t best[MODES_A_GAME];
    int daily_date; // of the challenge last played, YYYYMMDD, or 0
    int64_t daily_best;
} Records;

typedef struct {
    bool taught;
    Records records[2];            // indexed by whether the round was assisted
    int missions[MISSIONS_A_GAME]; // the most reached in one round while each was open
} GameProfile;

typedef struct {
    GameProfile games[GAME_COUNT];
} Profile;

typedef struct {
    const Mission *mission;
    int reached; // in the round, up to the goal
    int best;    // in that round or any before it
    bool done;
} MissionStatus;

// The first missions that are not yet done: three, until the last few.
typedef struct {
    MissionStatus open[OPEN_MISSIONS];
    int count;
} MissionBoard;

typedef struct {
    bool counted;
    int64_t best_before;   // as `profile_best` gave it
    bool record;           // the score beat that
    MissionBoard missions; // those that were open during the round
    int unlocked;          // a new BladeStyle or Outfit, or 0
} RoundNews;

// The score for such a round to beat: the day's best in a daily challenge, else the mode's.
int64_t profile_best(const Profile *profile, RoundPlan plan, bool assisted);

int profile_missions_done(const Profile *profile, GameKind game);

// How many of the game's blades or outfits may be chosen.
int profile_unlocks(const Profile *profile, GameKind game);

// The open missions, with what `round` has reached so far; cheap enough for every frame. `round` is
// one of `game` that the profile has not taken yet, or null.
MissionBoard profile_missions(const Profile *profile, GameKind game, const Round *round);

// Takes in a round that has ended or been left. A daily challenge can set its mode's record too.
RoundNews profile_take_round(Profile *profile, const Round *round);

// Of two running copies' records, the better of each is saved.
Form profile_form();
