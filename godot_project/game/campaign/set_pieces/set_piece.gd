class_name SetPiece
extends Area
## The last part of a crypt, which has a danger of its own.
