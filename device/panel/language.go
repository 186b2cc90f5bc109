package panel

import (
	"slices"
	"strings"
	"unicode"

	"souschef/device/panel/ui"
	"souschef/device/text"
)

// canShow reports whether a language has messages for the LCD, in characters that this display has.
func (p *Panel) canShow(l *text.Language) bool {
	isKatakana := func(r rune) bool { return unicode.Is(unicode.Katakana, r) }
	return l.LCDLabel() != "" && (p.options.Katakana || !strings.ContainsFunc(l.LCDLabel(), isKatakana))
}

// language returns the chosen language, or English if none was chosen or this display cannot show it.
func (p *Panel) language() text.Printer {
	if chosen, exists := p.options.Messages.Find(p.Settings().Language()); exists && p.canShow(chosen) {
		return chosen.Printer()
	}
	return p.options.Messages.English()
}

// nextLanguage returns the next language that the display can show, wrapping around.
func (p *Panel) nextLanguage() *text.Language {
	shown := slices.DeleteFunc(slices.Clone(p.options.Messages.Languages()), func(l *text.Language) bool { return !p.canShow(l) })
	return shown[(slices.Index(shown, p.language().Language())+1)%len(shown)]
}

// switchLanguage chooses the next language. It reopens every screen, since each keeps the language that it was opened in.
func (p *Panel) switchLanguage() {
	p.Settings().SetLanguage(p.nextLanguage().Tag)
	p.enterStage()
	p.openMainMenu()
	p.openSettings()
	if menu, ok := p.TopScreen().(*ui.Menu); ok {
		menu.Cursor = slices.IndexFunc(menu.Items(), func(item ui.Item) bool { return item.Label == p.Say("setting.language") })
	}
	p.ReportSaved()
}
