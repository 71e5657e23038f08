extends RefCounted
## Turns the name of a slot into a file name and back.
##
## Only lower-case letters, digits, "-" and "_" stand for themselves, and any other byte is written
## as "%" and two digits. So "Ada" and "ada" are two files on every system, and no name is a path.
## The prefix avoids the names that Windows reserves, such as "con".

const MAX_BYTES := 64
const PLAIN := "abcdefghijklmnopqrstuvwxyz0123456789-_"
const PREFIX := "slot-"


## Returns "" for what cannot be a name. A whole float counts, because JSON turns 1 into 1.0.
static func to_text(slot: Variant) -> String:
	if slot is float and absf(slot) < 1e15 and slot == floorf(slot):
		return str(int(slot))
	return str(slot) if slot is int or slot is String or slot is StringName else ""


static func problem_of(slot: Variant) -> String:
	var text := to_text(slot)
	if text.strip_edges().is_empty():
		return "a slot must be a whole number, or a name that is not blank"
	if text.length() > MAX_BYTES or text.to_utf8_buffer().size() > MAX_BYTES:
		return "the name of a slot may have at most %d bytes" % MAX_BYTES
	return ""


static func to_file(slot: String) -> String:
	var file := PREFIX
	for byte: int in slot.to_utf8_buffer():
		file += char(byte) if char(byte) in PLAIN else "%%%02X" % byte
	return file + ".save"


## Returns the slot that this save or backup belongs to, or "" for any other file.
static func from_file(file: String) -> String:
	var slot := file.get_slice(".", 0).trim_prefix(PREFIX).uri_file_decode()
	return slot if problem_of(slot).is_empty() and file.begins_with(to_file(slot)) else ""
