#include "store/scene_file.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/memory.h"
#include "core/utf8.h"
#include "store/file.h"

constexpr int CIRCLE_FIELDS = 4;
constexpr int LONGEST_SAVED_LINE = 96;

static const char *const NUMBER_NAMES[CIRCLE_FIELDS] = {[1] = "X", "Y", "R"};

typedef struct {
    FILE *stream;
    char line[SCENE_FILE_LONGEST_LINE + 1];
    int line_number;
    size_t bytes;
    bool ended;
} Reader;

typedef struct {
    int count, number_count; // of them all, though only the first few are kept
    const char *text[CIRCLE_FIELDS];
    double number[CIRCLE_FIELDS];
    bool is_number[CIRCLE_FIELDS];
} Fields;

// Lines end with LF, CRLF or a lone CR.
static bool read_line(Reader *reader, Problem *problem) {
    reader->line_number++;
    size_t length = 0;
    int byte = 0;
    FILE *stream = reader->stream;
    while ((byte = getc_unlocked(stream)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0') {
            return problem_say(problem, "this is not UTF-8 text; save it as UTF-8");
        }
        if (length == SCENE_FILE_LONGEST_LINE) {
            return problem_say(problem, "a line may have %d bytes at most",
                               SCENE_FILE_LONGEST_LINE);
        }
        reader->line[length++] = (char)byte;
    }
    if (byte == '\r') {
        byte = getc_unlocked(stream);
        if (byte != '\n') {
            ungetc(byte, stream);
        }
    }
    reader->line[length] = '\0';
    reader->ended = byte == EOF;
    reader->bytes += length + !reader->ended;
    if (reader->bytes > SCENE_FILE_MOST_BYTES) {
        return problem_say(problem, "a scene may have %d MB at most", SCENE_FILE_MOST_BYTES >> 20);
    }
    return true;
}

// A spreadsheet may quote its fields.
static bool is_separator(char byte) {
    return isspace((unsigned char)byte) || byte == ',' || byte == ';' || byte == '"';
}

// Returns what follows the field. Reading is much of a solve, so a number is passed over only once.
static char *take_field(Fields *fields, char *text) {
    char *past_number = nullptr;
    double number = strtod(text, &past_number);
    char *end = past_number;
    while (*end && !is_separator(*end)) {
        end++;
    }
    if (fields->count < CIRCLE_FIELDS) {
        fields->text[fields->count] = text;
        fields->number[fields->count] = number;
        fields->is_number[fields->count] = end == past_number;
    }
    fields->count++;
    fields->number_count += end == past_number;
    char *rest = *end ? end + 1 : end;
    *end = '\0';
    return rest;
}

static Fields split(char *line) {
    Fields fields = {};
    while (*line) {
        line = is_separator(*line) ? line + 1 : take_field(&fields, line);
    }
    return fields;
}

// Ends the line at its #, and returns what follows that.
static char *cut_comment(char *line) {
    char *comment = line + strcspn(line, "#");
    if (*comment == '#') {
        *comment++ = '\0';
    }
    return comment;
}

static bool has_kind(const Fields *fields, const char *kind) {
    return strcasecmp(fields->text[0], kind) == 0;
}

static bool has_known_kind(const Fields *fields) {
    return has_kind(fields, "fruit") || has_kind(fields, "bomb");
}

static bool has_letters(const char *text) {
    while (*text && !isalpha((unsigned char)*text)) {
        text++;
    }
    return *text != '\0';
}

// Tells a circle, even a mistyped one, from a title or the heads of columns.
static bool is_meant_as_circle(const Fields *fields) {
    const bool *is_number = fields->is_number;
    if (has_known_kind(fields)) {
        // A number may be written in a way that is not read here, such as −5 or (5).
        return is_number[1] || (fields->count == CIRCLE_FIELDS && !has_letters(fields->text[1]) &&
                                !has_letters(fields->text[2]) && is_number[3]);
    }
    return fields->count == CIRCLE_FIELDS && !is_number[0] && is_number[1] && is_number[2] &&
           is_number[3];
}

static bool starts_with(const char *text, const char *word) {
    return strncasecmp(text, word, strlen(word)) == 0;
}

static bool heads_are_out_of_order(const Fields *fields) {
    int x = -1, y = -1;
    for (int i = 0; i < CIRCLE_FIELDS && fields->count >= CIRCLE_FIELDS; i++) {
        x = strcasecmp(fields->text[i], "x") == 0 ? i : x;
        y = strcasecmp(fields->text[i], "y") == 0 ? i : y;
    }
    return x >= 0 && y >= 0 && (x != 1 || y != 2);
}

