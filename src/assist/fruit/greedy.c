#include "assist/fruit/bot.h"

#include <stddef.h>

#include "assist/cut/cut.h"

static Cut best_cut_now(const FruitGame *game) {
    Circle fruit[FRUIT_SLOTS];
    Circle bombs[FRUIT_SLOTS];
    CutScene scene = {.fruit = fruit, .bombs = bombs};
    for (const Fruit *seen = game->fruit; seen < game->fruit + FRUIT_SLOTS; seen++) {
        if (seen->flying && seen->position.y >= 0) {
            Circle circle = {seen->position, fruit_reach(seen)};
            *(seen->kind == FRUIT_BOMB ? &bombs[scene.bomb_count++] : &fruit[scene.fruit_count++]) =
                circle;
        }
    }
    return cut_best(scene, CUT_CENTRES, nullptr);
}

static void pick_stroke(FruitBot *bot, const FruitGame *game) {
    Cut cut = best_cut_now(game);
    if (cut.count == 0) {
        return;
    }
    Vec2 from = fruit_swing_confine(cut.stroke.from);
    Vec2 to = fruit_swing_confine(cut.stroke.to);
    Vec2 blade = bot->blade.position;
    bool backward = vec2_distance(blade, to) < vec2_distance(blade, from);
    bot->greedy.stroke = backward ? (Segment){to, from} : (Segment){from, to};
    bot->greedy.doing = FRUIT_GREEDY_TRAVELS;
}

FruitInput fruit_greedy_play(FruitBot *bot, const FruitGame *game) {
    FruitGreedy *greedy = &bot->greedy;
    if (greedy->doing == FRUIT_GREEDY_FREE && game->end == FRUIT_END_NONE) {
        pick_stroke(bot, game);
    }
    Vec2 from = bot->blade.position;
    bool swipes = greedy->doing == FRUIT_GREEDY_SWIPES;
    if (greedy->doing != FRUIT_GREEDY_FREE) {
        Vec2 goal = swipes ? greedy->stroke.to : greedy->stroke.from;
        bot->blade.position = fruit_glide_straight(from, goal, FRUIT_TOP_STEP);
        if (vec2_distance(bot->blade.position, goal) == 0) {
            greedy->doing = swipes ? FRUIT_GREEDY_FREE : FRUIT_GREEDY_SWIPES;
        }
    }
    return fruit_input_swipe(from, bot->blade.position, swipes);
}
