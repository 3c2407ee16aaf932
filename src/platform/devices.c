#include "platform/devices.h"

constexpr double DEAD_ZONE = 0.25; // a worn stick rests this far off centre
constexpr double POINTING = 0.55;  // and this far is a direction in a menu

constexpr int FIRST_REPEAT_TICKS = 22;
constexpr int REPEAT_TICKS = 5;
constexpr int NO_BUTTON = SDL_CONTROLLER_BUTTON_INVALID;

// A key or a pad's button. A key is known by its letter; on a layout with other letters, by its
// place.
typedef struct {
    Action action;
    SDL_Scancode place;
    char letter;
    int button;
} Binding;

static const Binding BINDINGS[] = {
    {ACTION_UP, SDL_SCANCODE_UP, 0, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {ACTION_DOWN, SDL_SCANCODE_DOWN, 0, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {ACTION_LEFT, SDL_SCANCODE_LEFT, 0, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {ACTION_RIGHT, SDL_SCANCODE_RIGHT, 0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {ACTION_NEXT, SDL_SCANCODE_TAB, '\t', SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {ACTION_CONFIRM, SDL_SCANCODE_RETURN, '\r', SDL_CONTROLLER_BUTTON_A},
    {ACTION_CONFIRM, SDL_SCANCODE_KP_ENTER, 0, NO_BUTTON},
    {ACTION_CONFIRM, SDL_SCANCODE_SPACE, ' ', NO_BUTTON},
    {ACTION_BACK, SDL_SCANCODE_ESCAPE, '\x1b', SDL_CONTROLLER_BUTTON_B},
    {ACTION_ERASE, SDL_SCANCODE_BACKSPACE, '\b', SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {ACTION_ERASE, SDL_SCANCODE_DELETE, '\x7f', NO_BUTTON},
    {ACTION_PLAY, SDL_SCANCODE_SPACE, ' ', SDL_CONTROLLER_BUTTON_A},
    {ACTION_PAUSE, SDL_SCANCODE_P, 'p', SDL_CONTROLLER_BUTTON_START},
    {ACTION_RETRY, SDL_SCANCODE_R, 'r', NO_BUTTON},
    {ACTION_ASSIST, SDL_SCANCODE_H, 'h', SDL_CONTROLLER_BUTTON_Y},
    {ACTION_AUTOPLAY, SDL_SCANCODE_A, 'a', SDL_CONTROLLER_BUTTON_X},
    {ACTION_MUTE, SDL_SCANCODE_M, 'm', NO_BUTTON},
    {ACTION_STATISTICS, SDL_SCANCODE_F3, 0, NO_BUTTON},
    {ACTION_FULLSCREEN, SDL_SCANCODE_F11, 0, NO_BUTTON},
    {ACTION_SCREENSHOT, SDL_SCANCODE_F12, 0, NO_BUTTON},
};

// `bindings_down` has a bit for each row's key in its low half, and for its button in the high.
constexpr int PAD_BITS = 32;
constexpr uint64_t KEY_BITS = (UINT64_C(1) << PAD_BITS) - 1;
static_assert(COUNT_OF(BINDINGS) <= PAD_BITS, "each binding needs a bit");

void devices_find_pads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static void stir(Devices *devices, Device device) {
    devices->gathered.device = device;
    devices->gathered.stirred = true;
}

static void set_binding(Devices *devices, int bit, bool down) {
    uint64_t mask = UINT64_C(1) << bit;
    devices->bindings_down = down ? devices->bindings_down | mask : devices->bindings_down & ~mask;
    devices->gathered.pressed[BINDINGS[bit % PAD_BITS].action] |= down;
}

static void handle_key(Devices *devices, const SDL_KeyboardEvent *key) {
    SDL_Keycode letter = key->keysym.sym;
    bool latin = letter > 0 && letter < 128;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        bool bound =
            latin ? BINDINGS[i].letter == letter : BINDINGS[i].place == key->keysym.scancode;
        if (bound && (!key->repeat || BINDINGS[i].action == ACTION_ERASE)) {
            set_binding(devices, i, key->state == SDL_PRESSED);
        }
    }
    stir(devices, DEVICE_KEYBOARD);
}

static void handle_pad_button(Devices *devices, const SDL_ControllerButtonEvent *button) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        if (BINDINGS[i].button == button->button) {
            set_binding(devices, PAD_BITS + i, button->state == SDL_PRESSED);
        }
    }
    stir(devices, DEVICE_PAD);
}

static void handle_pad_axis(Devices *devices, const SDL_ControllerAxisEvent *axis) {
    double tilt = (double)axis->value / SDL_JOYSTICK_AXIS_MAX;
    if (axis->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        devices->pad_stick.x = tilt;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        devices->pad_stick.y = tilt;
    }
    if (vec2_length(devices->pad_stick) > DEAD_ZONE) {
        stir(devices, DEVICE_PAD);
    }
}

static void add_pad(Devices *devices, int device_index) {
    for (int i = 0; i < MOST_PADS; i++) {
        if (!devices->pads[i]) {
            devices->pads[i] = SDL_GameControllerOpen(device_index);
            return;
        }
    }
}

static void remove_pad(Devices *devices, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; pad && i < MOST_PADS; i++) {
        if (devices->pads[i] == pad) {
            SDL_GameControllerClose(pad);
            devices->pads[i] = nullptr;
            devices->bindings_down &= KEY_BITS;
            devices->pad_stick = vec2(0, 0);
            devices->gathered.interrupted |= devices->gathered.device == DEVICE_PAD;
        }
    }
}

static void lose_focus(Devices *devices) {
    mouse_lose_focus(&devices->mouse);
    devices->bindings_down = 0;
    devices->pad_stick = vec2(0, 0);
    devices->gathered.interrupted = true;
}

void devices_handle(Devices *devices, const Window *window, const SDL_Event *event) {
    Controls *gathered = &devices->gathered;
    if (mouse_handle(&devices->mouse, window, event)) {
        stir(devices, DEVICE_POINTER);
        return;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(devices, &event->key);
        break;
    case SDL_TEXTINPUT:
        if (SDL_strlen(gathered->typed) + SDL_strlen(event->text.text) < sizeof gathered->typed) {
            SDL_strlcat(gathered->typed, event->text.text, sizeof gathered->typed);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_pad_button(devices, &event->cbutton);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_pad_axis(devices, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(devices, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_pad(devices, event->cdevice.which);
        break;
    case SDL_DROPFILE:
        SDL_strlcpy(devices->dropped, event->drop.file, sizeof devices->dropped);
        SDL_free(event->drop.file);
        gathered->dropped = devices->dropped;
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            lose_focus(devices);
        }
        break;
    default:
        break;
    }
}

static Vec2 stick(const Devices *devices, const bool held[ACTION_COUNT]) {
    Vec2 arrows = vec2(held[ACTION_RIGHT] - held[ACTION_LEFT], held[ACTION_DOWN] - held[ACTION_UP]);
    if (arrows.x != 0 || arrows.y != 0) {
        return vec2_unit(arrows);
    }
    return vec2_scale(vec2_unit(devices->pad_stick),
                      progress(vec2_length(devices->pad_stick), DEAD_ZONE, 1));
}

static void repeat_directions(Devices *devices, Controls *controls) {
    Vec2 tilt = devices->pad_stick;
    const double leanings[] = {[ACTION_UP] = -tilt.y,
                               [ACTION_DOWN] = tilt.y,
                               [ACTION_LEFT] = -tilt.x,
                               [ACTION_RIGHT] = tilt.x};
    double strongest = greater(greater(fabs(tilt.x), fabs(tilt.y)), POINTING);
    for (int way = ACTION_UP; way <= ACTION_RIGHT; way++) {
        int *ticks = &devices->ticks_pointing[way];
        *ticks = controls->held[way] || leanings[way] >= strongest ? *ticks + 1 : 0;
        controls->pressed[way] |=
            *ticks == 1 || (*ticks >= FIRST_REPEAT_TICKS && *ticks % REPEAT_TICKS == 0);
    }
}

Controls devices_take(Devices *devices, int ticks_due) {
    Controls controls = devices->gathered;
    devices->gathered = (Controls){.device = controls.device};
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        Action action = BINDINGS[i].action;
        uint64_t down = devices->bindings_down >> i | devices->bindings_down >> (PAD_BITS + i);
        controls.held[action] |= (down & 1) || controls.pressed[action];
    }
    controls.pointer = mouse_take(&devices->mouse, ticks_due);
    controls.stick = stick(devices, controls.held);
    repeat_directions(devices, &controls);
    controls.stirred |= controls.pointer.held || vec2_length(controls.stick) > 0;
    return controls;
}
