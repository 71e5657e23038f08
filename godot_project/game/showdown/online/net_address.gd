class_name NetAddress
extends RefCounted
## Parses a host's address as a player types it: a name, IPv4 or IPv6, with or without a port.

const MAX_PORT := 65535
const MAX_NAME_LENGTH := 253
const BAD_PORT := "The port must be a number from 1 to 65535."
const BAD_PORT_WITHIN := "The port in that address must be a number from 1 to 65535."

## A name or an IP address.
var host := ""
var port := NetLink.DEFAULT_PORT
## An error message for the player, or empty if the address is valid.
var problem := ""


static func parse(typed: String) -> NetAddress:
	var address := NetAddress.new()
	var text := typed.replace(char(0xA0), " ").strip_edges()
	var parts := _search(r"^\[(.*)\]\s*(?::(.*))?$", text)
	if parts == null:
		parts = _search(r"^([^:]*):([^:]*)$", text)
	address.host = text if parts == null else parts.get_string(1).strip_edges()
	if parts != null and parts.get_start(2) >= 0:
		address.port = port_in(parts.get_string(2).strip_edges())
	if text.is_empty():
		address.problem = "Type the host's address."
	elif not (is_ip(address.host) or _is_name(address.host)) or address.host in ["0.0.0.0", "::"]:
		address.problem = "That is not an address."
	elif address.port == 0:
		address.problem = BAD_PORT_WITHIN
	return address


## Returns 0 if the text is not a valid port.
static func port_in(text: String) -> int:
	return text.to_int() if _search(r"^\d{1,5}$", text) and text.to_int() <= MAX_PORT else 0


## This is stricter than the engine's check, which accepts some texts that the engine cannot use.
static func is_ip(text: String) -> bool:
	if ":" not in text:
		return _search(r"^\d{1,3}(\.\d{1,3}){3}$", text) != null and text.is_valid_ip_address()
	var tail := text.get_slice(":", text.count(":"))
	var hex := text.trim_suffix(tail) + "0:0" if "." in tail and is_ip(tail) else text
	var groups := hex.split(":", false).size()
	var run := "([[:xdigit:]]{1,4}(:[[:xdigit:]]{1,4})*)"
	if "::" in hex:
		return groups < 8 and _search("^%s?::%s?$" % [run, run], hex) != null
	return groups == 8 and _search("^%s$" % run, hex) != null


## Returns the network that limits and bans apply to. That is a whole IPv4 address, or the first 48
## bits of an IPv6 one, because one home may have all of those. `ip` must be written as the engine
## writes it, with no `::`.
static func network_of(ip: String) -> String:
	return ":".join(ip.split(":").slice(0, 3))


static func _is_name(text: String) -> bool:
	if text.length() > MAX_NAME_LENGTH or _search(r"^[\d.]*$", text):
		return false
	return _search(r"^\w[\w-]{0,62}(\.\w[\w-]{0,62})*\.?$", text) != null


static func _search(pattern: String, text: String) -> RegExMatch:
	return RegEx.create_from_string(pattern).search(text)
