extends RefCounted
## Answers a choice with the keys, for any test that extends `player_case.gd`.


## Waits until the choice is shown and takes answers.
static func wait(test):
	await test.until(func(): return test.area.menus.choice_menu.visible)
	await test.ticks(ceili(ChoiceMenu.INPUT_DELAY_SECONDS * 60) + 1)


## Takes the first card, and returns its item.
static func take_first(test):
	await wait(test)
	var item = test.area.menus.choice_menu.cards.keys()[0]
	await test.tap(test.key(KEY_ENTER))
	return item
