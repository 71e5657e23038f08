class_name TitleScreen
extends Menu

signal new_run_chosen
signal continue_chosen(run: Run)
signal upgrades_chosen
signal quit_chosen

var saves: Saves

@onready var _continue: Button = %Continue
@onready var _new_run: Button = %NewRun


func _ready() -> void:
	super()
	var run := saves.saved_run()
	on_press(_continue, continue_chosen.emit.bind(run))
	on_press(_new_run, new_run_chosen.emit)
	on_press(%Upgrades, upgrades_chosen.emit)
	on_press(%Quit, quit_chosen.emit)
	_continue.visible = run != null
	(_continue if run != null else _new_run).grab_focus()
	(%Records as Label).text = _describe(saves.profile.meta)
	(%Notice as Label).text = saves.notice()


func _describe(meta: MetaProgresion) -> String:
	if meta.records.is_empty():
		return ""
	var lines := PackedStringArray([Words.count(meta.fragmentos, "fragment")])
	lines.append("Most souls: %d" % meta.records.get("almas", 0))
	lines.append("Highest level: %d" % meta.records.get("nivel", 1))
	if meta.records.has("victoria"):
		lines.append("Fastest victory: " + Words.duration(meta.records["victoria"]))
	elif meta.records.has("sellos"):
		lines.append("Most seals: %d" % meta.records["sellos"])
	return "\n".join(lines)
