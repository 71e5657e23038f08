// Gives a player's colours to the pixels that the generator has coded for them: a blue of 253, the
// step of the ramp in red, and in green a bit for each pattern that puts the second colour there.
shader_type canvas_item;

// Five steps of the main colour, dark to light, and then five of the second.
uniform vec3 ramps[10];
uniform int pattern;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec4 texel = texture(TEXTURE, UV);
	ivec3 code = ivec3(round(texel.rgb * 255.0));
	if (code.b == 253) {
		texel.rgb = ramps[min(code.r / 32, 4) + 5 * ((code.g >> (2 + pattern)) & 1)];
	}
	COLOR = texel * tint;
}
