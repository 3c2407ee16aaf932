#include "store/document.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int MOST_COMPLAINTS = 5;
constexpr int LONGEST_KEPT_COMMENT = 1000;

static const Field VERSION_FIELD = {
    .section = "file", .key = "format", .kind = FIELD_SCORE, .least = 1, .most = INT64_MAX};

static bool is_version(const IniLine *line) {
    return line->kind == INI_ENTRY && ini_same_name(line->section, VERSION_FIELD.section) &&
           ini_same_name(line->key, VERSION_FIELD.key);
}

static bool is_end(const IniLine *line) {
    return line->kind == INI_ENTRY && ini_same_name(line->key, "end_of_file");
}

static const Field *field_of(const Form *form, const IniLine *line) {
    int index = line->kind == INI_ENTRY ? form_find(form, line->section, line->key) : -1;
    return index < 0 ? nullptr : &form->fields[index];
}

// ---- Reading ----

Document document_parse(const Form *form, const char *bytes, size_t size) {
    Document document = {.form = form, .ini = ini_text_parse(bytes)};
    bool newer = false;
    bool has_end = false;
    bool has_field = false;
    for (int i = 0; i < document.ini.count; i++) {
        const IniLine *line = &document.ini.lines[i];
        int64_t version;
        if (is_version(line)) {
            document.has_version = true;
            newer |= field_parse(&VERSION_FIELD, line->value, &version) && version > FORMAT_VERSION;
        }
        has_end |= is_end(line);
        has_field |= field_of(form, line) != nullptr;
    }

    size_t text_size = strlen(bytes);
    bool whole = text_size == size && (document.has_version ? has_end : has_field);
    document.state = newer ? DOCUMENT_NEWER : whole ? DOCUMENT_SOUND : DOCUMENT_DAMAGED;
    // A cut may have turned 1250 into 12.
    bool cut_in_a_line = !whole && document.ini.count > 0 && !strchr("\r\n", bytes[text_size - 1]);
    document.trusted_lines = document.ini.count - cut_in_a_line;
    return document;
}

void document_free(Document *document) {
    ini_text_free(&document->ini);
}

void document_read(const Document *document, void *values) {
    for (int i = 0; i < document->trusted_lines; i++) {
        const IniLine *line = &document->ini.lines[i];
        const Field *field = field_of(document->form, line);
        int64_t value;
        if (field && field_parse(field, line->value, &value)) {
            field_set(field, values, value);
        }
    }
}

void document_check(const Document *document, const char *path, Notices *notices) {
    int complaints = 0;
    for (int i = 0; i < document->trusted_lines && complaints < MOST_COMPLAINTS; i++) {
        const IniLine *line = &document->ini.lines[i];
        const Field *field = field_of(document->form, line);
        Notice notice = {.file = document->form->file, .line = i + 1};
        int64_t value;
        if (line->kind == INI_NONSENSE) {
            notice.kind = NOTICE_BAD_LINE;
            problem_say(&notice.english, "%s:%d: expected [section] or key = value; skipping it",
                        path, notice.line);
        } else if (field && !field_parse(field, line->value, &value)) {
            notice.kind = NOTICE_BAD_VALUE;
            snprintf(notice.detail, sizeof notice.detail, "%s", field->key);
            problem_say(&notice.english, "%s:%d: %s must be %s; using its default", path,
                        notice.line, field->key, field_expects(field).text);
        } else {
            continue;
        }
        notices_add(notices, &notice);
        complaints++;
    }
}

// ---- Writing ----

typedef struct {
    const Form *form;
    FILE *out;
    const char *section; // of the last entry, or "" if a heading has followed it
    bool written[FORM_MOST_FIELDS];
} Writer;

static void write_entry(Writer *writer, const Field *field, int64_t value, const char *comment) {
    fprintf(writer->out, "%s = %s%s%s\n", field->key, field_format(field, value).text,
            *comment ? " " : "", comment);
}

static void copy_line(Writer *writer, const IniLine *line, const void *read, const void *now) {
    const Field *field = field_of(writer->form, line);
    if (line->kind != INI_REMARK) {
        writer->section = line->kind == INI_ENTRY ? line->section : "";
    }
    if (field) {
        writer->written[field - writer->form->fields] = true;
    }
    if (field && field_get(field, now) != field_get(field, read)) {
        const char *comment = line->value + strcspn(line->value, ";#");
        write_entry(writer, field, field_get(field, now),
                    strlen(comment) <= LONGEST_KEPT_COMMENT ? comment : "");
    } else if (!is_end(line)) {
        fprintf(writer->out, "%s\n", line->text);
    }
}

static void add_entry(Writer *writer, const Field *field, int64_t value) {
    if (!ini_same_name(writer->section, field->section)) {
        fprintf(writer->out, "\n[%s]\n", field->section);
        writer->section = field->section;
    }
    if (field->help) {
        fprintf(writer->out, "; %s: %s\n", field->help, field_expects(field).text);
    }
    write_entry(writer, field, value, "");
}

Contents document_write(const Document *document, const void *read, const void *now) {
    const Form *form = document->form;
    Contents text;
    Writer writer = {form, open_memstream(&text.bytes, &text.size), "", {}};
    if (!writer.out) {
        return (Contents){};
    }
    bool afresh = document->state == DOCUMENT_DAMAGED;
    if (afresh) {
        fputs(form->banner, writer.out);
    }
    for (int i = 0; !afresh && i < document->ini.count; i++) {
        copy_line(&writer, &document->ini.lines[i], read, now);
    }
    if (afresh || !document->has_version) {
        add_entry(&writer, &VERSION_FIELD, FORMAT_VERSION);
    }
    for (int i = 0; i < form->field_count; i++) {
        if (!writer.written[i]) {
            add_entry(&writer, &form->fields[i], field_get(&form->fields[i], now));
        }
    }
    fputs("end_of_file = yes\n", writer.out);
    bool failed = ferror(writer.out);
    if (fclose(writer.out) != 0 || failed) {
        free(text.bytes);
        return (Contents){};
    }
    return text;
}
