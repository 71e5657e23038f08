// Makes the stars of a background twinkle, each with its own timing.
shader_type canvas_item;

// Larger than a star, in pixels.
const float PATCH = 6.0;

void fragment() {
	float own_time = dot(floor(UV / TEXTURE_PIXEL_SIZE / PATCH), vec2(0.7549, 0.5698));
	COLOR.a *= 0.15 + 1.7 * abs(fract(TIME / 3.0 + own_time) - 0.5);
}
