@tool
extends "preview_panel.gd"
## The live preview in a [DungeonGenerator]'s inspector. Each room has the colour of the last item
## that it needs.

const DungeonDiagram := preload("../../nodes/dungeon_preview/dungeon_diagram.gd")
const PictureBox := preload("picture_box.gd")

## The diagram is about this many pixels wide before it is shrunk to the panel.
const PICTURE_WIDTH := 900.0
## The height does not follow the dungeon's shape, so that the settings below it stay in place.
const HEIGHT := 224.0
const MARKS := (
	"A framed square is an item, and a bar of its colour is its door.\n"
	+ "Green: the start and the exit. Brown: a shortcut. White: a drop or a secret."
)

var _box := PictureBox.new(HEIGHT)
var _dungeon: DungeonLayout


func _init(generator: DungeonGenerator, level_seed: int, view: LevelViewBase = null) -> void:
	super(generator, level_seed, view)
	_generator.generated.connect(_show)
	_box.tooltip_text = MARKS
	_box.gui_input.connect(_on_picture_input)
	_box.size_flags_vertical = SIZE_EXPAND_FILL
	_picture.custom_minimum_size.y = HEIGHT * editor_scale()
	_picture.add_child(_box)


## What a dungeon has, in words.
static func describe(layout: DungeonLayout) -> String:
	var lines: PackedStringArray = [
		"%d rooms: %s" % [layout.rooms.size(), _count(layout.rooms, "role")],
		"%d doors: %s" % [layout.doors.size(), _count(layout.doors, "kind")],
		"Enemies: %d. Pickups: %d" % [layout.enemies.size(), layout.pickups.size()],
	]
	return "\n".join(lines)


static func describe_room(layout: DungeonLayout, index: int) -> String:
	var room := layout.rooms[index]
	var style: String = room["style"] if room["template"] < 0 else "template %d" % room["template"]
	var lines: PackedStringArray = [
		"Room %d: %s" % [index, room["role"] + (", " + style if style else "")],
		"Needs: " + (", ".join(room["needs"]) if room["needs"] else "nothing"),
	]
	if room["gate"]:
		lines.append("To cross it: " + room["gate"])
	for item: Dictionary in layout.items:
		if item["room"] == index:
			lines.append("Has: " + item["id"])
	return "\n".join(lines)


static func _count(entries: Array, key: String) -> String:
	var counts: Dictionary[String, int] = {}
	for entry: Dictionary in entries:
		counts[entry[key]] = counts.get(entry[key], 0) + 1
	counts.sort()
	return ", ".join(
		counts.keys().map(func(it: String) -> String: return "%d %s" % [counts[it], it])
	)


func _show(layout: DungeonLayout, error: String) -> void:
	if layout == null:
		_show_error("No dungeon: " + error)
		return
	_dungeon = layout
	var cell_size := ceili(PICTURE_WIDTH / maxi(layout.width, layout.height))
	_box.show_image(DungeonDiagram.render(layout, cell_size))
	_show_legend(DungeonDiagram.regions_of(layout))
	_show_report(describe(layout))


func _on_picture_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and _dungeon:
		var cells := Vector2(_dungeon.width, _dungeon.height)
		var cell_size := minf(_box.size.x / cells.x, _box.size.y / cells.y)
		var point: Vector2 = (event.position - _box.size / 2.0) / cell_size + cells / 2.0
		var room := _dungeon.room_at(point.floor())
		_box.tooltip_text = describe_room(_dungeon, room) if room >= 0 else MARKS
