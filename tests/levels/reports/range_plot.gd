extends RefCounted
## Draws each theme's levels as points of hazard against verticality, in a panel of its own.

const PANEL = 150
const GAP = 22
const MARGIN = Vector2(56, 28)
const AXIS_END = Vector2(0.6, 0.6)
const TICKS = [0.0, 0.2, 0.4, 0.6]


static func svg(metrics_by_theme):
	var size = Vector2(MARGIN.x + metrics_by_theme.size() * (PANEL + GAP), MARGIN.y + PANEL + 44)
	var parts = ['<rect width="100%" height="100%" fill="white"/>']
	var everything = metrics_by_theme.values().reduce(func(all, more): return all + more)
	for index in metrics_by_theme.size():
		var theme = metrics_by_theme.keys()[index]
		parts.append(
			'<g transform="translate(%d %d)">' % [MARGIN.x + index * (PANEL + GAP), MARGIN.y]
		)
		parts.append('<rect width="%d" height="%d" fill="none" stroke="#999"/>' % [PANEL, PANEL])
		parts.append(_text(theme, Vector2(PANEL / 2.0, -9)))
		for tick in TICKS:
			var along = _place(tick, tick)
			parts.append(_text("%.1f" % tick, Vector2(along.x, PANEL + 14)))
			if index == 0:
				parts.append(_text("%.1f" % tick, Vector2(-15, along.y + 4)))
		parts += [_dots(everything, "#ddd"), _dots(metrics_by_theme[theme], "#7a2fd6"), "</g>"]
	parts.append(
		_text(
			"hazard: share of columns with a chasm, spikes or a trap",
			Vector2(size.x / 2, size.y - 8)
		)
	)
	var side = _text("verticality: rows per column", Vector2(-MARGIN.y - PANEL / 2.0, 16))
	parts.append('<g transform="rotate(-90)">%s</g>' % side)
	var head = '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" ' % [size.x, size.y]
	head += 'font-family="sans-serif" font-size="12" text-anchor="middle">'
	return "%s\n%s\n</svg>\n" % [head, "\n".join(parts)]


static func _place(hazard, verticality):
	return Vector2(hazard / AXIS_END.x, 1.0 - verticality / AXIS_END.y) * PANEL


static func _text(words, at):
	return '<text x="%d" y="%d">%s</text>' % [at.x, at.y, words.xml_escape()]


static func _dots(metrics, color):
	var dot = func(level):
		var at = _place(level.hazard, level.verticality)
		return "M%d %dh.1" % [at.x, at.y]
	var style = 'stroke="%s" stroke-width="3" stroke-linecap="round"' % color
	return '<path %s d="%s"/>' % [style, "".join(metrics.map(dot))]
