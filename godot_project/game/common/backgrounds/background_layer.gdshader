// Moves or fades one layer of a background picture, in whole pixels and without a script.
shader_type canvas_item;

// Pixels per second to the left. Use an even number, so that nothing jumps when TIME resets each
// hour.
uniform float drift = 0.0;
// How many pixels it floats up and down.
uniform float bob = 0.0;
// How far it fades before it comes back.
uniform float pulse : hint_range(0.0, 1.0) = 0.0;

void vertex() {
	UV.x += fract(floor(TIME * drift) * TEXTURE_PIXEL_SIZE.x);
	VERTEX.y += round(bob * sin(TIME * TAU / 5.0));
	COLOR.a *= 1.0 - pulse * (0.5 + 0.5 * sin(TIME * TAU / 4.0));
}
