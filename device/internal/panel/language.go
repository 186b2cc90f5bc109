package panel

import (
	"slices"

	"souschef/device/internal/store/settings"
	"souschef/device/internal/text"
)

// language is English on a display without katakana, whatever was chosen on another.
func (p *Panel) language() text.Printer {
	if p.parts.Katakana && p.Settings().On(settings.Katakana) {
		if japanese, exists := p.parts.Messages.Find("ja"); exists {
			return japanese.Words()
		}
	}
	return p.parts.Messages.English()
}

// languageItems is empty where there is no choice.
func (p *Panel) languageItems() []Item {
	if !p.parts.Katakana {
		return nil
	}
	return []Item{{p.Say("setting.language"), p.switchLanguage}}
}

// switchLanguage reopens every screen, since each keeps the language that it was opened in.
func (p *Panel) switchLanguage() {
	p.Settings().Set(settings.Katakana, !p.Settings().On(settings.Katakana))
	p.enterStage()
	p.openMenu()
	p.openSettings()
	if menu, ok := p.top().(*Menu); ok {
		menu.Cursor = slices.IndexFunc(menu.Items(), func(item Item) bool { return item.Label == p.Say("setting.language") })
	}
	p.TellSaved()
}
