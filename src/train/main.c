// `train FILE` teaches the jump network from nothing and writes its weights. It is seeded, so every
// run writes the same file.
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "train/learner.h"

constexpr int SEED = 1;
constexpr int LESSONS = 400'000;
constexpr int BATCH = 256;
constexpr int EPOCHS = 40;
constexpr int BATCHES = LESSONS / BATCH;
constexpr double FIRST_RATE = 0.004;

static void teach(Learner *learner) {
    Rng rng = rng_seeded(SEED, 0);
    learner_begin(learner, &rng);
    fprintf(stderr, "Flying %d take-offs at %d angles each\n", LESSONS, NETWORK_ANGLES);
    Lesson *lessons = allocate(LESSONS, sizeof *lessons);
    for (int i = 0; i < LESSONS; i++) {
        lessons[i] = lesson_draw(&rng);
    }
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        double loss = 0;
        for (int batch = 0; batch < BATCHES; batch++) {
            for (int i = 0; i < BATCH; i++) {
                loss += learner_study(learner, &lessons[rng_below(&rng, LESSONS)]);
            }
            double done = (epoch + (double)batch / BATCHES) / EPOCHS;
            learner_improve(learner, FIRST_RATE * (1 + cos(PI * done)) / 2);
        }
        fprintf(stderr, "Epoch %d of %d: loss %.4f\n", epoch + 1, EPOCHS, loss / (BATCHES * BATCH));
    }
    free(lessons);
}

static void write_row(FILE *file, const float *row) {
    for (int j = 0; j < NETWORK_WIDTH; j++) {
        fprintf(file, "%ld%c", lround(row[j] / NETWORK_FILE_UNIT),
                j + 1 < NETWORK_WIDTH ? ' ' : '\n');
    }
}

static void write_network(FILE *file, const Network *network) {
    fprintf(file, "%s %d\n# Written by `make train`; docs/network.md gives the format.\n",
            NETWORK_FILE_TITLE, NETWORK_FILE_VERSION);
    for (int layer = 0; layer < NETWORK_LAYERS; layer++) {
        int inputs = network_layer_inputs(layer);
        fprintf(file, "# Layer %d: its biases, then a row for each of %d inputs\n", layer + 1,
                inputs);
        write_row(file, network->layers[layer].bias);
        for (int i = 0; i < inputs; i++) {
            write_row(file, network->layers[layer].weights[i]);
        }
    }
}

static int cannot_write(const char *path) {
    fprintf(stderr, "train: cannot write %s: %s\n", path, strerror(errno));
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fputs("Usage: train FILE\n", stderr);
        return 2;
    }
    // Opened first, to fail at once; renamed last, so that the old weights outlive a failure.
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", argv[1]);
    FILE *file = fopen(draft, "w");
    if (!file) {
        return cannot_write(draft);
    }
    Learner *learner = allocate(1, sizeof *learner);
    teach(learner);
    write_network(file, &learner->network);
    free(learner);
    bool written = !ferror(file);
    if (fclose(file) != 0 || !written || rename(draft, argv[1]) != 0) {
        return cannot_write(argv[1]);
    }
    return 0;
}
