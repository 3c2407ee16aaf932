// An INI file as a list of lines, parsed by inih. Each line keeps its own words, so that a reader
// can name a line and a writer can leave alone what it does not understand.
//
// Lines may end in LF, CRLF or CR and be indented, and a UTF-8 byte order mark is skipped. A line
// that starts with ; or # is a comment; in a value, they are ordinary characters.
#pragma once

constexpr int INI_LONGEST_LINE = 2000; // bytes

typedef enum {
    INI_REMARK, // blank, or a comment
    INI_HEADING,
    INI_ENTRY,
    INI_NONSENSE // none of those, or too long
} IniLineKind;

typedef struct {
    IniLineKind kind;
    const char *text;            // as written, without its ending
    char *section, *key, *value; // of an entry, trimmed; the section is "" above the first heading
} IniLine;

typedef struct {
    IniLine *lines; // line n of the file is lines[n - 1]
    int count;
    char *storage;
} IniText;

// Never fails. Release with `ini_text_free`.
IniText ini_text_parse(const char *text);
void ini_text_free(IniText *ini);

char ini_lower_case(char letter);

// Whether two names match in any letter case, taking a space or a hyphen for an underscore.
bool ini_same_name(const char *a, const char *b);
