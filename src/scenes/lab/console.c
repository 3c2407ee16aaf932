#include "scenes/lab/console.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "draw/ease.h"
#include "draw/shapes.h"
#include "draw/theme.h"

constexpr int GAP = 8;
constexpr int VIEW_WIDTH = 128;
constexpr int CAPTION_HEIGHT = 66;
constexpr int PLOT_HEAD = 44; // of the desk, above the data
constexpr int PLOT_FOOT = 36;
constexpr double FOLLOW_SECONDS = 0.11;

constexpr Box CARDS = {30, 86, 272, 208};
constexpr Box PLATE = {30, 590, 272, 48};

// ---- Controls ----

Console console_begin(App *app, Menu *menu, const Controls *controls) {
    menu_begin(menu, controls);
    return (Console){app, menu, controls, CARDS.y + CARDS.height + 12};
}

const char *console_text(const App *app, const char *name) {
    return app_named_text(app, "lab", name);
}

Box console_row(Console *console, double height) {
    Box row = {CARDS.x, console->next_row, CARDS.width, height};
    console->next_row += height + GAP;
    return row;
}

Box console_last_row() {
    return (Box){PLATE.x, PLATE.y + PLATE.height + GAP, PLATE.width, ROW_BUTTONS};
}

Box console_column(Box row, int column, int columns) {
    double pitch = (row.width + GAP) / columns;
    return (Box){row.x + column * pitch, row.y, pitch - GAP, row.height};
}

bool console_button(Console *console, Box box, const char *name, Button button) {
    button.label = console_text(console->app, name);
    return menu_button(console->menu, box, button);
}

bool console_slider(Console *console, const char *name, Dial dial, double *value) {
    dial.label = console_text(console->app, name);
    return menu_slider(console->menu, console_row(console, ROW_SLIDER), dial, value);
}

bool console_views(Console *console, const char *const *names, int count, int *view) {
    int before = *view;
    for (int i = 0; i < count; i++) {
        Box box = CONSOLE_STRIP;
        box.x += i * (VIEW_WIDTH + GAP);
        box.width = VIEW_WIDTH;
        if (console_button(console, box, names[i], (Button){.chosen = i == before})) {
            *view = i;
        }
    }
    return *view != before;
}

bool console_pressed_in(const Console *console, Box box) {
    const Pointer *pointer = &console->controls->pointer;
    return pointer->pressed && box_contains(box, pointer->pressed_at) && !console->menu->grabbed;
}

// ---- Layout ----

static Box desk_box(double plot_height) {
    double height = CAPTION_HEIGHT + (plot_height > 0 ? PLOT_HEAD + plot_height + PLOT_FOOT : 0);
    return (Box){CONSOLE_STRIP.x, CONSOLE_PANEL.y + CONSOLE_PANEL.height - height,
                 CONSOLE_STRIP.width, height};
}

Box console_plot_box(double plot_height) {
    Box desk = desk_box(plot_height);
    return (Box){desk.x + 68, desk.y + PLOT_HEAD, desk.width - 96, plot_height};
}

Box console_picture_box(double plot_height) {
    Box desk = desk_box(plot_height);
    double top = CONSOLE_STRIP.y + CONSOLE_STRIP.height + GAP;
    return (Box){desk.x, top, desk.width, desk.y - GAP - top};
}

void console_follow(Lens *lens, Lens goal) {
    double share = ease_follow(0, 1, FOLLOW_SECONDS);
    lens->focus = vec2_lerp(lens->focus, goal.focus, share);
    lens->at = vec2_lerp(lens->at, goal.at, share);
    lens->scale = lerp(lens->scale, goal.scale, share);
}

// ---- Figures ----

Card *readout_add(Readout *readout, const char *name, Ink ink) {
    Card *card = &readout->cards[readout->card_count++];
    *card = (Card){.name = name, .ink = ink};
    return card;
}

void readout_say(Readout *readout, const App *app, const char *name) {
    readout->caption = readout_words("%s", console_text(app, name));
}

Phrase readout_whole(int number) {
    return readout_words("%d", number);
}

