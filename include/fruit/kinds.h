// Everything that can be thrown, one row a kind. To add a fruit, add its name before FRUIT_GOLDEN
// and its row to the table in kinds.c: the waves, the hint and the bots pick it up from there.
// scenes/fruit/looks.h says how to give it a look.
#pragma once

typedef enum {
    FRUIT_WATERMELON,
    FRUIT_ORANGE,
    FRUIT_LEMON,
    FRUIT_APPLE,
    FRUIT_KIWI,
    FRUIT_PLUM,
    FRUIT_PEACH,
    FRUIT_COCONUT,
    FRUIT_STRAWBERRY,
    FRUIT_DRAGON_FRUIT,
    FRUIT_GOLDEN,
    FRUIT_FREEZE,
    FRUIT_FRENZY,
    FRUIT_DOUBLE,
    FRUIT_POMEGRANATE, // the big one that ends `arcade`
    FRUIT_BOMB,
    FRUIT_KIND_COUNT,
    FRUIT_PLAIN_KINDS = FRUIT_GOLDEN
} FruitKind;

typedef enum {
    FRUIT_POWER_FREEZE, // the world slows down; the blade and the round's clock do not
    FRUIT_POWER_FRENZY, // more fruit pours in from both sides
    FRUIT_POWER_DOUBLE, // points count twice
    FRUIT_POWER_COUNT
} FruitPower;

typedef struct {
    const char *name; // lower case, fit for a file name
    double radius;    // as drawn
    double reach;     // the radius that the blade must meet, as a share of the drawn one
    int bonus;        // points on top of its place in the stroke
    int power_ticks;  // how long its `power` lasts; 0 if it has none
    FruitPower power;
} FruitKindRow;

extern const FruitKindRow FRUIT_KINDS[FRUIT_KIND_COUNT];

// The kind that gives this power.
FruitKind fruit_power_kind(FruitPower power);
