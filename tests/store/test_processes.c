// Saving while the process is killed, and while another process saves too.
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "core/rng.h"
#include "store/daily.h"
#include "store/folder.h"
#include "store/rounds.h"
#include "store/store.h"
#include "support/check.h"

#define TODAY daily_plan(GAME_FRUIT, 20270104)

static void set_window(Store *store, int side) {
    Settings settings = *store_settings(store);
    settings.window_width = settings.window_height = LEAST_WINDOW_SIDE + side % 10000;
    store_set_settings(store, &settings);
}

// Each save changes two values in each file, and its score is reported once it has been flushed.
static void save_for_ever(const TestPath *folder, int report) {
    Store *store = store_open(folder->text);
    int score = (int)profile_best(store_profile(store), CLASSIC, false);
    do {
        store_finish_round(store, round_scoring(TODAY, ++score));
        set_window(store, score);
        store_flush(store);
    } while (write(report, &score, sizeof score) == sizeof score);
    _exit(1);
}

static double wall_seconds() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

// Kills a saver when it is about `share` of the way through a save, however fast the disk is.
// Returns the last score that it reported.
static int kill_a_saver(const TestPath *folder, double share) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t saver = fork();
    assert_true(saver >= 0);
    if (saver == 0) {
        close(ends[0]);
        save_for_ever(folder, ends[1]);
    }
    close(ends[1]);
    double start = wall_seconds();
    int reported;
    assert_int_equal(read(ends[0], &reported, sizeof reported), sizeof reported);
    double delay = lesser(share * (wall_seconds() - start), 0.5);
    nanosleep(&(struct timespec){.tv_nsec = (long)(delay * 1e9)}, nullptr);
    kill(saver, SIGKILL);
    int status;
    assert_int_equal(waitpid(saver, &status, 0), saver);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &reported, sizeof reported) > 0) {
    }
    close(ends[0]);
    return reported;
}

TEST(two_hundred_kills_lose_no_record_and_damage_no_file) {
    TestPath folder = new_folder();
    Rng rng = rng_seeded(1, 0);
    int caught_writing = 0;
    for (int kills = 0; kills < 200; kills++) {
        int reported = kill_a_saver(&folder, rng_unit(&rng));
        caught_writing += count_files(&folder) > 2;
        assert_in_range(count_files(&folder), 2, 3);

        Store *store = store_open(folder.text);
        Notice notice;
        assert_false(store_take_notice(store, &notice));
        int64_t best = profile_best(store_profile(store), CLASSIC, false);
        assert_in_range(best, reported, reported + 1);
        assert_int_equal(profile_best(store_profile(store), TODAY, false), best);
        assert_int_equal(store_settings(store)->window_width, store_settings(store)->window_height);
        store_close(store);
    }
    print_message("%d kills came with a temporary file open\n", caught_writing);
    assert_true(caught_writing > 0);
}

// Sets 40 records in a row. False if one of them is missing from the file at any later look.
static bool keep_setting_records(const TestPath *folder, RoundPlan plan) {
    bool kept = true;
    for (int score = 1; score <= 40; score++) {
        Store *store = store_open(folder->text);
        kept &= store_finish_round(store, round_scoring(plan, score)).best_before == score - 1;
        store_flush(store);
        store_close(store);
    }
    return kept;
}

TEST(copies_that_save_at_the_same_time_lose_no_record) {
    TestPath folder = new_folder();
    const RoundPlan plans[] = {CLASSIC, ARCADE, ENDLESS};
    pid_t copies[COUNT_OF(plans)];
    for (int i = 0; i < COUNT_OF(plans); i++) {
        copies[i] = fork();
        assert_true(copies[i] >= 0);
        if (copies[i] == 0) {
            _exit(!keep_setting_records(&folder, plans[i]));
        }
    }
    for (int i = 0; i < COUNT_OF(plans); i++) {
        int status;
        assert_int_equal(waitpid(copies[i], &status, 0), copies[i]);
        assert_int_equal(status, 0);
    }
    Store *store = store_open(folder.text);
    for (int i = 0; i < COUNT_OF(plans); i++) {
        assert_int_equal(profile_best(store_profile(store), plans[i], false), 40);
    }
    store_close(store);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_kills_lose_no_record_and_damage_no_file),
        cmocka_unit_test(copies_that_save_at_the_same_time_lose_no_record),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
