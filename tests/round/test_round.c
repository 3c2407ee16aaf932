// Who helped with a round, which decides the records that it may set.
#include "round/round.h"
#include "support/check.h"

static Round played;

static void step(bool assist, bool autoplay) {
    played.assist = assist;
    played.autoplay = autoplay;
    round_step(&played, &GAMES[played.plan.game].no_input);
}

TEST(one_tick_of_help_marks_the_whole_round) {
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        for (int assist = 0; assist <= 1; assist++) {
            round_start(&played, (RoundPlan){.game = game});
            step(assist, !assist);
            step(false, false);
            assert_int_equal(played.assisted, assist);
            assert_int_equal(played.autoplayed, !assist);
        }
    }
}

TEST(help_after_the_end_marks_nothing) {
    for (GameKind game = 0; game < GAME_COUNT; game++) {
        round_start(&played, (RoundPlan){.game = game});
        while (!round_standing(&played).over) {
            step(false, false);
        }
        step(true, true);
        assert_false(played.assisted || played.autoplayed);
    }
}

TEST(a_resumed_race_is_practice_with_no_ghost) {
    round_start(&played, (RoundPlan){.game = GAME_SKI, .mode = SKI_RACE});
    assert_true(!played.practice && played.ghost.racing);
    World middle = played.now;
    round_resume(&played, played.plan, &middle);
    assert_true(played.practice && !played.ghost.racing);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tick_of_help_marks_the_whole_round),
        cmocka_unit_test(help_after_the_end_marks_nothing),
        cmocka_unit_test(a_resumed_race_is_practice_with_no_ghost),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
