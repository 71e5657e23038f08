class_name Glows
extends RefCounted
## The colours and sizes of the lights around effects, shots and characters.

const SOUL := Color(0.25, 0.8, 1.0, 0.8)
const HEX := Color(1.0, 0.25, 0.8, 0.8)
const FIRE := Color(1.0, 0.5, 0.16, 0.8)
const GOLD := Color(1.0, 0.8, 0.35, 0.8)
const VENOM := Color(0.7, 1.0, 0.2, 0.6)
const BRINE := Color(0.35, 0.5, 1.0, 0.7)
const BROTHER := Color(1.0, 0.86, 0.68, 0.46)
const BROTHER_RADIUS := 84.0
## The colour and the radius of the light for each effect animation. If the animation does not loop,
## its light fades as it plays.
const EFFECTS: Dictionary[StringName, Array] = {
	&"bolt": [SOUL, 60.0],
	&"charged_arrow": [GOLD, 44.0],
	&"soul": [Color(SOUL, 0.4), 28.0],
	&"ward": [SOUL, 52.0],
	&"nova": [SOUL, 130.0],
	&"burst": [SOUL, 76.0],
	&"blink": [SOUL, 56.0],
	&"mend": [VENOM, 56.0],
	&"shrine": [SOUL, 92.0],
	&"level_up": [GOLD, 120.0],
	&"chest": [Color(GOLD, 0.6), 48.0],
	&"key": [GOLD, 72.0],
	&"padlock": [Color(GOLD, 0.5), 44.0],
	&"cracks": [Color(GOLD, 0.35), 36.0],
	&"summoning": [HEX, 56.0],
	&"spark": [GOLD, 48.0],
	&"heart": [Color(1.0, 0.3, 0.3, 0.6), 36.0],
	&"hex": [HEX, 56.0],
	&"orb": [HEX, 52.0],
	&"beam": [Color(HEX, 0.4), 40.0],
	&"ring": [GOLD, 40.0],
	&"shockwave": [FIRE, 44.0],
	&"door": [Color(HEX, 0.6), 76.0],
	&"portal": [SOUL, 72.0],
	&"fireball": [FIRE, 60.0],
	&"fire_breath": [FIRE, 44.0],
	&"rime_orb": [BRINE, 64.0],
	&"wisp": [SOUL, 32.0],
	&"lightning": [GOLD, 72.0],
	&"spark_arrow": [GOLD, 40.0],
	&"tide_arrow": [VENOM, 32.0],
	&"bounce_lantern": [SOUL, 52.0],
	&"cache": [GOLD, 64.0],
	&"bounce": [SOUL, 56.0],
	&"bounce_lantern_lit": [FIRE, 60.0],
	&"cache_locked": [Color(GOLD, 0.5), 48.0],
	&"fire_patch": [FIRE, 32.0],
	&"fire_pool": [FIRE, 56.0],
	&"burning": [FIRE, 40.0],
	&"eruption": [FIRE, 60.0],
	&"meteor": [FIRE, 90.0],
	&"thunderbolt": [GOLD, 80.0],
	&"ice_burst": [BRINE, 60.0],
	&"venom_cloud": [VENOM, 40.0],
	&"floor_fire": [FIRE, 40.0],
	&"hook": [HEX, 36.0],
	&"fuse": [FIRE, 64.0],
	&"ward_shards": [GOLD, 64.0],
	&"soul_wave": [SOUL, 44.0],
	&"seal": [HEX, 90.0],
	&"seal_break": [HEX, 220.0],
	&"ember": [FIRE, 48.0],
	&"flame": [FIRE, 52.0],
	&"fire_column": [Color(FIRE, 0.6), 70.0],
	&"explosion": [FIRE, 110.0],
	&"spit": [BRINE, 36.0],
	&"tide": [BRINE, 44.0],
	&"geyser": [Color(BRINE, 0.4), 56.0],
	&"repel": [HEX, 110.0],
	&"ray": [Color(HEX, 0.4), 64.0],
	&"rift": [Color(HEX, 0.35), 56.0],
	&"bell": [Color(GOLD, 0.5), 56.0],
	&"spore": [VENOM, 32.0],
	&"cloud": [VENOM, 52.0],
}


## Returns the light that `sprite` gives off at this moment, or null.
static func of_sprite(sprite: AnimatedSprite2D) -> Lamp:
	var kind := sprite.animation
	if kind not in EFFECTS or not sprite.is_visible_in_tree():
		return null
	var color: Color = EFFECTS[kind][0]
	var radius: float = EFFECTS[kind][1]
	if sprite is SteadyGlowSprite:
		if not (sprite as SteadyGlowSprite).is_lit:
			return null
	elif not sprite.sprite_frames.get_animation_loop(kind):
		if not AccessibilityOptions.allows_flashes:
			return null
		color.a *= 1.0 - float(sprite.frame) / sprite.sprite_frames.get_frame_count(kind)
	var centre := sprite.to_global(sprite.offset)
	if not sprite.centered:
		centre = sprite.to_global(Vector2(Ground.TILE, sprite.offset.y) / 2.0)
	return Lamp.pool(centre, radius, color)
