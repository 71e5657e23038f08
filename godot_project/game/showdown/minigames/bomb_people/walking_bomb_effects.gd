class_name WalkingBombEffects
extends ExplosiveEffects
## The picture and sounds of a `WalkingBomb`. While the fuse burns, a ring shows how far the blast
## will reach and how soon.

const ANIMATIONS: Dictionary[WalkingBomb.Phase, StringName] = {
	WalkingBomb.Phase.HURRYING: &"hurry",
	WalkingBomb.Phase.FALLING: &"fall",
	WalkingBomb.Phase.LIT: &"lit",
	WalkingBomb.Phase.ROLLING: &"roll",
}
## How much of the fuse has burnt when it begins to swell.
const SWELLS_AT := 0.68
const DASHES := 14
const RIM := Color("ff8a66")
const LATE_RIM := Color("fff2a8")
const FILL := Color("ec3f3c", 0.17)
const SHADE := Color("0b0814", 0.7)

## The blast's picture has this radius before it is scaled.
@export var drawn_radius := 38.0

@onready var _walker: WalkingBomb = get_parent()
@onready var _sprite: AnimatedSprite2D = $Sprite


func _ready() -> void:
	super()
	_sprite.modulate.a = 0.0
	if Effects.are_visible:
		Sounds.cue(self, &"tomb_open")


func _process(_delta: float) -> void:
	var animation: StringName = ANIMATIONS.get(_walker.phase, &"walk")
	if _walker.phase == WalkingBomb.Phase.LIT and _walker.burnt() >= SWELLS_AT:
		animation = &"swell"
	if animation != _sprite.animation or not (_sprite.is_playing() or animation == &"swell"):
		_sprite.play(animation)
	_sprite.flip_h = _walker.facing() < 0.0
	# In its tomb, it fades in as a black shape, and then takes on its colours.
	var out := (
		_walker.age() / _walker.spec.warning if _walker.phase == WalkingBomb.IN_SPAWNER else 1.0
	)
	_sprite.modulate = Color(Color.WHITE * clampf(out * 3.0 - 2.0, 0.0, 1.0), minf(out * 3.0, 1.0))
	shine(_walker.center(), _walker.radius * (1.0 + _walker.burnt()) if _walker.is_lit() else 0.0)
	if _walker.is_lit() and randf() < 0.25:
		var tip := _walker.center() - Vector2(0, _walker.size.y + 4.0)
		stage.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, tip, Vector2(0, -110), 1, 1.2
		)
	queue_redraw()


func _draw() -> void:
	if not _walker.is_lit():
		return
	var middle := (_walker.center() - _walker.position).round()
	var radius := _walker.radius
	var burnt := _walker.burnt()
	draw_circle(middle, radius, FILL)
	draw_circle(middle, radius * burnt, Color(FILL, 0.2))
	draw_arc(middle, radius * burnt, 0.0, TAU, 40, Color(RIM, 0.55))
	draw_arc(middle, radius - 0.5, 0.0, TAU, 48, SHADE, 4.0)
	if burnt >= SWELLS_AT:
		draw_arc(middle, radius - 0.5, 0.0, TAU, 48, LATE_RIM, 2.0)
		return
	for dash: int in DASHES:
		var from := (dash + burnt * 3.0) * TAU / DASHES
		draw_arc(middle, radius - 0.5, from, from + 0.65 * TAU / DASHES, 4, RIM, 2.0)


func _on_phase_changed() -> void:
	if _walker.has_exploded:
		return
	match _walker.phase:
		WalkingBomb.Phase.LIT when _sprite.animation != &"roll":
			Sounds.cue(self, &"keg_lit")
		WalkingBomb.Phase.ROLLING:
			stage.effects.play(&"block", _walker.center())
			Sounds.cue(self, &"keg_kick")
		WalkingBomb.Phase.CRUMBLED:
			hide()
			set_process(false)
			shine(Vector2.ZERO, 0.0)
			stage.effects.play(&"dust", _walker.position)
			var at := _walker.center()
			stage.effects.particles.spray(
				PixelParticles.Kind.CHIP, PixelParticles.BONE, at, Vector2(0, -130), 9, 1.0
			)


func _on_exploded() -> void:
	var at := _walker.center()
	var blast := explode(&"tun" if _walker.is_tun else &"keg", at, _walker.radius)
	blast.scale = Vector2.ONE * _walker.radius / drawn_radius
	stage.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.BLOOD, at, Vector2(0, -280), 6, 1.3
	)
	stage.field.shaken.emit(3.5 if _walker.is_tun else 2.0)
	Sounds.cue(self, &"keg_blast")
