#include "store/ini_text.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SPACES " \t\v\f"

// inih is set up through globals, so this runs before there can be a second thread.
__attribute__((constructor)) static void set_up_inih(void) {
    ini_allow_multiline = false;
    ini_allow_inline_comments = false;
    ini_max_line = INI_LONGEST_LINE + 3;
}

static char *copy_of(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}

static char *copy_trimmed(const char *text) {
    char *copy = copy_of(text + strspn(text, SPACES));
    for (size_t end = strlen(copy); end > 0 && strchr(SPACES, copy[end - 1]); end--) {
        copy[end - 1] = '\0';
    }
    return copy;
}

typedef struct {
    IniText ini;
    char *rest;
} Parser;

// inih reports entries alone, so any other kind of line is told by how it starts.
static IniLineKind kind_unless_entry(const char *text, size_t length) {
    text += strspn(text, SPACES);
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
        return NULL;
    }
    size_t length = strcspn(text, "\r\n");
    char *end = text + length;
    parser->rest = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';

    IniLineKind kind = kind_unless_entry(text, length);
    parser->ini.lines[parser->ini.count++] = (IniLine){.kind = kind, .text = text};
    const char *shown = text;
    if (kind == INI_NONSENSE && text[strspn(text, SPACES)] == '[') {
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
    line->key = copy_of(key);
    line->value = copy_of(value);
    return true;
}

IniText ini_text_parse(const char *text) {
    if (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        text += strlen(BYTE_ORDER_MARK);
    }
    size_t most_lines = 1;
    for (const char *at = text; *at; at++) {
        most_lines += *at == '\n' || *at == '\r';
    }
    Parser parser = {.ini.lines = allocate(most_lines, sizeof(IniLine))};
    parser.rest = parser.ini.storage = copy_of(text);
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
    *ini = (IniText){0};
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
