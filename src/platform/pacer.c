#include "platform/pacer.h"

#include <time.h>

#include "core/scalar.h"

double clock_seconds() {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void clock_sleep_until(double time) {
    double wait = time - clock_seconds();
    if (wait > 0) {
        nanosleep(&(struct timespec){(time_t)wait, (long)(fmod(wait, 1) * 1e9)}, nullptr);
    }
}

Pacer pacer_start(double now) {
    // Half a tick in, a frame that is a little early or late still gets exactly one tick.
    return (Pacer){.last_time = now - TICK_SECONDS, .blend = 0.5, .next_frame = now};
}

int pacer_ticks_due(Pacer *pacer, double now) {
    double owed = pacer->blend + (now - pacer->last_time) * TICKS_PER_SECOND;
    pacer->last_time = now;
    pacer->blend = owed - floor(owed);
    return (int)lesser(owed, MOST_TICKS_A_FRAME);
}

double pacer_next_frame(Pacer *pacer, double now, int frames_a_second) {
    double frames_passed = floor((now - pacer->next_frame) * frames_a_second);
    pacer->next_frame += greater(frames_passed, 1) / frames_a_second;
    return pacer->next_frame;
}
