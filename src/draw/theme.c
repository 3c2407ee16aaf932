#include "draw/theme.h"

#include "draw/shapes.h"

constexpr int ROUNDING = 14;
constexpr int PADDING = 16;
constexpr int LIP = 4; // the side of a button, which it sinks into when pressed

void theme_panel(Canvas *canvas, Box box) {
    shape_halo(canvas, box, 24, 22, colour_faded(rgb(0x0b0610), 0.4));
    shape_shaded_box(canvas, box, 24, rgb(0x35233f), rgb(0x1f1529));
    shape_outline(canvas, box, 24, 1.5, colour_faded(CREAM, 0.13));
}

void theme_well(Canvas *canvas, Box box) {
    shape_box(canvas, box, ROUNDING, colour_faded(CREAM, 0.06));
}

void theme_veil(Canvas *canvas, double opacity) {
    Colour veil = colour_faded(rgb(0x120a1a), opacity);
    shape_wash(canvas, canvas->stage.visible, veil, veil);
}

void theme_meter(Canvas *canvas, Box box, double level, Colour colour) {
    shape_box(canvas, box, box.height, colour_faded(CREAM, 0.14));
    if (level > 0) {
        box.width = lerp(box.height, box.width, lesser(level, 1));
        shape_box(canvas, box, box.height, colour);
    }
}

double theme_key(Canvas *canvas, const char *name, Vec2 left, Colour colour) {
    TextStyle style = {.size = TEXT_SMALL, .colour = colour, .align = ALIGN_CENTRE};
    double width = greater(text_width(canvas, name, style) + 14, 26);
    Box cap = {left.x, left.y - 13, width, 26};
    shape_box(canvas, cap, 7, colour_faded(colour, 0.12));
    shape_outline(canvas, cap, 7, 1.3, colour_faded(colour, 0.45));
    text_draw(canvas, name, box_centre(cap), style);
    return width;
}

static void draw_caption(Canvas *canvas, const Widget *widget, Box face, Colour colour) {
    double size = face.height >= 72 ? TEXT_LARGE : face.height >= 46 ? TEXT_BODY : TEXT_SMALL;
    size = widget->detail[0] && face.height < 72 ? TEXT_SMALL + 2 : size;
    double icon = widget->button.icon == ICON_NONE ? 0 : lesser(size * 1.2, 32);
    double gap = icon > 0 && widget->label[0] ? 9 : 0;
    TextStyle style = {
        .size = size, .colour = colour, .most_width = face.width - PADDING - icon - gap};
    double width = text_width(canvas, widget->label, style);

    Vec2 at =
        vec2_sub(box_centre(face), vec2((icon + gap + width) / 2, widget->detail[0] ? 11 : 0));
    icon_draw(canvas, widget->button.icon, vec2(at.x + icon / 2, at.y), icon, colour);
    text_draw(canvas, widget->label, vec2(at.x + icon + gap, at.y), style);
    text_draw(canvas, widget->detail, vec2(box_centre(face).x, at.y + size / 2 + 13),
              (TextStyle){.size = TEXT_SMALL - 2,
                          .colour = colour_faded(colour, 0.82),
                          .align = ALIGN_CENTRE,
                          .most_width = face.width - PADDING});
}

