#include "scenes/lab/dialogs.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/lab/console.h"

enum { MOST_SHOWN_BYTES = 200 }; // of the end of a path

static const Box QUESTION_PANEL = {350, 250, 580, 200};
static const Box PATH_PANEL = {300, 160, 680, 380};
static const Box FIELD = {332, 246, 616, 52};
static const Box FILES = {332, 310, 616, 44};

typedef struct {
    Menu menu;
    Phrase words;
    const char *verb;
    bool *agreed;

    char *path;
    struct dirent **files; // in the path's folder
    int file_count;
    int ticks;
} Dialog;

static Scene open_dialog(const SceneType *type, Dialog dialog) {
    Dialog *state = allocate(1, sizeof *state);
    *state = dialog;
    return (Scene){.type = type, .state = state};
}

static void offer_answers(Dialog *dialog, Console *console, Box panel, Button go) {
    Box row = {box_centre(panel).x - 204, panel.y + panel.height - 78, 408, 52};
    *dialog->agreed = console_button(console, console_column(row, 1, 2), dialog->verb, go);
    if (console_button(console, console_column(row, 0, 2), "cancel", (Button){0}) ||
        *dialog->agreed || app_heard_back(console->app, console->controls)) {
        scenes_pop(console->app);
    }
}

// ---- A question ----

static void tick_question(void *state, App *app, const Controls *controls) {
    Dialog *dialog = state;
    Console console = console_begin(app, &dialog->menu, controls);
    offer_answers(dialog, &console, QUESTION_PANEL, (Button){0});
    app_sound_menu(app, &dialog->menu);
}

static void draw_question(void *state, App *app, double blend) {
    (void)blend;
    const Dialog *dialog = state;
    theme_panel(app->canvas, QUESTION_PANEL);
    text_draw(app->canvas, dialog->words.text, vec2(STAGE_WIDTH / 2, QUESTION_PANEL.y + 64),
              (TextStyle){TEXT_BODY, CREAM, .align = ALIGN_CENTRE,
                          .most_width = QUESTION_PANEL.width - 48});
    menu_draw(&dialog->menu, app->canvas);
}

Scene question_dialog(Phrase question, const char *verb, bool *agreed) {
    static const SceneType type = {.name = "lab question",
                                   .tick = tick_question,
                                   .draw = draw_question,
                                   .overlay = true,
                                   .still = true};
    return open_dialog(
        &type, (Dialog){.menu.focus = 1, .words = question, .verb = verb, .agreed = agreed});
}

// ---- A path ----

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int is_scene_file(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return dot && SDL_strcasecmp(dot, ".txt") == 0;
}

static void forget_files(Dialog *dialog) {
    for (int i = 0; i < dialog->file_count; i++) {
        free(dialog->files[i]);
    }
    free(dialog->files);
    dialog->files = NULL;
    dialog->file_count = 0;
}

static void list_files(Dialog *dialog) {
    char folder[TYPED_PATH_SIZE];
    SDL_strlcpy(folder, dialog->path, path_file_name(dialog->path) - dialog->path + 1);
    forget_files(dialog);
    int found = scandir(folder[0] ? folder : ".", &dialog->files, is_scene_file, alphasort);
    dialog->file_count = greater_int(found, 0);
}

static bool continues_a_character(char byte) {
    return (byte & 0xc0) == 0x80;
}

static void hear_typing(Dialog *dialog, const Controls *controls) {
    char *path = dialog->path;
    size_t length = strlen(path);
    if (controls->pressed[ACTION_ERASE]) {
        while (length > 0 && continues_a_character(path[--length])) {
        }
        path[length] = '\0';
    }
    SDL_utf8strlcpy(path + length, controls->typed, TYPED_PATH_SIZE - length);
    const char *home = getenv("HOME");
    if (home && strncmp(path, "~/", 2) == 0) {
        SDL_strlcpy(path, readout_words("%s%s", home, path + 1).text, TYPED_PATH_SIZE);
    }
    if (controls->dropped) {
        SDL_strlcpy(path, controls->dropped, TYPED_PATH_SIZE);
    }
    if (controls->pressed[ACTION_ERASE] || controls->typed[0] || controls->dropped) {
        dialog->menu.focus = 0;
        list_files(dialog);
    }
}

