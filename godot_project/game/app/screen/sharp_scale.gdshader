// Enlarges the picture by a factor that is not whole. Only a window pixel that lies on the border
// between two game pixels mixes them, so all game pixels look sharp and equally large.
shader_type canvas_item;
render_mode blend_disabled;

// The engine resets this texture's filter whenever it shows it directly, so the mixing is done here.
uniform sampler2D picture : filter_nearest, repeat_disable;
// The size of one game pixel, in window pixels.
uniform float zoom = 2.0;

const vec2 SIZE = vec2(480.0, 270.0);

vec3 pixel(vec2 at) {
	return textureLod(picture, at / SIZE, 0.0).rgb;
}

void fragment() {
	vec2 at = UV * SIZE;
	vec2 corner = round(at);
	vec2 share = clamp((at - corner) * zoom + 0.5, 0.0, 1.0);
	vec3 upper = mix(pixel(corner + vec2(-0.5, -0.5)), pixel(corner + vec2(0.5, -0.5)), share.x);
	vec3 lower = mix(pixel(corner + vec2(-0.5, 0.5)), pixel(corner + vec2(0.5, 0.5)), share.x);
	COLOR = vec4(mix(upper, lower, share.y), 1.0);
}
