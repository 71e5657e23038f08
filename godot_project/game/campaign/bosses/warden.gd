extends Boss
## The boss Warden, King of the Marrowkin. He attacks with a sword, three arrows, a spell and a
## leap. Most of these also send a wave along the floor.

const VOLLEY_SPREAD := 0.22
const LEAP_SPEED := 400.0


func _ready() -> void:
	super()
	motor.rush_ended.connect(_land)


func _sword_pattern() -> void:
	super()
	_send_wave(Projectile.WAVE, facing)
	Sounds.cue(self, &"slam")


func _bow_pattern() -> void:
	for step: int in 3:
		_shoot(Projectile.ARROW, aim.rotated((step - 1) * VOLLEY_SPREAD), 0.7)


func _magic_pattern() -> void:
	super()
	_send_wave(Projectile.WAVE, facing)


func _special() -> void:
	Sounds.cue(self, &"pounce")
	motor.leap(target.position.x, LEAP_SPEED, _hit())


func _land() -> void:
	_send_wave(Projectile.WAVE, -1.0)
	_send_wave(Projectile.WAVE, 1.0)
	Sounds.cue(self, &"slam")
