// After the last hero dies, turns the screen grey and darkens it towards him in dithered bands.
shader_type canvas_item;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform vec2 spot;
uniform float closed : hint_range(0.0, 1.0);

const vec3 INK = vec3(0.04, 0.03, 0.08);
const vec3 BLOOD = vec3(1.15, 0.5, 0.55);

void fragment() {
	vec3 color = texture(screen, SCREEN_UV).rgb;
	vec2 pixel = floor(UV * vec2(480.0, 270.0));
	float beyond = (distance(pixel, spot) - mix(420.0, 26.0, closed)) / 14.0;
	float shade = clamp(floor(beyond + 0.4 * mod(pixel.x + pixel.y, 2.0)) / 4.0, 0.0, 1.0);
	vec3 drained = mix(dot(color, vec3(0.3, 0.55, 0.15)) * BLOOD, INK, 0.55);
	COLOR = vec4(mix(color, drained, shade), 1.0);
}
