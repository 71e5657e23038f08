// Moves the air particles without a script. A vertex's colour holds its particle's random position,
// phase and depth.
shader_type canvas_item;

#include "res://game/common/light/bands.gdshaderinc"

// The velocity is in pixels per second, and the sway is in pixels.
uniform vec2 velocity;
uniform float sway;

// This is a little larger than the screen, so that particles wrap around out of sight.
const vec2 BOX = vec2(496.0, 286.0);
const float FRAMES = 4.0;

varying vec2 world;

void vertex() {
	vec2 camera = MODEL_MATRIX[3].xy;
	float depth = 0.6 + 0.6 * COLOR.a;
	float phase = TIME * depth + COLOR.b * TAU;
	vec2 place = COLOR.rg * BOX + (velocity * TIME - camera) * depth;
	place += vec2(sin(phase), 0.4 * cos(phase * 0.7)) * sway;
	VERTEX += floor(mod(place, BOX)) - 12.0;
	UV.x = (UV.x + floor(mod(phase * 2.5, FRAMES))) / FRAMES;
	world = camera + VERTEX;
	COLOR = vec4(1.0, 1.0, 1.0, 0.25 + 0.35 * COLOR.a);
}

void fragment() {
	vec3 light = light_at(world);
	COLOR += vec4(light * 0.3, COLOR.a * (light.r + light.g));
}
