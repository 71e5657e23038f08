class_name BossBar
extends Control
## A boss's name and health. Beside them are its weakness, once found, with the mark that those hits
## show, and the weapon that its shell blocks.

var _boss: Boss

@onready var _health: TrailingBar = %BossHealth
@onready var _weakness: TextureRect = %Weakness
@onready var _blocked: TextureRect = %Blocked


func watch(boss: Boss) -> void:
	_boss = boss
	(%BossName as Label).text = boss.spec.title
	_health.notch = boss.field.run.stat("second_phase_share")
	_health.fill(boss.health, boss.max_health)
	_weakness.texture = Icons.named(WeaponSpec.NAMES[boss.boss_spec.weakness])
	boss.health_changed.connect(_health.fill)
	boss.weakness_found.connect(_show_weapons)
	boss.shell.changed.connect(_show_weapons)
	boss.died.connect(_dismiss)
	show()


func _show_weapons() -> void:
	var shell := _boss.shell
	var is_covered := shell.is_up and shell.weapon == _boss.boss_spec.weakness
	_weakness.visible = _boss.is_weakness_known and not is_covered
	_blocked.visible = shell.is_up
	if shell.is_up:
		_blocked.texture = Icons.named(WeaponSpec.NAMES[shell.weapon])


# It stays until it has finished emptying.
func _dismiss() -> void:
	create_tween().tween_callback(hide).set_delay(EnemyDamage.CORPSE_SECONDS)
