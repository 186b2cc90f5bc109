package panel

import "souschef/device/internal/store/settings"

func (p *Panel) openSettings() {
	p.Open(p.NewMenu(p.Say("menu.settings"), func() []Item {
		var items []Item
		for _, name := range settings.Switches {
			on := p.Settings().On(name)
			label := p.Say("setting."+string(name)) + "\t" + p.onOrOff(on)
			items = append(items, Item{label, func() {
				p.Settings().Set(name, !on)
				p.TellSaved()
			}})
		}
		return append(items, p.languageItems()...)
	}))
}

func (p *Panel) onOrOff(on bool) string {
	if on {
		return p.Say("on")
	}
	return p.Say("off")
}
