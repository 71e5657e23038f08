class_name ResultsScreen
extends Menu
## The screen after a run has ended. It shows how far the heroes got, which records they broke and
## the fragments that they earned.

signal again_chosen
signal upgrades_chosen
signal title_chosen

const RECORD_MARK := "Best yet!"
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
	_add_cell(title).theme_type_variation = &"Dim"
	_add_cell(value).horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	_add_cell(RECORD_MARK if record in broken_records else "").theme_type_variation = &"Accent"


func _add_cell(text: String) -> Label:
	var cell := Label.new()
	cell.text = text
	cell.custom_minimum_size.x = 50.0
	_table.add_child(cell)
	return cell
