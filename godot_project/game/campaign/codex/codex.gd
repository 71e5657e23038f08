class_name CodexScreen
extends Menu
## The screen that shows every artefact, weapon, feat, foe, status and rung, and what is left to
## find. It also replays the story and the lessons.

## `part` is a part of the story, or "lessons".
signal replay_chosen(part: String)

const GRID_WIDTH := 276.0
const ROW := Vector2(137, 20)
const STORY_PAGE := 6

## Set these before it enters the tree.
var journal: Journal
var rules: RunRules
var page := 0

var tabs: Array[Button] = []
var slots: Array[CodexSlot] = []

## For each page: its title, what makes its entries, the size of a slot, and the words of its count.
var _pages: Array[Array] = []
var _source: CodexPages

@onready var _grid: GridContainer = %Grid
@onready var _back: Button = %Back


func _ready() -> void:
	super()
	_source = CodexPages.new(journal, rules)
	_pages = [
		["Artefacts", _source.artefacts, Vector2(22, 22), "Found: %d of %d"],
		["Weapons", _source.weapons, ROW, "Found: %d of %d"],
		["Feats", _source.feats, ROW, "Done: %d of %d"],
		["Foes", _source.foes, Vector2(45, 30), "Met: %d of %d"],
		["Statuses", _source.statuses, ROW, ""],
		["Ladder", _source.ladder, ROW, "Open: %d of %d"],
		["Story", _source.story, Vector2(GRID_WIDTH - 1.0, ROW.y), ""],
	]
	var group := ButtonGroup.new()
	for index: int in _pages.size():
		var tab := Button.new()
		tab.text = _pages[index][0]
		tab.toggle_mode = true
		tab.button_group = group
		tab.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		adopt(tab)
		tab.focus_entered.connect(_turn_to.bind(index))
		%Tabs.add_child(tab)
		tabs.append(tab)
	tabs[page].grab_focus()


func _turn_to(index: int) -> void:
	if index == page and not slots.is_empty():
		return
	page = index
	tabs[page].button_pressed = true
	for old: CodexSlot in slots:
		old.free()
	slots.clear()
	var slot_size: Vector2 = _pages[page][2]
	var entries: Array = _pages[page][1].call()
	_grid.columns = floori(GRID_WIDTH / (slot_size.x + 1.0))
	for entry: CodexEntry in entries:
		_add_slot(entry, slot_size)
	tabs[page].focus_neighbor_bottom = slots[0].get_path()
	_back.focus_neighbor_top = slots[-1].get_path()
	_count(entries)
	_describe(entries[0])


func _add_slot(entry: CodexEntry, slot_size: Vector2) -> void:
	var slot := CodexSlot.new(entry, slot_size)
	adopt(slot)
	slot.focus_entered.connect(_describe.bind(entry))
	if entry.replay:
		on_press(slot, replay_chosen.emit.bind(entry.replay))
	_grid.add_child(slot)
	# The nearest tab would turn the page.
	if slots.size() < _grid.columns:
		slot.focus_neighbor_top = tabs[page].get_path()
	if slots.size() % _grid.columns == 0:
		slot.focus_neighbor_left = ^"."
	if slots:
		slots[-1].focus_neighbor_right = slot.get_path()
	slot.focus_neighbor_right = _back.get_path()
	slots.append(slot)


func _count(entries: Array) -> void:
	var known := entries.filter(func(entry: CodexEntry) -> bool: return entry.is_known).size()
	var locked := entries.filter(func(entry: CodexEntry) -> bool: return entry.is_locked).size()
	var words: String = _pages[page][3]
	(%Count as Label).text = tr(words) % [known, entries.size()] if words else ""
	(%Locked as Label).text = tr("Locked: %d") % locked if words and locked > 0 else ""


func _describe(entry: CodexEntry) -> void:
	var figure: AnimatedSprite2D = %Figure
	var stage: Control = %Stage
	var is_boss := entry.foe != null and entry.foe.spec is BossSpec
	figure.visible = entry.foe != null
	stage.custom_minimum_size.y = 104.0 if figure.visible else 36.0
	stage.material = null if entry.is_known else CodexSlot.SILHOUETTE
	(%Picture as Sprite2D).texture = null if figure.visible else entry.icon
	if figure.visible:
		figure.sprite_frames = entry.foe.frames()
		figure.offset = entry.foe.spec.sprite_offset
		figure.scale = Vector2.ONE * (1.0 if is_boss else 2.0)
		figure.play(entry.foe.idle())
	(%Name as Label).text = entry.title
	(%Note as Label).text = entry.note
	(%Note as Label).modulate = entry.note_color
	(%Description as Label).text = entry.description
	(%Footer as Label).text = entry.footer
	var counts := [entry.progress.x, entry.progress.y]
	(%Progress as Label).text = tr("%d of %d") % counts if entry.progress.y > 1 else ""
	for label: Label in [%Note, %Description, %Footer]:
		label.visible = not label.text.is_empty()
