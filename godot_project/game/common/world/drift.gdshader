// Scrolls a repeating texture in whole pixels, without a script.
shader_type canvas_item;

// In pixels a second.
uniform vec2 velocity;

void vertex() {
	UV -= fract(floor(velocity * TIME) * TEXTURE_PIXEL_SIZE);
}
