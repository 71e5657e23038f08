extends RefCounted
## Lists the bot runs that `cargo xtask balance` plays, and says where their results are cached.

## By name: the bot, and whether it has every upgrade, has a brother, or plays the top rung.
const PLAYERS = {
	expert = {bot = "expert"},
	average = {bot = "average"},
	novice = {bot = "novice"},
	pair = {bot = "expert", is_pair = true},
	top = {bot = "expert", is_on_top = true},
	upgraded = {bot = "average", is_upgraded = true},
}

var options = {}
var folder = ""


func _init():
	for argument in OS.get_cmdline_user_args():
		options[argument.get_slice("=", 0).trim_prefix("--")] = argument.get_slice("=", 1)
	folder = options.out.path_join(_fingerprint())
	DirAccess.make_dir_recursive_absolute(folder)


func players():
	return Array(options.players.split(","))


func seeds():
	return range(int(options.seed), int(options.seed) + int(options.runs))


func path_of(player, run_seed):
	return folder.path_join("%s-%d.json" % [player, run_seed])


# Results are kept only while nothing that could change them has.
func _fingerprint():
	var sums = PackedStringArray()
	var folders = ["res://game", "res://datos", "res://addons/cripta", "res://tests/balance"]
	for parent in folders:
		for child in DirAccess.get_directories_at(parent):
			if child != "assets":
				folders.append(parent.path_join(child))
		for file in DirAccess.get_files_at(parent):
			if file != "report.gd":
				sums.append(FileAccess.get_md5(parent.path_join(file)))
	return "".join(sums).md5_text().left(10)
