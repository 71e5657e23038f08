// Fog on a floor. A vertex's alpha is how thick it is there.
shader_type canvas_item;

#include "res://game/common/light/bands.gdshaderinc"

varying vec2 world;
varying vec3 phases;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	phases = world.x * vec3(0.031, 0.073, 0.17) + world.y * vec3(0.05, -0.11, 0.2)
		+ TIME * vec3(0.35, -0.5, 0.8);
}

void fragment() {
	float billow = dot(sin(phases), vec3(0.26, 0.16, 0.06));
	float band = floor(COLOR.a * (2.6 + billow * 3.6) + threshold(world) * DITHER);
	COLOR = vec4(COLOR.rgb + light_at(world) * 0.22, band * 0.14);
}
