#include "store/network_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/utf8.h"

constexpr long LARGEST_WEIGHT = 1'000'000; // in the file's unit: no sum can then overflow

typedef struct {
    FILE *file;
    const char *name;
    Problem *problem;
    int bytes, line;
    char word[32]; // empty at the end of the file
} Reader;

static bool refuse(const Reader *reader, const char *why) {
    return problem_say(reader->problem, "%s:%d: %s", reader->name, reader->line, why);
}

// Reads up to the end of the next word, past spaces and comments.
static bool read_word(Reader *reader) {
    int length = 0;
    bool in_comment = false;
    // NOLINTNEXTLINE(clang-analyzer-unix.Stream): past the end, a word is empty
    for (int byte; (byte = getc(reader->file)) != EOF;) {
        bool parts_words = isspace(byte) || byte == '#';
        if (parts_words && length > 0) {
            ungetc(byte, reader->file);
            break;
        }
        if (++reader->bytes > NETWORK_FILE_MOST_BYTES) {
            return refuse(reader, "the file is past the limit of 1 MiB");
        }
        reader->line += byte == '\n';
        in_comment = byte == '#' || (in_comment && byte != '\n');
        if (parts_words || in_comment) {
            continue;
        }
        if (byte == '\0' || length + 1 == COUNT_OF(reader->word)) {
            return refuse(reader, "this is not text of the kind that `make train` writes");
        }
        reader->word[length++] = (char)byte;
        if (reader->bytes == 3 && length == 3 && utf8_mark_length(reader->word) > 0) {
            length = 0;
        }
    }
    reader->word[length] = '\0';
    return !ferror(reader->file) || refuse(reader, strerror(errno));
}

static bool read_number(Reader *reader, long *number) {
    if (!read_word(reader)) {
        return false;
    }
    if (reader->word[0] == '\0') {
        return refuse(reader, "the file ends before the last weight");
    }
    char *end = nullptr;
    *number = strtol(reader->word, &end, 10);
    return (*end == '\0' && *number >= -LARGEST_WEIGHT && *number <= LARGEST_WEIGHT) ||
           refuse(reader, "expected a whole number from -1000000 to 1000000");
}

static bool read_title(Reader *reader) {
    if (!read_word(reader)) {
        return false;
    }
    if (strcasecmp(reader->word, NETWORK_FILE_TITLE) != 0) {
        return refuse(reader, "expected the title " NETWORK_FILE_TITLE);
    }
    long version = 0;
    return read_number(reader, &version) &&
           (version == NETWORK_FILE_VERSION ||
            refuse(reader, "these weights are for another version of Carve"));
}

static bool read_layer(Reader *reader, NetworkLayer *layer, int inputs) {
    for (int i = 0; i <= inputs; i++) {
        float *row = i == 0 ? layer->bias : layer->weights[i - 1];
        for (int j = 0; j < NETWORK_WIDTH; j++) {
            long units = 0;
            if (!read_number(reader, &units)) {
                return false;
            }
            row[j] = (float)((double)units * NETWORK_FILE_UNIT);
        }
    }
    return true;
}

bool network_read(Network *network, FILE *file, const char *name, Problem *problem) {
    Reader reader = {.file = file, .name = name, .problem = problem, .line = 1};
    memset(network, 0, sizeof *network);
    bool good = read_title(&reader);
    for (int layer = 0; good && layer < NETWORK_LAYERS; layer++) {
        good = read_layer(&reader, &network->layers[layer], network_layer_inputs(layer));
    }
    return good && read_word(&reader) &&
           (reader.word[0] == '\0' || refuse(&reader, "there is more after the last weight"));
}

bool network_load(Network *network, const char *path, Problem *problem) {
    FILE *file = fopen(path, "r");
    if (!file) {
        return problem_say(problem, "cannot read %s: %s", path, strerror(errno));
    }
    bool good = network_read(network, file, path, problem);
    fclose(file);
    return good;
}
