#include "scenes/lab/dialog.h"

#include "core/memory.h"
#include "draw/theme.h"

constexpr double ANSWER_WIDTH = 204.0;

constexpr Box QUESTION_PANEL = {350, 250, 580, 200};

typedef struct {
    Menu menu;
    Phrase words;
    const char *verb;
    bool *agreed;
} Question;

Box dialog_answer_box(Box panel, int column, int columns) {
    double width = ANSWER_WIDTH * columns;
    Box row = {box_centre(panel).x - width / 2, panel.y + panel.height - 78, width, 52};
    return console_column(row, column, columns);
}

bool dialog_offer_answers(Console *console, Box panel, int columns, const char *verb, Button go) {
    bool agreed = console_button(console, dialog_answer_box(panel, columns - 1, columns), verb, go);
    if (console_button(console, dialog_answer_box(panel, 0, columns), "cancel", (Button){}) ||
        agreed || app_heard_back(console->app, console->controls)) {
        scenes_pop(console->app);
    }
    return agreed;
}

static void tick(void *state, App *app, const Controls *controls) {
    Question *question = state;
    Console console = console_begin(app, &question->menu, controls);
    *question->agreed =
        dialog_offer_answers(&console, QUESTION_PANEL, 2, question->verb, (Button){});
    app_sound_menu(app, &question->menu);
}

static void draw(void *state, App *app, [[maybe_unused]] double blend) {
    const Question *question = state;
    theme_panel(app->canvas, QUESTION_PANEL);
    text_draw(app->canvas, question->words.text, vec2(STAGE_WIDTH / 2, QUESTION_PANEL.y + 64),
              (TextStyle){TEXT_BODY, CREAM, .align = ALIGN_CENTRE,
                          .most_width = QUESTION_PANEL.width - 48});
    menu_draw(&question->menu, app->canvas);
}

Scene question_dialog(Phrase question, const char *verb, bool *agreed) {
    static const SceneType type = {
        .name = "lab question", .tick = tick, .draw = draw, .overlay = true, .still = true};
    Question *state = allocate(1, sizeof *state);
    *state = (Question){.menu.focus = 1, .words = question, .verb = verb};
    state->agreed = agreed;
    return (Scene){.type = &type, .state = state};
}
