#include "store/unlocks.h"

#include <stddef.h>

#include "core/scalar.h"

const char *const blade_names[] = {"steel", "ember", "frost", "blossom", "aurora", nullptr};
const char *const outfit_names[] = {"scarlet", "teal", "sunflower", "midnight", "aurora", nullptr};

static const int prices[] = {0, 3, 7, 12, 18};

static_assert(COUNT_OF(prices) == BLADE_COUNT && COUNT_OF(prices) == OUTFIT_COUNT,
              "every blade and outfit has a price");

int unlock_price(int unlock) {
    return prices[unlock];
}

int unlocks_earned(int missions_done) {
    int earned = 0;
    while (earned < COUNT_OF(prices) && prices[earned] <= missions_done) {
        earned++;
    }
    return earned;
}
