extends SceneTree
## `cargo xtask levels sheets`: 20 levels of each theme as a picture, and an expressive-range plot.

const SampleProfiles = preload("../sample_profiles.gd")
const RangePlot = preload("range_plot.gd")
const LEVELS = 20
const PLOTTED_LEVELS = 200
const COLUMNS = 2
const CELL = 4
const GUTTER = 2
const COLORS = {
	".": Color("e9e4d8"),
	"#": Color("4a4458"),
	"=": Color("8a5a2b"),
	"^": Color("d62f3a"),
	"S": Color("1c9c4a"),
	"E": Color("1c9c4a"),
	"mover": Color("1f77d0"),
	"track": Color("b9d3ee"),
	"trap": Color("ff9a1f"),
	"crumble": Color("e04fc0"),
	"pickup": Color("e6b800"),
	"fighter": Color("101010"),
	"archer": Color("7a2fd6"),
}


func _initialize():
	var folder = OS.get_cmdline_user_args()[0].trim_prefix("--out=")
	var generator = LevelGenerator.new()
	generator.movement = SampleProfiles.all().hero
	var metrics = {}
	for theme in SampleProfiles.themes():
		var title = theme.get_file().get_basename()
		generator.theme = theme
		var layouts = range(PLOTTED_LEVELS).map(generator.generate)
		metrics[title] = layouts.map(func(layout): return layout.metrics)
		if _sheet(layouts.slice(0, LEVELS)).save_png(folder.path_join(title + ".png")) != OK:
			push_error("cannot write the sheet of " + title)
	FileAccess.open(folder.path_join("range.svg"), FileAccess.WRITE).store_string(
		RangePlot.svg(metrics)
	)
	print("Wrote %d sheets and range.svg in %s" % [metrics.size(), folder])
	quit()


func _sheet(layouts):
	var slot = Vector2i(layouts[0].width + GUTTER, layouts[0].height + GUTTER)
	var size = slot * Vector2i(COLUMNS, layouts.size() / COLUMNS) + Vector2i(GUTTER, GUTTER)
	var sheet = Image.create_empty(size.x, size.y, false, Image.FORMAT_RGB8)
	for index in layouts.size():
		var picture = _picture(layouts[index])
		var corner = slot * Vector2i(index % COLUMNS, index / COLUMNS) + Vector2i(GUTTER, GUTTER)
		sheet.blit_rect(picture, picture.get_used_rect(), corner)
	sheet.resize(size.x * CELL, size.y * CELL, Image.INTERPOLATE_NEAREST)
	return sheet


func _picture(layout):
	var image = Image.create_empty(layout.width, layout.height, false, Image.FORMAT_RGB8)
	for x in layout.width:
		for y in layout.height:
			image.set_pixel(x, y, COLORS[layout.symbol_at(Vector2i(x, y))])
	for mover in layout.movers:
		var deck = Rect2i(mover.from, Vector2i(mover.width, 1))
		image.fill_rect(deck.merge(Rect2i(mover.to, deck.size)), COLORS.track)
		image.fill_rect(deck, COLORS.mover)
	for trap in layout.traps:
		image.fill_rect(Rect2i(trap.cell, Vector2i(trap.width, trap.height)), COLORS.trap)
	for crumble in layout.crumbles:
		image.fill_rect(Rect2i(crumble.cell, Vector2i(crumble.width, 1)), COLORS.crumble)
	for pickup in layout.pickups:
		image.set_pixelv(pickup.cell, COLORS.pickup)
	for enemy in layout.enemies:
		image.fill_rect(Rect2i(enemy.cell + Vector2i.UP, Vector2i(1, 2)), COLORS[enemy.role])
	return image
