class_name ResultsScreen
extends Menu
## The screen after a run has ended. It shows how and where it ended, the build, the records, the
## habits that the enemies saw, and what the run has earned.

signal again_chosen
signal upgrades_chosen
signal codex_chosen
signal title_chosen

const RECORD_MARK := "Best yet!"
const MOST_HABITS := 4
const MOST_UPGRADES := 3
## No button has the focus for this long, because the player may still be pressing jump, which also
## accepts.
const INPUT_DELAY_SECONDS := 0.6
## The words for each `Place.Stage`.
const STAGES: PackedStringArray = ["in the dungeon", "in the crypt", "in the arena", "in the trial"]

var run: Run
var profile: Profile
var broken_records := PackedStringArray()
var notice := ""
## Whether the player comes back to it from another menu.
var is_revisited := false

@onready var _table: GridContainer = %Table


func _ready() -> void:
	super()
	(%Heading as Label).text = "Hue is cast out" if run.is_won else "Your soul feeds Hue"
	for effect: Node2D in [$Background/Rift, $Background/Souls, $Background/SoulsOfTheSpires]:
		effect.visible = not run.is_won
	_tell_the_end()
	_list_figures()
	_list_habits()
	_list_finds()
	_list_gains()
	_list_upgrades()
	(%Notice as Label).text = notice
	(%Notice as Label).visible = not notice.is_empty()
	on_press(%Again, again_chosen.emit)
	on_press(%Upgrades, upgrades_chosen.emit)
	on_press(%Codex, codex_chosen.emit)
	on_press(%Title, title_chosen.emit)
	var delay := 0.0 if is_revisited else INPUT_DELAY_SECONDS
	create_tween().tween_callback((%Again as Button).grab_focus).set_delay(delay)


func _tell_the_end() -> void:
	var cause: Label = %Cause
	cause.text = tr("What killed you %s: %s") % [tr(STAGES[run.place.stage]), run.last_wounded_by]
	cause.visible = not run.is_won and not run.last_wounded_by.is_empty()
	var title_of := func(chapter: int) -> String: return tr(run.rules.chapters[chapter].title)
	(%Route as Label).text = " → ".join(run.place.route.map(title_of))


func _list_figures() -> void:
	_add_row("Seals", tr("%d of %d") % [run.seals, run.rules.chapters.size() - 1], "sellos")
	_add_row("Souls", str(run.souls_gathered), "almas" if run.souls_gathered > 0 else "")
	var level := run.progression.nivel()
	_add_row("Level", str(level), "nivel" if level > 1 else "")
	_add_row("Time", NumberText.duration(run.seconds()), "victoria")
	_add_row("Foes slain", str(run.kills))
	_add_row("Daily run" if run.is_daily else "Seed", str(run.run_seed), Profile.BEST_TODAY)
	var fragments := run.fragments()
	for feat: Dictionary in _feats():
		fragments += int(feat.get("fragments", 0))
	_add_row("Fragments", "+%d" % fragments)


func _list_habits() -> void:
	var list: GridContainer = %Habits
	var habits := HabitReport.of(run)
	list.visible = run.rung > 0 or run.reads > 0 or not habits.is_empty()
	if run.rung > 0:
		_add_pair(list, "Rung", tr("%d of %d") % [run.rung, Ladder.top()])
	if run.reads > 0:
		_add_pair(list, "Reads broken", tr("%d of %d") % [run.reads_broken(), run.reads])
	if habits:
		_add_cell(list, "What Hue saw").theme_type_variation = &"Accent"
		_add_cell(list, "")
	for habit: Dictionary in habits.slice(0, MOST_HABITS):
		_add_pair(list, habit["name"], "%d%%" % roundi(habit["share"] * 100.0))


# The icons of a very large build overlap, so that they stay on one line.
func _list_finds() -> void:
	var finds := run.gear.found_items()
	var pitch := minf(floorf(IconRow.WIDTH / maxi(finds.size(), 1)), IconRow.ICON + 1.0)
	var row: HBoxContainer = %Finds
	row.add_theme_constant_override(&"separation", int(pitch - IconRow.ICON))
	row.visible = not finds.is_empty()
	for find: Dictionary in finds:
		var icon := TextureRect.new()
		icon.texture = Icons.named(find["icon"])
		row.add_child(icon)


func _feats() -> Array:
	var is_new := func(feat: Dictionary) -> bool: return run.journal.has(Journal.FEAT % feat["id"])
	return Feats.all().filter(is_new)


func _list_gains() -> void:
	var unlocked := []
	if Profile.NEW_RUNG in broken_records:
		unlocked.append({"icon": "rungs", "name": tr("Rung %d") % profile.open_rung()})
	for feat: Dictionary in _feats():
		if feat.get("unlocks"):
			unlocked.append(run.gear.info(feat["unlocks"]))
	(%Feats as IconRow).list("Feats:", _feats())
	(%Unlocked as IconRow).list("Unlocked:", unlocked)


# A notice about the saves needs this line's room.
func _list_upgrades() -> void:
	var meta := profile.meta
	var left := []
	for id: String in meta.ids():
		var upgrade := meta.mejora(id)
		if meta.rango(id) < upgrade["rangos"] and notice.is_empty():
			left.append(
				{"icon": upgrade["icono"], "name": upgrade["nombre"], "price": meta.coste(id)}
			)
	left.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["price"] > b["price"])
	var things := left.filter(func(it: Dictionary) -> bool: return it["price"] <= meta.fragmentos)
	var title := tr("Your %d fragments can buy:") % meta.fragmentos
	if things.is_empty() and not left.is_empty():
		things = [left[-1]]
		title = tr("Fragments: %d of %d for") % [meta.fragmentos, left[-1]["price"]]
	(%Affordable as IconRow).list(title, things.slice(0, MOST_UPGRADES))


func _add_row(title: String, value: String, record: String = "") -> void:
	_add_pair(_table, title, value).custom_minimum_size.x = 50.0
	var mark := _add_cell(_table, RECORD_MARK if record in broken_records else "")
	mark.theme_type_variation = &"Accent"


## Returns the cell of the value.
func _add_pair(table: GridContainer, title: String, value: String) -> Label:
	_add_cell(table, title).theme_type_variation = &"Dim"
	var cell := _add_cell(table, value)
	cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	return cell


func _add_cell(table: GridContainer, text: String) -> Label:
	var cell := Label.new()
	cell.text = text
	table.add_child(cell)
	return cell
