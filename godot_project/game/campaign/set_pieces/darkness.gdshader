// Hides whatever no light reaches.
shader_type canvas_item;

#include "res://game/common/light/bands.gdshaderinc"

// A light of this strength removes all of the darkness.
const float CLEAR_LIGHT = 0.4;
const float STEPS = 5.0;

varying vec2 world;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	vec3 light = textureLod(light_map, (world - light_area.xy) * light_area.zw, 0.0).rgb;
	float level = min(max(light.r, max(light.g, light.b)) / CLEAR_LIGHT, 1.0);
	COLOR.a *= 1.0 - floor(level * STEPS + 0.5 + (threshold(world) - 0.5) * 0.9) / STEPS;
}
