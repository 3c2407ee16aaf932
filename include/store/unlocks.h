// What missions unlock: blades for Fruit and outfits for Ski. They change how the game looks, never
// how it plays. The first of each is there from the start, and the rest come in this order.
#pragma once

typedef enum {
    BLADE_STEEL,
    BLADE_EMBER,
    BLADE_FROST,
    BLADE_BLOSSOM,
    BLADE_AURORA,
    BLADE_COUNT
} BladeStyle;

typedef enum {
    OUTFIT_SCARLET,
    OUTFIT_TEAL,
    OUTFIT_SUNFLOWER,
    OUTFIT_MIDNIGHT,
    OUTFIT_AURORA,
    OUTFIT_COUNT
} Outfit;

// Each ends with null.
extern const char *const BLADE_NAMES[BLADE_COUNT + 1];
extern const char *const OUTFIT_NAMES[OUTFIT_COUNT + 1];

// How many of a game's missions earn its blade or outfit number `unlock`.
int unlock_price(int unlock);

// How many of a game's blades or outfits this many missions have earned: 1 or more.
int unlocks_earned(int missions_done);
