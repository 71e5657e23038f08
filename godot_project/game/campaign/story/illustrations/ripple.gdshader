// Sends waves through a layer, by whole pixels.
shader_type canvas_item;

// How many pixels its rows wave sideways, and its columns up and down.
uniform vec2 ripple = vec2(0.0);

void fragment() {
	vec2 pixel = floor(UV / TEXTURE_PIXEL_SIZE);
	vec2 wave = round(ripple * sin(pixel.yx / vec2(11.0, 23.0) - TIME * TAU / 3.0));
	COLOR = texture(TEXTURE, (pixel + wave + 0.5) * TEXTURE_PIXEL_SIZE);
}
