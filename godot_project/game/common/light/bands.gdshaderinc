// Turns the light that `Lighting` has added up into a few dithered bands.

uniform sampler2D light_map : filter_linear, repeat_disable;
// The corner of the world that the map covers, and the inverse of its size.
uniform vec4 light_area;
uniform vec3 ambient = vec3(1.0);

const float BANDS = 4.0;
// The share of each band that is blended into the next with dithering.
const float DITHER = 0.45;
// How much the brightest band adds to a surface, and to the air before it.
const float GAIN = 1.6;
const float HAZE = 0.17;

// A 4 by 4 Bayer matrix.
float threshold(vec2 world) {
	vec2 fine = floor(mod(world, 4.0));
	vec2 coarse = floor(fine * 0.5);
	return fract(fine.x * 0.5 + fine.y * 0.75 - coarse.y * 1.5)
		+ fract(coarse.x * 0.5 + coarse.y * 0.75) * 0.25;
}

vec3 light_at(vec2 world) {
	vec3 light = textureLod(light_map, (world - light_area.xy) * light_area.zw, 0.0).rgb;
	float level = max(max(light.r, light.g), max(light.b, 0.001));
	float band = floor(level * BANDS + 0.5 + (threshold(world) - 0.5) * DITHER);
	return light * (band / (BANDS * level));
}

// Pale colours are changed less, so that ledges and flames never become too dark or too bright.
vec3 lit(vec3 surface, vec3 light) {
	float darkness = clamp(1.2 - dot(surface, vec3(0.6, 1.1, 0.2)), 0.0, 1.0);
	return surface + (surface * (ambient + light * GAIN - 1.0) + light * HAZE) * darkness;
}
