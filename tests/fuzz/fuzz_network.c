// Any bytes are either refused with a reason, or are weights that give a finite guess.
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "fuzz/fuzzer.h"
#include "store/network_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Network network;
    char *bytes = memcpy(allocate(size + 1, 1), data, size);
    FILE *file = fmemopen(bytes, size, "r");
    Problem problem = {""};
    if (network_read(&network, file, "fuzz", &problem)) {
        Conditions conditions = {GAME_PHYSICS, terrain_seeded(1), {}};
        NetworkGuess guess = network_guess(&network, &conditions, (Takeoff){.speed = 20}, 60);
        if (!isfinite(guess.score) || guess.angle > STEEPEST_TAKEOFF) {
            abort();
        }
    } else if (problem.text[0] == '\0') {
        abort();
    }
    fclose(file);
    free(bytes);
    return 0;
}
