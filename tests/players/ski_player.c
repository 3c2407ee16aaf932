#include "players/ski_player.h"

#include "assist/ski/bot.h"
#include "assist/ski/pilot.h"

const SkiSkill SKI_SKILLS[SKI_SKILL_COUNT] = {
    {"novice", .reaction = 0.40, .timing = 0.160, .judgement = 0.16},
    {"regular", .reaction = 0.28, .timing = 0.100, .judgement = 0.10},
    {"expert", .reaction = 0.20, .timing = 0.050, .judgement = 0.05},
};

constexpr double CLIPPED_AT = 2.5;   // σ
constexpr double CARE = 1.5;         // σ of their own judgement that they leave to spare
constexpr double HOP_LEAD = 0.55;    // seconds before the middle of an obstacle
constexpr double OPEN_SNOW = 3.2;    // seconds of it that invite a hop
constexpr double EARLY_RELEASE = 10; // degrees

static double error(SkiPlayer *player, double deviation) {
    return deviation * clamp(rng_normal(&player->rng), -CLIPPED_AT, CLIPPED_AT);
}

SkiPlayer ski_player(SkiSkill skill, uint64_t seed) {
    return (SkiPlayer){.skill = skill, .rng = rng_seeded(seed, 77), .jumps = -1};
}

static void size_up_flight(SkiPlayer *player, const SkiGame *game) {
    const Rider *rider = &game->rider;
    const Physics *physics = &game->conditions.physics;
    double spin =
        physics->spin_rate * (rider->landing.now.flown - physics->tap_delay * rider->speed);
    double trusted =
        spin * (1 + error(player, player->skill.judgement) - CARE * player->skill.judgement);
    double flips = floor((trusted + rider_turned(rider)) / 360);
    double late = error(player, player->skill.timing) * physics->spin_rate * rider->speed;
    player->let_go = flips > 0 && game->button ? 360 * flips - EARLY_RELEASE + late : -INFINITY;
}

static void notice(SkiPlayer *player, const SkiGame *game) {
    if (player->jumps == game->tally.jumps && player->state == game->rider.state) {
        return;
    }
    if (player->jumps != game->tally.jumps || game->rider.state == RIDER_TUMBLING) {
        player->early = error(player, player->skill.timing);
    }
    player->jumps = game->tally.jumps;
    player->state = game->rider.state;
    player->tapped = 0;
    if (game->rider.state == RIDER_FLYING) {
        size_up_flight(player, game);
    }
}

static bool wants_to_hop(const SkiPlayer *player, const SkiGame *game) {
    const Rider *rider = &game->rider;
    double obstacle = pilot_next_obstacle(game) / rider->velocity.x;
    double ramp = (course_next_ramp(&game->course, rider->position.x)->foot - rider->position.x) /
                  rider->velocity.x;
    bool ready = rider->launch == LAUNCH_CREST || rider->state_time >= player->skill.reaction;
    return ready && (obstacle < HOP_LEAD + player->early ||
                     lesser(obstacle, ramp) > OPEN_SNOW + player->skill.reaction);
}

static bool presses(SkiPlayer *player, const SkiGame *game) {
    const Rider *rider = &game->rider;
    Launch launch;
    Takeoff takeoff;
    if (ski_on_ramp(game)) {
        return true;
    }
    if (ski_next_takeoff(game, &launch, &takeoff)) {
        return !game->button && wants_to_hop(player, game);
    }
    if (rider->state == RIDER_FLYING) {
        return game->button && rider_turned(rider) < player->let_go;
    }
    bool taps = rider->state_time >= player->tapped + player->skill.reaction;
    player->tapped = taps ? rider->state_time : player->tapped;
    return taps;
}

SkiInput ski_player_play(SkiPlayer *player, const SkiGame *game) {
    notice(player, game);
    return (SkiInput){presses(player, game), SKI_DEFAULT_AIM};
}

// ---- Whole rounds ----

SkiInput ski_drive_player(void *state, const SkiGame *game) {
    return ski_player_play(state, game);
}

SkiInput ski_drive_bot(void *state, const SkiGame *game) {
    return ski_bot_play(state, game);
}

SkiInput ski_drive_rhythm(void *state, const SkiGame *game) {
    const SkiRhythm *rhythm = state;
    return (SkiInput){game->ticks % (rhythm->down + rhythm->up) < rhythm->down, rhythm->aim};
}

SkiGame ski_play_endless(uint64_t seed, double seconds, SkiDriver *driver, void *state) {
    SkiGame game;
    ski_start(&game, SKI_ENDLESS, seed);
    while (game.end == SKI_PLAYING && game.ticks < seconds * TICKS_PER_SECOND) {
        SkiInput input = driver(state, &game);
        SkiEvents events;
        ski_step(&game, &input, &events);
    }
    return game;
}
