package parts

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
		sum := Fingerprint(value)
		if other, taken := seen[sum]; taken {
			t.Errorf("%#v is taken for %#v", value, other)
		}
		if seen[sum] = value; Fingerprint(again[i]) != sum {
			t.Errorf("a copy of %#v is taken for something else", value)
		}
	}
}

func TestACacheKeepsWhatIsUsedAndDropsTheRest(t *testing.T) {
	var cache Cache[int]
	large := New(strings.Repeat("x", cacheBytes/10), nil)
	for key := range 100 {
		if cache.Put(key, large); cache.Get(0) == nil {
			t.Fatalf("the part in use is gone after %d others", key)
		}
	}
	if cache.Get(1) != nil {
		t.Error("an unused part is kept for ever")
	}
}

func TestAPartIsSentAgainOnceThePhoneMayHaveDroppedIt(t *testing.T) {
	rare := New("rare", nil)
	for between, again := range map[int]bool{0: false, keptPictures - 1: false, keptPictures: true} {
		var phone Phone
		phone.AppendNews(nil, New(rare.Mark(), []*Part{rare}))
		for n := range between {
			phone.AppendNews(nil, New(fmt.Sprint(n), nil))
		}
		if news := string(phone.AppendNews(nil, New(rare.Mark(), []*Part{rare}))); strings.Contains(news, "rare") != again {
			t.Errorf("after %d other pictures the phone gets %q", between, news)
		}
	}
}
