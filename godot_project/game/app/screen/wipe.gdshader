// The wipe between screens: a pointed arch closes on the old screen, and opens on the new one.
shader_type canvas_item;

#include "res://game/common/light/bands.gdshaderinc"

uniform sampler2D last_frame : filter_nearest;
// Each runs from 0 to 1: first `closing`, and then `opening`.
uniform float closing;
uniform float opening;

const vec2 SIZE = vec2(480.0, 270.0);
const vec2 SPRINGING = vec2(240.0, 150.0);
// The arch's half width when it is fully open, and the width of its dithered edge.
const float WIDEST = 380.0;
const float EDGE = 56.0;

void fragment() {
	vec2 pixel = floor(UV * SIZE);
	vec2 at = pixel + 0.5 - SPRINGING;
	bool is_closing = closing < 1.0;
	float width = WIDEST * (is_closing ? 1.0 - closing : opening);
	float inside = 1.8 * width - length(vec2(abs(at.x) + 0.8 * width, min(at.y, 0.0)));
	float shown = clamp(floor(inside / EDGE * 3.0 + threshold(pixel)) / 3.0, 0.0, 1.0);
	vec3 held = mix(COLOR.rgb, textureLod(last_frame, UV, 0.0).rgb, shown);
	COLOR = is_closing ? vec4(held, 1.0) : vec4(COLOR.rgb, 1.0 - shown);
}
