extends "floor_case.gd"
## Tests seats, leaders and the order of the screens.


func test_a_name_keeps_only_what_fits_on_a_line_of_the_font():
	check_eq(Roster.clean_name("  Núria\n\t\u202e\U01f4a3 "), "Núria")
	check_eq(Roster.clean_name("[b]%s{jump}xyz"), "[b]%s{jump}x")
	check_eq(Roster.clean_name(" \u00a0 "), "")


func test_a_fifth_player_gets_no_seat_and_one_who_stands_frees_his():
	var roster = open_machine(floor_rules(), Link.new(), 1).director.session.roster
	for slot in 5:
		roster.take_seat(slot, null, "P%d" % slot)
	check_eq(roster.seats.map(func(it): return it.display_name()), ["P0", "P1", "P2", "P3"])
	check_eq(machines[0].director.session.link.join_refusal.call(), "The lobby is full.")
	roster.leave_seat(1)
	check(roster.seats[1].is_bot)
	check_eq(roster.seats[1].display_name(), roster.seats[1].costume.display_name())


func test_only_the_leader_steers_and_nobody_sits_down_in_mid_tournament():
	await play_online(floor_rules(), 1)
	var guest = machines[1].director
	guest.return_to_lobby()
	guest.session.roster.take_seat(1, null, "Late")
	guest.session.roster.choose_skill(0)
	await ticks(6)
	check(stage is Minigame)
	check_eq([guest.session.roster.player_count(), guest.session.roster.skill], [1, 1])
	check_contains(stage.session.link.join_refusal.call(), "under way")
	machines[0].director.return_to_lobby()
	await ticks(6)
	check(machines.all(func(it): return it.screen is Lobby))


func test_no_minigame_comes_twice_running_and_costumes_stay_across_rematches():
	var rules = floor_rules(1, 0.05)
	rules.settling = 0.0
	rules.minigames.append(rules.minigames[0].duplicate())
	rules.minigames[1].id = "other"
	var machine = open_machine(rules, Link.new(), 5)
	var costumes = machine.director.session.roster.seats.map(func(it): return it.costume)
	var played = []
	machine.screen_shown.connect(
		func(it): played.append_array([it.spec.id] if it is Minigame else [])
	)
	for _tournament in 4:
		machine.director.begin()
		await machine.director.tournament_finished
		check_eq(stage.seats.map(func(it): return it.costume), costumes)
	check_eq(played.size(), 8)
	check_eq(range(7).filter(func(at): return played[at] == played[at + 1]), [])
