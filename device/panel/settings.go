package panel

import "souschef/device/panel/ui"

func (p *Panel) openSettings() {
	p.openMenuWithHelp("settings", p.Say("menu.settings"), func() []ui.Item {
		var items []ui.Item
		for _, setting := range p.options.SettingsMenu {
			on, id := p.Settings().On(setting), "setting."+setting.Name
			label := p.Words().ForGameWith(id).Say(id) + "\t" + p.onOrOff(on)
			items = append(items, ui.Item{Label: label, Choose: func() {
				p.Settings().Set(setting, !on)
				p.ReportSaved()
			}})
		}
		return append(items,
			ui.Item{Label: p.Say("page.view.checkup"), Choose: p.openCheckup},
			ui.Item{Label: p.Say("setting.date"), Choose: p.askToday},
			ui.Item{Label: p.Say("setting.language"), Choose: p.switchLanguage})
	})
}

func (p *Panel) onOrOff(on bool) string {
	if on {
		return p.Say("on")
	}
	return p.Say("off")
}
