// Reads the jump network's weights from the text that `make train` writes. docs/network.md gives
// the format. On failure the problem names the file and the line, and `network` is not to be used.
#pragma once

#include <stdio.h>

#include "assist/jump/network.h"
#include "core/problem.h"

#define NETWORK_ASSET "jump-network.txt"

constexpr int NETWORK_FILE_MOST_BYTES = 1 << 20;

[[nodiscard]] bool network_load(Network *network, const char *path, Problem *problem);

// `name` is what a problem calls the file.
[[nodiscard]] bool network_read(Network *network, FILE *file, const char *name, Problem *problem);
