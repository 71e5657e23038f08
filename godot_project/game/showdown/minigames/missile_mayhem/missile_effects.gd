class_name MissileEffects
extends ExplosiveEffects
## The picture, trail and sounds of a `Missile`. A reticle and a number show who its target is.

const BLAST_RADIUS := 17.0
const LIGHT_RADIUS := 46.0
## From its skull to its nozzle.
const LENGTH := 17.0
const TAG_RISE := 6.0
const TRAIL_TICKS := 30
const DOT_SPACING := 9.0
## The offset from the middle of a runner to the middle of its picture, including the bomb and tag.
const RETICLE_RISE := Vector2(0, -6)
const INK := Color("0b0814")

var _color := Color.WHITE

@onready var _missile: Missile = get_parent()
@onready var _sprite: AnimatedSprite2D = $Sprite
@onready var _reticle: AnimatedSprite2D = $Reticle
@onready var _tag: RunnerTag = $Tag
## What the trail follows, until it is freed.
@onready var _nozzle: Node2D = $Nozzle


func _ready() -> void:
	super()
	hide()
	if Effects.are_visible:
		_announce.call_deferred()


func _process(_delta: float) -> void:
	var is_flying := _missile.is_flying()
	var is_spent := _missile.phase == Missile.Phase.SPENT
	var target := _missile.target()
	var count := _sprite.sprite_frames.get_frame_count(&"out")
	var flame := &"long" if stage.clock.tick % 8 < 4 else &"short"
	_sprite.animation = &"out" if is_spent else flame
	_sprite.frame = posmod(roundi(_missile.heading / TAU * count), count)
	_sprite.visible = is_flying
	_tag.visible = not is_spent
	_reticle.visible = not is_spent and target.is_in_round()
	_reticle.position = target.center().round() + RETICLE_RISE
	if _reticle.animation == &"hold" or not _reticle.is_playing():
		# The frame follows the round's clock, so that two reticles on one runner look like one.
		_reticle.animation = &"hold"
		_reticle.frame = stage.clock.tick / 5 % _reticle.sprite_frames.get_frame_count(&"hold")
	var back := -Vector2.from_angle(_missile.heading)
	_tag.position.y = -roundf(TAG_RISE + maxf(-back.y, 0.0) * LENGTH)
	var tail := _missile.position + back * LENGTH
	if is_instance_valid(_nozzle):
		_nozzle.position = tail
	shine(tail, LIGHT_RADIUS if is_flying and not is_spent else 0.0)
	if is_flying and randf() < 0.3:
		var ramp := PixelParticles.STEEL if is_spent else PixelParticles.FIRE
		stage.effects.particles.spray(PixelParticles.Kind.GLIMMER, ramp, tail, back * 70.0, 1, 0.7)
	queue_redraw()


func _draw() -> void:
	if _missile.phase == Missile.Phase.IN_SPAWNER and _missile.target().is_in_round():
		var line := _missile.target().center() - _missile.position
		var reach := (line.length() - 28.0) * minf(_missile.age() * 4.0, 1.0)
		var along := fmod(_missile.age() * 40.0, DOT_SPACING)
		while along < reach:
			var dot := Rect2((line.normalized() * along).round() - Vector2.ONE, Vector2(2, 2))
			draw_rect(dot.grow(1.0), Color(INK, 0.6))
			draw_rect(dot, _color)
			along += DOT_SPACING


# This is deferred, because the target is set only after the missile has entered the tree.
func _announce() -> void:
	if _missile.has_exploded:
		return
	var costume := _missile.target().seat.costume
	_color = costume.color.lightened(0.2)
	_tag.set_costume(costume)
	_reticle.modulate = _color
	_reticle.play(&"lock")
	show()
	_process(0.0)
	Sounds.cue(self, &"missile_lock")


func _on_phase_changed() -> void:
	if _missile.has_exploded:
		return
	if _missile.phase == Missile.Phase.HOMING and is_instance_valid(_nozzle):
		_nozzle.position = _missile.position
		var tint := _missile.target().seat.costume.color
		var trail := Trail.new(_nozzle, [tint, tint.lightened(0.3), tint, tint.darkened(0.2)], 7.0)
		trail.length = TRAIL_TICKS
		stage.hazards.add_child(trail)
		stage.hazards.move_child(trail, 0)
		var ahead := Vector2.from_angle(_missile.heading) * 260.0
		stage.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, _missile.position, ahead, 9, 0.7
		)
		Sounds.cue(self, &"missile_launch")
	elif _missile.phase == Missile.Phase.SPENT:
		_end_the_trail()


func _on_exploded() -> void:
	_end_the_trail()
	explode(&"missile", _missile.position, BLAST_RADIUS)
	stage.field.shaken.emit(1.0)
	Sounds.cue(self, &"missile_burst")


func _end_the_trail() -> void:
	if is_instance_valid(_nozzle):
		_nozzle.queue_free()
