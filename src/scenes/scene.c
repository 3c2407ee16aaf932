#include "scenes/scene.h"

#include <stdlib.h>

#include "draw/ease.h"
#include "draw/theme.h"
#include "scenes/app.h"

constexpr int ARRIVAL_TICKS = 14;
constexpr int DEPARTURE_TICKS = 7;
constexpr int CURTAIN_TICKS = 14;

constexpr double VEIL_OPACITY = 0.5;
constexpr int SLIDE = 28;

static void discard(App *app, Scene *scene) {
    if (scene->type && scene->type->leave) {
        scene->type->leave(scene->state, app);
    }
    free(scene->state);
    *scene = (Scene){};
}

static void request(App *app, SceneChange change, Scene scene) {
    discard(app, &app->stack.arriving);
    app->stack.change = change;
    app->stack.arriving = scene;
}

void scenes_push(App *app, Scene scene) {
    request(app, CHANGE_PUSH, scene);
}

void scenes_pop(App *app) {
    request(app, CHANGE_POP, (Scene){});
}

void scenes_replace_all(App *app, Scene scene) {
    request(app, CHANGE_REPLACE, scene);
}

bool scenes_on_top(const App *app, const void *state) {
    return app->stack.scenes[app->stack.count - 1].state == state;
}

const SceneType *scenes_top(const App *app) {
    return app->stack.scenes[app->stack.count - 1].type;
}

static Scene *top_of(SceneStack *stack) {
    return &stack->scenes[stack->count - 1];
}

static Scene *backdrop_of(SceneStack *stack) {
    Scene *scene = top_of(stack);
    while (scene->type->overlay) {
        scene--;
    }
    return scene;
}

void scenes_clear(App *app) {
    discard(app, &app->stack.departing);
    for (; app->stack.count > 0; app->stack.count--) {
        discard(app, top_of(&app->stack));
    }
}

static void change_scene(App *app) {
    SceneStack *stack = &app->stack;
    discard(app, &stack->departing);
    if (stack->change == CHANGE_REPLACE) {
        scenes_clear(app);
    }
    Scene moved = stack->arriving;
    if (stack->change == CHANGE_POP) {
        moved = stack->scenes[--stack->count];
        stack->departing = (Scene){moved.type, moved.state, 0};
    } else {
        SDL_assert_release(stack->count < MOST_SCENES);
        stack->scenes[stack->count++] = moved;
    }
    if (!moved.type->overlay) {
        discard(app, &stack->departing);
        stack->curtain = 1;
        stack->veil = top_of(stack)->type->overlay;
    }
    top_of(stack)->age = 0;
    stack->arriving = (Scene){};
    stack->change = CHANGE_NONE;
}

static void tick_top(App *app, const Controls *controls) {
    Scene *top = top_of(&app->stack);
    top->type->tick(top->state, app, controls);
    top->age++;
}

void scenes_start(App *app, Scene first) {
    app->stack = (SceneStack){.scenes = {first}, .count = 1};
}

void scenes_tick(App *app, const Controls *controls) {
    SceneStack *stack = &app->stack;
    Scene *backdrop = backdrop_of(stack);
    bool covered = backdrop != top_of(stack);
    if (covered && backdrop->type->tick_covered) {
        backdrop->type->tick_covered(backdrop->state, app);
    }
    tick_top(app, controls);

    stack->veil = approach(stack->veil, covered, 1.0 / DEPARTURE_TICKS);
    stack->curtain = approach(stack->curtain, 0, 1.0 / CURTAIN_TICKS);
    if (stack->departing.type && ++stack->departing.age >= DEPARTURE_TICKS) {
        discard(app, &stack->departing);
    }
    while (stack->change != CHANGE_NONE) {
        bool arrives = stack->change != CHANGE_POP;
        change_scene(app);
        if (arrives) { // a menu has nothing to draw before its first tick
            tick_top(app, &(Controls){.device = controls->device});
        }
    }
}

static void draw_scene(App *app, const Scene *scene, double presence, double blend) {
    Canvas *canvas = app->canvas;
    Pen saved = canvas->pen;
    canvas->pen.opacity = presence;
    canvas_translate(canvas, vec2(0, SLIDE * (1 - presence)));
    scene->type->draw(scene->state, app, blend);
    canvas->pen = saved;
}

void scenes_draw(App *app, double blend) {
    SceneStack *stack = &app->stack;
    const Scene *top = top_of(stack);
    draw_scene(app, backdrop_of(stack), 1, blend);
    theme_veil(app->canvas, VEIL_OPACITY * stack->veil);
    if (top->type->overlay) {
        draw_scene(app, top, ease_out((top->age + blend) / ARRIVAL_TICKS), blend);
    }
    if (stack->departing.type) {
        double gone = (stack->departing.age + blend) / DEPARTURE_TICKS;
        draw_scene(app, &stack->departing, 1 - ease_out(gone), blend);
    }
    theme_veil(app->canvas, square(stack->curtain));
}
