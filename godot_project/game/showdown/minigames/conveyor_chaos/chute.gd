class_name Chute
extends Sprite2D
## An opening above a belt from which ingots fall. It glows as a warning first. Its origin is where
## the ingot appears.

const BEAM := Color(1.0, 0.62, 0.2)
const BEAM_WIDTH := 18.0
const BANDS := 6

@export var belt: Belt

## From 0 to 1 while it warns of an ingot, and otherwise 0.
var heat := 0.0:
	set(next):
		if next != heat:
			heat = next
			frame = ceili(heat * (hframes - 1))
			lamp.color = Color(Glows.FIRE, heat)
			queue_redraw()
var lamp := Lamp.pool(Vector2.ZERO, 70.0, Color.TRANSPARENT)


func _ready() -> void:
	lamp.area.position += position


# Its light marks where the ingot will fall.
func _draw() -> void:
	var drop := belt.position.y - position.y
	if heat == 0.0:
		return
	for band: int in BANDS:
		var area := Rect2(-BEAM_WIDTH / 2.0, drop * band / BANDS, BEAM_WIDTH, drop / BANDS)
		draw_rect(area, Color(BEAM, 0.12 + 0.3 * heat * (band + 1) / BANDS))
	draw_rect(Rect2(-BEAM_WIDTH / 2.0, drop - 2.0, BEAM_WIDTH, 2.0), PixelParticles.FIRE[1])
