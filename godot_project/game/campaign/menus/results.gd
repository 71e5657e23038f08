class_name ResultsScreen
extends Menu
## The screen after a run has ended. It shows how far the heroes got, which records they broke,
## the fragments that they earned, and the habits that the enemies saw.

signal again_chosen
signal upgrades_chosen
signal title_chosen

const RECORD_MARK := "Best yet!"
const MOST_HABITS := 5
## No button has the focus for this long, because the player may still be pressing jump, which also
## accepts.
const INPUT_DELAY_SECONDS := 0.6

var run: Run
var broken_records := PackedStringArray()
var notice := ""

@onready var _table: GridContainer = %Table


func _ready() -> void:
	super()
	(%Heading as Label).text = "Hue is cast out" if run.is_won else "Your soul feeds Hue"
	for effect: Node2D in [$Background/Rift, $Background/Souls, $Background/SoulsOfTheSpires]:
		effect.visible = not run.is_won
	(%Notice as Label).text = notice
	_add_row("Seals", tr("%d of %d") % [run.seals, run.rules.chapters.size() - 1], "sellos")
	_add_row("Souls", str(run.souls_gathered), "almas")
	_add_row("Level", str(run.progression.nivel()), "nivel")
	_add_row("Time", NumberText.duration(run.seconds()), "victoria")
	_add_row("Foes slain", str(run.kills))
	_add_row("Seed", str(run.run_seed))
	_add_row("Fragments", "+%d" % run.fragments())
	_list_habits()
	(%Place as Label).text = run.chapter().title
	for find: Dictionary in run.gear.found_items():
		var icon := TextureRect.new()
		icon.texture = Icons.named(find["icon"])
		%Finds.add_child(icon)
	on_press(%Again, again_chosen.emit)
	on_press(%Upgrades, upgrades_chosen.emit)
	on_press(%Title, title_chosen.emit)
	create_tween().tween_callback((%Again as Button).grab_focus).set_delay(INPUT_DELAY_SECONDS)


func _add_row(title: String, value: String, record: String = "") -> void:
	_add_pair(_table, title, value).custom_minimum_size.x = 50.0
	var mark := _add_cell(_table, RECORD_MARK if record in broken_records else "")
	mark.theme_type_variation = &"Accent"


func _list_habits() -> void:
	var list: GridContainer = %Habits
	var habits := HabitReport.of(run)
	list.visible = run.reads > 0 or not habits.is_empty()
	_add_cell(list, "What Hue saw").theme_type_variation = &"Accent"
	_add_cell(list, "")
	for habit: Dictionary in habits.slice(0, MOST_HABITS):
		_add_pair(list, habit["name"], "%d%%" % roundi(habit["share"] * 100.0))
	_add_pair(list, "Reads broken", tr("%d of %d") % [run.reads_broken(), run.reads])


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