// What to say of a title that suggests a mistake, or null.
static const char *doubt_about(const Fields *title, char *comment) {
    // A spreadsheet's #N/A turns the rest of its row into a comment.
    if (has_known_kind(title) && title->number_count + split(comment).number_count >= 2) {
        return "skipped as a title, since its X is not a number";
    }
    bool like_a_kind = starts_with(title->text[0], "fruit") || starts_with(title->text[0], "bomb");
    if (!title->is_number[0] && title->number_count >= (like_a_kind ? 2 : 3)) {
        return "skipped as a title, since its first field is not 'fruit' or 'bomb'";
    }
    return heads_are_out_of_order(title)
               ? "these heads are ignored; the columns are always kind, X, Y and R"
               : nullptr;
}

static bool check_numbers(const Fields *fields, Problem *problem) {
    if (fields->count != CIRCLE_FIELDS) {
        return problem_say(problem, "expected X, Y and R after '%s', but found %d field%s%s",
                           fields->text[0], fields->count - 1, fields->count == 2 ? "" : "s",
                           fields->count > CIRCLE_FIELDS ? " (a comma parts fields)" : "");
    }
    for (int i = 1; i < CIRCLE_FIELDS; i++) {
        if (!fields->is_number[i] || !(fabs(fields->number[i]) <= SCENE_FILE_LARGEST_NUMBER)) {
            return problem_say(problem, "%s must be a finite number within ±%g, not '%.40s'",
                               NUMBER_NAMES[i], SCENE_FILE_LARGEST_NUMBER, fields->text[i]);
        }
    }
    if (fields->number[3] <= 0) {
        return problem_say(problem, "R must be above 0, not '%.40s'", fields->text[3]);
    }
    return true;
}

static bool take_line(SceneFile *file, Reader *reader, Problem *problem) {
    char *comment = cut_comment(reader->line);
    Fields fields = split(reader->line + utf8_mark_length(reader->line));
    int count = file->fruit_count + file->bomb_count;
    if (fields.count == 0) {
        return true;
    }
    if (count == 0 && !is_meant_as_circle(&fields)) {
        const char *doubt = doubt_about(&fields, comment);
        if (doubt) {
            file->doubt = doubt;
            file->doubtful_line = reader->line_number;
        }
        return true;
    }
    if (!has_known_kind(&fields)) {
        return problem_say(problem, "expected 'fruit' or 'bomb', not '%.40s'", fields.text[0]);
    }
    if (!check_numbers(&fields, problem)) {
        return false;
    }
    if (count == CUT_MOST_CIRCLES) {
        return problem_say(problem, "a scene may have %d circles at most", CUT_MOST_CIRCLES);
    }
    bool is_fruit = has_kind(&fields, "fruit");
    Circle *place = is_fruit ? &file->fruit[file->fruit_count++] : &file->bombs[file->bomb_count++];
    *place = (Circle){{fields.number[1], fields.number[2]}, fields.number[3]};
    return true;
}

bool scene_file_read(SceneFile *file, FILE *stream, const char *name, Problem *problem) {
    file->fruit_count = file->bomb_count = file->doubtful_line = 0;
    Reader reader = {.stream = stream};
    Problem cause;
    bool good = true;
    while (good && !reader.ended) {
        good = read_line(&reader, &cause) && take_line(file, &reader, &cause);
    }
    if (good && !ferror(stream)) {
        return true;
    }
    file->fruit_count = file->bomb_count = 0;
    return ferror(stream) ? problem_say(problem, "cannot read %s: %s", name, strerror(errno))
                          : problem_say(problem, "%s:%d: %s", name, reader.line_number, cause.text);
}

bool scene_file_load(SceneFile *file, const char *path, Problem *problem) {
    FILE *stream = fopen(path, "r");
    if (!stream) {
        file->fruit_count = file->bomb_count = 0;
        return problem_say(problem, "cannot read %s: %s", path, strerror(errno));
    }
    bool good = scene_file_read(file, stream, path, problem);
    fclose(stream);
    return good;
}

CutScene scene_file_scene(const SceneFile *file) {
    return (CutScene){file->fruit, file->fruit_count, file->bombs, file->bomb_count};
}

// Takes more digits only where it must, so that 0.1 stays 0.1.
static char *print_number(char *text, double number) {
    int length = 0;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        length = sprintf(text, " %.*g", digits, number);
        if (strtod(text, nullptr) == number) {
            break;
        }
    }
    return text + length;
}

static char *print_circles(char *text, const char *kind, const Circle *circles, int count) {
    for (int i = 0; i < count; i++) {
        text = stpcpy(text, kind);
        text = print_number(text, circles[i].centre.x);
        text = print_number(text, circles[i].centre.y);
        text = print_number(text, circles[i].radius);
        *text++ = '\n';
    }
    return text;
}

bool scene_file_save(CutScene scene, const char *path, Problem *problem) {
    char *text = allocate(scene.fruit_count + scene.bomb_count + 1, LONGEST_SAVED_LINE);
    char *end = stpcpy(text, "# kind x y radius\n");
    end = print_circles(end, "fruit", scene.fruit, scene.fruit_count);
    end = print_circles(end, "bomb", scene.bombs, scene.bomb_count);
    bool saved = file_write_whole(path, text, end - text, problem);
    free(text);
    return saved;
}
