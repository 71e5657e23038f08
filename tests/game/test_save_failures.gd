extends "game_case.gd"
## Tests saving when things go wrong: two copies of the game, a disk that cannot be written, and a
## system shutdown.

const OtherEngine = preload("../other_engine.gd")
const ALONE: Array[int] = [0]


func test_two_copies_keep_both_of_their_fragments_records_and_upgrades():
	var saves = Saves.new(folder)
	var mine = _played(saves, 1, 2)
	var theirs = OtherEngine.run(get_script(), "_win_and_buy", [folder])
	saves.end_run(mine)
	var meta = Profile.new(folder).meta
	check_eq([meta.fragmentos, meta.mejoras], [theirs + mine.fragments(), {vida = 1}])
	check(meta.records.has("victoria"))
	check_eq(saves.profile.meta.a_dict(), meta.a_dict())


func test_fragments_that_the_other_copy_has_spent_cannot_be_spent_again():
	var saves = Saves.new(folder)
	saves.end_run(_played(saves, 1, 1))
	var other = Profile.new(folder)
	check(saves.profile.buy("vida"))
	check(not other.buy("vida"))
	check_eq(other.meta.a_dict(), saves.profile.meta.a_dict())


func test_a_profile_that_cloud_sync_brings_in_is_merged_whichever_is_further_on():
	for runs_there in [1, 3]:
		var here = Saves.new(folder.path_join("here%d" % runs_there))
		var there = Saves.new(folder.path_join("there%d" % runs_there))
		for turn in 2:
			here.end_run(_played(here, 1, 1))
		here.profile.buy("vida")
		for turn in runs_there:
			there.end_run(_played(there, 2, 5))
		var expected = here.profile.meta.fragmentos + there.profile.meta.fragmentos
		var files = ["there", "here"].map(func(it): return "%s%d/profile.save" % [it, runs_there])
		copy_fixture(folder.path_join(files[0]), files[1])
		here.saved_run()
		var meta = Profile.new(folder.path_join(files[1].get_base_dir())).meta
		check_eq([meta.fragmentos, meta.mejoras, meta.records.sellos], [expected, {vida = 1}, 5])


func test_two_copies_keep_both_of_their_runs_and_each_is_paid_once():
	var saves = Saves.new(folder)
	var mine = _played(saves, 1, 1)
	# This ends the saved run and pays it, but the first copy plays on.
	OtherEngine.run(get_script(), "_leave_a_run", [folder])
	mine.ticks += 60
	mine.seals += 1
	saves.checkpoint(mine)
	var seeds = []
	for turn in 3:
		saves = Saves.new(folder)
		var found = saves.saved_run()
		if found:
			seeds.append([found.run_seed, found.seals])
			saves.end_run(found)
	check_eq(seeds, [[1, 2], [2, 3]])
	check_eq(saves.profile.meta.fragmentos, 5 * saves.rules.fragments_per_seal)
	check(not Array(DirAccess.get_files_at(folder)).any(func(it): return it.begins_with("run")))


func test_two_copies_keep_both_of_their_options():
	var copies = [Settings.new(folder), Settings.new(folder)]
	copies[0].remember_typed("name", "Ada")
	copies[1].remember_typed("port", "4000")
	copies[0].remember_typed("address", "home")
	check_eq(["name", "port", "address"].map(Settings.new(folder).typed), ["Ada", "4000", "home"])


func test_a_run_that_the_profile_could_not_take_is_paid_at_the_next_start():
	var saves = Saves.new(folder)
	var won = _played(saves, 1, 1)
	_block("profile.save")
	won.seals = 5
	won.is_won = true
	saves.end_run(won)
	check_contains(saves.notice(), "Your profile was not saved")
	_played(saves, 2, 0)
	_unblock("profile.save")
	for start in 2:
		saves = Saves.new(folder)
		check_eq(saves.saved_run().run_seed, 2)
		check_eq(saves.profile.meta.fragmentos, won.fragments())
		check(saves.profile.meta.records.has("victoria"))


