extends TestCase
## Runs the GDScript in the README and in the pages whose examples stand alone.


func test_the_readme_prints_what_its_comments_say():
	var printed = _run_examples("README.md")
	check_eq(printed.slice(0, 3), ["Level 2", "Level 3", "170"])
	check(LevelLayout.from_text(printed[3]))


func test_the_pages_examples_hold():
	for page in ["docs/levels.md", "docs/enemies.md"]:
		_run_examples(page)


func _run_examples(page):
	var path = ProjectSettings.globalize_path("res://").path_join("..").path_join(page)
	var blocks = FileAccess.get_file_as_string(path).split("```gdscript\n").slice(1)
	check(blocks, page + " has no example")
	var printed = []
	for block in blocks:
		var body = block.get_slice("```", 0).replace("print(", "_print(").indent("\t")
		var script = GDScript.new()
		script.source_code = "var printed\nfunc run():\n" + body
		script.source_code += '\nfunc _print(a, b = ""):\n\tprinted.append(str(a, b))\n'
		if check_eq(script.reload(), OK, page):
			var example = script.new()
			example.printed = printed
			example.run()
	return printed
