extends "crypt_case.gd"
## Tests where props and torches are placed, and what gives light.

const SCREEN = Rect2(0, 0, 480, 270)

var _lighting:
	get:
		return area.get_node("Scenery").lighting


func after_each():
	AccessibilityOptions.allows_flashes = true
	super()


func test_no_prop_or_torch_stands_behind_a_fixture_a_seal_or_a_trap():
	var kinds = {}
	for chapter in 5:
		for stage in Place.Stage.values():
			run.place.chapter = chapter
			await open(stage)
			var props = area.get_node("Scenery/Decorations").get_children().map(_outline)
			check(props, "something is dressed")
			var things = area.get_node("Interactables").get_children()
			things += field.foes.filter(func(it): return it is Seal).map(func(it): return it.sprite)
			var taken = []
			for thing in things.filter(func(it): return it.get("sprite_frames") != null):
				taken.append([thing.animation, _outline(thing)])
			for trap in area.layout.traps:
				taken.append(
					[&"trap", Rect2(trap.cell * 16, Vector2(trap.width, trap.height) * 16)]
				)
			for pair in taken:
				kinds[pair[0]] = true
				var behind = props.filter(pair[1].intersects)
				check_eq(behind, [], "%s in chapter %d" % [pair[0], chapter])
	for kind in [&"chest", &"shrine", &"door", &"seal", &"pod", &"trap"]:
		check(kind in kinds, "a %s was met" % kind)


func test_a_dungeon_shows_every_hall_and_has_a_torch_in_every_room():
	await open(Place.Stage.DUNGEON)
	var walls = {}
	for wall in area.get_node("Scenery/RoomWalls").get_children():
		walls[wall.texture] = true
	check_eq(walls.size(), 3)
	var lit_rooms = {}
	for prop in area.get_node("Scenery/Decorations").get_children():
		if prop is AnimatedSprite2D:
			lit_rooms[area.room_at(prop.position)] = true
	check_eq(lit_rooms.size(), area.plan.rooms.size())


func test_only_the_lights_that_reach_the_view_are_drawn():
	await enter()
	var near = Lamp.pool(Vector2(520, 100), 50.0, Color.WHITE)
	var far = Lamp.pool(Vector2(540, 100), 50.0, Color.WHITE)
	var leaning_in = Lamp.shaft(Vector2(540, 0), Vector2(40, 200), Color.WHITE)
	_lighting.lamps.assign([near, far, leaning_in])
	check_eq(_lighting.lights_in(SCREEN).slice(1), [near, leaning_in])


func test_a_brother_keeps_his_light_when_there_are_too_many():
	await enter()
	for _lamp in 2 * Lighting.MOST_LIGHTS:
		_lighting.lamps.append(Lamp.pool(Vector2(300, 100), 20.0, Color.WHITE))
	var lights = _lighting.lights_in(SCREEN)
	check_eq(lights.size(), Lighting.MOST_LIGHTS)
	check_eq(lights[0].area.get_center(), hero.center())


func test_a_spell_carries_a_light_until_it_is_gone_and_an_arrow_has_none():
	await enter()
	_lighting.lamps.clear()
	var bolt = field.shoot(&"bolt", Hit.raw(hero, 1), Vector2(200, 100), Vector2(60, 0))
	var arrow = field.shoot(&"arrow", Hit.raw(hero, 1), Vector2(200, 60), Vector2(60, 0))
	[bolt, arrow].map(_lighting.track_sprite)
	await ticks(10)
	check_eq(_lighting.lights_in(SCREEN).size(), 2)
	check(_lighting.lights_in(SCREEN)[1].area.get_center().is_equal_approx(bolt.position))
	bolt.vanish()
	await ticks(2)
	check_eq(_lighting.lights_in(SCREEN).size(), 1)


func test_a_blast_lights_nothing_without_flashes():
	var blast = AnimatedSprite2D.new()
	blast.sprite_frames = Effects.FRAMES
	blast.animation = &"explosion"
	add_child(blast)
	check(Glows.of_sprite(blast) != null)
	AccessibilityOptions.allows_flashes = false
	check_eq(Glows.of_sprite(blast), null)


func test_every_glow_names_an_effect():
	for kind in Glows.EFFECTS:
		check(Effects.FRAMES.has_animation(kind), kind)


func test_the_light_map_covers_the_screen_and_moves_by_whole_texels():
	await enter()
	for x in range(-5, 6):
		_lighting.cover(Vector2(x, x))
		var map = _lighting.materials[0].get_shader_parameter("light_area")
		check_eq(fmod(map.x, Lighting.PIXELS_PER_TEXEL), 0.0)
		check(Rect2(map.x, map.y, 1 / map.z, 1 / map.w).encloses(Rect2(x, x, 480, 270).grow(2)))


func _outline(sprite):
	if sprite is Sprite2D:
		return sprite.global_transform * sprite.get_rect()
	var size = sprite.sprite_frames.get_frame_texture(sprite.animation, 0).get_size()
	return Rect2(sprite.global_position + sprite.offset - size / 2, size).grow(-2)
