extends "crypt_case.gd"
## Checks that each chapter's enemies use the sprites of that chapter's race.


func test_each_crypt_has_its_own_figure_for_each_level():
	var seen = []
	for chapter in run.rules.chapters.filter(func(each): return each.crypt):
		for level in [1, 2, 3]:
			var frames = of_level(level).frames_in(chapter)
			check(frames not in seen, "%s repeats level %d" % [chapter.title, level])
			seen.append(frames)
		check_eq(chapter.special_enemy.frames_in(chapter), chapter.special_enemy.frames)
		check_eq(chapter.boss.frames_in(chapter), chapter.boss.frames)
	check_eq(seen.size(), 15)


func test_a_chapter_with_no_race_falls_back_on_the_kinds_own_figure():
	check_eq(of_level(3).frames_in(run.rules.chapters.back()), of_level(3).frames)


func test_an_enemy_wears_the_race_of_its_chapter_in_whole_frames():
	run.place.chapter = 1
	await enter()
	var frames = spawn(of_level(2), 100).sprite.sprite_frames
	check_eq(frames.resource_path.get_file(), "sedge_cultist.tres")
	check_eq(frames.get_frame_texture(&"bow_run", 3).get_size(), Vector2(80, 64))
