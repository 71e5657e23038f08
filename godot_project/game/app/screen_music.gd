class_name ScreenMusic
extends RefCounted
## Chooses the music for each screen, and the stings for a victory or a defeat.

var _music: MusicPlayer


func _init(music: MusicPlayer) -> void:
	_music = music


## Call this whenever a new screen is shown.
func follow(screen: Node) -> void:
	if screen is Minigame:
		_music.play(&"showdown", &"boss")
	elif screen is Showdown or screen.get_parent() is Showdown:
		_music.play(&"parade", &"title")
	elif screen is Area:
		_follow_area(screen)
	else:
		var is_ending := screen is StoryScreen and (screen as StoryScreen).part == "ending"
		var is_won := screen is ResultsScreen and (screen as ResultsScreen).run.is_won
		_music.play(&"ending" if is_ending or is_won else &"title")


func _follow_area(area: Area) -> void:
	_music.stop_sting()
	area.run_ended.connect(_on_run_ended.bind(area))
	var boss := (area as Arena).boss if area is Arena else null
	if boss != null:
		# A boss may have a piece of its own, which is named after its rule file.
		_music.play(boss.spec.rule_file, &"boss")
		boss.died.connect(_on_boss_died.bind(area))
	elif area is Dungeon:
		_music.play(&"dungeon")
	else:
		_play_chapter_piece(area)


# A chapter's piece is named after its look.
func _play_chapter_piece(area: Area) -> void:
	_music.play(area.run.chapter().look, &"dungeon")


func _on_boss_died(area: Area) -> void:
	if not area.has_run_ended:
		_play_chapter_piece(area)
		_music.play_sting(&"victory")


func _on_run_ended(area: Area) -> void:
	_music.play(&"ending" if area.run.is_won else &"title")
	_music.play_sting(&"victory" if area.run.is_won else &"defeat")
