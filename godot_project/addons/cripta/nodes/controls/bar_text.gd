@tool
extends RefCounted
## Draws a text on a ProgressBar, as the bar would draw its percentage.


static func draw(bar: ProgressBar, words: String) -> void:
	var font := bar.get_theme_font(&"font")
	var font_size := bar.get_theme_font_size(&"font_size")
	var top := (bar.size.y - font.get_height(font_size)) / 2.0
	var at := Vector2(0.0, roundf(top + font.get_ascent(font_size)))
	var centre := HORIZONTAL_ALIGNMENT_CENTER
	var outline := bar.get_theme_constant(&"outline_size")
	if outline > 0:
		var color := bar.get_theme_color(&"font_outline_color")
		bar.draw_string_outline(font, at, words, centre, bar.size.x, font_size, outline, color)
	bar.draw_string(
		font, at, words, centre, bar.size.x, font_size, bar.get_theme_color(&"font_color")
	)