Phrase readout_words(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

static void draw_card_words(Canvas *canvas, const Card *card, Box box) {
    double middle = box_centre(box).y;
    bool inked = card->ink.colour.alpha > 0;
    double left = box.x + (inked ? 46 : 16);
    TextStyle figure = {.size = box.height > 60 && strlen(card->figure.text) < 6 ? TEXT_LARGE
                                                                                 : TEXT_BODY + 2,
                        .colour = inked ? card->ink.colour : CREAM,
                        .align = ALIGN_RIGHT,
                        .most_width = 110};
    double taken =
        text_draw(canvas, card->figure.text, vec2(box.x + box.width - 14, middle), figure);
    double room = box.x + box.width - left - taken - 20;
    double rise = card->detail.text[0] ? lesser(box.height * 0.2, 11) : 0;
    text_draw(canvas, card->name, vec2(left, middle - rise),
              (TextStyle){TEXT_SMALL, CREAM, .most_width = room});
    text_draw(canvas, card->detail.text, vec2(left, middle + rise + 1),
              (TextStyle){TEXT_SMALL - 3, MUTED, .most_width = room});
}

static void draw_stars(Canvas *canvas, const Card *card, Box box) {
    for (int star = 0; star < CARD_STARS; star++) {
        Vec2 at = vec2(box.x + box.width + 6 - 36 * (CARD_STARS - star), box_centre(box).y);
        icon_draw(canvas, ICON_STAR, at, 30, colour_faded(CREAM, 0.16));
        if (card->stars > star) {
            icon_draw(canvas, ICON_STAR, at, 32 * ease_pop(card->stars - star), GOLD);
        }
    }
}

static void draw_card(Canvas *canvas, const Card *card, Box box) {
    shape_box(canvas, box, 14, colour_faded(rgb(0x120a1a), 0.5));
    ink_draw_swatch(canvas, vec2(box.x + 24, box_centre(box).y), card->ink);
    draw_card_words(canvas, card, box);
    if (card->starred) {
        draw_stars(canvas, card, box);
    }
}

static void draw_cards(Canvas *canvas, const Readout *readout) {
    double pitch = (CARDS.height + 5) / greater_int(readout->card_count, 3);
    for (int i = 0; i < readout->card_count; i++) {
        draw_card(canvas, &readout->cards[i],
                  (Box){CARDS.x, CARDS.y + i * pitch, CARDS.width, pitch - 5});
    }
    if (readout->plate.name) {
        draw_card(canvas, &readout->plate, PLATE);
    }
}

void console_draw(Canvas *canvas, const Readout *readout, double plot_height) {
    Box desk = desk_box(plot_height);
    theme_panel(canvas, CONSOLE_PANEL);
    theme_panel(canvas, desk);
    draw_cards(canvas, readout);

    Vec2 foot = vec2(box_centre(desk).x, desk.y + desk.height);
    TextStyle style = {TEXT_SMALL + 1, CREAM, .align = ALIGN_CENTRE, .most_width = desk.width - 40};
    text_draw(canvas, readout->caption.text, vec2(foot.x, foot.y - 44), style);
    style.size = TEXT_SMALL - 2;
    style.colour = MUTED;
    text_draw(canvas, readout->advice, vec2(foot.x, foot.y - 20), style);
}

Box console_tag_box(Canvas *canvas, const char *text, Vec2 centre, Box bounds) {
    double width = text_width(canvas, text, (TextStyle){.size = TEXT_SMALL});
    Vec2 half = vec2(greater(width / 2 + 11, 14), 14);
    centre.x = clamp(centre.x, bounds.x + half.x, bounds.x + bounds.width - half.x);
    centre.y = clamp(centre.y, bounds.y + half.y, bounds.y + bounds.height - half.y);
    return box_around(centre, 2 * half.x, 2 * half.y);
}

void console_draw_tag(Canvas *canvas, const char *text, Box box, Colour colour) {
    shape_box(canvas, box, box.height / 2, colour_faded(INK, 0.94 * colour.alpha));
    shape_outline(canvas, box, box.height / 2, 1.6, colour);
    text_draw(canvas, text, box_centre(box),
              (TextStyle){TEXT_SMALL, colour, .align = ALIGN_CENTRE});
}
