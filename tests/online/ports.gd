extends RefCounted
## Finds free UDP ports on loopback.


static func free_port():
	var socket = PacketPeerUDP.new()
	socket.bind(0, "127.0.0.1")
	return socket.get_local_port()


static func is_free(port):
	return PacketPeerUDP.new().bind(port, "127.0.0.1") == OK
