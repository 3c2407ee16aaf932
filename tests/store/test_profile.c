#include <stdlib.h>
#include <string.h>

#include "store/daily.h"
#include "store/document.h"
#include "store/folder.h"
#include "store/profile.h"
#include "store/rounds.h"
#include "store/unlocks.h"
#include "support/check.h"

TEST(a_record_must_beat_the_best_of_its_own_game_and_mode) {
    Profile profile = {};
    assert_false(profile_take_round(&profile, round_scoring(CLASSIC, 0)).record);
    assert_true(profile_take_round(&profile, round_scoring(CLASSIC, 50)).record);
    assert_false(profile_take_round(&profile, round_scoring(CLASSIC, 50)).record);
    RoundNews news = profile_take_round(&profile, round_scoring(CLASSIC, 20));
    assert_false(news.record);
    assert_int_equal(news.best_before, 50);
    assert_true(profile_take_round(&profile, round_scoring(ARCADE, 10)).record);
    assert_true(profile_take_round(&profile, round_scoring(ENDLESS, 5)).record);
    assert_int_equal(profile_best(&profile, CLASSIC, false), 50);
}

TEST(an_assisted_round_has_its_own_record_and_still_earns_missions) {
    Profile profile = {};
    Round *round = round_scoring(CLASSIC, 90);
    round->assisted = true;
    round->now.fruit.tally.cut = 1000;
    assert_true(profile_take_round(&profile, round).record);
    assert_int_equal(profile_best(&profile, CLASSIC, true), 90);
    assert_int_equal(profile_best(&profile, CLASSIC, false), 0);
    assert_int_equal(profile_missions_done(&profile, GAME_FRUIT), 1);
}

TEST(autoplay_and_practice_earn_nothing) {
    static const Profile blank;
    static Profile profile;
    for (int practice = 0; practice < 2; practice++) {
        Round *round = round_scoring(daily_plan(GAME_FRUIT, 20270104), 90);
        round->practice = practice;
        round->autoplayed = !practice;
        round->now.fruit.tally.cut = 1000;
        RoundNews news = profile_take_round(&profile, round);
        assert_false(news.counted || news.record || news.missions.open[0].done);
        assert_memory_equal(&profile, &blank, sizeof blank);
    }
}

TEST(the_daily_best_starts_again_each_day_and_the_mode_keeps_its_record) {
    Profile profile = {};
    RoundPlan monday = daily_plan(GAME_SKI, 20270104);
    RoundPlan tuesday = daily_plan(GAME_SKI, 20270105);
    profile_take_round(&profile, round_scoring(monday, 900));
    assert_false(profile_take_round(&profile, round_scoring(monday, 800)).record);
    assert_int_equal(profile_best(&profile, monday, false), 900);
    assert_int_equal(profile_best(&profile, monday, true), 0);
    assert_int_equal(profile_best(&profile, tuesday, false), 0);
    assert_true(profile_take_round(&profile, round_scoring(tuesday, 100)).record);
    assert_int_equal(profile_best(&profile, tuesday, false), 100);
    assert_int_equal(profile_best(&profile, ENDLESS, false), 900);
}

TEST(the_daily_seed_is_the_local_date) {
    const time_t new_years_eve = 1798759800; // 2026-12-31 23:30 UTC
    setenv("TZ", "UTC0", true);
    assert_int_equal(daily_plan(GAME_FRUIT, daily_date(new_years_eve)).seed, 20261231);
    setenv("TZ", "CST-8", true);
    assert_int_equal(daily_date(new_years_eve), 20270101);
}

// Each day's score is its date, so that a score paired with the wrong day shows.
static int date_after_merging(int saved_date, int date_before, int date_now) {
    Profile profiles[3] = {};
    const int dates[] = {saved_date, date_before, date_now};
    for (int i = 0; i < 3; i++) {
        profile_take_round(&profiles[i], round_scoring(daily_plan(GAME_SKI, dates[i]), dates[i]));
    }
    profile_form().merge(&profiles[0], &profiles[1], &profiles[2]);
    const Records *records = &profiles[0].games[GAME_SKI].records[false];
    assert_int_equal(records->daily_best, records->daily_date);
    return records->daily_date;
}

TEST(merging_keeps_the_later_day_unless_the_clock_was_put_back) {
    assert_int_equal(date_after_merging(20270105, 20270101, 20270104), 20270105);
    assert_int_equal(date_after_merging(20270104, 20270101, 20270105), 20270105);
    assert_int_equal(date_after_merging(20990101, 20990101, 20270104), 20270104);
}

TEST(merging_one_day_keeps_the_better_score) {
    RoundPlan today = daily_plan(GAME_SKI, 20270104);
    for (int score = 100; score <= 300; score += 200) {
        Profile saved = {};
        Profile now = {};
        profile_take_round(&saved, round_scoring(today, 200));
        profile_take_round(&now, round_scoring(today, score));
        profile_form().merge(&saved, &(Profile){}, &now);
        assert_int_equal(profile_best(&saved, today, false), greater_int(200, score));
    }
}

TEST(progress_shows_during_a_round_and_only_the_best_round_counts) {
    Profile profile = {};
    Round *round = round_scoring(CLASSIC, 0);
    round->now.fruit.tally.cut = 9;
    assert_int_equal(profile_missions(&profile, GAME_FRUIT, round).open[0].reached, 9);
    profile_take_round(&profile, round);
    round->now.fruit.tally.cut = 8;
    MissionStatus status = profile_take_round(&profile, round).missions.open[0];
    assert_int_equal(status.reached, 8);
    assert_int_equal(status.best, 9);
    assert_false(status.done);
    assert_int_equal(profile_missions(&profile, GAME_FRUIT, nullptr).open[0].best, 9);
}

