extends InputSource
## An input whose buttons the test holds down by setting properties.

var move = 0.0
var down = false
var jump = false
var dodge = false


func poll():
	var controls = Controls.new()
	for button in ["move", "down", "jump", "dodge"]:
		controls.set(button, get(button))
	return controls


func reset():
	pass
