class_name HuntArena
extends Node2D
## The arena of a `Hunt`. Its `Spawners`, `Props` and `Torches` are placed in the editor.


## Hides the scenery's random props, and adds lamps for the arena's own props, torches and spawners.
func light(scenery: Scenery) -> void:
	var look := scenery.looks[(owner as Minigame).spec.look]
	var dressing: Decorations = scenery.get_node(^"Decorations")
	var lamps: Array[Lamp] = scenery.lighting.lamps.filter(
		func(lamp: Lamp) -> bool: return lamp.is_shaft or lamp not in dressing.lamps
	)
	scenery.lighting.lamps = lamps
	dressing.hide()
	($Props as Node2D).material = dressing.material
	for prop: Sprite2D in $Props.get_children():
		if prop.texture in look.prop_lights:
			var color := look.prop_lights[prop.texture]
			lamps.append(
				Lamp.pool(prop.position, Decorations.PROP_RADIUS, color, Decorations.FLICKER)
			)
	for torch: AnimatedSprite2D in $Torches.get_children():
		torch.play(look.torch)
		var at := torch.position
		lamps.append(Lamp.pool(at, Decorations.TORCH_RADIUS, look.torchlight, Decorations.FLICKER))
	for spawner: HuntSpawner in $Spawners.get_children():
		lamps.append(spawner.lamp)
