// The network with the weights that are shipped, and the reader of their file.
#include <stdlib.h>
#include <string.h>

#include "jump/jump_cases.h"
#include "store/network_file.h"
#include "support/check.h"
#include "support/shell.h"

#define WEIGHTS "assets/" NETWORK_ASSET

static Network shipped, other;
static Problem trouble;

static int load_shipped(void **) {
    return network_load(&shipped, WEIGHTS, &trouble) ? 0 : -1;
}

// Reads what `command` prints into `other`.
static bool read_from(const char *command) {
    char path[512];
    snprintf(path, sizeof path, "%s/weights.txt", getenv("TMPDIR"));
    assert_int_equal(shell("{ %s; } >'%s'", command, path).status, 0);
    return network_load(&other, path, &trouble);
}

TEST(the_network_earns_most_of_the_best_score_and_knows_what_to_expect) {
    for (int most_angle = 20; most_angle <= 60; most_angle += 40) {
        Rng rng = rng_seeded(10, 0);
        double guessed = 0, best = 0, missed_by = 0;
        for (int i = 0; i < 1000; i++) {
            JumpProblem problem = random_problem(&rng, NUMBERS_GAME, NETWORK_TAKEOFF);
            problem.most_angle = most_angle;
            NetworkGuess guess =
                network_guess(&shipped, &problem.conditions, problem.takeoff, most_angle);
            Jump jump = jump_neural(&problem, &shipped).jump;
            double score = jump_global(&problem).jump.score;
            assert_between(guess.angle, 0, most_angle);
            assert_near(jump.score, jump_try(&problem, guess.angle).jump.score, 0);
            guessed += jump.score;
            best += score;
            missed_by += fabs(guess.score - score);
        }
        assert_between(guessed / best, 0.9, 1);
        assert_between(missed_by / best, 0, 0.12);
    }
}

TEST(a_pass_is_the_plain_sums_of_its_layers) {
    Rng rng = rng_seeded(11, 0);
    NetworkPass pass;
    for (int i = 0; i < NETWORK_INPUTS; i++) {
        pass.values[0][i] = i == 3 ? 0 : (float)rng_normal(&rng);
    }
    network_run(&shipped, &pass);
    for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
        for (int j = 0; j < NETWORK_WIDTH; j++) {
            double sum = shipped.layers[layer].bias[j];
            for (int i = 0; i < network_layer_inputs(layer); i++) {
                sum += pass.values[layer][i] * shipped.layers[layer].weights[i][j];
            }
            bool last = layer == NETWORK_LAYERS - 1;
            assert_near(pass.values[layer + 1][j], last ? sum : greater(sum, 0), 1e-3);
        }
    }
}

TEST(the_file_reads_alike_however_it_was_saved) {
    const char *const commands[] = {
        "printf '\\357\\273\\277'; sed 's/$/\\r/' " WEIGHTS,
        "tr 'a-z ' 'A-Z\\t' <" WEIGHTS,
        "printf '\\357\\273\\277# a note\\n\\n'; sed 's/$/# and another/' " WEIGHTS,
        "head -c -1 " WEIGHTS,
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        assert_true(read_from(commands[i]));
        assert_memory_equal(&other, &shipped, sizeof other);
    }
}

TEST(a_broken_file_is_named_with_its_line) {
    const char *const cases[][2] = {
        {"true", "weights.txt:1: expected the title"},
        {"echo carve-jump-network 2", "weights.txt:1: these weights are for another version"},
        {"head -n 20 " WEIGHTS, "weights.txt:21: the file ends before"},
        {"sed '5s/^/nan /' " WEIGHTS, "weights.txt:5: expected a whole number"},
        {"sed '6s/^/99999999999999999999 /' " WEIGHTS, "weights.txt:6: expected a whole number"},
        {"cat " WEIGHTS "; echo 1", "more after the last weight"},
        {"head -c 5000 /dev/zero", "weights.txt:1: this is not text"},
        {"printf %040d 0", "weights.txt:1: this is not text"},
        {"head -c 2000000 /dev/zero | tr '\\0' ' '", "past the limit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_from(cases[i][0]));
        assert_non_null(strstr(trouble.text, cases[i][1]));
    }
    assert_false(network_load(&other, "assets/no-such-file", &trouble));
    assert_non_null(strstr(trouble.text, "cannot read assets/no-such-file"));
    assert_false(network_load(&other, "assets", &trouble));
    assert_non_null(strstr(trouble.text, "directory"));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_network_earns_most_of_the_best_score_and_knows_what_to_expect),
        cmocka_unit_test(a_pass_is_the_plain_sums_of_its_layers),
        cmocka_unit_test(the_file_reads_alike_however_it_was_saved),
        cmocka_unit_test(a_broken_file_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, load_shipped, nullptr);
}
