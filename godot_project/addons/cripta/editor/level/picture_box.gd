@tool
extends TextureRect
## Shows a diagram in the inspector, as large as its width allows.

const PreviewPanel := preload("preview_panel.gd")

## In pixels, at an editor scale of 1.
var _max_height: float


func _init(max_height: float) -> void:
	_max_height = max_height
	expand_mode = EXPAND_IGNORE_SIZE
	stretch_mode = STRETCH_KEEP_ASPECT_CENTERED
	texture_filter = TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	resized.connect(_fit_height)


func show_image(image: Image) -> void:
	image.generate_mipmaps()
	texture = ImageTexture.create_from_image(image)
	_fit_height()


func _fit_height() -> void:
	if texture:
		var height := size.x * texture.get_height() / texture.get_width()
		# The height changes in steps. Otherwise a scroll bar could appear and disappear for ever.
		height = ceilf(height / 32.0) * 32.0
		custom_minimum_size.y = minf(height, _max_height * PreviewPanel.editor_scale())
