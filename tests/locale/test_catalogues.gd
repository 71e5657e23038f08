extends TestCase
## Checks the translation files against the English texts in the game's files.

const Phrases = preload("phrases.gd")
const LANGUAGES = ["es", "ca"]

var _phrases = Phrases.all()


func test_the_search_finds_each_kind_of_phrase():
	for phrase in ["New run", "Level %d", "Leech Fang", "Stoke the furnace!", "Blocked", "Bastion"]:
		check(phrase in _phrases, phrase)


func test_every_phrase_is_translated():
	for language in LANGUAGES:
		var catalogue = _catalogue(language)
		for phrase in _phrases:
			check(
				catalogue.get(phrase),
				'%s.po lacks "%s", of %s' % [language, phrase, _phrases[phrase]]
			)


func test_nothing_is_translated_that_the_game_no_longer_says():
	for language in LANGUAGES + ["en"]:
		for phrase in _catalogue(language):
			check(phrase in _phrases, '%s.po has "%s"' % [language, phrase])


func test_translations_keep_their_placeholders_and_figures():
	for language in LANGUAGES:
		var catalogue = _catalogue(language)
		for phrase in catalogue:
			check_eq(_fixed_parts(catalogue[phrase]), _fixed_parts(phrase), catalogue[phrase])


func test_the_font_has_every_letter():
	var font = ThemeDB.get_project_theme().default_font
	var texts = _phrases.keys() + [ButtonNames.XBOX, ButtonNames.SONY, ButtonNames.NINTENDO]
	for language in LANGUAGES:
		texts += _catalogue(language).values()
	var lacking = {}
	for letter in "".join(texts).replace("\n", ""):
		if not font.has_char(letter.unicode_at(0)):
			lacking[letter] = true
	check_eq(lacking.keys(), [])


## By English phrase, as the engine reads it.
func _catalogue(language):
	var path = "res://game/locale/%s.po" % language
	var translation = TranslationServer.get_translation_object(language)
	var catalogue = {}
	for phrase in translation.get_message_list():
		catalogue[phrase] = String(translation.get_message(phrase))
	var plurals = RegEx.create_from_string('msgid "(.*)"\nmsgid_plural "(.*)"')
	for pair in plurals.search_all(FileAccess.get_file_as_string(path)):
		var forms = [pair.get_string(1), pair.get_string(2)]
		catalogue[forms[1]] = String(translation.get_plural_message(forms[0], forms[1], 2))
	return catalogue


func _fixed_parts(text):
	var parts = RegEx.create_from_string(r"\{\w+\}|%[%ds]|\d+").search_all(text)
	return parts.map(func(it): return it.get_string())
