class_name RateLimiter
extends RefCounted
## How many more messages a sender may send: so many a second, saved up to a limit.

var _per_second: float
var _capacity: float
var _tokens: float


func _init(per_second: float, capacity: float) -> void:
	_per_second = per_second
	_capacity = capacity
	_tokens = capacity


func refill(seconds: float) -> void:
	_tokens = minf(_tokens + _per_second * seconds, _capacity)


## False if there is none left.
func try_spend() -> bool:
	if _tokens < 1.0:
		return false
	_tokens -= 1.0
	return true
