// Moves or fades a whole layer of a picture, by whole pixels and at no cost for each.
shader_type canvas_item;

// Pixels a second to the left. Even speeds hide the hourly return of TIME to zero.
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
