#include "draw/batches.h"

#include "core/memory.h"

constexpr int MOST_VERTICES = 3 * 32768;
constexpr int MOST_RUNS = 1024;

// SDL's software renderer overflows an int, and then reads wild memory, once a triangle's area in
// pixels times a texel coordinate passes 2^28. This keeps a factor of two in hand.
constexpr double SOFTWARE_LIMIT = 0x1p27;

typedef struct {
    Material material;
    int first, count;
    double most_area;
    SDL_Rect copy_to; // if not empty, the run is one copy of the texture instead of triangles
    SDL_Color tint;
} Run;

struct Batches {
    SDL_Renderer *renderer;
    bool software;
    int vertex_count, run_count;
    SDL_Vertex vertices[MOST_VERTICES];
    Run runs[MOST_RUNS];
};

Batches *batches_create(SDL_Renderer *renderer, bool software) {
    Batches *batches = allocate(1, sizeof *batches);
    batches->renderer = renderer;
    batches->software = software;
    return batches;
}

void batches_flush(Batches *batches) {
    static const SDL_BlendMode modes[] = {
        [BLEND_OVER] = SDL_BLENDMODE_BLEND,
        [BLEND_ADD] = SDL_BLENDMODE_ADD,
        [BLEND_REPLACE] = SDL_BLENDMODE_NONE,
    };
    for (int i = 0; i < batches->run_count; i++) {
        const Run *run = &batches->runs[i];
        const Material *material = &run->material;
        if (material->texture) {
            SDL_SetTextureBlendMode(material->texture, modes[material->blend]);
        } else {
            SDL_SetRenderDrawBlendMode(batches->renderer, modes[material->blend]);
        }
        SDL_RenderSetClipRect(batches->renderer, material->clip.w > 0 ? &material->clip : nullptr);
        if (run->copy_to.w > 0) {
            SDL_SetTextureColorMod(material->texture, run->tint.r, run->tint.g, run->tint.b);
            SDL_SetTextureAlphaMod(material->texture, run->tint.a);
            SDL_RenderCopy(batches->renderer, material->texture, nullptr, &run->copy_to);
        } else {
            SDL_RenderGeometry(batches->renderer, material->texture, &batches->vertices[run->first],
                               run->count, nullptr, 0);
        }
    }
    batches->vertex_count = 0;
    batches->run_count = 0;
}

static bool same_material(const Material *a, const Material *b) {
    return a->texture == b->texture && a->blend == b->blend && SDL_RectEquals(&a->clip, &b->clip);
}

static Run *start_run(Batches *batches, const Material *material) {
    if (batches->vertex_count == MOST_VERTICES || batches->run_count == MOST_RUNS) {
        batches_flush(batches);
    }
    int width = 1;
    int height = 1;
    if (material->texture) {
        SDL_QueryTexture(material->texture, nullptr, nullptr, &width, &height);
    }
    Run *run = &batches->runs[batches->run_count++];
    *run = (Run){.material = *material,
                 .first = batches->vertex_count,
                 .most_area = SOFTWARE_LIMIT / greater_int(width, height)};
    return run;
}

static Run *run_with_room(Batches *batches, const Material *material) {
    if (batches->run_count > 0 && batches->vertex_count < MOST_VERTICES) {
        Run *last = &batches->runs[batches->run_count - 1];
        if (last->copy_to.w == 0 && same_material(&last->material, material)) {
            return last;
        }
    }
    return start_run(batches, material);
}

static Vec2 position(SDL_Vertex corner) {
    return vec2(corner.position.x, corner.position.y);
}

static double area(const SDL_Vertex triangle[3]) {
    Vec2 corner = position(triangle[0]);
    return fabs(vec2_cross(vec2_sub(position(triangle[1]), corner),
                           vec2_sub(position(triangle[2]), corner))) /
           2;
}

static SDL_Vertex midway(SDL_Vertex a, SDL_Vertex b) {
    return (SDL_Vertex){
        {(a.position.x + b.position.x) / 2, (a.position.y + b.position.y) / 2},
        {(Uint8)((a.color.r + b.color.r) / 2), (Uint8)((a.color.g + b.color.g) / 2),
         (Uint8)((a.color.b + b.color.b) / 2), (Uint8)((a.color.a + b.color.a) / 2)},
        {(a.tex_coord.x + b.tex_coord.x) / 2, (a.tex_coord.y + b.tex_coord.y) / 2},
    };
}

static SDL_Vertex *room_for_triangle(Batches *batches, const Material *material) {
    run_with_room(batches, material)->count += 3;
    batches->vertex_count += 3;
    return &batches->vertices[batches->vertex_count - 3];
}

// Halves each side until the pieces are small enough.
static void add_in_pieces(Batches *batches, const Material *material, const SDL_Vertex whole[3],
                          double most_area) {
    constexpr int MOST_WAITING = 32;
    SDL_Vertex waiting[MOST_WAITING][3] = {{whole[0], whole[1], whole[2]}};
    for (int count = 1; count > 0;) {
        const SDL_Vertex *t = waiting[--count];
        if (area(t) <= most_area) {
            SDL_memcpy(room_for_triangle(batches, material), t, sizeof waiting[0]);
        } else if (count + 4 <= MOST_WAITING) {
            SDL_Vertex ab = midway(t[0], t[1]);
            SDL_Vertex bc = midway(t[1], t[2]);
            SDL_Vertex ca = midway(t[2], t[0]);
            SDL_Vertex quarters[4][3] = {
                {t[0], ab, ca}, {ab, t[1], bc}, {ca, bc, t[2]}, {ab, bc, ca}};
            SDL_memcpy(waiting[count], quarters, sizeof quarters);
            count += 4;
        }
    }
}

void batches_add(Batches *batches, const Material *material, const SDL_Vertex triangle[3]) {
    if (batches->software) {
        add_in_pieces(batches, material, triangle, run_with_room(batches, material)->most_area);
    } else {
        SDL_memcpy(room_for_triangle(batches, material), triangle, 3 * sizeof *triangle);
    }
}

void batches_add_copy(Batches *batches, const Material *material, SDL_Rect target, SDL_Color tint) {
    Run *run = start_run(batches, material);
    run->copy_to = target;
    run->tint = tint;
}