func test_on_a_full_disk_the_saved_run_stays_until_it_has_been_paid():
	var saves = Saves.new(folder)
	var lost = _played(saves, 1, 2)
	for file in ["profile.save", "run.save"]:
		_block(file)
	lost.seals += 1
	saves.end_run(lost)
	check_eq(Saves.new(folder).saved_run().seals, 2, "a game that is closed now keeps the run")
	check_eq(saves.saved_run(), null, "this one knows that it is over")
	for file in ["profile.save", "run.save"]:
		_unblock(file)
	check_eq([saves.saved_run(), Saves.new(folder).saved_run()], [null, null])
	check_eq(Profile.new(folder).meta.fragmentos, lost.fragments())


func test_a_player_is_told_at_once_when_the_run_cannot_be_saved():
	await begin_at(Place.Stage.DUNGEON)
	area.save()
	check("Your run could not be saved" not in text_of(area.hud))
	_block("run.save")
	run.souls += 1
	area.save()
	check_contains(text_of(area.hud), "Your run could not be saved")


func test_a_run_that_comes_from_a_backup_gets_a_notice():
	_played(Saves.new(folder), 1, 1)
	FileAccess.open(folder.path_join("run.save"), FileAccess.WRITE).store_string("CRIP")
	await launch()
	check(game.screen.get_node("%Continue").visible)
	check_contains(game.screen.get_node("%Notice").text, "latest backup was used")


func test_a_signal_to_end_saves_the_run():
	if OS.get_name() != "Linux":
		skip("it uses GNU env")
		return
	# The last is a server under nohup, which outlives its terminal.
	var cases = [["TERM"], ["INT"], ["HUP"], ["HUP", "TERM"]]
	for signals in cases:
		var own = folder.path_join("-".join(signals))
		var start = ["--default-signal=INT,HUP" if signals.size() == 1 else "--ignore-signal=HUP"]
		start.append(OS.get_executable_path())
		start += OtherEngine.command_line(get_script(), "_play_until", [own, signals])
		check_eq(OS.execute("env", start), 0, str(signals))
		check_eq(Saves.new(own).saved_run().souls, signals.size(), str(signals))


## A folder in the way of the temporary file makes every save fail, even for root.
func _block(file):
	DirAccess.make_dir_absolute(folder.path_join(file + ".tmp"))


func _unblock(file):
	DirAccess.remove_absolute(folder.path_join(file + ".tmp"))


static func _played(saves, run_seed, seals):
	var played = saves.new_run(run_seed, ALONE.duplicate())
	# Too long for the feat of a swift win, which would add its own fragments.
	played.ticks = 100_000
	played.seals = seals
	saves.checkpoint(played)
	return played


## Returns the fragments that it has left, of those that it won.
static func _win_and_buy(own_folder):
	var saves = Saves.new(own_folder)
	var won = _played(saves, 2, 5)
	won.is_won = true
	saves.end_run(won)
	var price = saves.profile.meta.coste("vida")
	saves.profile.buy("vida")
	return won.fragments() - price


static func _leave_a_run(own_folder):
	_played(Saves.new(own_folder), 2, 3)


## Starts the game as a player does, and then gains a soul before it sends itself each signal.
static func _play_until(own_folder, signals):
	var tree = Engine.get_main_loop()
	var boot = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	# The argument that chose this function is no flag of the game's.
	boot._flags = LaunchFlags.new()
	tree.root.add_child(boot)
	await tree.process_frame
	var started = boot.get_child(0)
	started.saves = Saves.new(own_folder)
	started.campaign.saves = started.saves
	started.campaign.enter_area(started.saves.new_run(1, ALONE.duplicate()))
	await tree.process_frame
	tree.paused = true
	for signal_name in signals:
		started.screen.run.souls += 1
		OS.execute("kill", ["-" + signal_name, OS.get_process_id()])
		for frame in 5:
			await tree.process_frame
	await tree.create_timer(60).timeout
	OS.kill(OS.get_process_id())
