extends TestCase


func test_signals_come_once_it_has_moved_on():
	var tournament = ShowdownTournament.create({sweeper = 2}, 3, 1)
	var heats = record(tournament.heat_scored)
	var games = record(tournament.game_scored)
	var ends = record(tournament.finished)
	var seen = []
	var look = func(...rest): seen.append([tournament.minigame, tournament.heat, rest.size()])
	tournament.heat_scored.connect(look)
	check(tournament.record([0, 1, 2]))
	check_eq([tournament.heats, tournament.heat_points], [2, _ints([4, 3, 2])])
	check(tournament.record(tournament.rank([[1], PackedFloat32Array([2.5]), [0, 9]])))
	tournament.heat_scored.disconnect(look)
	check_eq(seen, [["sweeper", 1, 4], ["", 0, 4]])
	check_eq(heats[1], ["sweeper", 1, _ints([1, 0, 2]), _ints([7, 7, 4])])
	check_eq(games, [["sweeper", _ints([1, 0, 2]), _ints([6, 10, 3])]])
	check_eq(ends, [[_ints([1, 0, 2])]])
	check_eq([tournament.is_over, tournament.round_index, tournament.game_index], [true, 2, 1])
	expect_error("the tournament is over")
	check(not tournament.record([0, 1, 2]))


func test_a_minigame_without_heats_scores_at_once():
	var tournament = ShowdownTournament.create({race = 1, sky = 1}, 4, 1)
	var heats = record(tournament.heat_scored)
	tournament.record(_ints([0, 1, 2, 3]))
	check_eq([heats, tournament.points], [[], ShowdownTournament.points_by_place()])
	check_eq(tournament.minigame, tournament.order[1])
	check_eq(ShowdownTournament.heat_points_by_place(), _ints([4, 3, 2, 1]))


func test_neither_the_order_nor_the_types_of_a_dictionary_matter():
	var typed: Dictionary[StringName, int] = {a = 1, b = 3, c = 1, d = 2}
	var parsed = JSON.parse_string('{"d": 2, "c": 1, "b": 3, "a": 1}')
	for number in 10:
		var order = ShowdownTournament.create(typed, 4, number, 2).order
		check_eq(ShowdownTournament.create(parsed, 4, number, 2).order, order)
		check_eq(
			ShowdownTournament.deal(number, 4, parsed), ShowdownTournament.deal(number, 4, typed)
		)


func test_a_wrong_tournament_is_not_made():
	for wrong in [
		["the number of minigames", {}, 4, 1],
		['the heats of "a"', {a = 0}, 4, 1],
		['the heats of "a"', {a = 1 << 40}, 4, 1],
		['minigames["a"]', {a = NAN}, 4, 1],
		["a key of minigames", {3: 1}, 4, 1],
		["seats", {a = 1}, 5, 1],
		["rematch", {a = 1}, 4, 1, -1],
		["rematch", {a = 1}, 4, 1, 65536],
	]:
		expect_error("ShowdownTournament.create: %s must be" % wrong[0])
		check_eq(ShowdownTournament.create.callv(wrong.slice(1)), null)
	expect_error("make it with create()")
	check(not ShowdownTournament.new().record([0]))


func test_wrong_results_change_nothing():
	var tournament = ShowdownTournament.create({a = 1}, 2, 1)
	for finish in [[], [0], [0, 0], [0, 2], [-1, 0], [0, 1, 2], [0, "1"], [0, 0.5], null]:
		expect_error("ShowdownTournament.record: ")
		check(not tournament.record(finish))
	for scores in [[[1]], [[1], [NAN]], [[1], ["2"]], [1, 2], 7]:
		expect_error("ShowdownTournament.rank: ")
		check(tournament.rank(scores).is_empty())
	check_eq([tournament.round_index, tournament.points], [0, _ints([0, 0])])


func test_a_wrong_deal_is_empty():
	expect_error("seats must be from 1 to 4")
	check_eq(ShowdownTournament.deal(1, 1 << 40, {}), [])
	expect_error('the options of "crest" must be')
	check_eq(ShowdownTournament.deal(1, 4, {crest = 0}), [])


func _ints(numbers):
	return PackedInt32Array(numbers)
