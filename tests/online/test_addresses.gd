extends TestCase
## Tests how `NetAddress` parses what a player types. Nothing is looked up or sent.


func test_what_a_player_may_type():
	var usual = NetLink.DEFAULT_PORT
	var cases = {
		"192.0.2.7": ["192.0.2.7", usual],
		"  192.0.2.7 : 4000\n": ["192.0.2.7", 4000],
		"crypt.example": ["crypt.example", usual],
		"My-PC:65535": ["My-PC", 65535],
		"::1": ["::1", usual],
		"2001:db8::7": ["2001:db8::7", usual],
		"2001:db8:0:0:0:0:0:7": ["2001:db8:0:0:0:0:0:7", usual],
		"[2001:db8::7]": ["2001:db8::7", usual],
		" [ 2001:db8::7 ] :1": ["2001:db8::7", 1],
		"::ffff:192.0.2.7": ["::ffff:192.0.2.7", usual],
	}
	for typed in cases:
		var address = NetAddress.parse(typed)
		check_eq([address.host, address.port, address.problem], cases[typed] + [""], typed)


func test_what_is_no_address_is_named():
	check_eq(NetAddress.parse("  ").problem, "Type the host's address.")
	var wrong = ["192.0.2", "192.0.2.256", "0.0.0.0", "my pc", "a..b", ":80", "*", "x".repeat(300)]
	for typed in wrong + ["1:2:3", "1::2::3", "::g", "[::1", "::", "udp://crypt.example:1"]:
		check_eq(NetAddress.parse(typed).problem, "That is not an address.", typed)
	for typed in ["pc:", "pc:0", "pc:65536", "pc:-1", "pc:x", "[::1]:", "pc:" + "9".repeat(30)]:
		check_eq(NetAddress.parse(typed).problem, NetAddress.BAD_PORT_WITHIN, typed)
