package recipes

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"souschef/device/testkit/disktest"
)

func withName(name string) string { return head + name + ",red,3,2,4,1,0,0,2\n" }

func TestAGuessedEncodingIsNamedAndNoOther(t *testing.T) {
	czech := encoded(t, charmap.Windows1250, withName("Svíčková"))
	for _, tt := range []struct{ file, named, want string }{
		{czech, "", "windows-1252"},
		{czech + "a,red,many,1,1", "", "windows-1252"},
		{encoded(t, japanese.ShiftJIS, withName("みそしる")), "", "shift_jis"},
		{encoded(t, korean.EUCKR, withName("김치찌개 비빔밥")), "", "euc-kr"},
		{encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean), "", "utf-16le"},
		{encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean), "", "utf-16be"},
		{encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean), "", ""},
		{czech, "windows-1250", ""},
		{withName("Svíčková"), "", ""},
	} {
		report, err := Import(disktest.New(), dir, strings.NewReader(tt.file), tt.named)
		said := strings.Join(report.Lines(english()), "\n")
		if err != nil {
			said = err.Error()
		}
		if got := strings.Contains(said, "guessed: "+tt.want) && strings.Contains(said, "--encoding"); got != (tt.want != "") {
			t.Errorf("for the guess %q, it says %s", tt.want, said)
		}
	}
}

func TestImportingInTheRightEncodingMendsNamesAndColours(t *testing.T) {
	content := withName("Svíčková") + "Svíčková,red,3,2,4,1,0,0,2\n,červená,5,3,3,0,2,1,0\n"
	czech, red := encoded(t, charmap.Windows1250, content), plain
	red.Colour = "červená"
	for name, tt := range map[string]struct{ first, wrong, second, right string }{
		"guessed":         {czech, "", czech, "windows-1250"},
		"named wrongly":   {czech, "windows-1251", czech, "windows-1250"},
		"saved as UTF-8":  {czech, "", content, ""},
		"UTF-8 all along": {content, "macintosh", content, ""},
	} {
		t.Run(name, func(t *testing.T) {
			card := disktest.New()
			_, err := Import(card, dir, strings.NewReader(tt.first), tt.wrong)
			must(t, err)
			report, err := Import(card, dir, strings.NewReader(tt.second), tt.right)
			must(t, err)
			wantTiles(t, stored(t, card, dir), named("Svíčková"), named("Svíčková"), red)
			if len(report.Changed) != 3 {
				t.Errorf("the report is %q", report.Lines(english()))
			}
		})
	}
}

func TestOtherNamesWithTheSameNumbersAreOtherTiles(t *testing.T) {
	card := disktest.New()
	for _, name := range []string{"Šunka", "Žunka", "寿司", "味噌"} {
		_, err := Import(card, dir, strings.NewReader(withName(name)), "")
		must(t, err)
	}
	wantTiles(t, stored(t, card, dir), named("Šunka"), named("Žunka"), named("寿司"), named("味噌"))
}

func TestEveryEncodingOnOfferIsRead(t *testing.T) {
	for _, e := range Encodings {
		s, err := readSheet(strings.NewReader(clean), e.Name)
		must(t, err)
		wantTiles(t, s.tiles, soup, plain)
	}
}
