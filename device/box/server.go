package box

import (
	"net/http"

	"souschef/device/web"
	"souschef/device/web/page"
	"souschef/device/web/stream"
)

// Emulator is what the API and the page need to control an emulated box.
type Emulator interface {
	web.Emulator
	page.Emulator
}

// NewServer returns the server of the API and the page, for [web.Serve].
func (b *Box) NewServer() *http.Server {
	hub := new(stream.Hub)
	site := page.New(page.Options{
		App: b.App, Table: b.Table, Settings: b.Settings, History: b.History, Backups: b.Backups, Games: b.Pages(), Messages: b.Messages,
		SettingsMenu: b.options.Games.SettingsMenu(), Tunes: b.options.Games.Tunes(), Checkup: b.Checkup,
		Emulator: b.options.Emulator, Hub: hub, Requests: b.Requests, WiFi: b.WiFi, Paired: b.Phones.Required(), Address: b.Phones.Address, Log: b.options.Log,
	})
	return web.NewServer(web.Options{
		App: b.App, Table: b.Table, Phones: b.Phones, WiFi: b.WiFi, Messages: b.Messages, Emulator: b.options.Emulator, Page: site, Hub: hub, Hosts: b.options.Network.Hosts, Log: b.options.Log,
	})
}

// Pages returns each game's part of the phones' page.
func (b *Box) Pages() map[string]page.Game {
	pages := map[string]page.Game{}
	for name, instance := range b.Games {
		pages[name] = instance.Page
	}
	return pages
}
