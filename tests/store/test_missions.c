#include "store/profile.h"
#include "store/unlocks.h"
#include "support/check.h"

constexpr int LONGEST_ROUND = 5 * 60 * TICKS_PER_SECOND;
constexpr int MOST_ROUNDS = 30;

// The `best` bot stands in for the player, and leaves once the first open mission is done.
static void play_for_a_mission(const Profile *profile, Round *round, GameKind game, int seed) {
    static Bot player;
    const Mission *mission = profile_missions(profile, game, nullptr).open[0].mission;
    int mode = mission->mode == ANY_MODE ? 0 : mission->mode;
    round_start(round, (RoundPlan){.game = game, .mode = mode, .seed = seed});
    GAMES[game].start_bot(&player, BOT_BEST, &round->now);
    for (int tick = 0; tick < LONGEST_ROUND && !round_standing(round).over &&
                       mission_reached(mission, round) < mission->goal;
         tick++) {
        Input input = GAMES[game].play_bot(&player, &round->now);
        round_step(round, &input);
    }
}

static void assert_a_career_unlocks_everything(GameKind game) {
    static Round round;
    Profile profile = {};
    int announced = 0;
    for (int seed = 1; profile_missions(&profile, game, nullptr).count > 0; seed++) {
        if (seed > MOST_ROUNDS) {
            MissionStatus stuck = profile_missions(&profile, game, nullptr).open[0];
            fail_msg("%s stands at %d of %d", stuck.mission->name, stuck.best, stuck.mission->goal);
        }
        play_for_a_mission(&profile, &round, game, seed);
        RoundNews news = profile_take_round(&profile, &round);
        if (news.unlocked) {
            assert_int_equal(news.unlocked, ++announced);
        }
    }
    assert_int_equal(profile_missions_done(&profile, game), MISSIONS_A_GAME);
    assert_int_equal(announced, BLADE_COUNT - 1);
}

TEST(a_bot_completes_every_fruit_mission) {
    assert_a_career_unlocks_everything(GAME_FRUIT);
}

TEST(a_bot_completes_every_ski_mission) {
    assert_a_career_unlocks_everything(GAME_SKI);
}

TEST(no_mission_is_done_before_its_round_has_begun) {
    static Round round;
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        for (int mode = 0; mode < MODES_A_GAME; mode++) {
            round_start(&round, (RoundPlan){.game = game, .mode = mode, .seed = 1});
            for (int i = 0; i < MISSIONS_A_GAME; i++) {
                assert_true(mission_reached(&MISSIONS[game][i], &round) < MISSIONS[game][i].goal);
            }
        }
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_completes_every_fruit_mission),
        cmocka_unit_test(a_bot_completes_every_ski_mission),
        cmocka_unit_test(no_mission_is_done_before_its_round_has_begun),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
