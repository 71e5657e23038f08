extends Node2D
## An example of a dungeon with a key, an upgrade and a minimap. It is saved in every room.

const HINTS := {"red": "The red doors are open", "wings": "Jump again in the air"}

@export var save_path := "user://cripta_dungeon_example.save"

var save := Guardado.new()

@onready var dungeon: DungeonView = $Dungeon
@onready var label: Label = $Hud/Label


func _ready() -> void:
	save.ruta = save_path
	dungeon.room_entered.connect(_save.unbind(2))
	dungeon.pickup_collected.connect(_save.unbind(1))
	dungeon.item_collected.connect(_on_item_collected)
	dungeon.exit_reached.connect(_on_exit_reached)
	_say("Find the red key and the wings, and then the exit")
	# If nothing is restored, the view generates a new dungeon by itself.
	var saved := save.cargar()
	if not saved.is_empty():
		var problems := dungeon.restore(saved)
		_say("\n".join(problems) if problems else "Welcome back")
	elif save.existe():
		_say(save.error)


func _on_item_collected(id: String) -> void:
	_say(HINTS.get(id, id))
	_save()


func _on_exit_reached(_body: Node2D) -> void:
	_say("You found the exit. Here is the next dungeon")
	dungeon.level_seed += 1
	dungeon.generate_async()


func _save() -> void:
	if save.guardar(dungeon.state.to_dict()) != OK:
		_say(save.error)


func _say(text: String) -> void:
	label.text = text + "\nArrows run, Space jumps"
