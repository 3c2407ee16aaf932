// The real window, under Xvfb, worked by xdotool. tests/scripts/window.sh has the verbs.
#include <string.h>

#include "support/check.h"
#include "support/shell.h"

static Outcome in_window(const char *script) {
    Outcome outcome = shell(
        "xvfb-run -a -s '-screen 0 1024x768x24' sh -ec '. tests/scripts/window.sh; %s'", script);
    if (outcome.status != 0) {
        fail_msg("status %d: %s", outcome.status, outcome.err);
    }
    return outcome;
}

TEST(a_swipe_cuts_and_h_turns_the_assist_on) {
    Outcome outcome =
        in_window("start fruit --mode zen --seed 1 --size 640x360; xdotool key h;"
                  "for i in $(seq 30); do swipe 20 $((140 + i * 4)) 620 220; done; stop");
    assert_true(field_number(outcome.out, "cut") > 0);
    assert_non_null(strstr(outcome.out, "\"assist\":true,\"autoplay\":false"));
}

TEST(space_jumps_and_h_and_a_toggle) {
    Outcome outcome = in_window("start ski --mode zen --seed 1 --size 640x360;"
                                "for key in space h h; do xdotool key $key sleep 0.4; done; stop;"
                                "start ski --size 640x360; xdotool key a sleep 0.4; stop");
    assert_near(field_number(outcome.out, "jumps"), 1, 0);
    assert_non_null(strstr(outcome.out, "\"assist\":false,\"autoplay\":false"));
    assert_non_null(strstr(outcome.out, "\"assist\":false,\"autoplay\":true"));
}

TEST(a_paused_game_stops_drawing) {
    Outcome outcome = in_window("start ski --size 320x180 --ticks 600; xdotool key p; finish");
    assert_between(field_number(outcome.out, "frames"), 2, 400);
    assert_near(field_number(outcome.out, "ticks"), 600, 0);
}

TEST(with_no_sound_device_it_says_so_once_and_plays) {
    Outcome outcome = in_window("SDL_AUDIODRIVER=none $CARVE ski --ticks 5 --size 320x180 --stats");
    assert_near(field_number(outcome.out, "ticks"), 5, 0);
    assert_int_equal(count_lines(outcome.err), 1);
    assert_non_null(strstr(outcome.err, "sound"));
}

TEST(a_size_saved_on_a_bigger_monitor_shrinks_to_fit) {
    Outcome outcome = in_window("export XDG_DATA_HOME=$TMPDIR/big; mkdir -p $XDG_DATA_HOME/carve;"
                                "printf \"[settings]\\nwindow_width=2560\\nwindow_height=1440\\n\" "
                                ">$XDG_DATA_HOME/carve/settings.ini;"
                                "start; xdotool getwindowgeometry $window; stop");
    assert_non_null(strstr(outcome.out, "1024x576"));
}

TEST(time_spent_suspended_is_not_caught_up) {
    Outcome outcome = in_window("began=$(date +%s%3N); start fruit --mode zen --size 320x180;"
                                "kill -STOP $game; sleep 3; kill -CONT $game; sleep 0.5; stop;"
                                "echo \\\"awake\\\":$(($(date +%s%3N) - began - 3000))");
    double awake = field_number(outcome.out, "awake") / 1000;
    assert_between(field_number(outcome.out, "ticks"), 1, (awake + 0.25) * 60);
}

// SDL never hears of that release, and then reports no press.
TEST(a_button_let_go_in_another_window_works_again) {
    Outcome outcome = in_window(
        "start fruit --mode zen --seed 1 --size 640x360; xdotool mousemove --window $window 9 9 "
        "mousedown 1 sleep 0.2 windowfocus $(xdotool search --maxdepth 0 \"\") sleep 0.3 "
        "mousemove 0 0 mouseup 1 sleep 0.3 windowfocus $window sleep 0.3 key p sleep 0.3;"
        "for i in $(seq 30); do swipe 20 $((140 + i * 4)) 620 220; done; stop");
    assert_true(field_number(outcome.out, "cut") > 0);
}

TEST(a_locale_with_a_decimal_comma_changes_no_file_or_figure) {
    Outcome outcome = in_window(
        "cd $TMPDIR; localedef -i de_DE -f ISO-8859-1 ./de; cd - >/dev/null; export "
        "LOCPATH=$TMPDIR;"
        "for locale in C de; do export LC_ALL=$locale XDG_DATA_HOME=$TMPDIR/in-$locale;"
        "env printf \"%.1f \" 1; start ski --size 320x180; xdotool key m sleep 0.5; stop; done;"
        "cmp $TMPDIR/in-C/carve/settings.ini $TMPDIR/in-de/carve/settings.ini");
    const char *german = strstr(outcome.out, "1,0 {");
    assert_non_null(german);
    double distance = field_number(german, "distance");
    assert_true(distance > floor(distance));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_cuts_and_h_turns_the_assist_on),
        cmocka_unit_test(space_jumps_and_h_and_a_toggle),
        cmocka_unit_test(a_paused_game_stops_drawing),
        cmocka_unit_test(with_no_sound_device_it_says_so_once_and_plays),
        cmocka_unit_test(a_size_saved_on_a_bigger_monitor_shrinks_to_fit),
        cmocka_unit_test(time_spent_suspended_is_not_caught_up),
        cmocka_unit_test(a_button_let_go_in_another_window_works_again),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_no_file_or_figure),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
