package panel

// Key is one of the box's buttons, or a key that only a keyboard has.
type Key string

// The four keys that every box has.
const (
	Minus Key = "minus"
	Plus  Key = "plus"
	Back  Key = "back"
	OK    Key = "ok"
)

// Keys lists all that a box can have. The last ten are optional.
var Keys = []Key{Minus, Plus, Back, OK, "a1", "a2", "a3", "a4", "a5", "b1", "b2", "b3", "b4", "b5"}

// Position gives the place of an optional key, from 1 for a1 to 10 for b5.
func (k Key) Position() (position int, optional bool) {
	if len(k) != 2 || k == OK {
		return 0, false
	}
	return int(k[0]-'a')*5 + int(k[1]-'0'), true
}

// digit gives what an optional key types.
func (k Key) digit() (digit int, ok bool) {
	position, optional := k.Position()
	return position % 10, optional
}

// Step gives -1 for minus, 1 for plus and 0 for any other key.
func (k Key) Step() int {
	switch k {
	case Minus:
		return -1
	case Plus:
		return 1
	}
	return 0
}

// Around moves an index by a key's step among so many places, and wraps at the ends.
func (k Key) Around(index, places int) int { return (index + k.Step() + places) % places }
