// Slides a repeating texture by whole pixels, which costs no script and nothing when headless.
shader_type canvas_item;

// In pixels a second.
uniform vec2 velocity;

void vertex() {
	UV -= fract(floor(velocity * TIME) * TEXTURE_PIXEL_SIZE);
}
