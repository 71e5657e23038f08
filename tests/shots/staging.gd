extends RefCounted
## Moves a run to the entrance of any area, with full health. The screenshot, audio and benchmark
## scripts use it.


static func enter(game, run, chapter, stage):
	run.place = Place.new()
	run.place.chapter = chapter
	run.place.stage = stage
	run.seals = chapter
	run.wounds.fill(0)
	game.campaign.enter_area(run)
	return game.screen
