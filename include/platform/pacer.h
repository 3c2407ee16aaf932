// Turns the time that passes into whole ticks, and says when the next frame is due. Times are
// seconds on `clock_seconds`, passed in so that tests can make them up.
#pragma once

constexpr int MOST_TICKS_A_FRAME = 12; // after a longer stall, the rest of the time is forgotten

typedef struct {
    double last_time;
    double blend; // how far the present is from the last tick to the next, 0..1
    double next_frame;
} Pacer;

double clock_seconds();
void clock_sleep_until(double time);

Pacer pacer_start(double now);
int pacer_ticks_due(Pacer *pacer, double now);

// When to start the next frame. A late one starts at once, and does not hurry those after it.
double pacer_next_frame(Pacer *pacer, double now, int frames_a_second);
