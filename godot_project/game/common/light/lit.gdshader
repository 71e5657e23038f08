// Applies the level's lighting to tiles, props and room walls.
shader_type canvas_item;

#include "res://game/common/light/bands.gdshaderinc"

varying vec2 world;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	// The dark inside of a wall gets no light, so that it never looks like open air.
	float exposure = smoothstep(0.03, 0.16, max(COLOR.r, max(COLOR.g, COLOR.b)));
	COLOR.rgb = lit(COLOR.rgb, light_at(world) * exposure);
}
