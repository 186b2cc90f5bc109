package rush_test

import (
	"slices"
	"testing"

	"souschef/game/rush"
)

func TestADishIsJudgedAsInTheRulebook(t *testing.T) {
	for _, tt := range []struct {
		facts []string
		want  string
	}{
		{[]string{"exact"}, "ready"},
		{[]string{"exact", "quick-served"}, "ready"},
		{[]string{"exact", "plate-too-small"}, "mistake"},
		{[]string{"exact", "cooked-too-soon"}, "mistake"},
		{[]string{"surplus"}, "mistake"},
		{[]string{"overcooked"}, "mistake"},
		{[]string{"quick-served"}, "quick-mistake"},
		{[]string{"surplus", "quick-served"}, "quick-mistake"},
		{[]string{"exact", "plate-too-small", "quick-served"}, "quick-mistake"},
		{nil, "carry-on"},
	} {
		var answers []bool
		code, isVerdict := rush.CheckDish(answers)
		for !isVerdict {
			answers = append(answers, slices.Contains(tt.facts, code))
			code, isVerdict = rush.CheckDish(answers)
		}
		if code != tt.want {
			t.Errorf("a dish with %v is %q, want %q", tt.facts, code, tt.want)
		}
	}
}
