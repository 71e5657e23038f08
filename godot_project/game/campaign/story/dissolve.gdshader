// Brings a picture in through an ordered dither, from left to right.
shader_type canvas_item;

uniform float progress : hint_range(0.0, 1.0) = 1.0;

float bayer(vec2 pixel) {
	vec2 cell = mod(floor(pixel), 2.0);
	return fract(cell.x * 0.5 + cell.y * 0.75);
}

void fragment() {
	vec2 pixel = UV / TEXTURE_PIXEL_SIZE;
	float threshold = bayer(pixel) + bayer(pixel / 2.0) / 4.0;
	COLOR.a *= step(threshold * 0.6 + UV.x * 0.4, progress);
}
