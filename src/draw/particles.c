#include "draw/particles.h"

void particles_add(Particles *particles, Particle particle) {
    if (particles->count < MOST_PARTICLES) {
        particles->all[particles->count++] = particle;
    }
}

void particles_step(Particles *particles, double seconds) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->all[i];
        particle.age += seconds;
        particle.velocity = vec2_along(particle.velocity, particle.gravity, seconds);
        particle.velocity = vec2_scale(particle.velocity, 1 / (1 + particle.drag * seconds));
        particle.at = vec2_along(particle.at, particle.velocity, seconds);
        particle.angle += particle.spin * seconds;
        if (particle.age < particle.life) {
            particles->all[kept++] = particle;
        }
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, Canvas *canvas, Vec2 origin, double seconds_ago) {
    Pen saved = canvas->pen;
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->all[i];
        double ago = lesser(seconds_ago, particle->age);
        double lived = (particle->age - ago) / particle->life;
        double size = particle->size * (1 + particle->growth * lived);
        double extra = vec2_length(particle->velocity) * particle->streak;
        canvas_translate(canvas,
                         vec2_along(vec2_sub(particle->at, origin), particle->velocity, -ago));
        canvas_rotate(canvas, extra > 0 ? vec2_angle(particle->velocity) : particle->angle);
        canvas_scale(canvas, size + extra, size);
        sprite_draw(canvas, particle->art, vec2(0, 0), 1, 0,
                    colour_faded(particle->colour, smooth_progress(lived, 1, 0.5)));
        canvas->pen = saved;
    }
}
