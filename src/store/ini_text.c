#include "store/ini_text.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/scalar.h"
#include "core/utf8.h"

// inih is set up through globals, so this runs before there can be a second thread.
[[gnu::constructor]] static void set_up_inih() {
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_max_line = INI_LONGEST_LINE + 3;
}

// In bytes, or 0. inih knows neither the no-break space of a web page nor the wide one of Chinese.
static size_t space_at(const char *text) {
    static const char *const spaces[] = {" ", "\t", "\v", "\f", "\xC2\xA0", "\xE3\x80\x80"};
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        if (strncmp(text, spaces[i], strlen(spaces[i])) == 0) {
            return strlen(spaces[i]);
        }
    }
    return 0;
}

static const char *past_spaces(const char *text) {
    while (space_at(text) > 0) {
        text += space_at(text);
    }
    return text;
}

static char *copy_trimmed(const char *text) {
    text = past_spaces(text);
    size_t length = 0;
    for (const char *at = text; *at; at = past_spaces(at + 1)) {
        length = at + 1 - text;
    }
    return memcpy(allocate(length + 1, 1), text, length);
}

typedef struct {
    IniText ini;
    char *rest;
} Parser;

// inih reports entries alone, so any other kind of line is told by how it starts.
static IniLineKind kind_unless_entry(const char *text, size_t length) {
    if (*text == '\0' || *text == ';' || *text == '#') {
        return INI_REMARK;
    }
    bool heading = *text == '[' && strchr(text, ']') && length <= INI_LONGEST_LINE;
    return heading ? INI_HEADING : INI_NONSENSE;
}

static char *next_line(char *buffer, int size, void *user) {
    Parser *parser = user;
    char *text = parser->rest;
    if (*text == '\0') {
        return nullptr;
    }
    size_t length = strcspn(text, "\r\n");
    char *end = text + length;
    parser->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';

    const char *shown = past_spaces(text);
    IniLineKind kind = kind_unless_entry(shown, length);
    parser->ini.lines[parser->ini.count++] = (IniLine){.kind = kind, .text = text};
    if (kind == INI_NONSENSE && *shown == '[') {
        shown = "[?]"; // or the entries under a broken heading would join the section above
    } else if (length > INI_LONGEST_LINE) {
        shown = ""; // or its tail would pass for a line of its own
    }
    snprintf(buffer, (size_t)size, "%s\n", shown);
    return buffer;
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    IniText *ini = &((Parser *)user)->ini;
    IniLine *line = &ini->lines[ini->count - 1];
    line->kind = INI_ENTRY;
    line->section = copy_trimmed(section);
    line->key = copy_trimmed(key);
    line->value = copy_trimmed(value);
    return true;
}

IniText ini_text_parse(const char *text) {
    text += utf8_mark_length(text);
    size_t size = strlen(text) + 1;
    size_t most_lines = 1;
    for (const char *at = text; *at; at++) {
        most_lines += *at == '\n' || *at == '\r';
    }
    Parser parser = {.ini.lines = allocate(most_lines, sizeof(IniLine))};
    parser.rest = parser.ini.storage = memcpy(allocate(size, 1), text, size);
    ini_parse_stream(next_line, &parser, take_entry, &parser);
    return parser.ini;
}

void ini_text_free(IniText *ini) {
    for (int i = 0; i < ini->count; i++) {
        free(ini->lines[i].section);
        free(ini->lines[i].key);
        free(ini->lines[i].value);
    }
    free(ini->lines);
    free(ini->storage);
    *ini = (IniText){};
}

// Not `tolower`, which follows the locale: a Turkish I is no capital i.
char ini_lower_case(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static char folded(char letter) {
    return ini_lower_case((char)(letter == ' ' || letter == '-' ? '_' : letter));
}

bool ini_same_name(const char *a, const char *b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return *a == '\0' && *b == '\0';
}
