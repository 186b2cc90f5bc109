package ui

import (
	"fmt"
	"strings"
	"testing"

	"souschef/game"
)

func TestValuesThatDifferHaveDifferentFingerprints(t *testing.T) {
	type inner struct {
		n     int
		words []string
		value any
	}
	values := func() []any {
		return []any{
			nil, 0, 1, "", "0", false, true, 0.5, game.Term("a"), game.Name("a"), "a",
			[]int{},
			[]int{0},
			[]int{0, 0},
			[]int{1, 2},
			[]int{2, 1},
			[][]int{{1}, {2}},
			[][]int{{1, 2}},
			game.Object{},
			game.Object{"a": 1, "b": 2},
			game.Object{"a": 2, "b": 1},
			game.Object{"a": []any{1}},
			map[string]int{"a": 0},
			map[string]int{"b": 0},
			(*int)(nil), new(0), new(1),
			inner{},
			inner{n: 1},
			inner{words: []string{""}},
			inner{value: 0},
			inner{value: ""},
			inner{value: game.Object{"a": 1}},
			inner{value: game.Object{"a": 2}},
		}
	}
	seen, again := map[uint64]any{}, values()
	for i, value := range values() {
		sum := fingerprint(value)
		if other, taken := seen[sum]; taken {
			t.Errorf("%#v is taken for %#v", value, other)
		}
		if seen[sum] = value; fingerprint(again[i]) != sum {
			t.Errorf("a copy of %#v is taken for something else", value)
		}
	}
}

func TestACacheKeepsWhatIsUsedAndDropsTheRest(t *testing.T) {
	var cache fragmentCache
	large := newRendered(strings.Repeat("x", cacheBytes/10), nil)
	for key := range uint64(100) {
		if cache.put(fragmentKey{input: key}, large); cache.get(fragmentKey{input: 0}) == nil {
			t.Fatalf("the fragment in use is gone after %d others", key)
		}
	}
	if cache.get(fragmentKey{input: 1}) != nil {
		t.Error("an unused fragment is kept for ever")
	}
}

func TestAFragmentIsSentAgainOnceThePhoneMayHaveDroppedIt(t *testing.T) {
	rare := newRendered("rare", nil)
	for between, again := range map[int]bool{0: false, keptRenders - 1: false, keptRenders: true} {
		var phone sentFragments
		phone.appendUpdate(nil, newRendered(rare.placeholder(), []*rendered{rare}))
		for n := range between {
			phone.appendUpdate(nil, newRendered(fmt.Sprint(n), nil))
		}
		if news := string(phone.appendUpdate(nil, newRendered(rare.placeholder(), []*rendered{rare}))); strings.Contains(news, "rare") != again {
			t.Errorf("after %d other renders the phone gets %q", between, news)
		}
	}
}
