package box

import "souschef/device/wifi"

// ManageWiFi has the box run a radio, and admit the phones on its hotspot. It must
// come before Run and NewServer. The box gives the parts' Playing and Log.
func (b *Box) ManageWiFi(parts wifi.Parts) {
	parts.Playing, parts.Log = func() bool { return b.Table.Snapshot().Clock.Running }, b.log
	b.WiFi = wifi.New(b.documents.Store, parts)
	b.Phones.Trust(b.WiFi)
	b.panel.OfferWiFi(b.WiFi)
}
