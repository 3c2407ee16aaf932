#include "platform/pacer.h"
#include "platform/stage.h"
#include "support/check.h"

TEST(any_frame_rate_gives_sixty_ticks_a_second) {
    const int rates[] = {30, 60, 144, 5000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = pacer_start(100);
        int ticks = 0;
        for (int frame = 0; frame <= 10 * rates[i]; frame++) {
            ticks += pacer_ticks_due(&pacer, 100 + (double)frame / rates[i]);
            assert_between(pacer.blend, 0, 1);
        }
        assert_int_equal(ticks, 601);
    }
}

TEST(frames_that_jitter_still_get_one_tick_each) {
    Pacer pacer = pacer_start(0);
    for (int frame = 0; frame < 600; frame++) {
        assert_int_equal(pacer_ticks_due(&pacer, frame * TICK_SECONDS + 0.004 * sin(frame)), 1);
    }
}

TEST(a_minute_suspended_moves_the_world_a_quarter_second_at_most) {
    Pacer pacer = pacer_start(0);
    assert_between(pacer_ticks_due(&pacer, 60) * TICK_SECONDS, TICK_SECONDS, 0.25);
    assert_int_equal(pacer_ticks_due(&pacer, 60 + TICK_SECONDS), 1);
}

TEST(frames_keep_to_their_beat_after_a_late_one) {
    Pacer pacer = pacer_start(0);
    assert_near(pacer_next_frame(&pacer, 0.005, 50), 0.02, 1e-9);
    assert_near(pacer_next_frame(&pacer, 1.005, 50), 1.0, 1e-9);
    assert_near(pacer_next_frame(&pacer, 1.010, 50), 1.02, 1e-9);
}

TEST(the_stage_is_whole_and_centred_in_any_window) {
    Stage wide = stage_fit(1600, 500);
    assert_near(wide.visible.height, STAGE_HEIGHT, 1e-9);
    assert_near(stage_point(&wide, vec2(0.5, 1)).x, STAGE_WIDTH / 2, 1e-9);
    Stage tall = stage_fit(600, 900);
    assert_near(tall.visible.width, STAGE_WIDTH, 1e-9);
    assert_near(stage_point(&tall, vec2(0, 0)).y, -600, 1e-9);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frame_rate_gives_sixty_ticks_a_second),
        cmocka_unit_test(frames_that_jitter_still_get_one_tick_each),
        cmocka_unit_test(a_minute_suspended_moves_the_world_a_quarter_second_at_most),
        cmocka_unit_test(frames_keep_to_their_beat_after_a_late_one),
        cmocka_unit_test(the_stage_is_whole_and_centred_in_any_window),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
