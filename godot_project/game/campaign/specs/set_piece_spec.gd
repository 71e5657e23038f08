class_name SetPieceSpec
extends Resource
## The data of one set piece.
