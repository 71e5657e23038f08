extends SceneTree
## Saves each SpriteFrames as a picture with a row for each animation, in the order of their names,
## and a line-up of the figures on each place's backdrop. It needs no window.

const ASSETS = "res://game/assets"
const SCALE = 2
const GROUND = Color("343244")
const OTHER_GROUND = Color("3c3a4e")
const LAYERS = ["far", "drift", "middle", "near"]
const SCREEN = Vector2i(480, 270)
const GAP = 4

var _folder = ""
var _sheets = {}
var _has_failed = false


func _initialize():
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--out="):
			_folder = argument.trim_prefix("--out=")
	if _folder.is_empty() or DirAccess.make_dir_recursive_absolute(_folder) != OK:
		printerr("Name a folder that can be written to, with -- --out=DIR")
		quit(2)
		return
	var figures = _sprite_frames("characters")
	var everything = figures.merged(_sprite_frames("effects"))
	for title in everything:
		_save(_strip(everything[title]), "strip_" + title)
	for place in DirAccess.get_directories_at(ASSETS.path_join("backgrounds")):
		if ResourceLoader.exists(_layer_path(place, LAYERS[0])):
			_save(_line_up(figures.values(), place), "lineup_" + place)
	quit(1 if _has_failed else 0)


func _sprite_frames(folder):
	var found = {}
	for file in DirAccess.get_files_at(ASSETS.path_join(folder)):
		if file.get_extension() == "tres":
			var resource = load(ASSETS.path_join(folder).path_join(file))
			if resource is SpriteFrames:
				found[file.get_basename()] = resource
	return found


func _strip(frames):
	var rows = []
	var size = Vector2i.ZERO
	for animation in frames.get_animation_names():
		var row = range(frames.get_frame_count(animation)).map(
			func(index): return _picture(frames.get_frame_texture(animation, index))
		)
		# One crop for the whole row keeps the motion between its frames.
		var used = Rect2i()
		for picture in row:
			used = used.merge(picture.get_used_rect()) if used else picture.get_used_rect()
		var cell = used.size + Vector2i(GAP, GAP)
		rows.append({"pictures": row, "used": used, "cell": cell, "top": size.y})
		size = Vector2i(maxi(size.x, cell.x * row.size()), size.y + cell.y)
	var image = _blank(size)
	image.fill(GROUND)
	for row in rows:
		for index in row.pictures.size():
			var corner = Vector2i(index * row.cell.x, row.top)
			if index % 2 == 1:
				image.fill_rect(Rect2i(corner, row.cell), OTHER_GROUND)
			image.blend_rect(row.pictures[index], row.used, corner + Vector2i(GAP, GAP) / 2)
	return image


func _line_up(figures, place):
	var image = _blank(SCREEN)
	image.fill(Color.BLACK)
	for layer in LAYERS:
		var pixels = _pixels(load(_layer_path(place, layer)))
		image.blend_rect(pixels, Rect2i(Vector2i.ZERO, SCREEN), Vector2i.ZERO)
	var left = GAP
	var floor_y = SCREEN.y - GAP
	var tallest = 0
	# The small figures come first, from the bottom up.
	var pictures = figures.map(_standing)
	for is_large in [false, true]:
		for picture in pictures.filter(func(each): return (each.get_height() > 56) == is_large):
			var size = picture.get_size()
			if left + size.x > SCREEN.x:
				left = GAP
				floor_y -= tallest
				tallest = 0
			image.blend_rect(picture, picture.get_used_rect(), Vector2i(left, floor_y - size.y))
			left += size.x + 1
			tallest = maxi(tallest, size.y)
	return image


func _standing(frames):
	var pose = "idle" if frames.has_animation("idle") else "sword_idle"
	var picture = _picture(frames.get_frame_texture(pose, 0))
	return picture.get_region(picture.get_used_rect())


## The whole frame. AtlasTexture.get_image() would leave out the margin.
func _picture(texture):
	if texture is not AtlasTexture:
		return _pixels(texture)
	var image = _blank(texture.get_size())
	image.blit_rect(_pixels(texture.atlas), texture.region, texture.margin.position)
	return image


func _pixels(texture):
	if texture not in _sheets:
		_sheets[texture] = texture.get_image()
		_sheets[texture].convert(Image.FORMAT_RGBA8)
	return _sheets[texture]


func _layer_path(place, layer):
	return "%s/backgrounds/%s/%s.png" % [ASSETS, place, layer]


func _blank(size):
	return Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)


func _save(image, title):
	image.resize(image.get_width() * SCALE, image.get_height() * SCALE, Image.INTERPOLATE_NEAREST)
	if image.save_png(_folder.path_join(title + ".png")) != OK:
		_has_failed = true