static void draw_button(Canvas *canvas, const Widget *widget) {
    typedef struct {
        Colour top, bottom, lip, text;
    } Look;
    constexpr Look PLAIN = {RGB(0x56406a), RGB(0x453256), RGB(0x281b35), RGB(0xfff4e0)};
    constexpr Look PRIMARY = {RGB(0xffd66b), RGB(0xffa033), RGB(0xb3591c), RGB(0x45200f)};
    constexpr Look CHOSEN = {RGB(0xfff4e0), RGB(0xecd7bd), RGB(0x9c8274), RGB(0x35233f)};
    const Button *button = &widget->button;
    Look look = button->primary ? PRIMARY : button->chosen ? CHOSEN : PLAIN;
    if (button->paint.alpha > 0) {
        look = (Look){colour_mix(button->paint, WHITE, 0.22), button->paint,
                      colour_mix(button->paint, INK, 0.45), WHITE};
    }
    double light = 0.14 * widget->glow;

    Box whole = box_inset(widget->box, -1.5 * widget->glow);
    Box face = {whole.x, whole.y + (LIP - 1) * widget->dip, whole.width, whole.height - LIP};
    Box lip = {whole.x, whole.y + whole.height - 2 * ROUNDING, whole.width, 2 * ROUNDING};
    shape_box(canvas, lip, ROUNDING, look.lip);
    shape_shaded_box(canvas, face, ROUNDING, colour_mix(look.top, WHITE, light),
                     colour_mix(look.bottom, WHITE, light));
    shape_outline(canvas, box_inset(whole, -3), ROUNDING + 3, 2.5,
                  colour_faded(CREAM, widget->glow));
    draw_caption(canvas, widget, face, colour_faded(look.text, button->disabled ? 0.4 : 1));
}

static void draw_switch(Canvas *canvas, const Widget *widget) {
    Box track = widget->control;
    double radius = track.height / 2;
    shape_box(canvas, track, radius, colour_mix(colour_faded(CREAM, 0.16), GOLD, widget->level));
    Vec2 knob = vec2(lerp(track.x + radius, track.x + track.width - radius, widget->level),
                     track.y + radius);
    shape_disc(canvas, knob, radius - 3.5, colour_mix(MUTED, rgb(0x45200f), widget->level));
}

static void draw_choice(Canvas *canvas, const Widget *widget, TextStyle style) {
    Vec2 middle = box_centre(widget->control);
    double reach = widget->control.width / 2 - 8;
    Colour arrows = colour_mix(MUTED, CREAM, widget->glow);
    icon_draw(canvas, ICON_BACK, vec2(middle.x - reach, middle.y), 20, arrows);
    icon_draw(canvas, ICON_BACK, vec2(middle.x + reach, middle.y), -20, arrows);
    style.align = ALIGN_CENTRE;
    style.most_width = 2 * reach - 24;
    text_draw(canvas, widget->detail, middle, style);
}

static void draw_slider(Canvas *canvas, const Widget *widget, Vec2 readout, TextStyle style) {
    Box track = box_around(box_centre(widget->control), widget->control.width, 6);
    theme_meter(canvas, track, widget->level, GOLD);
    shape_disc(canvas, vec2(track.x + track.width * widget->level, box_centre(track).y),
               8 + 2 * widget->glow, CREAM);
    style.align = ALIGN_RIGHT;
    text_draw(canvas, widget->detail, readout, style);
}

static void draw_row(Canvas *canvas, const Widget *widget) {
    Box box = widget->box;
    shape_box(canvas, box, ROUNDING, colour_faded(CREAM, 0.06 + 0.07 * widget->glow));
    shape_outline(canvas, box, ROUNDING, 2, colour_faded(CREAM, widget->glow));

    bool stacked = box_centre(widget->control).y > box_centre(box).y + 1;
    double y = stacked ? box.y + 17 : box_centre(box).y;
    double room = stacked ? box.width * 0.62 : widget->control.x - box.x - PADDING - 10;
    TextStyle style = {.size = stacked || box.height < 46 ? TEXT_SMALL : TEXT_BODY, .colour = GOLD};
    text_draw(canvas, widget->label, vec2(box.x + PADDING, y),
              (TextStyle){.size = style.size, .colour = CREAM, .most_width = room});
    if (widget->kind == WIDGET_SWITCH) {
        draw_switch(canvas, widget);
    } else if (widget->kind == WIDGET_CHOICE) {
        draw_choice(canvas, widget, style);
    } else {
        draw_slider(canvas, widget, vec2(box.x + box.width - PADDING, y), style);
    }
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    for (int i = 0; i < menu->count; i++) {
        const Widget *widget = &menu->widgets[i];
        (widget->kind == WIDGET_BUTTON ? draw_button : draw_row)(canvas, widget);
    }
}
