#include <float.h>
#include <stdio.h>

#include "cli/decimal.h"
#include "core/rng.h"
#include "support/check.h"

static void assert_like_printf(double number) {
    char expected[32];
    snprintf(expected, sizeof expected, "%.12g", number);
    Decimal decimal = decimal_of(number);
    assert_string_equal(decimal.text, expected);
}

TEST(numbers_of_every_size_read_as_printf_has_them) {
    Rng rng = rng_seeded(1, 0);
    for (int i = 0; i < 200'000; i++) {
        double power = pow(10, rng_below(&rng, 24) - 8);
        assert_like_printf(rng_range(&rng, -1, 1) * power);
        assert_like_printf((1 + rng_below(&rng, 2000)) * power);
        assert_like_printf((floor(rng_range(&rng, 1e11, 1e12)) + 0.5) / power); // a tie, or nearly
    }
}

TEST(so_do_those_beside_a_power_of_ten) {
    for (int exponent = -8; exponent < 16; exponent++) {
        for (int off = -200; off <= 200; off++) {
            assert_like_printf(pow(10, exponent) * (1 + off * 1e-13));
            assert_like_printf(pow(10, exponent) * (1 + off * DBL_EPSILON / 2));
        }
    }
}

TEST(the_extremes_fit_and_zero_has_no_sign) {
    assert_like_printf(-DBL_MAX);
    assert_like_printf(-DBL_TRUE_MIN);
    Decimal zero = decimal_of(-0.0);
    assert_string_equal(zero.text, "0");
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_of_every_size_read_as_printf_has_them),
        cmocka_unit_test(so_do_those_beside_a_power_of_ten),
        cmocka_unit_test(the_extremes_fit_and_zero_has_no_sign),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
