// What the arm casts on the dais: its shadow, a glow where it is about to pass, streaks where it
// has been, and chevrons that show which way it turns.
shader_type canvas_item;

const float SQUASH = 0.31;
const float HUB = 22.0;
const float KERB = 163.0;
const float AXLE_HEIGHT = 8.0;
const vec3 EMBER = vec3(0.96, 0.32, 0.14);
const vec3 FLAME = vec3(1.0, 0.7, 0.22);
const vec3 SPARK = vec3(1.0, 0.95, 0.66);

uniform float angle = 0.0;
uniform float speed = 0.0;
// How far the glow reaches from the arm, backwards and forwards.
uniform vec2 span = vec2(0.0);
uniform float heading = 1.0;
uniform vec4 chevrons : source_color = vec4(0.0);

varying vec2 local;

void vertex() {
	local = VERTEX;
}

// How far from the pivot, and how far round from the arm.
vec2 polar(vec2 pixel) {
	vec2 above = pixel / vec2(1.0, SQUASH);
	return vec2(length(above), mod(atan(above.y, above.x) - angle + PI, TAU) - PI);
}

bool glows(vec2 pixel) {
	vec2 place = polar(pixel);
	return place.x > 72.0 && place.x < KERB && place.y > span.x && place.y < span.y;
}

void fragment() {
	vec2 pixel = floor(local) + 0.5;
	vec2 place = polar(pixel);
	vec4 color = vec4(0.0);
	if (glows(pixel)) {
		float share = place.y / (place.y < 0.0 ? span.x : span.y);
		float checker = mod(pixel.x + pixel.y, 2.0);
		float band = floor((1.0 - share) * 3.0 + checker * 0.3);
		bool is_track = place.x > 122.0;
		color = vec4(mix(EMBER, FLAME, band / 3.0), (is_track ? 0.62 : 0.16) + band * 0.1);
		bool is_inside = glows(pixel + vec2(2.0, 0.0)) && glows(pixel - vec2(2.0, 0.0))
			&& glows(pixel + vec2(0.0, 1.0)) && glows(pixel - vec2(0.0, 1.0));
		if (!is_inside && share > 0.5 && place.x > 76.0 && place.x < KERB - 4.0) {
			color = vec4(SPARK, is_track ? 1.0 : 0.5);
		}
	}
	float from_middle = abs(place.x - 53.0);
	float along = (place.y + angle) * heading / TAU * 10.0 + from_middle / 26.0;
	if (from_middle < 11.0 && fract(along) < 0.36) {
		color = chevrons;
	}
	float girth = place.x > 78.0 ? 7.0 : 4.0;
	if (place.x > HUB && place.x < 172.0 && abs(place.y) * place.x < girth) {
		color = vec4(0.04, 0.03, 0.08, 0.7);
	}
	vec2 raised = polar(pixel + vec2(0.0, AXLE_HEIGHT));
	float trail = -raised.y * sign(speed) / max(abs(speed) * 0.07 - 0.1, 0.001);
	if (trail > 0.0 && trail < 1.0 && raised.x > 84.0 && raised.x < 176.0) {
		if (mod(raised.x, 18.0) < 7.0 * (1.0 - trail)) {
			color = vec4(0.85, 0.93, 1.0, 0.55);
		}
	}
	COLOR = color;
}
