extends TestCase
## The base class of the tests of SaveSlots.

var folder = scratch_path("slots")
var purse = Purse.new()
var slots


class Purse:
	var gold = 0

	func to_dict():
		return {gold = gold}

	func from_dict(saved):
		if saved.get("gold") is not int:
			return ["there is no gold"]
		gold = saved.gold
		return []


func before_each():
	slots = new_slots()
	slots.track("purse", purse)


func new_slots():
	var node = SaveSlots.new()
	node.folder = folder
	add_child(node)
	return node


func file_of(slot):
	var file = Guardado.new()
	file.ruta = folder.path_join("slot-%s.save" % slot)
	return file


func saved_gold(slot):
	return file_of(slot).cargar().get("purse", {}).get("gold")
