// Shows a picture in one flat colour, for what the player has not found.
shader_type canvas_item;

void fragment() {
	COLOR.rgb = vec3(0.27, 0.25, 0.38);
}
