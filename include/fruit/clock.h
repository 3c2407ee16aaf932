// World time, by which things fly. It keeps step with the ticks, except that Freeze slows it and a
// combo all but stops it for a moment. Copy a clock and tick the copy to see what time it will be.
#pragma once

typedef struct {
    double time;      // seconds
    double pace;      // world seconds to a real one in the last tick: 1, or less
    double chill;     // 0..1: how far Freeze has eased in
    int freeze_ticks; // left of Freeze
    int stop_ticks;   // left of the hit-stop
} FruitClock;

void fruit_clock_tick(FruitClock *clock);
