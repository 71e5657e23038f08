class_name EnemyBadge
extends Node2D
## Above an enemy: the weapon that it holds, an eye while that counters a habit which it has read,
## and its health once it is wounded.

@onready var _icon: Sprite2D = $Icon
@onready var _eye: Sprite2D = $Eye
@onready var _bar: ProgressBar = $Bar


func watch(enemy: Enemy) -> void:
	position.y = -enemy.body_size.y - 10.0
	enemy.weapon_changed.connect(_show_weapon)
	enemy.countered.connect(_show_eye)
	enemy.died.connect(hide)
	if enemy is not Boss:
		enemy.health_changed.connect(_show_health)
	_show_weapon(enemy.weapon)


func _show_weapon(weapon: int) -> void:
	_icon.texture = Icons.named(Fighter.WEAPON_NAMES[weapon])
	create_tween().tween_property(_icon, ^"self_modulate", Color.WHITE, 0.3).from(Fighter.FLASH)


func _show_eye(habit: int) -> void:
	_eye.visible = habit != Hit.NO_WEAPON
	create_tween().tween_property(_eye, ^"scale:y", 1.0, 0.2).from(0.1)


func _show_health(health: int, maximum: int) -> void:
	_bar.max_value = maximum
	_bar.value = health
	_bar.show()
