extends RefCounted
## Makes run rules with small levels and weak enemies, so that a whole campaign takes only minutes.


static func make():
	var rules = load(Run.RULES).duplicate()
	rules.chapters = Array(rules.chapters.map(_shorten), TYPE_OBJECT, "Resource", Chapter)
	rules.depths = Array(rules.depths.map(_weaken), TYPE_OBJECT, "Resource", Depth)
	return rules


static func _weaken(whole):
	var depth = Depth.new()
	depth.level_shares = whole.level_shares
	depth.elite_share = whole.elite_share
	depth.health_factor = 0.5
	depth.damage_factor = 0.1
	depth.reward_factor = whole.reward_factor
	depth.ambush_waves = [1, 1] as Array[int]
	return depth


static func _shorten(whole):
	var chapter = whole.duplicate()
	chapter.boss = whole.boss.duplicate()
	chapter.boss.health = 300
	chapter.boss.damage = 2.0
	if whole.crypt:
		chapter.dungeon = whole.dungeon.duplicate()
		chapter.dungeon.room_count = 5
		chapter.dungeon.roles = {treasure = 0, challenge = 0, secret = 0, rest = 0, shop = 0}
		chapter.dungeon.room_sizes = {Vector2i(1, 1): 4, Vector2i(2, 1): 1, Vector2i(1, 2): 1}
		chapter.crypt = whole.crypt.duplicate()
		chapter.crypt.length = 100
		chapter.set_piece = whole.set_piece.duplicate()
		chapter.set_piece.section_count = 1
	return chapter
