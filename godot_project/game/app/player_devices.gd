class_name PlayerDevices
extends Node
## Shares the keyboard and the gamepads between the campaign's two players.
##
## Keep this node after the screens in the tree. Godot sends input to later nodes first, so the
## devices then also see the presses that a screen consumes.

## One for each player.
@onready var inputs: Array[DeviceInput] = [$FirstPlayer, $SecondPlayer]


func _ready() -> void:
	inputs[1].take_share(DeviceInput.Share.SECOND)


## Outside co-op, the first player may use every device.
func set_co_op(is_co_op: bool) -> void:
	inputs[0].take_share(DeviceInput.Share.FIRST if is_co_op else DeviceInput.Share.ALL)
