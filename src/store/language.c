#include "store/language.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/utf8.h"
#include "store/file.h"
#include "store/ini_text.h"

// What is wrong with the line, or null.
static const char *fault_in(const IniLine *line) {
    if (line->kind == INI_NONSENSE) {
        return "expected [section] or key = text, on one short line";
    }
    if (line->kind != INI_ENTRY) {
        return nullptr;
    }
    if (!utf8_is_valid(line->text)) {
        return "save the file as UTF-8";
    }
    if (!*line->section || !*line->key) {
        return "a text needs a key, and a [section] above it";
    }
    return strlen(line->value) < PHRASE_SIZE ? nullptr : "the text is over 511 bytes long";
}

// Where a value's text ends: at its end, or before a ; or # that has a space on either side.
static const char *end_of_text(const char *value) {
    const char *end = value;
    for (const char *at = value; *at; at++) {
        if (at > end && strchr(";#", *at) && strchr(" \t", at[1])) {
            break;
        }
        end = strchr(" \t", *at) ? end : at + 1;
    }
    return end;
}

static void copy_text(char *text, const char *value) {
    const char *end = end_of_text(value);
    bool quoted = *value == '"' && strchr(value + 1, '"') == end - 1;
    for (const char *at = value + quoted; at < end - quoted; at++) {
        bool line_break = at[0] == '\\' && at[1] == 'n';
        *text++ = (char)(line_break ? '\n' : *at);
        at += line_break;
    }
}

// The key and the text share one allocation.
static LanguageEntry entry_from(const IniLine *line, int number) {
    size_t key_size = strlen(line->section) + strlen(line->key) + 2;
    char *key = allocate(key_size + strlen(line->value) + 1, 1);
    snprintf(key, key_size, "%s.%s", line->section, line->key);
    for (char *at = key; *at; at++) {
        *at = ini_lower_case(*at);
    }
    copy_text(key + key_size, line->value);
    return (LanguageEntry){key, key + key_size, number};
}

static int compare_with_entry(const void *key, const void *entry) {
    return strcmp(key, ((const LanguageEntry *)entry)->key);
}

static int compare_entries(const void *first, const void *second) {
    const LanguageEntry *a = first;
    const LanguageEntry *b = second;
    int order = strcmp(a->key, b->key);
    return order != 0 ? order : a->line - b->line;
}

static bool take_entries(Language *language, const char *name, const IniText *ini,
                         Problem *problem) {
    LanguageEntry *entries = language->entries = allocate(ini->count + 1, sizeof *entries);
    for (int i = 0; i < ini->count; i++) {
        const char *fault = fault_in(&ini->lines[i]);
        if (fault) {
            return problem_say(problem, "%s:%d: %s", name, i + 1, fault);
        }
        if (ini->lines[i].kind == INI_ENTRY) {
            entries[language->count++] = entry_from(&ini->lines[i], i + 1);
        }
    }
    qsort(entries, language->count, sizeof *entries, compare_entries);
    for (int i = 1; i < language->count; i++) {
        if (strcmp(entries[i].key, entries[i - 1].key) == 0) {
            return problem_say(problem, "%s:%d: %s is already given on line %d", name,
                               entries[i].line, entries[i].key, entries[i - 1].line);
        }
    }
    return language->count > 0 || problem_say(problem, "%s has no texts in it", name);
}

bool language_parse(Language *language, const char *name, const char *bytes, size_t size,
                    Problem *problem) {
    *language = (Language){};
    if (strlen(bytes) != size) {
        return problem_say(problem, "%s is not UTF-8 text", name);
    }
    IniText ini = ini_text_parse(bytes);
    bool sound = take_entries(language, name, &ini, problem);
    ini_text_free(&ini);
    if (!sound) {
        language_free(language);
    }
    return sound;
}

bool language_load(Language *language, const char *path, Problem *problem) {
    *language = (Language){};
    Contents contents;
    bool loaded = file_read_whole(path, LANGUAGE_FILE_LIMIT, &contents, problem) == FILE_READ &&
                  language_parse(language, path, contents.bytes, contents.size, problem);
    free(contents.bytes);
    return loaded;
}

void language_free(Language *language) {
    for (int i = 0; i < language->count; i++) {
        free(language->entries[i].key);
    }
    free(language->entries);
    *language = (Language){};
}

const char *language_text(const Language *language, const char *key) {
    if (language->count == 0) {
        return key;
    }
    const LanguageEntry *entry =
        bsearch(key, language->entries, language->count, sizeof *entry, compare_with_entry);
    return entry ? entry->text : key;
}

// The argument that a placeholder at `text` stands for, or null.
static const char *argument_at(const char *text, const char *const *arguments) {
    if (text[0] != '{' || text[1] < '0' || text[1] > '9' || text[2] != '}') {
        return nullptr;
    }
    for (int skipped = '0'; skipped < text[1] && *arguments; skipped++) {
        arguments++;
    }
    return *arguments;
}

Phrase language_fill(const Language *language, const char *key, const char *const *arguments) {
    Phrase phrase;
    size_t length = 0;
    // Fills the last byte too, as it tells whether a cut there would fall inside a character.
    for (const char *at = language_text(language, key); *at && length < PHRASE_SIZE;) {
        const char *argument = argument_at(at, arguments);
        size_t size = argument ? strnlen(argument, PHRASE_SIZE - length) : 1;
        memcpy(phrase.text + length, argument ? argument : at, size);
        length += size;
        at += argument ? strlen("{0}") : 1;
    }
    if (length == PHRASE_SIZE) {
        length = utf8_last_start(phrase.text, length);
    }
    phrase.text[length] = '\0';
    return phrase;
}
