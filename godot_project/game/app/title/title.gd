class_name TitleScreen
extends Menu
## The title screen, with the main menu, the player's records and any notice about the save files.

signal new_run_chosen
signal continue_chosen(run: Run)
signal showdown_chosen
signal upgrades_chosen
signal codex_chosen
signal options_chosen
signal credits_chosen
signal quit_chosen

## Set these before it enters the tree.
var saves: Saves
var settings: Settings
## The name of the button that starts with the focus; the first if empty.
var focus := ""

@onready var _continue: Button = %Continue
@onready var _new_run: Button = %NewRun


func _ready() -> void:
	super()
	var run := saves.saved_run()
	on_press(_continue, continue_chosen.emit.bind(run))
	on_press(_new_run, new_run_chosen.emit)
	on_press(%Showdown, showdown_chosen.emit)
	on_press(%Upgrades, upgrades_chosen.emit)
	on_press(%Codex, codex_chosen.emit)
	on_press(%Options, options_chosen.emit)
	on_press(%Credits, credits_chosen.emit)
	on_press(%Quit, quit_chosen.emit)
	_continue.visible = run != null
	# A page cannot close its tab.
	(%Quit as Button).visible = not Platform.is_browser
	var first := _continue if run != null else _new_run
	var notice := (saves.notice() + "\n" + tr(settings.notice)).strip_edges()
	join_ends(first, %Credits if Platform.is_browser else %Quit)
	(%Buttons.get_node(focus) as Button if focus else first).grab_focus()
	(%Notice as Label).text = notice
	(%Records as Label).text = "" if notice else _describe(saves.profile.meta)
	(%Keys as Control).visible = notice.is_empty()


func _describe(meta: MetaProgresion) -> String:
	if meta.records.is_empty():
		return ""
	var lines := PackedStringArray([tr("Fragments: %d") % meta.fragmentos])
	lines.append(tr("Most souls: %d") % meta.records.get("almas", 0))
	lines.append(tr("Highest level: %d") % meta.records.get("nivel", 1))
	if saves.profile.open_rung() > 1:
		lines.append(tr("Highest rung won: %d") % saves.profile.journal.best("won_rung"))
	if meta.records.has("victoria"):
		lines.append(tr("Fastest victory: %s") % NumberText.duration(meta.records["victoria"]))
	elif meta.records.has("sellos"):
		lines.append(tr("Most seals: %d") % meta.records["sellos"])
	return "\n".join(lines)
