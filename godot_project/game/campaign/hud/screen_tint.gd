class_name ScreenTint
extends Control
## Full-screen colour effects: a red edge after a wound and at low health, a flash for large
## explosions, and the fade to grey when the run is lost.

## The last hero has died.
signal party_died

const WOUND_SECONDS := 0.45
## The opacity of the red edge after a wound when flashes are off, and its opacity at low health.
const SOFT_WOUND := 0.35
const LOW_HEALTH_ALPHA := 0.5
const HEARTBEAT := 0.15
const BEATS_PER_SECOND := 1.1
const FLASH_ALPHA := 0.55
const FALL_SECONDS := 1.1

var _field: Battlefield
var _wound := 0.0
var _low_health := 0.0
var _seconds := 0.0

@onready var vignette: TextureRect = $Vignette
@onready var flash: ColorRect = $Flash
@onready var death_fade: ColorRect = $DeathFade
@onready var _death_message: Notice = $DeathMessage


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_seconds += delta
	var is_near_death := _field.heroes.any(func(hero: Hero) -> bool: return hero.is_near_death())
	_low_health = move_toward(_low_health, float(is_near_death), 2.0 * delta)
	_wound = move_toward(_wound, 0.0, delta / WOUND_SECONDS)
	var beat := (
		sin(_seconds * TAU * BEATS_PER_SECOND)
		* HEARTBEAT
		* float(AccessibilityOptions.allows_flashes)
	)
	var wound := _wound * (1.0 if AccessibilityOptions.allows_flashes else SOFT_WOUND)
	vignette.modulate.a = maxf(wound, _low_health * (LOW_HEALTH_ALPHA + beat))
	vignette.visible = vignette.modulate.a > 0.0
	set_process(vignette.visible or is_near_death)


func watch(field: Battlefield) -> void:
	_field = field
	if not Effects.are_visible:
		return
	field.screen_flashed.connect(_flash)
	for hero: Hero in field.heroes:
		hero.sheet.damaged.connect(_show_damage)
		hero.health_changed.connect(set_process.bind(true).unbind(2))
		hero.died.connect(_show_party_death.bind(hero))
	set_process(true)


# A burn or a price in health comes too often for this. The screen would never stop flashing.
func _show_damage(amount: float, _source: CharacterSheet, tags: Array[String]) -> void:
	if amount <= 0.0 or "periodic" in tags or "cost" in tags:
		return
	_wound = 1.0
	set_process(true)


func _flash() -> void:
	if AccessibilityOptions.allows_flashes:
		flash.show()
		var fade := create_tween()
		fade.tween_property(flash, ^"modulate:a", 0.0, 0.3).from(FLASH_ALPHA)
		fade.tween_callback(flash.hide)


func _show_party_death(last: Hero) -> void:
	if _field.nearest_hero(last.position).is_alive() or _field.run.is_won:
		return
	var spot := last.center() - _field.view.position
	(death_fade.material as ShaderMaterial).set_shader_parameter(&"spot", spot)
	death_fade.show()
	party_died.emit()
	var fall := create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	fall.tween_method(_close_in, 0.0, 1.0, FALL_SECONDS)
	# The message goes in the half of the screen that the hero is not in.
	_death_message.position.y = size.y * (0.3 if spot.y > size.y / 2.0 else 0.62)
	_death_message.show_for(Hero.DEATH_SECONDS, 0.4)


func _close_in(share: float) -> void:
	(death_fade.material as ShaderMaterial).set_shader_parameter(&"closed", share)
