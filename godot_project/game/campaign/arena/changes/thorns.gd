extends ArenaChange
## Thorns spread over the floor of the Pale Bloom's arena, from both walls towards her. They leave
## only a clearing around her.

const HEIGHT := 14.0


func _has_beat(index: int) -> bool:
	return not _beds(index).is_empty()


func _beat(index: int) -> void:
	for bed: Rect2 in _beds(index):
		var thorns := _add_hazard(&"thorns", bed, INF)
		thorns.fired.connect(Sounds.cue.bind(thorns, &"briar"))
		thorns.tree_exiting.connect(_spray.bind(bed, PixelParticles.HEX, 160.0, 4))


## Returns the tiles of the floor that are `index` tiles from a wall, and outside the clearing.
func _beds(index: int) -> Array[Rect2]:
	var beds: Array[Rect2] = []
	var ground := _whole_floor(HEIGHT)
	var spread := (index + 0.5) * Ground.TILE
	if ground.position.x + spread < _boss.position.x - numbers["clearing"]:
		beds.append(_on_floor(ground.position.x + spread, Ground.TILE, HEIGHT))
	if ground.end.x - spread > _boss.position.x + numbers["clearing"]:
		beds.append(_on_floor(ground.end.x - spread, Ground.TILE, HEIGHT))
	return beds
