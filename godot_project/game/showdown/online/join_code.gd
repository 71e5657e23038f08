class_name JoinCode
extends RefCounted
## Makes, checks and compares join codes. A join code is the short text that a guest must know to
## join a session.

## The code of a session that is open to anyone, and of a guest who has no code.
const NONE := ""
## What random codes are made of. No two of these look alike.
const ALPHABET := "0123456789ACDEFHJKMNPQRTVWXY"
const RANDOM_LENGTH := 6
const MIN_LENGTH := 4
const MAX_LENGTH := 16
const BAD_CODE := "A join code has 4 to 16 letters and digits, with no accents."
## Each of these counts as the character that people mistake it for.
const LOOK_ALIKES: Dictionary[String, String] = {
	"O": "0", "I": "1", "L": "1", "Z": "2", "S": "5", "G": "6", "B": "8", "U": "V"
}


## It uses the system's secure random source, so no seed predicts the code.
static func random() -> String:
	var code := ""
	while code.length() < RANDOM_LENGTH:
		# A byte past the alphabet is skipped, which keeps every character equally likely.
		var index := Crypto.new().generate_random_bytes(1)[0] % 32
		if index < ALPHABET.length():
			code += ALPHABET[index]
	return code


## The code as it is shown: in capitals, with no spaces or dashes.
static func normalize(typed: String) -> String:
	return RegEx.create_from_string(r"[\s\p{Z}\p{Pd}]").sub(typed, "", true).to_upper()


static func is_valid(typed: String) -> bool:
	var pattern := "^[A-Z0-9]{%d,%d}$" % [MIN_LENGTH, MAX_LENGTH]
	return RegEx.create_from_string(pattern).search(normalize(typed)) != null


## The secret that the handshake proves. It is the same for every way of typing a code.
static func key(typed: String) -> PackedByteArray:
	var code := normalize(typed)
	for letter: String in LOOK_ALIKES:
		code = code.replace(letter, LOOK_ALIKES[letter])
	return code.sha256_buffer()
