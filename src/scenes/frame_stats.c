#include "scenes/frame_stats.h"

#include <stdio.h>

#include "draw/shapes.h"
#include "draw/text.h"

constexpr double SHORTEST = 1e-5;
constexpr double GROWTH = 1.01;

void durations_add(Durations *durations, double seconds) {
    double bucket = round(log(greater(seconds / SHORTEST, 1)) / log(GROWTH));
    durations->buckets[(int)lesser(bucket, DURATION_BUCKETS - 1)]++;
    durations->count++;
    durations->recent =
        lerp(durations->recent, seconds, greater(1 / (double)durations->count, 0.03));
}

void frame_stats_add(FrameStats *stats, double begun, double built, double presented) {
    if (stats->frames.count == 0) {
        stats->startup = presented - stats->started;
    } else {
        durations_add(&stats->intervals, presented - stats->last_presented);
    }
    stats->last_presented = presented;
    durations_add(&stats->frames, presented - begun);
    durations_add(&stats->work, built - begun);
}

double durations_percentile(const Durations *durations, double share) {
    long seen = 0;
    int bucket = 0;
    for (; bucket < DURATION_BUCKETS - 1; bucket++) {
        seen += durations->buckets[bucket];
        if ((double)seen >= share * (double)durations->count) {
            break;
        }
    }
    return SHORTEST * pow(GROWTH, bucket);
}

void frame_stats_draw(const FrameStats *stats, Canvas *canvas, const char *renderer) {
    char line[128];
    snprintf(line, sizeof line, "%.0f fps   frame %.1f ms   work %.2f ms   %s",
             1 / greater(stats->intervals.recent, SHORTEST), stats->frames.recent * 1000,
             stats->work.recent * 1000, renderer);
    TextStyle style = {.size = TEXT_SMALL, .colour = CREAM, .counter = true};
    Box box = {STAGE_WIDTH - 470, STAGE_HEIGHT - 44, 456, 30};
    shape_box(canvas, box, 10, colour_faded(INK, 0.75));
    text_draw(canvas, line, vec2(box.x + 12, box_centre(box).y), style);
}
