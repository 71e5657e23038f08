// Blends the four parallax layers in one pass, because each pass is slow on a software renderer.
shader_type canvas_item;
render_mode blend_disabled;

#include "res://game/common/light/bands.gdshaderinc"

uniform sampler2D far : filter_nearest, repeat_enable;
uniform sampler2D drift : filter_nearest, repeat_enable;
uniform sampler2D middle : filter_nearest, repeat_enable;
uniform sampler2D near : filter_nearest, repeat_enable;
// The share of the camera's movement by which each of those moves.
uniform vec4 parallax = vec4(0.15, 0.35, 0.35, 0.6);
// In pixels a second.
uniform vec2 drift_velocity;
uniform vec3 tint = vec3(1.0);

varying vec2 world;
varying vec4 across;
varying vec2 down;

void vertex() {
	vec2 size = vec2(textureSize(far, 0));
	vec2 drifted = mod(floor(drift_velocity * TIME), size);
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	across = (VERTEX.x + floor(MODEL_MATRIX[3].x * parallax) - vec4(0, drifted.x, 0, 0)) / size.x;
	down = (VERTEX.y - vec2(0.0, drifted.y)) / size.y;
}

void fragment() {
	vec4 adrift = textureLod(drift, vec2(across.y, down.y), 0.0);
	vec4 second = textureLod(middle, vec2(across.z, down.x), 0.0);
	vec4 first = textureLod(near, vec2(across.w, down.x), 0.0);
	vec3 picture = mix(textureLod(far, vec2(across.x, down.x), 0.0).rgb, adrift.rgb, adrift.a);
	picture = mix(mix(picture, second.rgb, second.a), first.rgb, first.a);
	// Less light reaches what is further back.
	float reach = 0.6 + 0.25 * max(second.a, first.a);
	COLOR = vec4(lit(picture * tint, light_at(world) * reach), 1.0);
}
