#include "cli/decimal.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>

constexpr int DIGITS = 12;
constexpr int MOST_PLACES = 15; // with more places, printf turns to an exponent

constexpr double LEAST_SCALED = 1e11;
constexpr double MOST_SCALED = 1e12 - 1;
constexpr double NEAR_A_TIE = 1e-3; // scaling is off by a tenth of this at most

// Writes `digits` with the point `places` from the right, less any zeroes that end the fraction.
static void write_fixed(char *text, uint64_t digits, int places) {
    for (; places > 0 && digits % 10 == 0; places--) {
        digits /= 10;
    }
    char backward[sizeof(Decimal)];
    int count = 0;
    for (; digits > 0 || count <= places; digits /= 10) {
        backward[count++] = (char)('0' + digits % 10);
    }
    while (count > 0) {
        if (count == places) {
            *text++ = '.';
        }
        *text++ = backward[--count];
    }
    *text = '\0';
}

Decimal decimal_of(double number) {
    if (number == 0) {
        return (Decimal){"0"}; // never -0
    }
    int places = 0;
    double power = 1;
    for (; places < MOST_PLACES && fabs(number) * power < LEAST_SCALED; places++) {
        power *= 10;
    }
    double scaled = fabs(number) * power;
    Decimal decimal = {"-"};
    if (scaled >= LEAST_SCALED && scaled < MOST_SCALED &&
        fabs(scaled - floor(scaled) - 0.5) > NEAR_A_TIE) {
        write_fixed(decimal.text + (number < 0), (uint64_t)llround(scaled), places);
    } else {
        snprintf(decimal.text, sizeof decimal.text, "%.*g", DIGITS, number);
    }
    return decimal;
}
