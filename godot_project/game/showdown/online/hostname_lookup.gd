class_name HostnameLookup
extends RefCounted
## Finds a host's IP address on the engine's resolver thread.

## Empty until it is done, and then too if there is none.
var ip := ""

var _query := IP.RESOLVER_INVALID_ID


func _init(host: String) -> void:
	if NetAddress.is_ip(host):
		ip = host
	else:
		# A name on a home connection often points somewhere new.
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
		# IPv4 if there is a choice, since that is what a router's forwarded port is for.
		for found: String in IP.get_resolve_item_addresses(_query):
			if ip.is_empty() or (":" in ip and ":" not in found):
				ip = found
	return status != IP.RESOLVER_STATUS_WAITING
