#include "store/unlocks.h"

#include <stddef.h>

#include "core/scalar.h"

const char *const BLADE_NAMES[] = {"steel", "ember", "frost", "blossom", "aurora", nullptr};
const char *const OUTFIT_NAMES[] = {"scarlet", "teal", "sunflower", "midnight", "aurora", nullptr};

static const int PRICES[] = {0, 3, 7, 12, 18};

static_assert(COUNT_OF(PRICES) == BLADE_COUNT && COUNT_OF(PRICES) == OUTFIT_COUNT,
              "every blade and outfit has a price");

int unlock_price(int unlock) {
    return PRICES[unlock];
}

int unlocks_earned(int missions_done) {
    int earned = 0;
    while (earned < COUNT_OF(PRICES) && PRICES[earned] <= missions_done) {
        earned++;
    }
    return earned;
}
