#include "fruit/kinds.h"

#include "core/scalar.h"

const FruitKindRow FRUIT_KINDS[FRUIT_KIND_COUNT] = {
    [FRUIT_WATERMELON] = {"watermelon", .radius = 64, .reach = 1.2},
    [FRUIT_ORANGE] = {"orange", .radius = 50, .reach = 1.2},
    [FRUIT_LEMON] = {"lemon", .radius = 46, .reach = 1.2},
    [FRUIT_APPLE] = {"apple", .radius = 50, .reach = 1.2},
    [FRUIT_KIWI] = {"kiwi", .radius = 44, .reach = 1.2},
    [FRUIT_PLUM] = {"plum", .radius = 44, .reach = 1.2},
    [FRUIT_PEACH] = {"peach", .radius = 49, .reach = 1.2},
    [FRUIT_COCONUT] = {"coconut", .radius = 55, .reach = 1.2},
    [FRUIT_STRAWBERRY] = {"strawberry", .radius = 44, .reach = 1.2},
    [FRUIT_DRAGON_FRUIT] = {"dragon-fruit", .radius = 56, .reach = 1.2},
    [FRUIT_GOLDEN] = {"golden", .radius = 46, .reach = 1.2, .bonus = 15},
    [FRUIT_FREEZE] = {"freeze", .radius = 50, .reach = 1.2, .power = FRUIT_POWER_FREEZE,
                      .power_ticks = 6 * TICKS_PER_SECOND},
    [FRUIT_FRENZY] = {"frenzy", .radius = 50, .reach = 1.2, .power = FRUIT_POWER_FRENZY,
                      .power_ticks = 6 * TICKS_PER_SECOND},
    [FRUIT_DOUBLE] = {"double", .radius = 50, .reach = 1.2, .power = FRUIT_POWER_DOUBLE,
                      .power_ticks = 7 * TICKS_PER_SECOND},
    [FRUIT_POMEGRANATE] = {"pomegranate", .radius = 96, .reach = 1.1},
    [FRUIT_BOMB] = {"bomb", .radius = 50, .reach = 0.7},
};

FruitKind fruit_power_kind(FruitPower power) {
    FruitKind kind = 0;
    while (FRUIT_KINDS[kind].power_ticks == 0 || FRUIT_KINDS[kind].power != power) {
        kind++;
    }
    return kind;
}
