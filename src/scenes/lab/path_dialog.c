#include "scenes/lab/path_dialog.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "core/utf8.h"
#include "draw/shapes.h"
#include "draw/theme.h"
#include "scenes/lab/dialog.h"

constexpr int MOST_SHOWN_BYTES = 200; // of the end of a path
constexpr int FILE_COLUMNS = 3;
constexpr int FILE_PLACES = 9;

constexpr int FILE_PITCH = 48;

constexpr Box PANEL = {300, 124, 680, 472};
constexpr Box FIELD = {332, 206, 616, 52};
constexpr Box FILES = {338, 276, 604, 136};
constexpr Box NOTE = {332, 422, 616, 88};

typedef struct {
    Menu menu;
    Phrase trouble;
    bool *agreed;

    TypedPath *path;
    bool saving;
    bool selected;         // the file's name, so that typing replaces it
    struct dirent **files; // in the path's folder
    int file_count, first_shown;
    int ticks;
} Dialog;

static int is_scene_file(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return dot && SDL_strcasecmp(dot, ".txt") == 0;
}

static void forget_files(Dialog *dialog) {
    for (int i = 0; i < dialog->file_count; i++) {
        free(dialog->files[i]);
    }
    free(dialog->files);
    dialog->files = nullptr;
    dialog->file_count = dialog->first_shown = 0;
}

static void list_files(Dialog *dialog) {
    forget_files(dialog);
    TypedPath folder = path_beside(dialog->path->text, ".");
    dialog->file_count =
        greater_int(scandir(folder.text, &dialog->files, is_scene_file, alphasort), 0);
}

static void hear_typing(Dialog *dialog, const Controls *controls) {
    TypedPath *path = dialog->path;
    char first = controls->typed[0];
    bool erasing = controls->pressed[ACTION_ERASE];
    if (!first && !erasing && !controls->dropped) {
        return;
    }
    if (controls->dropped) {
        *path = path_typed(controls->dropped);
    } else if (dialog->selected && first && strchr("/~.", first)) {
        *path = path_typed("");
    } else if (dialog->selected && path_file_name(path->text)[0]) {
        *path = path_folder(path->text);
    } else if (erasing) {
        path_erase(path);
    }
    path_type(path, controls->typed);
    dialog->selected = false;
    dialog->menu.focus = 0;
    list_files(dialog);
}

static void propose(Dialog *dialog, TypedPath path) {
    *dialog->path = path;
    dialog->selected = true;
    dialog->menu.focus = 0;
}

static const char *after_characters(const char *text, int count) {
    for (; *text && (count > 0 || utf8_continues(*text)); text++) {
        count -= !utf8_continues(*text);
    }
    return text;
}

// With the middle left out, if it would have to shrink too far to fit a button.
static Phrase shortened(const char *name) {
    constexpr int HEAD = 10; // characters
    constexpr int TAIL = 9;  // characters
    int spare = (int)SDL_utf8strlen(name) - HEAD - TAIL;
    const char *gap = after_characters(name, HEAD);
    return spare > 2
               ? readout_words("%.*s…%s", (int)(gap - name), name, after_characters(gap, spare))
               : readout_words("%s", name);
}

static Box file_box(int place) {
    int line = place / FILE_COLUMNS;
    Box row = {FILES.x, FILES.y + line * FILE_PITCH, FILES.width, FILE_PITCH - 8};
    return console_column(row, place % FILE_COLUMNS, FILE_COLUMNS);
}

// If they do not all fit, the last place turns the page.
static void offer_files(Dialog *dialog, Console *console) {
    bool paged = dialog->file_count > FILE_PLACES;
    int page = FILE_PLACES - paged;
    if (paged && console_button(console, file_box(page), "more", (Button){.icon = ICON_PLAY})) {
        int next = dialog->first_shown + page;
        dialog->first_shown = next < dialog->file_count ? next : 0;
    }
    const char *path = dialog->path->text;
    for (int i = 0; i < lesser_int(page, dialog->file_count - dialog->first_shown); i++) {
        const char *name = dialog->files[dialog->first_shown + i]->d_name;
        Phrase label = shortened(name);
        Button button = {.label = label.text, .chosen = strcmp(name, path_file_name(path)) == 0};
        if (menu_button(&dialog->menu, file_box(i), button)) {
            propose(dialog, path_beside(path, name));
        }
    }
}

