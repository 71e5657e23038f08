class_name Boss
extends BossBody
## The base class of every boss. It introduces itself, and then its `EnemyBrain` chooses its moves.
## At half health, or sooner on the ladder, the second phase begins. Its rules then see the fact
## `roused`.

signal second_phase_began
## It has been hit with the weapon that it is weak to, for the first time.
signal weakness_found

const ROAR_SECONDS := 1.2
## A boss collides only with a floor and walls on this layer, so it never gets stuck on a platform.
const COLLISION_LAYER := 2
## A boss is large and is hit several times a second, so the usual bright flash would strobe.
const FLASH := Color(1.7, 1.6, 1.4)
const LIGHT_RADIUS := 130.0
const PORTRAIT := Vector2(28, 28)
## During the introduction, the brain is kept waiting this many seconds ahead.
const FIRST_PAUSE := 0.5

var is_in_second_phase := false
var is_weakness_known := false
var introduction: BossIntroduction
var shell: BossShell
var memory: BossMemory

var _is_roaring := false
var _camp := CampTimer.new()


func _ready() -> void:
	super()
	is_awake = true
	collision_mask = COLLISION_LAYER
	sprite.flash_color = FLASH
	memory = BossMemory.in_run(boss_spec, field.run)
	introduction = BossIntroduction.new(greeting())
	shell = BossShell.new(self, memory)
	introduction.ended.connect(shell.raise_from_memory)
	add_child(shell)
	add_child(BossWarning.new(self))
	brain.interrupt(FIRST_PAUSE)


## Returns the lines that it says before the fight. It is called once, as the boss appears.
func greeting() -> PackedStringArray:
	var lines := boss_spec.greeting.duplicate()
	if memory.line():
		lines[0] = memory.line()
	return lines


## Returns what it says as its second phase begins.
func second_phase_line() -> String:
	return boss_spec.threat


func is_exposed() -> bool:
	return super() and visible and not _is_roaring


func take_hit(hit: Hit) -> void:
	# Artefacts answer even a blocked attack, and must not make one key enough.
	if shell.is_up and introduction.is_over and "triggered" in hit.tags:
		_block(hit)
		return
	if hit.weapon == Hit.NO_WEAPON:
		introduction.end()
	elif not introduction.is_over:
		introduction.hurry()
		_block(hit)
		return
	elif shell.stops(hit):
		# A read must still learn that the hero kept his habit.
		if not (interceptor.is_valid() and interceptor.call(hit)):
			_block(hit)
		return
	var taken := hit.scaled(1.0)
	taken.is_weakness = hit.weapon == boss_spec.weakness
	var health_before := health
	super(taken)
	hit.was_blocked = taken.was_blocked
	if taken.is_weakness and health < health_before and not is_weakness_known:
		is_weakness_known = true
		say(tr("Weakness!"), Effects.STRONG, -hit.direction)
		Sounds.cue(self, &"weakness")
		weakness_found.emit()


func carried_lamp(look: Look) -> Lamp:
	return Lamp.pool(center(), LIGHT_RADIUS, look.boss_light)


func animation_for(pose: String) -> StringName:
	if pose == "hurt":
		return &"roar" if _is_roaring else super("idle")
	return super(pose)


## Returns a picture of its face, cut from the first frame of its idle animation.
func portrait() -> Texture2D:
	var face := AtlasTexture.new()
	face.atlas = sprite.sprite_frames.get_frame_texture(sprite.find_animation("idle"), 0)
	var feet := face.atlas.get_size() / 2.0 - spec.sprite_offset
	face.region = Rect2(feet + _face() - PORTRAIT / 2.0, PORTRAIT)
	return face


## Returns the centre of the face of a boss that is not in play, relative to its feet.
static func face_of(boss_data: BossSpec) -> Vector2:
	var boss: Boss = boss_data.behaviour.new()
	boss.body_size = boss_data.body_size
	var face := boss._face()
	boss.free()
	return face


func speaker() -> String:
	return spec.title


## Returns the centre of its face, relative to its feet.
func _face() -> Vector2:
	return Vector2(4.0, 6.0 - body_size.y)


func _can_be_stunned() -> bool:
	return not motor.is_rushing() and introduction.is_over


func _is_staggered_by(_hit_taken: Hit, _advantage: int) -> bool:
	return false


func _act(delta: float) -> void:
	_begin_second_phase_if_due()
	if not introduction.is_over:
		brain.interrupt(FIRST_PAUSE)
		introduction.advance(delta)
	else:
		_camp.advance(target.position, delta)
	super(delta)


func _block(hit: Hit) -> void:
	hit.was_blocked = true
	_damage.show_block(hit, tr("Blocked"))


func _on_wounded(hit: Hit, wound: int, tags: Array[String]) -> void:
	super(hit, wound, tags)
	_begin_second_phase_if_due()


# It cannot be hit while it roars, so the roar waits until a broken read has been punished.
func _begin_second_phase_if_due() -> void:
	if is_in_second_phase or health == 0 or sheet.has_tag(VULNERABLE):
		return
	if health > max_health * field.run.stat("second_phase_share"):
		return
	is_in_second_phase = true
	_is_roaring = true
	_stagger(ROAR_SECONDS)
	if boss_spec.second_phase_frames != null:
		sprite.sprite_frames = boss_spec.second_phase_frames
	field.hit_stop(6, 5.0)
	field.effects.play(&"shock", center())
	Sounds.cue(self, _roar_sound())
	second_phase_began.emit()


func _finish_state() -> void:
	_is_roaring = false
	super()


func _situation() -> Dictionary:
	var facts := {
		"roused": is_in_second_phase,
		"shelled": shell.is_up,
		"camped_for": _camp.seconds,
		"line_of_sight": true,
	}
	return super().merged(facts, true)


func _wind_up() -> void:
	_is_roaring = false
	super()


func _roar_sound() -> StringName:
	return &"roar"


func _on_died() -> void:
	super()
	shell.drop()
	Sounds.cue(self, &"boss_death")
	if Effects.are_visible:
		add_child(BossDeathEffect.new(self))
