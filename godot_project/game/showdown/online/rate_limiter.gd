class_name RateLimiter
extends RefCounted
## Limits how often something may happen, with a token bucket: tokens are added at a fixed rate up
## to a capacity, and each event spends one.

var _per_second: float
var _capacity: float
var _tokens: float


func _init(per_second: float, capacity: float) -> void:
	_per_second = per_second
	_capacity = capacity
	_tokens = capacity


func refill(seconds: float) -> void:
	_tokens = minf(_tokens + _per_second * seconds, _capacity)


## Spends one token. Returns false if there is none.
func try_spend() -> bool:
	if _tokens < 1.0:
		return false
	_tokens -= 1.0
	return true
