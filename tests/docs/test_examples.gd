extends TestCase
## Runs the GDScript in the README and in the pages whose examples stand alone.

const Manual = preload("manual.gd")


func test_the_readme_prints_what_its_comments_say():
	var printed = _run_examples("README.md")
	check_eq(printed.slice(0, 3), ["Level 2", "Level 3", "170"])
	check(LevelLayout.from_text(printed[3]))


func test_the_pages_examples_hold():
	for page in ["levels.md", "enemies.md", "rule-files.md", "controls.md"]:
		_run_examples("docs/addon/" + page)


func test_the_theme_in_the_manual_makes_a_level():
	var generator = LevelGenerator.new()
	generator.theme = scratch_path("theme.json")
	var theme = _blocks("docs/addon/level-themes.md", "json")[0]
	FileAccess.open(generator.theme, FileAccess.WRITE).store_string(theme)
	check(generator.generate(1), generator.error)


func _blocks(page, language):
	var blocks = Manual.blocks(page, language)
	check(blocks, page + " has no example")
	return blocks


func _run_examples(page):
	var printed = []
	for block in _blocks(page, "gdscript"):
		var body = block.replace("print(", "_print(").indent("\t")
		var script = GDScript.new()
		script.source_code = "var printed\nfunc run():\n" + body
		script.source_code += '\nfunc _print(a, b = ""):\n\tprinted.append(str(a, b))\n'
		if check_eq(script.reload(), OK, page):
			var example = script.new()
			example.printed = printed
			example.run()
	return printed
