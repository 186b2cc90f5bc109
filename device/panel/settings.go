package panel

func (p *Panel) openSettings() {
	p.openExplained("settings", p.Say("menu.settings"), func() []Item {
		var items []Item
		for _, setting := range p.parts.SettingsMenu {
			on, id := p.Settings().On(setting), "setting."+setting.Name
			label := p.Words().InOwner(id).Say(id) + "\t" + p.onOrOff(on)
			items = append(items, Item{label, func() {
				p.Settings().Set(setting, !on)
				p.TellSaved()
			}})
		}
		return append(items, Item{p.Say("checkup.title"), p.openCheckup}, Item{p.Say("setting.language"), p.switchLanguage})
	})
}

func (p *Panel) onOrOff(on bool) string {
	if on {
		return p.Say("on")
	}
	return p.Say("off")
}
