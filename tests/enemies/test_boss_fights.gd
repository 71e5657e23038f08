extends TestCase
## A small part of the report `cargo xtask brains bosses`: fights with the builds of real runs.

const PROJECT_ONLY = true
const Fight = preload("bosses/fight.gd")
const CheapBot = preload("bosses/cheap_bot.gd")


func test_holding_the_sword_key_beats_neither_the_warden_nor_the_bloom():
	for chapter in [0, 4]:
		var bot = CheapBot.new({feet = "chase", button = "sword"})
		var result = await Fight.new(self, chapter, 1, false).play([bot])
		check(result.dealt > 0.0 and not result.is_won and not result.is_stuck, str(result))


func test_a_hero_on_the_highest_platform_or_behind_the_boss_is_hit_in_both_phases():
	for chapter in 6:
		var fight = Fight.new(self, chapter, 0)
		fight.begin([CheapBot.new()])
		for phase in [1, 2]:
			# The platforms are listed from the top.
			for place in fight.places().slice(5, 6) + ["behind"]:
				var seconds = await fight.seconds_of_peace(place)
				check(is_finite(seconds), "chapter %d, phase %d, %s" % [chapter, phase, place])
			fight.rouse()
		fight.close()


func test_one_weapon_costs_more_against_hue_if_he_can_learn_and_meets_varied_moves():
	var skill = load("res://datos/bots/expert.tres").duplicate()
	skill.only_weapon = EnemyBrain.Weapon.SWORD
	var lost = {false: 0.0, true: 0.0}
	var wins = {false: 0, true: 0}
	for build in 6:
		for is_learning in lost:
			var fight = Fight.new(self, 5, build, is_learning)
			var result = await fight.play([Bot.new(skill, build)])
			lost[is_learning] += result.lost
			wins[is_learning] += int(result.is_won)
			check(Fight.commonest(fight.moves).share <= 0.4, str(fight.moves))
	check(lost[true] > 1.25 * lost[false] and wins[true] < wins[false], str([lost, wins]))
