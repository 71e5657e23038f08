// Draws a picture's shape in one flat colour, which is the one that it is drawn with.
shader_type canvas_item;

varying vec3 flat_color;

void vertex() {
	flat_color = COLOR.rgb;
}

void fragment() {
	COLOR.rgb = flat_color;
}
