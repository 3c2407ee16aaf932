// What happened in a tick, in order, for particles, sound, missions and the coach.
#pragma once

#include <stdint.h>

#include "core/vec2.h"
#include "fruit/kinds.h"

// Those marked * are about one thrown thing, and carry its `id`, `kind` and `position` (centre).
typedef enum {
    FRUIT_EVENT_THROW,        // * a fruit or a bomb leaves the bottom edge
    FRUIT_EVENT_CUT,          // * direction, offset, points, centre; count: 1 for a stroke's first
    FRUIT_EVENT_DROP,         // * a fruit falls off the field
    FRUIT_EVENT_BOMB,         // * just after the end of its stroke: direction; points (0 or less)
    FRUIT_EVENT_BIG_HIT,      // * direction, offset, points; count: the hits so far
    FRUIT_EVENT_BIG_BURST,    // * points; count: all its hits
    FRUIT_EVENT_POWER_ON,     // * power
    FRUIT_EVENT_POWER_OFF,    // power
    FRUIT_EVENT_STROKE_START, // position, direction
    FRUIT_EVENT_STROKE_END,   // position; count (it may be 0) and points of its cuts
    FRUIT_EVENT_COMBO,        // just before the end of a stroke of three or more: position (amid
                              // its fruit), count, points, run, bonus
    FRUIT_EVENT_LIFE_LOST,    // position; count: the lives left
    FRUIT_EVENT_LIFE_GAINED,  // position; count: the lives now
    FRUIT_EVENT_END,          // the game's `end` says why
    FRUIT_EVENT_TYPE_COUNT
} FruitEventType;

typedef struct {
    FruitEventType type;
    uint32_t id;
    FruitKind kind;
    FruitPower power;
    Vec2 position;
    Vec2 direction; // the blade's, of length 1
    double offset;  // the cut passes through position + offset × vec2_perpendicular(direction)
    int count;
    int points;  // as scored, Double and bonuses for the centre and the kind included
    int run;     // combos in a row, this one included
    int bonus;   // what that run earned, on top of `points`
    bool centre; // the cut went through the very centre
} FruitEvent;

constexpr int FRUIT_MOST_EVENTS = 128;

typedef struct {
    int count;
    FruitEvent list[FRUIT_MOST_EVENTS];
} FruitEvents;

void fruit_events_add(FruitEvents *events, FruitEvent event);
