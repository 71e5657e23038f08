extends RefCounted
## Moves a run to the entrance of any area, with full health. The screenshot, audio and benchmark
## scripts use it.


static func enter(game, run, chapter, stage):
	run.place = Place.new()
	run.place.chapter = chapter
	run.place.stage = stage
	run.seals = chapter
	for sheet in run.brothers.sheets:
		sheet.set_amount("health", sheet.maximum("health"))
	game.campaign.enter_area(run)
	return game.screen
