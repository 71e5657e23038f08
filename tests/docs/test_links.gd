extends TestCase
## Checks that every relative link in the docs and the READMEs leads to a file and a heading.

const Manual = preload("manual.gd")
const OTHER_PAGES = [
	"README.md",
	"CHANGELOG.md",
	"THIRD_PARTY_NOTICES.md",
	"rust/core/README.md",
]
## The addon's zip holds these, so they are the only places that its manual may link to.
const SHIPPED = ["docs/addon/", "data/schemas/", "data/themes/", "CHANGELOG.md"]


func test_every_link_leads_to_a_file_and_a_heading():
	for page in Manual.pages_in("docs") + OTHER_PAGES:
		for link in _links_in(page):
			_check_link(page, link)


func test_the_addons_manual_links_only_to_what_the_zip_holds():
	for page in Manual.pages_in("docs/addon"):
		for link in _links_in(page):
			var target = _target(page, link)
			check(
				SHIPPED.any(func(prefix): return target.begins_with(prefix)),
				"%s links to %s, which is not in the zip" % [page, link]
			)


func test_every_page_is_listed_in_an_index():
	for index in ["README.md", "docs/addon/README.md"]:
		var listed = _links_in(index).map(func(link): return _target(index, link))
		for page in Manual.pages_in("docs"):
			var belongs_here = page.begins_with("docs/addon/") == (index != "README.md")
			if belongs_here and page != index:
				check(page in listed, "%s does not list %s" % [index, page])


func _check_link(page, link):
	var target = _target(page, link)
	var path = Manual.absolute(target)
	var exists = FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)
	if check(exists, "%s links to the missing file %s" % [page, link]) and "#" in link:
		check(
			link.get_slice("#", 1) in _anchors_in(target),
			"%s links to the missing heading %s" % [page, link]
		)


## The path, from the repository's root, of the file that a link on this page leads to.
func _target(page, link):
	var file = link.get_slice("#", 0)
	return page.get_base_dir().path_join(file).simplify_path() if file else page


func _links_in(page):
	var found = RegEx.create_from_string(r'(?:\]\(|src=")([^)"\s]+)').search_all(_prose(page))
	var links = found.map(func(link): return link.get_string(1))
	return links.filter(func(link): return "://" not in link)


## GitHub makes an anchor from a heading: lower case, no punctuation, and hyphens for spaces.
func _anchors_in(page):
	var punctuation = RegEx.create_from_string(r"[^\w\- ]")
	var anchors = []
	for heading in RegEx.create_from_string(r"(?m)^#+ (.+)$").search_all(_prose(page)):
		anchors.append(
			punctuation.sub(heading.get_string(1).to_lower(), "", true).replace(" ", "-")
		)
	return anchors


func _prose(page):
	return RegEx.create_from_string(r"(?s)```.*?```").sub(Manual.page(page), "", true)