// Place 0 in the choice stands for a name that is none of the files.
static void offer_files(Dialog *dialog, App *app) {
    size_t folder_length = path_file_name(dialog->path) - dialog->path;
    char *name = dialog->path + folder_length;
    int place = dialog->file_count;
    while (place > 0 && strcmp(dialog->files[place - 1]->d_name, name) != 0) {
        place--;
    }
    Phrase shown = readout_words(place > 0 ? "%d / %d" : "%.0d%d", place, dialog->file_count);
    Dial dial = {console_text(app, "files_here"), shown.text, .count = dialog->file_count + 1};
    if (menu_choice(&dialog->menu, FILES, dial, &place)) {
        SDL_strlcpy(name, place > 0 ? dialog->files[place - 1]->d_name : "",
                    TYPED_PATH_SIZE - folder_length);
    }
}

static void tick_path(void *state, App *app, const Controls *controls) {
    Dialog *dialog = state;
    if (dialog->ticks++ == 0) {
        SDL_StartTextInput();
        list_files(dialog);
    }
    hear_typing(dialog, controls);
    Controls heard = *controls;
    bool space = controls->device == DEVICE_KEYBOARD && controls->pressed[ACTION_PLAY];
    heard.pressed[ACTION_CONFIRM] &= !space;
    Console console = console_begin(app, &dialog->menu, &heard);
    offer_answers(dialog, &console, PATH_PANEL,
                  (Button){.primary = true, .disabled = !path_file_name(dialog->path)[0]});
    offer_files(dialog, app);
    app_sound_menu(app, &dialog->menu);
    if (app->stack.change == CHANGE_POP) {
        SDL_StopTextInput();
    }
}

static void draw_field(const Dialog *dialog, Canvas *canvas) {
    TextStyle style = {.size = TEXT_BODY, .colour = CREAM};
    Box inner = box_inset(FIELD, 16);
    const char *shown = dialog->path + greater_int((int)strlen(dialog->path) - MOST_SHOWN_BYTES, 0);
    while (continues_a_character(*shown) || text_width(canvas, shown, style) > inner.width) {
        shown++;
    }
    shape_box(canvas, FIELD, 14, colour_faded(rgb(0x120a1a), 0.7));
    shape_outline(canvas, FIELD, 14, 1.5, colour_faded(GOLD, 0.7));
    Vec2 start = vec2(inner.x, box_centre(FIELD).y);
    double end = start.x + text_draw(canvas, shown, start, style) + 2;
    if (dialog->ticks % TICKS_PER_SECOND < 40) {
        shape_line(canvas, vec2(end, start.y - 12), vec2(end, start.y + 12), 2, GOLD);
    }
}

static void draw_path(void *state, App *app, double blend) {
    (void)blend;
    const Dialog *dialog = state;
    Canvas *canvas = app->canvas;
    theme_panel(canvas, PATH_PANEL);
    text_draw(canvas, console_text(app, dialog->verb), vec2(STAGE_WIDTH / 2, PATH_PANEL.y + 46),
              (TextStyle){TEXT_LARGE, CREAM, .align = ALIGN_CENTRE});
    draw_field(dialog, canvas);

    bool troubled = dialog->words.text[0];
    Pen saved = canvas->pen;
    Box note = {FILES.x, FILES.y + FILES.height + 12, FILES.width, 88};
    canvas_clip(canvas, note);
    text_paragraph(canvas, troubled ? dialog->words.text : console_text(app, "path_advice"),
                   vec2(STAGE_WIDTH / 2, note.y + 20), note.width,
                   (TextStyle){TEXT_SMALL - 1, troubled ? CORAL : MUTED, .align = ALIGN_CENTRE});
    canvas->pen = saved;
    menu_draw(&dialog->menu, canvas);
}

static void leave_path(void *state, App *app) {
    (void)app;
    forget_files(state);
}

Scene path_dialog(const char *verb, char path[TYPED_PATH_SIZE], Phrase trouble, bool *agreed) {
    static const SceneType type = {.name = "lab path",
                                   .tick = tick_path,
                                   .draw = draw_path,
                                   .leave = leave_path,
                                   .overlay = true};
    return open_dialog(&type,
                       (Dialog){.words = trouble, .verb = verb, .agreed = agreed, .path = path});
}
