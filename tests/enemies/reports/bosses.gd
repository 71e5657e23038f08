extends SceneTree
## `cargo xtask brains bosses`: whether each boss can be beaten cheaply, leaves a safe place,
## repeats one move, or is too hard. After the first seed, arguments may name bosses and tables.

const Fight = preload("../bosses/fight.gd")
const CheapBot = preload("../bosses/cheap_bot.gd")
const BOTS = "res://datos/bots/%s.tres"
const TABLES = ["skills", "shares", "places", "cheap", "cheap_reads"]
## One fight for each brother with each branch of the skill tree.
const FIGHTS = 6
const MOST_SHARE = 0.4

var _first = 0
var _chapters = load(Run.RULES).chapters


func _initialize():
	FastForward.apply()
	await process_frame
	var words = Array(OS.get_cmdline_user_args())
	_first = words[0].to_int()
	var names = _chapters.map(func(it): return it.boss.rule_file)
	for table in _chosen(TABLES, words):
		print("")
		for boss in _chosen(names, words):
			await call("_" + table, names.find(boss), boss)
	quit()


func _chosen(all, words):
	var named = all.filter(func(it): return it in words)
	return named if named else all


func _skills(chapter, boss):
	var row = "%-7s" % boss
	for skill in ["expert", "average", "novice"]:
		var results = []
		for fight_seed in range(_first, _first + FIGHTS):
			var bot = Bot.new(load(BOTS % skill), fight_seed)
			results.append(await Fight.new(root, chapter, fight_seed).play([bot]))
		var wins = results.filter(func(it): return it.is_won).size()
		var figures = [skill, wins, FIGHTS, _mean(results, "seconds"), _mean(results, "lost") * 100]
		row += " | %s wins %d of %d, %3.0f s, loses %3.0f%%" % figures
		_expect(not results.any(func(it): return it.is_stuck), boss, skill + " got stuck")
		if skill == "expert" or (skill == "novice" and chapter == 0):
			_expect(wins * 2 > FIGHTS, boss, skill + " should usually win")
	var pair = [0, 1].map(func(player): return Bot.new(load(BOTS % "average"), _first + player))
	var together = await Fight.new(root, chapter, _first, true, true).play(pair)
	row += (
		" | two average bots %s in %.0f s"
		% ["win" if together.is_won else "lose", together.seconds]
	)
	_expect(not together.is_stuck, boss, "two bots got stuck")
	print(row)


func _shares(chapter, boss):
	var row = "%-7s commonest move against" % boss
	for weapon in WeaponSpec.NAMES.size():
		var skill = load(BOTS % "expert").duplicate()
		skill.only_weapon = weapon
		var fight = Fight.new(root, chapter, _first + weapon)
		var result = await fight.play([Bot.new(skill, _first)])
		var most = Fight.commonest(fight.moves)
		var figures = [WeaponSpec.NAMES[weapon], most.name, most.share * 100, fight.moves.size()]
		row += " | %s: %-10s %2.0f%% of %3d" % figures
		_expect(most.share <= MOST_SHARE, boss, "too much " + most.name)
		_expect(not result.is_stuck, boss, "stuck with one weapon")
	print(row)


func _places(chapter, boss):
	var row = "%-7s standing still" % boss
	var fight = Fight.new(root, chapter, _first)
	fight.begin([CheapBot.new()])
	for phase in [1, 2]:
		var waits = []
		for place in fight.places():
			waits.append(await fight.seconds_of_peace(place))
			_expect(is_finite(waits[-1]), boss, "%s is safe in phase %d" % [place, phase])
		row += " | phase %d: %2d places, hit within %4.1f s" % [phase, waits.size(), waits.max()]
		fight.rouse()
	fight.close()
	print(row)


func _cheap_reads(chapter, boss):
	await _cheap(chapter, boss, true)


# A boss must win without learning too. The builds take turns.
func _cheap(chapter, boss, is_learning = false):
	var platforms = RegEx.create_from_string("=+").search_all(_chapters[chapter].boss.arena).size()
	var results = []
	for style in CheapBot.styles(platforms):
		for _brother in 2:
			var fight = Fight.new(root, chapter, _first + results.size(), is_learning)
			var bot = CheapBot.new(style)
			# This only saves time. Most of such a fight is the wait for the hero's death.
			fight.is_hopeless = func(foe): return foe.shell.is_up or not bot.button
			results.append(await fight.play([bot]))
			results[-1].style = " ".join(style.values().map(str))
			_expect(not results[-1].is_won, boss, "beaten by " + results[-1].style)
	results.sort_custom(func(a, b): return a.dealt > b.dealt)
	var wins = results.filter(func(it): return it.is_won).size()
	var figures = [boss, wins, results.size(), results[0].dealt * 100, results[0].style]
	var row = "%-7s cheap bots win %d of %d; the best takes %2.0f%% of its health (%s)" % figures
	print(row, ", with learning" if is_learning else "")


func _mean(results, key):
	return results.reduce(func(sum, it): return sum + it[key], 0.0) / results.size()


func _expect(is_met, boss, complaint):
	if not is_met:
		push_error("%s: %s" % [boss, complaint])
