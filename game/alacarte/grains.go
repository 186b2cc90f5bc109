package alacarte

import (
	"cmp"

	"souschef/game"
)

const (
	// ruinGrains is how many grains of one kind ruin a dish.
	ruinGrains = 3
	maxGrains  = shakerGrains + shakerSalt
)

var (
	spices     = [...]string{"paprika", "lemon", "herbs", "pepper"}
	grainKinds = append(spices[:], "salt")
)

// Grains counts spices and salt.
type Grains struct {
	Paprika int `json:"paprika,omitempty"`
	Lemon   int `json:"lemon,omitempty"`
	Herbs   int `json:"herbs,omitempty"`
	Pepper  int `json:"pepper,omitempty"`
	Salt    int `json:"salt,omitempty"`
}

// All yields each kind with its count, even if that is 0: the four spices, then salt.
func (g Grains) All(yield func(kind string, count int) bool) {
	for i, count := range g.counts() {
		if !yield(grainKinds[i], count) {
			return
		}
	}
}

// Notice lists the grains, for use as an argument of another notice.
func (g Grains) Notice() game.Notice {
	var kinds []game.Notice
	for kind, count := range g.All {
		if count > 0 {
			kinds = append(kinds, game.Notice{Code: "grain", Args: game.Object{"kind": game.Term(kind), "count": count}})
		}
	}
	return game.Notice{Code: "grains", Args: game.Object{"kinds": kinds}}
}

func (g Grains) counts() [len(spices) + 1]int {
	return [...]int{g.Paprika, g.Lemon, g.Herbs, g.Pepper, g.Salt}
}

func (g Grains) combine(other Grains, f func(a, b int) int) Grains {
	return Grains{f(g.Paprika, other.Paprika), f(g.Lemon, other.Lemon), f(g.Herbs, other.Herbs), f(g.Pepper, other.Pepper), f(g.Salt, other.Salt)}
}

func (g Grains) plus(more Grains) Grains {
	return g.combine(more, func(a, b int) int { return a + b })
}

// excessOver subtracts other from g, stopping at 0 for each kind.
func (g Grains) excessOver(other Grains) Grains {
	return g.combine(other, func(a, b int) int { return max(a-b, 0) })
}

// orElse returns g with each count that is 0 replaced by the count in other.
func (g Grains) orElse(other Grains) Grains {
	return g.combine(other, func(a, b int) int { return cmp.Or(a, b) })
}

func (g Grains) object() game.Object {
	o := game.Object{}
	for kind, count := range g.All {
		if count > 0 {
			o[kind] = count
		}
	}
	return o
}

func readGrains(o game.Object) Grains {
	return Grains{o.Int("paprika"), o.Int("lemon"), o.Int("herbs"), o.Int("pepper"), o.Int("salt")}
}

func grainFields(kinds []string, most int) []game.Field {
	fields := make([]game.Field, len(kinds))
	for i, kind := range kinds {
		fields[i] = game.Field{Name: kind, Optional: true, Max: most, Default: 0}
	}
	return fields
}
