extends SceneTree
## `cargo xtask dungeons sheets`: a picture of 20 dungeons, and one of 100 rooms. The arguments are
## the first seed and the folder.

const SampleSettings = preload("../sample_settings.gd")
const Diagram = preload("res://addons/cripta/nodes/dungeon_preview/dungeon_diagram.gd")
const WIDTH = 2000
const GUTTER = 8


func _initialize():
	var first = int(OS.get_cmdline_user_args()[0])
	var folder = OS.get_cmdline_user_args()[1].trim_prefix("--out=")
	var dungeons = []
	var rooms = []
	for dungeon_seed in range(first, first + 20):
		var character = SampleSettings.NAMES[dungeon_seed % 2]
		var layout = SampleSettings.generator(character, dungeon_seed, 20).generate(dungeon_seed)
		dungeons.append(Diagram.render(layout, 2))
		if rooms.size() < 100:
			var picture = Diagram.render(layout, 6)
			for room in layout.rooms:
				rooms.append(picture.get_region(Rect2i(room.rect.position * 6, room.rect.size * 6)))
	for sheet in [["dungeons.png", dungeons], ["rooms.png", rooms]]:
		if _sheet(sheet[1]).save_png(folder.path_join(sheet[0])) != OK:
			push_error("cannot write " + sheet[0])
	print("Wrote dungeons.png and rooms.png in ", folder)
	quit()


func _sheet(pictures):
	pictures.sort_custom(func(a, b): return a.get_height() < b.get_height())
	var corners = []
	var next = Vector2i.ZERO
	var bottom = 0
	for picture in pictures:
		if next.x > 0 and next.x + picture.get_width() > WIDTH:
			next = Vector2i(0, bottom + GUTTER)
		corners.append(next)
		bottom = next.y + picture.get_height()
		next.x += picture.get_width() + GUTTER
	var sheet = Image.create_empty(WIDTH, bottom, false, Image.FORMAT_RGBA8)
	sheet.fill(Color.BLACK)
	for index in pictures.size():
		var whole = Rect2i(Vector2i.ZERO, pictures[index].get_size())
		sheet.blit_rect(pictures[index], whole, corners[index])
	return sheet
