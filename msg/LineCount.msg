# Crossings to each side, looking from the line's first point to its second.
string name
uint64 left
uint64 right
