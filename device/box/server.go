package box

import (
	"net/http"

	"souschef/device/web"
	"souschef/device/web/page"
	"souschef/device/web/stream"
)

// Emulator is an emulated box, as the API and the page work it.
type Emulator interface {
	web.Emulator
	page.Emulator
}

// NewServer gives the API and the page, for [web.Serve]. The emulator is nil on
// real hardware. It answers to those hosts besides the box's own names. If phones
// must pair, require that on b.Phones first.
func (b *Box) NewServer(emulator Emulator, hosts ...string) *http.Server {
	hub := new(stream.Hub)
	site := page.New(page.Parts{
		Table: b.Table, Settings: b.Settings, History: b.History, Backups: b.Backups, Games: b.Pages(), Messages: b.Messages,
		SettingsMenu: b.list.SettingsMenu(), Tunes: b.list.Tunes(), Checkup: b.Checkup,
		Emulator: emulator, Hub: hub, WiFi: b.WiFi, Paired: b.Phones.Required(), Address: b.Phones.Address, Log: b.log,
	})
	return web.NewServer(web.Parts{
		Table: b.Table, Phones: b.Phones, WiFi: b.WiFi, Messages: b.Messages, Emulator: emulator, Page: site, Hub: hub, Hosts: hosts, Log: b.log,
	})
}

// Pages gives each game's part of the phones' page.
func (b *Box) Pages() map[string]page.Game {
	pages := map[string]page.Game{}
	for name, parts := range b.Games {
		pages[name] = parts.Page
	}
	return pages
}
