// From the start of the program to its first frame.
#include "bench/report.h"
#include "core/scalar.h"
#include "support/shell.h"

constexpr int LAUNCHES = 9;

int main() {
    const char *const commands[][2] = {{"carve", ""},
                                       {"carve fruit", "fruit"},
                                       {"carve ski", "ski"},
                                       {"carve lab cut", "lab cut"},
                                       {"carve lab jump", "lab jump"}};
    report_heading("Start to first frame at 1280x720, median of nine");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        double startups[LAUNCHES];
        for (int launch = 0; launch < LAUNCHES; launch++) {
            Outcome outcome = shell("$CARVE %s --size 1280x720 --ticks 1 --stats", commands[i][1]);
            startups[launch] = field_number(outcome.out, "startup_ms");
        }
        double median = percentile(startups, LAUNCHES, 0.5);
        report_target(commands[i][0], "under 300 ms", median < 300, "%.0f ms", median);
    }
    return 0;
}
