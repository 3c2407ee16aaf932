// The furniture that both benches share: a panel at the left with cards of figures and rows of
// controls, a strip of views along the top, and a desk at the foot for a plot and a caption.
#pragma once

#include "draw/lens.h"
#include "draw/plot.h"
#include "scenes/app.h"
#include "scenes/words.h"

constexpr Box CONSOLE_PANEL = {16, 16, 300, 688};
constexpr Box CONSOLE_STRIP = {332, 18, 932, 44};

// The colours of series, for tables. The best method wears the assist's.
constexpr Colour TINT_BEST = RGB(0x2fe6d6);
constexpr Colour TINT_GOLD = RGB(0xffc24b);
constexpr Colour TINT_PINK = RGB(0xff8fd0);
constexpr Colour TINT_BLUE = RGB(0x8db8ff);
constexpr Colour TINT_GREEN = RGB(0x9bdc5a);

constexpr int MOST_CARDS = 5;
constexpr int CARD_STARS = 3;
constexpr int ROW_BUTTONS = 44;
constexpr int ROW_SLIDER = 56;

// ---- Controls ----

// What a bench is lent for one tick.
typedef struct {
    App *app;
    Menu *menu;
    const Controls *controls;
    double next_row;
} Console;

Console console_begin(App *app, Menu *menu, const Controls *controls);

// The text of "lab.name".
const char *console_text(const App *app, const char *name);
#define CONSOLE_FILL(app, name, ...) LANGUAGE_FILL(&(app)->language, "lab." name, __VA_ARGS__)

// The panel's next row; the row of buttons at its foot; and one of a row's equal parts.
Box console_row(Console *console, double height);
Box console_last_row();
Box console_column(Box row, int column, int columns);

bool console_button(Console *console, Box box, const char *name, Button button);
bool console_slider(Console *console, const char *name, Dial dial, double *value);

// Offers the views in the strip. True if `view` changed.
bool console_views(Console *console, const char *const *names, int count, int *view);

// Whether the pointer has just gone down in `box`, and not on a widget.
bool console_pressed_in(const Console *console, Box box);

// ---- Layout ----

// `plot_height` is that of the plot's data, or 0 for a desk with only a caption. The picture has
// what is left above the desk.
Box console_plot_box(double plot_height);
Box console_picture_box(double plot_height);

// One tick's move toward `goal`.
void console_follow(Lens *lens, Lens goal);

// ---- Figures ----

typedef struct {
    const char *name;
    Ink ink; // transparent for a card with no swatch
    Phrase detail, figure;
    bool starred; // it has CARD_STARS stars in place of a figure
    double stars; // how many are lit; a fraction is one that is still growing
} Card;

// Every word and figure that a bench shows outside its picture and plot.
typedef struct {
    Card cards[MOST_CARDS];
    int card_count;
    Card plate;         // above the panel's last row, if it has a name
    Phrase caption;     // what is being shown
    const char *advice; // what to do with it
} Readout;

Card *readout_add(Readout *readout, const char *name, Ink ink);
void readout_say(Readout *readout, const App *app, const char *name); // as its caption
Phrase readout_whole(int number);
[[gnu::format(printf, 1, 2)]]
Phrase readout_words(const char *format, ...);

void console_draw(Canvas *canvas, const Readout *readout, double plot_height);

// A label on a dark pill, for a picture. Its box is as near `centre` as `bounds` allow.
Box console_tag_box(Canvas *canvas, const char *text, Vec2 centre, Box bounds);
void console_draw_tag(Canvas *canvas, const char *text, Box box, Colour colour);
