@abstract class_name InputSource
extends Node
## Whatever plays a hero: keys, a pad or a bot. The hero does not know which.

## Called once for each tick of the fight, even while the hero is down.
@abstract func poll() -> Controls

## Forgets what was pressed before a crypt began.
@abstract func reset() -> void
