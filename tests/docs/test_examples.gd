extends TestCase
## Runs every GDScript example in the README and in the addon's manual.
##
## Each example must stand alone. A comment after a `print` gives what it must print. An example
## may load a JSON file that a page has shown after the words "as `NAME.json`:".

const Manual = preload("manual.gd")
## Its examples are whole scripts, which test_tutorial.gd runs together.
const TUTORIAL = "docs/addon/tutorial.md"
const HEADER = """extends Node
var printed = []
func _show(...parts):
	printed.append("".join(parts.map(func(part): return str(part))))
func run():
"""


func test_the_readmes_example_prints_what_its_comments_say():
	await _check_examples(["README.md"])


func test_the_manuals_examples_print_what_their_comments_say():
	await _check_examples(Manual.pages_in("docs/addon").filter(func(page): return page != TUTORIAL))


func _check_examples(pages):
	var count = 0
	for page in pages:
		for block in Manual.blocks(page, "gdscript"):
			count += 1
			await _check_example(page, _with_scratch_files(page, block))
	check(count > 0, "No example was found")


func _check_example(page, source):
	var comments = RegEx.create_from_string(r"print\(.*  # (.*)").search_all(source)
	var script = GDScript.new()
	script.source_code = HEADER + source.replace("print(", "_show(").indent("\t")
	if check_eq(script.reload(), OK, "An example in %s does not compile" % page):
		var example = script.new()
		add_child(example)
		await example.run()
		check_eq(example.printed, comments.map(func(comment): return comment.get_string(1)), page)


## Writes the page's JSON files in the test's own folder, and points the example at that folder.
func _with_scratch_files(page, source):
	var folder = scratch_path(page.get_file().get_basename())
	DirAccess.make_dir_recursive_absolute(folder)
	var moved = source.replace("user://", folder + "/")
	var pattern = RegEx.create_from_string(r"(?s)as `(\w+\.json)`:\s+```json\n(.*?)```")
	for file in pattern.search_all(Manual.page(page)):
		var path = folder.path_join(file.get_string(1))
		FileAccess.open(path, FileAccess.WRITE).store_string(file.get_string(2))
		moved = moved.replace("res://" + file.get_string(1), path)
	return moved
