// The commands, with no display: choosing one, its flags, `simulate` and `--screenshot`.
#include <string.h>

#include "core/scalar.h"
#include "support/check.h"
#include "support/shell.h"

static void expect_fields(const char *json, const char *const *keys) {
    for (; *keys; keys++) {
        if (isnan(field_number(json, *keys))) {
            fail_msg("%s has no %s", json, *keys);
        }
    }
}

TEST(every_command_has_help_and_the_version) {
    const char *const commands[] = {
        "",         "fruit",          "ski",          "lab",   "lab cut",   "lab jump",
        "simulate", "simulate fruit", "simulate ski", "solve", "solve cut", "solve jump"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Outcome help = shell("$CARVE %s --help", commands[i]);
        assert_int_equal(help.status, 0);
        assert_non_null(strstr(help.out, commands[i]));
        assert_string_equal(help.err, "");
    }
    assert_non_null(strstr(shell("$CARVE --version").out, "carve 1."));
}

TEST(a_wrong_call_gets_one_line_that_names_it) {
    const char *const calls[][2] = {
        {"snowboard", "snowboard"},
        {"solve", "solve"},
        {"simulate golf", "golf"},
        {"--wat", "--wat"},
        {"-z", "-z"},
        {"fruit --mode race", "--mode"},
        {"ski --seed -1", "--seed"},
        {"ski --seed 99999999999999999999", "--seed"},
        {"ski --seed", "--seed"},
        {"ski --assist=no", "--assist"},
        {"fruit --size 100", "--size"},
        {"fruit --size 0x0", "--size"},
        {"--lang fr", "--lang"},
        {"fruit --ticks 1.5", "--ticks"},
        {"fruit extra", "extra"},
        {"simulate ski --runs 0", "--runs"},
        {"simulate ski --seconds nan", "--seconds"},
        {"simulate fruit --bot me", "--bot"},
        {"lab cut /no/such/file", "/no/such/file"},
    };
    for (int i = 0; i < COUNT_OF(calls); i++) {
        Outcome outcome = shell("$CARVE %s", calls[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_int_equal(count_lines(outcome.err), 1);
        assert_non_null(strstr(outcome.err, calls[i][1]));
        assert_string_equal(outcome.out, "");
    }
}

TEST(simulate_prints_a_line_for_each_seed) {
    Outcome fruit = shell("$CARVE simulate fruit --mode zen --seed 7 --runs 3 --bot idle");
    assert_int_equal(count_lines(fruit.out), 3);
    expect_fields(fruit.out, (const char *[]){"game", "mode", "bot", "thrown", "cut", "dropped",
                                              "bombs", "strokes", "score", nullptr});
    assert_near(field_number(fruit.out, "ticks"), 90 * TICKS_PER_SECOND, 0);
    assert_non_null(strstr(fruit.out, "\"end\":\"time\""));
    assert_non_null(strstr(fruit.out, "\"seed\":9,"));

    Outcome ski = shell("$CARVE simulate ski --seconds 20");
    expect_fields(ski.out, (const char *[]){"distance", "jumps", "flips", "crashes", nullptr});
    assert_near(field_number(ski.out, "ticks"), 20 * TICKS_PER_SECOND, 0);
    assert_non_null(strstr(ski.out, "\"bot\":\"best\""));
    assert_non_null(strstr(ski.out, "\"end\":\"limit\""));
}

TEST(output_that_cannot_be_written_is_a_failure) {
    assert_int_equal(shell("$CARVE simulate ski --seconds 1 >/dev/full").status, 1);
    assert_int_equal(shell("$CARVE ski --size 64x36 --screenshot /dev/full").status, 1);
}

TEST(with_no_display_it_says_what_can_be_done) {
    Outcome outcome = shell("$CARVE fruit");
    assert_int_equal(outcome.status, 1);
    assert_non_null(strstr(outcome.err, "--screenshot"));
}

TEST(a_screenshot_is_the_same_every_time_and_stores_nothing) {
    Outcome outcome =
        shell("for name in a b; do XDG_DATA_HOME=$TMPDIR/untouched $CARVE fruit --size 320x180 "
              "--assist --ticks 900 --screenshot $TMPDIR/$name.png; done;"
              "cmp $TMPDIR/a.png $TMPDIR/b.png && test ! -e $TMPDIR/untouched");
    assert_int_equal(outcome.status, 0);
}

TEST(the_window_plays_the_same_round_as_simulate) {
    const char *const games[] = {"fruit", "ski"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        double score =
            field_number(shell("$CARVE simulate %s --seed 5 --seconds 20", games[i]).out, "score");
        Outcome shown =
            shell("$CARVE %s --seed 5 --autoplay --assist --ticks 1200 --size 64x36 --stats "
                  "--screenshot $TMPDIR/a.png",
                  games[i]);
        assert_near(field_number(shown.out, "score"), score, 0);
        assert_near(field_number(shown.out, "ticks"), 1200, 0);
        expect_fields(shown.out, (const char *[]){"frames", "renderer", "startup_ms",
                                                  "frame_ms_p50", "frame_ms_p99", "work_ms_p99",
                                                  "assist", "autoplay", nullptr});
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_and_the_version),
        cmocka_unit_test(a_wrong_call_gets_one_line_that_names_it),
        cmocka_unit_test(simulate_prints_a_line_for_each_seed),
        cmocka_unit_test(output_that_cannot_be_written_is_a_failure),
        cmocka_unit_test(with_no_display_it_says_what_can_be_done),
        cmocka_unit_test(a_screenshot_is_the_same_every_time_and_stores_nothing),
        cmocka_unit_test(the_window_plays_the_same_round_as_simulate),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
