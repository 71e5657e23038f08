extends RefCounted
## Makes run rules with small levels and weak enemies, so that a whole campaign takes only minutes.


static func make():
	var rules = load(Run.RULES).duplicate()
	rules.chapters = Array(rules.chapters.map(_shorten), TYPE_OBJECT, "Resource", Chapter)
	return rules


static func _shorten(whole):
	var chapter = whole.duplicate()
	chapter.rooms = DungeonPlan.FEWEST_ROOMS
	chapter.health_factor = 0.5
	chapter.damage_factor = 0.1
	chapter.boss = whole.boss.duplicate()
	chapter.boss.health = 300
	chapter.boss.damage = 2.0
	if whole.crypt:
		chapter.crypt = whole.crypt.duplicate()
		chapter.crypt.length = 100
	return chapter
