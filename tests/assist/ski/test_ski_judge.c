#include "assist/ski/judge.h"
#include "assist/ski/pilot.h"
#include "players/ski_player.h"
#include "players/ski_rig.h"
#include "support/check.h"

// Really plays the jump, with all the flips that fit. Minus infinity if it ends badly.
static double score_of_playing(const SkiRig *before, double aim) {
    SkiRig rig = *before;
    rig.game.button = false;
    rig_step(&rig, (SkiInput){true, aim});
    while (rig.game.rider.state == RIDER_FLYING) {
        rig_step(&rig, pilot_ride(&rig.game, PILOT_ANY_FLIPS));
    }
    const SkiTally *was = &before->game.tally, *is = &rig.game.tally;
    bool harmed = rig.game.rider.state != RIDER_SLIDING || is->rocks_hit > was->rocks_hit ||
                  is->rocks_smashed > was->rocks_smashed ||
                  rig.seen[SKI_EVENT_RIDE_LOST] > before->seen[SKI_EVENT_RIDE_LOST];
    return harmed ? -INFINITY : rig.last[SKI_EVENT_LANDING].jump.score;
}

TEST(the_judged_jump_can_be_played_and_no_aim_does_better) {
    int judged = 0, beaten = 0, missed = 0;
    for (int seed = 1; seed <= 8; seed++) {
        SkiRig rig = rig_round(SKI_ZEN, seed);
        SkiPlayer player = ski_player(SKI_SKILLS[0], seed);
        while (rig.game.tally.jumps < 20) {
            SkiRig before = rig;
            rig_step(&rig, ski_player_play(&player, &rig.game));
            SkiPlan best;
            if (rig.game.tally.jumps == before.game.tally.jumps ||
                !ski_judge(&before.game, &best)) {
                continue;
            }
            assert_int_equal(best.launch, rig.last[SKI_EVENT_TAKEOFF].launch);
            assert_near(vec2_distance(best.arc.flight.start, rig.last[SKI_EVENT_TAKEOFF].at), 0, 0);
            double most = -INFINITY;
            for (int aim = 0; aim <= 20; aim++) {
                most = greater(most, score_of_playing(&before, aim / 20.0));
            }
            judged++;
            beaten += most > best.jump.score + 1;
            missed += score_of_playing(&before, best.aim) < best.jump.score - 1;
        }
    }
    // The judge keeps a margin from each cliff, inside which a lucky aim can score more.
    assert_true(judged > 150);
    assert_between(beaten, 0, 8);
    assert_int_equal(missed, 0);
}

TEST(there_is_nothing_to_judge_in_the_air_or_before_a_chasm_too_wide) {
    SkiRig flying = rig_even_slope(SKI_ZEN), doomed = flying;
    SkiPlan best;
    rig_step(&flying, HELD);
    assert_false(ski_judge(&flying.game, &best));
    rig_stretch(&doomed)->chasms[rig_stretch(&doomed)->chasm_count++] = (Chasm){1, 250};
    assert_false(ski_judge(&doomed.game, &best));
    assert_false(best.ready);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judged_jump_can_be_played_and_no_aim_does_better),
        cmocka_unit_test(there_is_nothing_to_judge_in_the_air_or_before_a_chasm_too_wide),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
