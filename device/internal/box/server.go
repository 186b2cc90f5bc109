package box

import (
	"net/http"

	"souschef/device/internal/web"
	"souschef/device/internal/web/page"
	"souschef/device/internal/web/stream"
)

// NewServer gives the API and the page, for [web.Serve]. It answers to those
// hosts besides the box's own names. If phones must pair, say so before.
func (b *Box) NewServer(hosts ...string) *http.Server {
	parts := web.Parts{Table: b.Table, Phones: b.Phones, Hub: new(stream.Hub), Hosts: hosts, Log: b.log}
	site := page.Parts{
		Table: b.Table, Settings: b.Settings, Shelf: b.Shelf, Backups: b.Backups, Games: b.Pages(),
		Hub: parts.Hub, Paired: b.Phones.Required(), Log: b.log,
	}
	if b.emulator != nil {
		parts.Emulator, site.Emulator = b.emulator, b.emulator
	}
	parts.Page = page.New(site)
	return web.NewServer(parts)
}