static void tick(void *state, App *app, const Controls *controls) {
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
    const char *path = dialog->path->text;
    *dialog->agreed =
        dialog_offer_answers(&console, PANEL, 2 + dialog->saving, dialog->saving ? "save" : "open",
                             (Button){.primary = true, .disabled = !path_file_name(path)[0]});
    if (dialog->saving &&
        console_button(&console, dialog_answer_box(PANEL, 1, 3), "new_name", (Button){})) {
        propose(dialog, path_unused(path, "scene"));
    }
    offer_files(dialog, &console);
    app_sound_menu(app, &dialog->menu);
    if (app->stack.change == CHANGE_POP) {
        SDL_StopTextInput();
    }
}

// As much of the path's end as fits, with its folder dimmed.
static void draw_field(const Dialog *dialog, Canvas *canvas) {
    TextStyle style = {.size = TEXT_BODY, .colour = MUTED};
    Box inner = box_inset(FIELD, 16);
    const char *path = dialog->path->text;
    const char *shown = path + greater_int((int)strlen(path) - MOST_SHOWN_BYTES, 0);
    while (utf8_continues(*shown) || text_width(canvas, shown, style) > inner.width - 24) {
        shown++;
    }
    shape_box(canvas, FIELD, 14, colour_faded(rgb(0x120a1a), 0.7));
    shape_outline(canvas, FIELD, 14, 1.5, colour_faded(GOLD, 0.7));

    Vec2 at = vec2(inner.x, box_centre(FIELD).y);
    at.x += text_draw(canvas, shown > path ? "…" : "", at, style);
    at.x += text_draw(canvas, path_folder(shown).text, at, style);
    double width = text_width(canvas, path_file_name(shown), style);
    if (dialog->selected && width > 0) {
        shape_box(canvas, (Box){at.x - 1, at.y - 16, width + 3, 32}, 5, colour_faded(GOLD, 0.28));
    }
    style.colour = CREAM;
    at.x += text_draw(canvas, path_file_name(shown), at, style) + 2;
    if (dialog->ticks % TICKS_PER_SECOND < 40) {
        shape_line(canvas, vec2(at.x, at.y - 12), vec2(at.x, at.y + 12), 2, GOLD);
    }
}

static void draw(void *state, App *app, [[maybe_unused]] double blend) {
    const Dialog *dialog = state;
    Canvas *canvas = app->canvas;
    theme_panel(canvas, PANEL);
    text_draw(canvas, console_text(app, dialog->saving ? "save_title" : "open_title"),
              vec2(STAGE_WIDTH / 2, PANEL.y + 44),
              (TextStyle){TEXT_LARGE, CREAM, .align = ALIGN_CENTRE});
    draw_field(dialog, canvas);
    theme_well(canvas, box_inset(FILES, -6));
    if (dialog->file_count == 0) {
        text_draw(canvas, console_text(app, "no_files"), box_centre(FILES),
                  (TextStyle){TEXT_SMALL, MUTED, .align = ALIGN_CENTRE});
    }

    bool troubled = dialog->trouble.text[0];
    Pen saved = canvas->pen;
    canvas_clip(canvas, NOTE);
    text_paragraph(canvas, troubled ? dialog->trouble.text : console_text(app, "path_advice"),
                   vec2(STAGE_WIDTH / 2, NOTE.y + 24), NOTE.width,
                   (TextStyle){TEXT_SMALL, troubled ? CORAL : MUTED, .align = ALIGN_CENTRE});
    canvas->pen = saved;
    menu_draw(&dialog->menu, canvas);
}

static void leave(void *state, App *) {
    forget_files(state);
}

Scene path_dialog(bool saving, TypedPath *path, Phrase trouble, bool *agreed) {
    static const SceneType type = {
        .name = "lab path", .tick = tick, .draw = draw, .leave = leave, .overlay = true};
    Dialog *dialog = allocate(1, sizeof *dialog);
    *dialog = (Dialog){.trouble = trouble, .path = path, .saving = saving, .selected = true};
    dialog->agreed = agreed;
    return (Scene){.type = &type, .state = dialog};
}
