package game

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known word that a misspelt one most likely meant.
func Nearest(word string, known []string) (nearest string, found bool) {
	if len(word) > 4*MaxName {
		return "", false
	}
	word = strings.ToLower(strings.TrimSpace(word))
	best := 0
	for _, candidate := range known {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		// Two swapped letters cost 2, so that much is allowed in all but the shortest words.
		allowed := max(min(2, len(lower)/2), len(lower)/3)
		related := min(len(word), len(lower)) >= 3 && (strings.Contains(word, lower) || strings.Contains(lower, word))
		if (distance <= allowed || related) && (!found || distance < best) {
			nearest, found, best = candidate, true, distance
		}
	}
	return nearest, found
}
