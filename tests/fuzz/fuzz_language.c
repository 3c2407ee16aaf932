#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "fuzz/fuzzer.h"
#include "store/language.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *bytes = memcpy(allocate(size + 1, 1), data, size);
    Language language;
    Problem problem;
    if (!language_parse(&language, "xx.ini", bytes, size, &problem) &&
        strncmp(problem.text, "xx.ini", strlen("xx.ini")) != 0) {
        abort();
    }
    for (int i = 0; i < language.count; i++) {
        const LanguageEntry *entry = &language.entries[i];
        if (language_text(&language, entry->key) != entry->text ||
            strlen(LANGUAGE_FILL(&language, entry->key, entry->text, "雪").text) >= PHRASE_SIZE) {
            abort();
        }
    }
    language_free(&language);
    free(bytes);
    return 0;
}
