class_name Mood
extends Control
## What washes over the whole screen: a wound, low health, a great blast, and the end of a run.

## The last brother has fallen.
signal mourned

const WOUND_SECONDS := 0.45
## The vignette's opacity after a wound when flashes are off, and near death.
const SOFT_WOUND := 0.35
const PERIL := 0.5
const HEARTBEAT := 0.15
const BEATS_PER_SECOND := 1.1
const GLARE := 0.55
const FALL_SECONDS := 1.1

var _field: Battlefield
var _wound := 0.0
var _peril := 0.0
var _seconds := 0.0

@onready var vignette: TextureRect = $Vignette
@onready var glare: ColorRect = $Glare
@onready var pall: ColorRect = $Pall
@onready var _epitaph: Notice = $Epitaph


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_seconds += delta
	var is_near_death := _field.heroes.any(func(hero: Hero) -> bool: return hero.is_near_death())
	_peril = move_toward(_peril, float(is_near_death), 2.0 * delta)
	_wound = move_toward(_wound, 0.0, delta / WOUND_SECONDS)
	var beat := sin(_seconds * TAU * BEATS_PER_SECOND) * HEARTBEAT * float(Comfort.has_flashes)
	var wound := _wound * (1.0 if Comfort.has_flashes else SOFT_WOUND)
	vignette.modulate.a = maxf(wound, _peril * (PERIL + beat))
	vignette.visible = vignette.modulate.a > 0.0
	set_process(vignette.visible or is_near_death)


func watch(field: Battlefield) -> void:
	_field = field
	if not Effects.are_seen:
		return
	field.dazzled.connect(_dazzle)
	for hero: Hero in field.heroes:
		hero.suffered.connect(_wince)
		hero.health_changed.connect(set_process.bind(true).unbind(2))
		hero.died.connect(_mourn.bind(hero))
	set_process(true)


func _wince() -> void:
	_wound = 1.0
	set_process(true)


func _dazzle() -> void:
	if Comfort.has_flashes:
		glare.show()
		var fade := create_tween()
		fade.tween_property(glare, ^"modulate:a", 0.0, 0.3).from(GLARE)
		fade.tween_callback(glare.hide)


func _mourn(last: Hero) -> void:
	if _field.nearest_hero(last.position).is_alive() or _field.run.is_won:
		return
	var spot := last.center() - _field.view.position
	(pall.material as ShaderMaterial).set_shader_parameter(&"spot", spot)
	pall.show()
	mourned.emit()
	var fall := create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	fall.tween_method(_close_in, 0.0, 1.0, FALL_SECONDS)
	# It keeps to the half of the screen that he is not in.
	_epitaph.position.y = size.y * (0.3 if spot.y > size.y / 2.0 else 0.62)
	_epitaph.show_for(Hero.DEATH_SECONDS, 0.4)


func _close_in(share: float) -> void:
	(pall.material as ShaderMaterial).set_shader_parameter(&"closed", share)
