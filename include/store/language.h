// The words of one language, from one UTF-8 file such as assets/lang/en.ini:
//
//     [results]
//     best = Best: {0}
//
//     Phrase line = LANGUAGE_FILL(&language, "results.best", "1,250");
//     draw(line.text);
//
// In a text, \n starts a new line; a ; or # with a space on either side starts a comment; quotes
// round the whole of it are dropped. Names in the file may be in any letter case; look them up in
// lower case. Only loading allocates.
#pragma once

#include <stddef.h>

#include "core/problem.h"

constexpr int LANGUAGE_FILE_LIMIT = 256 * 1024;
constexpr int PHRASE_SIZE = 512;

typedef struct {
    char *key; // "section.key"
    const char *text;
    int line;
} LanguageEntry;

// A zeroed one is valid, and knows no words.
typedef struct {
    LanguageEntry *entries; // in the order of their keys
    int count;
} Language;

typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

// On failure `language` knows no words, and `problem` names the file and the line: one that is no
// entry, is not UTF-8, repeats a key, or has a text that no Phrase could hold.
[[nodiscard]] bool language_load(Language *language, const char *path, Problem *problem);

// The same for a file's bytes, which a NUL follows. `name` is for messages.
[[nodiscard]] bool language_parse(Language *language, const char *name, const char *bytes,
                                  size_t size, Problem *problem);

void language_free(Language *language);

// The text, which lasts as long as the language does, or else `key` itself.
const char *language_text(const Language *language, const char *key);

// The text with {0} to {9} replaced by `arguments`, which ends with null. A placeholder with no
// argument stays as it is. What does not fit is cut off between two characters.
Phrase language_fill(const Language *language, const char *key, const char *const *arguments);

#define LANGUAGE_FILL(language, key, ...)                                                          \
    language_fill((language), (key), (const char *const[]){__VA_ARGS__, nullptr})
