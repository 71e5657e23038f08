extends RefCounted
## Reads the hand-made levels in CRIPTA_OUTSIDE_DATA, and gives a generator whose character is known
## to be able to finish them.


static func generator():
	var judge = LevelGenerator.new()
	judge.movement.tile_size = 16
	judge.movement.body_size = Vector2(12, 14)
	judge.movement.run_speed = 240
	judge.movement.gravity = 1200
	return judge


static func texts(folder):
	var found = {}
	for file in DirAccess.get_files_at(folder):
		found[file] = FileAccess.get_file_as_string(folder.path_join(file))
	return found
