class_name HostnameLookup
extends RefCounted
## Looks up the IP address for a host name in the background, so that the game does not stall.

## Empty until `is_done` returns true. It stays empty if the name was not found.
var ip := ""

var _query := IP.RESOLVER_INVALID_ID


func _init(host: String) -> void:
	if NetAddress.is_ip(host):
		ip = host
	else:
		# The address behind the name of a home connection changes often.
		IP.clear_cache(host)
		_query = IP.resolve_hostname_queue_item(host)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _query != IP.RESOLVER_INVALID_ID:
		IP.erase_resolve_item(_query)


func is_done() -> bool:
	if _query == IP.RESOLVER_INVALID_ID:
		return true
	var status := IP.get_resolve_item_status(_query)
	if status == IP.RESOLVER_STATUS_DONE:
		# Prefer IPv4, because port forwarding on a router is for IPv4.
		for found: String in IP.get_resolve_item_addresses(_query):
			if ip.is_empty() or (":" in ip and ":" not in found):
				ip = found
	return status != IP.RESOLVER_STATUS_WAITING
