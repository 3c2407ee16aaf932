#include "players/fruit_cheat.h"

#include "assist/fruit/glide.h"

FruitCheat fruit_cheat(FruitTrick trick, const FruitGame *game) {
    return (FruitCheat){trick, rng_seeded(game->seed, 0xc4ea7), game->blade.position,
                        game->blade.position};
}

FruitInput fruit_cheat_play(FruitCheat *cheat) {
    const FruitTrick *trick = &cheat->trick;
    Vec2 from = cheat->position;
    if (vec2_distance(from, cheat->goal) == 0) {
        cheat->goal.x = (from.x < FRUIT_FIELD_WIDTH / 2 ? 0.9 : 0.1) * FRUIT_FIELD_WIDTH;
        cheat->goal.y = rng_range(&cheat->rng, trick->low, trick->high) * FRUIT_FIELD_HEIGHT;
    }
    cheat->position =
        fruit_glide_straight(from, cheat->goal, trick->speed * FRUIT_FIELD_HEIGHT * TICK_SECONDS);
    return fruit_input_swipe(from, cheat->position, true);
}
