package recipes

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"souschef/device/testkit/disktest"
)

func withName(name string) string { return head + name + ",red,3,2,4,1,0,0,2\n" }

func wantEncodingRefused(t *testing.T, file, encodingName, want string) {
	t.Helper()
	_, err := readSheet(strings.NewReader(file), encodingName)
	wantCode(t, err, badFile)
	for _, words := range []string{want, `"CSV UTF-8"`, `"Encoding"`, "--encoding"} {
		if !strings.Contains(err.Error(), words) {
			t.Errorf("%q lacks %q", err, words)
		}
	}
}

func TestAFileThatIsNotUTF8IsRefusedUntilItsEncodingIsNamed(t *testing.T) {
	for _, tt := range []struct {
		tile         string
		encoding     encoding.Encoding
		encodingName string
	}{
		{"Svíčková", charmap.Windows1250, "windows-1250"},
		{"Przykład", charmap.Windows1250, "cp1250"},
		{"Example d’été à Größe", charmap.Windows1252, "windows-1252"},
		{"例のカレー", japanese.ShiftJIS, "shift_jis"},
		{"見本", japanese.ShiftJIS, "cp932"},
		{"예시 김치찌개", korean.EUCKR, "CP949"},
		{"示例宫保鸡丁", simplifiedchinese.GBK, "gbk"},
		{"Пример супа", charmap.Windows1251, "windows-1251"},
		{"Example purée", charmap.Macintosh, "macintosh"},
	} {
		t.Run(tt.tile, func(t *testing.T) {
			file := encoded(t, tt.encoding, withName(tt.tile))
			wantEncodingRefused(t, file, "", "line 2 is not valid UTF-8")
			s, err := readSheet(strings.NewReader(file), tt.encodingName)
			must(t, err)
			wantTiles(t, s.tiles, named(tt.tile))
		})
	}
}

func TestARefusalNamesTheFirstInvalidLine(t *testing.T) {
	for _, tt := range []struct{ file, encodingName, want string }{
		{strings.ReplaceAll(clean, "\n", "\r") + "caf\xe9", "", "line 4 is not valid UTF-8"},
		{byteOrderMark + head + "caf\xe9", "", "line 2 is not valid UTF-8"},
		{clean + "\x81,red,1,1,1", "shift_jis", "line 4 is not valid shift_jis"},
		{encoded(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean), "", "line 1 is not valid UTF-8"},
	} {
		wantEncodingRefused(t, tt.file, tt.encodingName, tt.want)
	}
}

func TestAByteOrderMarkOverridesTheEncodingNamed(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		s, err := readSheet(strings.NewReader(encoded(t, e, withName("Svíčková"))), "windows-1251")
		must(t, err)
		wantTiles(t, s.tiles, named("Svíčková"))
	}
}

func TestEveryEncodingOnOfferIsRead(t *testing.T) {
	for _, offered := range Encodings {
		e, err := findEncoding(offered.Name)
		must(t, err)
		s, err := readSheet(strings.NewReader(encoded(t, e, clean)), offered.Name)
		must(t, err)
		wantTiles(t, s.tiles, soup, plain)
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
