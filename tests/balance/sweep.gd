extends RefCounted
## Lists the bot runs that `cargo xtask balance` plays, and says where their results are cached.

## By name: the bot, whether it has every upgrade, and whether both brothers play.
const PLAYERS = {
	expert = ["expert", false, false],
	average = ["average", false, false],
	upgraded = ["average", true, false],
	novice = ["novice", false, false],
	pair = ["average", false, true],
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
