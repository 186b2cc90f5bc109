package text_test

import (
	"slices"
	"strings"
	"testing"

	"souschef/device/text"
)

func TestNamesThatLookAlikeAreOne(t *testing.T) {
	for _, name := range []string{"red  team", " RED\u00a0TEAM", "Red Team\u200b", "Ｒｅｄ\u3000Ｔｅａｍ", "Re\u00add\u200d Team\ufe0f"} {
		if text.NameKey(name) != text.NameKey("Red Team") {
			t.Errorf("%q is not Red Team", name)
		}
	}
	if text.NameKey("Zoë") == text.NameKey("Zoe") || text.NameKey("ｶﾞ") != text.NameKey("ガ") || !text.IsBlank("\u200b \u3164\u2800") {
		t.Error("an accent does not count, a width does, or an invisible name is not blank")
	}
}

func TestSeatsAreToldApart(t *testing.T) {
	long := strings.Repeat("x", 40)
	for names, want := range map[string]string{
		"Red,red,Red (2)": "Red,red (3),Red (2)",
		"P2,P2,\u200b":    "P2,P3,P4",
		long + "," + long: long + "," + long[:36] + " (2)",
	} {
		if got := strings.Join(text.DistinctNames(strings.Split(names, ",")), ","); got != want {
			t.Errorf("%q are %q, want %q", names, got, want)
		}
	}
}

func TestNamesThatTheLCDWouldConfuseGetTwoLabels(t *testing.T) {
	for _, c := range [][2][]string{
		{{"감자", "과자", "Maximilian"}, {"Gamja", "Gwaja", "Maximi…"}},
		{{"Christopher", "Christina"}, {"Chr…her", "Chr…ina"}},
		{{"Green", "Green (2)"}, {"Green", "Gree(2)"}},
		{{"Player A Smith", "Player B Smith"}, {"Playe…1", "Playe…2"}},
		{{"Zoë", "Zoe"}, {"Zoe…1", "Zoe…2"}},
	} {
		words := text.NewCatalog(nil).English().WithPlayers(c[0])
		var got []string
		for _, name := range c[0] {
			if got = append(got, words.LCD().Name(name)); words.Name(name) != name {
				t.Errorf("%q is %q on the page", name, words.Name(name))
			}
		}
		if !slices.Equal(got, c[1]) {
			t.Errorf("%q are %q, want %q", c[0], got, c[1])
		}
	}
}
