class_name EnemyBadge
extends Node2D
## Above an enemy: the weapon that it holds, and its health once it is wounded.

@onready var _icon: Sprite2D = $Icon
@onready var _bar: ProgressBar = $Bar


func watch(enemy: Enemy) -> void:
	position.y = -enemy.body_size.y - 10.0
	enemy.weapon_changed.connect(_show_weapon)
	enemy.died.connect(hide)
	if enemy is not Warden:
		enemy.health_changed.connect(_show_health)
	_show_weapon(enemy.weapon)


func _show_weapon(weapon: int) -> void:
	_icon.texture = Icons.named(Fighter.WEAPON_NAMES[weapon])
	create_tween().tween_property(_icon, ^"self_modulate", Color.WHITE, 0.3).from(Fighter.FLASH)


func _show_health(health: int, maximum: int) -> void:
	_bar.max_value = maximum
	_bar.value = health
	_bar.show()
