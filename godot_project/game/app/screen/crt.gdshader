// Imitates an old television, with scanlines, a colour grille and a little blur. The picture is not
// curved, so the mouse still points at the right place.
shader_type canvas_item;
render_mode blend_disabled;

uniform sampler2D picture : filter_nearest, repeat_disable;
// The size of one game pixel, in window pixels.
uniform float zoom = 2.0;

const vec2 SIZE = vec2(480.0, 270.0);
const float CORNER = 7.0;

void fragment() {
	vec2 at = UV * SIZE;
	// The blur runs along a line, and never into the next line.
	vec3 color = textureLod(picture, UV, 0.0).rgb;
	vec3 trail = textureLod(picture, UV - vec2(1.0 / SIZE.x, 0.0), 0.0).rgb;
	float lag = 1.0 - fract(at.x);
	color = mix(color, trail, lag * lag * 0.45) + max(trail - color, 0.0) * vec3(0.2, 0.1, 0.14);
	// The dark gap is centred on each game pixel's last row. It is narrower on bright lines.
	float from_gap = abs(fract(at.y + 0.5 / zoom + 0.5) - 0.5) * 2.0;
	float gap = (1.0 - smoothstep(0.0, 1.0, from_gap)) * step(1.5, zoom);
	color *= 1.2 - gap * (0.52 - 0.26 * dot(color, vec3(0.3, 0.5, 0.2)));
	vec3 stripe = step(fract((floor(at.x * zoom) + vec3(0.5, 2.5, 1.5)) / 3.0), vec3(0.33));
	color *= 1.0 + (stripe - 0.33) * (zoom > 2.5 ? 0.2 : 0.08);
	vec2 outward = UV - 0.5;
	vec2 past = max(abs(outward) * SIZE - SIZE * 0.5 + CORNER, 0.0);
	float glass = clamp(CORNER + 0.5 - length(past), 0.0, 1.0);
	COLOR = vec4(color * glass * (1.0 - 0.45 * dot(outward, outward)), 1.0);
}
