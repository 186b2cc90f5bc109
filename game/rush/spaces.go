package rush

import (
	"slices"
	"strconv"
	"strings"

	"souschef/game"
)

const (
	oven   = "oven"
	store  = "store"
	sink   = "sink"
	waiter = "waiter"
	// shop takes any number of glasses, so it has no numbered spaces.
	shop = "shop"

	roomSpaces = 2
	maxSpaces  = 20
	// unknownSpacesOffered is how many spaces a menu lists where the owner has
	// not said how many there are.
	unknownSpacesOffered = maxPlayers
)

var (
	locations   = [...]string{oven, store, sink, waiter, "maitre", "spice", "office", shop}
	knownSpaces = map[string]int{oven: 6, store: 6, sink: 2}
)

// space is an action space. Those of a location are numbered from 1: open ones
// first, then locked, then blocked. Number 0 stands for the location as a whole.
type space struct {
	location string
	number   int
}

func (p space) String() string {
	if p.number == 0 {
		return p.location
	}
	return p.location + "-" + strconv.Itoa(p.number)
}

func spaceCountFields() []game.Field {
	var fields []game.Field
	for _, location := range locations {
		if location == shop {
			continue
		}
		field := optional(number(location, 1, maxSpaces), nil)
		if count, known := knownSpaces[location]; known {
			field.Default = count
		}
		fields = append(fields, field)
	}
	return fields
}

// parseSpaceOrLocation reads the name of a space or of a location.
func (s *setup) parseSpaceOrLocation(field, name string) (space, error) {
	location, digits, numbered := strings.Cut(name, "-")
	if !slices.Contains(locations[:], location) {
		return space{}, game.RefuseUnknown(game.BadMove, field, location, locations[:])
	}
	if !numbered {
		return space{location: location}, nil
	}
	if location == shop {
		return space{}, game.RefuseBecause(game.BadMove, "shop-space", nil)
	}
	last, known := s.spaceCounts[location]
	if !known {
		last = maxSpaces
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < 1 || n > last || digits != strconv.Itoa(n) {
		return space{}, noSuchSpace(field, name, location, last)
	}
	return space{location, n}, nil
}

// parseSpace reads the name of one space.
func (s *setup) parseSpace(field, name string) (space, error) {
	at, err := s.parseSpaceOrLocation(field, name)
	if err == nil && at.location == shop {
		return space{}, game.RefuseBecause(game.BadMove, "shop-space", nil)
	}
	if err == nil && at.number == 0 {
		return space{}, game.RefuseBecause(game.BadMove, "needs-space", game.Object{"field": field, "value": name})
	}
	return at, err
}

// parseSpaceOrUnsized reads the name of one space, or of a location whose size is not known.
func (s *setup) parseSpaceOrUnsized(field, name string) (space, error) {
	if _, known := s.spaceCounts[name]; !known && slices.Contains(locations[:], name) {
		return space{location: name}, nil
	}
	return s.parseSpace(field, name)
}

func noSuchSpace(field, name, location string, last int) error {
	return game.RefuseBecause(game.BadMove, "no-such-space",
		game.Object{"field": field, "value": name, "first": space{location, 1}.String(), "last": space{location, last}.String()})
}

// unlocked counts the spaces of a location that no lock or block covers.
func (s *state) unlocked(location string) (count int, known bool) {
	count, known = s.spaceCounts[location]
	locked := 0
	if !slices.Contains(s.bought, location) {
		locked = 1
	}
	switch location {
	case oven:
		count -= s.layout.blocked + locked
	case store:
		count -= (s.layout.blockedRooms + locked) * roomSpaces
	case waiter:
		count -= s.layout.blocked
	}
	return max(count, 0), known
}

// usable reports whether a space is neither covered nor broken.
func (s *state) usable(at space) bool {
	count, known := s.unlocked(at.location)
	return (!known || at.number <= count) && !slices.Contains(s.broken, at)
}

// usableSpaces lists the spaces of a location for a count or a menu.
func (s *state) usableSpaces(location string) []space {
	if location == shop {
		return nil
	}
	count, known := s.unlocked(location)
	if !known {
		count = unknownSpacesOffered
	}
	spaces := make([]space, 0, count)
	for n := 1; n <= count; n++ {
		if at := (space{location, n}); s.usable(at) {
			spaces = append(spaces, at)
		}
	}
	return spaces
}

func spaceNames(spaces []space) []string {
	names := make([]string, len(spaces))
	for i, at := range spaces {
		names[i] = at.String()
	}
	return names
}