TEST(a_mission_that_is_done_makes_room_for_the_next) {
    Profile profile = {};
    Round *round = round_scoring(CLASSIC, 0);
    round->now.fruit.tally.best_combo = 9; // the second mission, and some that are not open yet
    assert_true(profile_take_round(&profile, round).missions.open[1].done);
    assert_int_equal(profile_missions_done(&profile, GAME_FRUIT), 1);
    MissionBoard board = profile_missions(&profile, GAME_FRUIT, nullptr);
    assert_int_equal(board.count, OPEN_MISSIONS);
    assert_ptr_equal(board.open[0].mission, &MISSIONS[GAME_FRUIT][0]);
    assert_ptr_equal(board.open[1].mission, &MISSIONS[GAME_FRUIT][2]);
    assert_ptr_equal(board.open[2].mission, &MISSIONS[GAME_FRUIT][3]);
}

TEST(a_mission_of_one_mode_does_not_count_in_another) {
    const Mission *last = &MISSIONS[GAME_FRUIT][MISSIONS_A_GAME - 1];
    assert_int_equal(mission_reached(last, round_scoring(ARCADE, 99999)), 0);
    assert_int_equal(mission_reached(last, round_scoring(CLASSIC, 99999)), last->goal);
}

TEST(each_unlock_comes_at_its_price_and_the_last_takes_every_mission) {
    assert_int_equal(unlocks_earned(0), 1);
    for (int unlock = 1; unlock < BLADE_COUNT; unlock++) {
        assert_int_equal(unlocks_earned(unlock_price(unlock) - 1), unlock);
        assert_int_equal(unlocks_earned(unlock_price(unlock)), unlock + 1);
        // So that no round can unlock two, of which its news could name only one.
        assert_true(unlock_price(unlock) - unlock_price(unlock - 1) >= OPEN_MISSIONS);
    }
    assert_int_equal(unlock_price(BLADE_COUNT - 1), MISSIONS_A_GAME);
}

TEST(every_field_has_a_key_of_its_own) {
    Form form = profile_form();
    for (int i = 0; i < form.field_count; i++) {
        assert_int_equal(form_find(&form, form.fields[i].section, form.fields[i].key), i);
    }
}

static Profile read_cleanly(const char *text) {
    Form form = profile_form();
    Document document = document_parse(&form, text, strlen(text));
    Profile profile = {};
    Notices notices = {};
    document_read(&document, &profile);
    document_check(&document, "profile.ini", &notices);
    assert_int_equal(document.state, DOCUMENT_SOUND);
    assert_int_equal(notices.count, 0);
    document_free(&document);
    return profile;
}

TEST(the_sample_of_format_1_is_read) {
    Profile profile = read_cleanly(text_of(&(TestPath){"tests/data/store"}, "profile-1.ini").text);
    assert_true(profile.games[GAME_FRUIT].taught);
    assert_false(profile.games[GAME_SKI].taught);
    assert_int_equal(profile_best(&profile, CLASSIC, false), 412);
    assert_int_equal(profile_best(&profile, ARCADE, true), 980);
    assert_int_equal(profile_best(&profile, daily_plan(GAME_FRUIT, 20270104), false), 233);
    assert_int_equal(profile_best(&profile, ENDLESS, true), 5'000'000'000);
    assert_int_equal(profile_missions_done(&profile, GAME_FRUIT), 7);
    assert_int_equal(profile_unlocks(&profile, GAME_FRUIT), 3);
    assert_int_equal(profile_missions_done(&profile, GAME_SKI), 3);
    MissionStatus next = profile_missions(&profile, GAME_SKI, nullptr).open[0];
    assert_string_equal(next.mission->name, "pocket_money");
    assert_int_equal(next.best, 6);
}

TEST(progress_past_a_goal_that_has_been_lowered_is_done) {
    Profile profile = read_cleanly("[fruit.missions]\nfirst_cuts = 99999999999\n");
    assert_int_equal(profile_missions_done(&profile, GAME_FRUIT), 1);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_must_beat_the_best_of_its_own_game_and_mode),
        cmocka_unit_test(an_assisted_round_has_its_own_record_and_still_earns_missions),
        cmocka_unit_test(autoplay_and_practice_earn_nothing),
        cmocka_unit_test(the_daily_best_starts_again_each_day_and_the_mode_keeps_its_record),
        cmocka_unit_test(the_daily_seed_is_the_local_date),
        cmocka_unit_test(merging_keeps_the_later_day_unless_the_clock_was_put_back),
        cmocka_unit_test(merging_one_day_keeps_the_better_score),
        cmocka_unit_test(progress_shows_during_a_round_and_only_the_best_round_counts),
        cmocka_unit_test(a_mission_that_is_done_makes_room_for_the_next),
        cmocka_unit_test(a_mission_of_one_mode_does_not_count_in_another),
        cmocka_unit_test(each_unlock_comes_at_its_price_and_the_last_takes_every_mission),
        cmocka_unit_test(every_field_has_a_key_of_its_own),
        cmocka_unit_test(the_sample_of_format_1_is_read),
        cmocka_unit_test(progress_past_a_goal_that_has_been_lowered_is_done),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
