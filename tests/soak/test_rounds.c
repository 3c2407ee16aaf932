// Rounds of every mode, handed at random between noise, the assist and the bots, with the world
// checked on every tick. $SOAK_ROUNDS of them, or 36 by default; `make soak` runs 10,000 under the
// sanitizers.
#include <stdlib.h>

#include "round/round.h"
#include "support/check.h"

constexpr int MOST_SECONDS = 100;

static bool is_finite(Vec2 point) {
    return isfinite(point.x) && isfinite(point.y);
}

static bool fruit_is_sound(const Round *round) {
    const FruitGame *game = &round->now.fruit;
    int used = 0;
    bool sound = is_finite(game->blade.position) && game->score >= 0 && game->lives >= 0;
    for (int i = 0; i < FRUIT_SLOTS; i++) {
        used += game->fruit[i].id != 0;
        sound &= is_finite(game->fruit[i].position) && isfinite(game->fruit[i].angle);
    }
    for (int i = 0; i < FRUIT_PIECE_SLOTS; i++) {
        sound &= is_finite(game->pieces[i].position) && isfinite(game->pieces[i].angle);
    }
    return sound && used < FRUIT_SLOTS && round->events.fruit.count < FRUIT_MOST_EVENTS &&
           game->tally.cut + game->tally.dropped <= game->tally.thrown;
}

static bool ski_is_sound(const Round *round) {
    const SkiGame *game = &round->now.ski;
    const Rider *rider = &game->rider;
    double snow = terrain_height(&game->conditions.terrain, rider->position.x);
    return is_finite(rider->position) && is_finite(rider->velocity) && isfinite(rider->tilt) &&
           (rider->state == RIDER_FALLING || rider->position.y >= snow - 1e-6) &&
           game->score >= 0 && round->events.ski.count < SKI_MOST_EVENTS;
}

static Input noise(GameKind game, const Input *last, Rng *rng) {
    bool flip = rng_chance(rng, 0.06);
    if (game == GAME_SKI) {
        return (Input){.ski = {last->ski.button != flip, flip ? rng_unit(rng) : last->ski.aim}};
    }
    Vec2 path[FRUIT_PATH_POINTS + 4];
    int count = 1 + rng_below(rng, rng_chance(rng, 0.1) ? COUNT_OF(path) : 2);
    path[0] = last->fruit.point_count ? fruit_input_point(&last->fruit, last->fruit.point_count - 1)
                                      : vec2(640, 360);
    for (int i = 1; i < count; i++) {
        double x = rng_range(rng, -200, 1500);
        Vec2 anywhere = vec2(x, rng_range(rng, -200, 900));
        path[i] = vec2_lerp(path[i - 1], anywhere, square(square(rng_unit(rng))));
    }
    return (Input){.fruit = fruit_input_path(path, count, last->fruit.held != flip)};
}

static int soak_a_round(int number) {
    static Round round;
    Rng rng = rng_seeded(number, 0);
    GameKind game = number % GAME_COUNT;
    round_start(&round,
                (RoundPlan){game, number / GAME_COUNT % MODES_A_GAME, rng_next(&rng), false});
    int ticks = 0;
    for (int after_end = 0; ticks < MOST_SECONDS * TICKS_PER_SECOND && after_end < 120; ticks++) {
        if (ticks % 240 == 0) {
            round.autoplay = rng_chance(&rng, 0.3);
            round.assist = rng_chance(&rng, 0.2);
            round.hint_method = rng_below(&rng, CUT_METHOD_COUNT);
            round.jump_style = rng_below(&rng, JUMP_STYLES);
        }
        Standing before = round_standing(&round);
        Input input = noise(game, &round.input, &rng);
        round_step(&round, &input);
        Standing after = round_standing(&round);
        bool counted =
            before.over ? after.over && after.score == before.score && after.ticks == before.ticks
                        : after.ticks == before.ticks + 1;
        if (!counted || !(game == GAME_FRUIT ? fruit_is_sound : ski_is_sound)(&round)) {
            fail_msg("round %d went wrong at tick %d", number, ticks);
        }
        after_end += after.over;
    }
    return ticks;
}

TEST(the_world_stays_sound_whoever_plays) {
    const char *wanted = getenv("SOAK_ROUNDS");
    long rounds = wanted ? strtol(wanted, nullptr, 10) : 36;
    long ticks = 0;
    for (int number = 0; number < rounds; number++) {
        ticks += soak_a_round(number);
    }
    print_message("%ld rounds, %ld ticks\n", rounds, ticks);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_stays_sound_whoever_plays),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
