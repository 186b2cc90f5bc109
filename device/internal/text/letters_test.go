package text_test

import (
	"strings"
	"testing"

	"souschef/device/internal/games"
	"souschef/device/internal/text"
)

func TestTranslationsForTheLCDUseOnlyItsLetters(t *testing.T) {
	font := games.All.Font()
	lacking := func(r rune) bool {
		_, inFont := font[r]
		inROM := ' ' <= r && r <= '}' && r != '\\' || '｡' <= r && r <= 'ﾟ' || strings.ContainsRune("¥→←█", r)
		return !inROM && !inFont && r != '\n' && r != '\t'
	}
	for id, forms := range text.LCDTranslations() {
		if strings.ContainsFunc(forms, lacking) {
			t.Errorf("%s: an A00 ROM cannot show %q", id, forms)
		}
	}
}
