package panel

import (
	"slices"
	"time"

	"souschef/device/panel/lcd"
	"souschef/device/panel/ui"
	"souschef/device/wifi"
)

// wifiNewsTime is how long the end of a change stays up, or waits to be shown.
const wifiNewsTime = 3 * time.Minute

// wireless is the panel's part of the Wi-Fi.
type wireless struct {
	changed <-chan struct{}
	// news is how many the panel has noted.
	news int
}

func (p *Panel) wifiItems() []ui.Item {
	if p.options.WiFi == nil {
		return nil
	}
	return []ui.Item{{Label: p.Say("page.view.wifi"), Choose: p.openWiFi}}
}

// joinItems lead to the name and the password, which a phone needs before any code.
func (p *Panel) joinItems() []ui.Item {
	if p.options.WiFi == nil {
		return nil
	}
	return []ui.Item{{Label: p.Say("wifi.show"), Choose: func() { p.openWiFiScreen(time.Time{}) }}}
}

func (p *Panel) openWiFi() {
	manager := p.options.WiFi
	use := func(choose func()) {
		choose()
		p.openWiFiScreen(time.Time{})
		p.TellSaved()
	}
	own := ui.Item{Label: p.Say("wifi.use-own"), Choose: func() { use(manager.UseHotspot) }}
	home := ui.Item{Label: p.Say("wifi.use-home"), Choose: func() {
		if len(manager.Status().Known) == 0 {
			p.Read(p.Say("wifi.none-known"))
			return
		}
		use(manager.UseHome)
	}}
	p.openExplained("wifi", p.Say("page.view.wifi"), ui.Fixed(append(p.joinItems(), own, home)...))
}

// handleWiFi notes the end of a change, and takes down its screen once that is in the way.
func (p *Panel) handleWiFi() {
	if p.options.WiFi == nil {
		return
	}
	screen, showing := p.TopScreen().(*wifiScreen)
	if showing && !screen.until.IsZero() && (p.snapshot.Clock.Running || !p.Now().Before(screen.until) || p.Now().Before(p.unasked.codeUntil)) {
		p.Close()
	}
	if news := p.options.WiFi.Status().Notifications; news != p.wifi.news {
		p.wifi.news, p.power.active = news, p.Now()
		if !showing {
			p.unasked.wifiUntil = p.Now().Add(wifiNewsTime)
		}
	}
}

// wifiTips tell a new box's owner how to join. They take turns with the title of its first screen.
func (p *Panel) wifiTips() []string {
	if p.options.WiFi == nil {
		return nil
	}
	status := p.options.WiFi.Status()
	if status.Mode != wifi.OnHotspot || status.Due {
		return nil
	}
	password := p.Size().FirstThatFits(p.Say("page.wifi.password")+"\t"+status.Hotspot.Password, p.Say("wifi.pass")+" "+status.Hotspot.Password)
	return []string{
		p.Say("page.view.wifi") + " " + status.Hotspot.Name.String(),
		password, password, password, // It takes a while to type.
		p.Say("wifi.open") + " " + status.Hotspot.Address,
	}
}

// wifiScreen tells where the box is and how to reach it, and follows any change.
type wifiScreen struct {
	*ui.Pager
	panel *Panel
	texts []string
	// until is zero if the screen was chosen from the menu.
	until time.Time
}

func (p *Panel) openWiFiScreen(until time.Time) {
	texts := p.wifiTexts()
	p.Open(&wifiScreen{p.NewPager(texts...), p, texts, until})
}

func (w *wifiScreen) Draw() lcd.Page {
	p := w.panel
	if texts := p.wifiTexts(); !slices.Equal(texts, w.texts) {
		w.Pager, w.texts = p.NewPager(texts...), texts
	}
	if !w.until.IsZero() {
		p.RedrawAt(w.until)
	}
	return w.Pager.Draw()
}

func (w *wifiScreen) Help() []string {
	return []string{w.panel.about("wifi-join"), w.panel.Say("keys.read")}
}

func (p *Panel) wifiTexts() []string {
	status := p.options.WiFi.Status()
	switch {
	case status.Mode == wifi.NoRadio:
		return []string{p.Say("wifi.no-radio")}
	case status.Waiting:
		return []string{p.Say("wifi.waiting")}
	case status.Mode == wifi.Changing && status.Network != "":
		return []string{p.labelled("wifi.joining", p.cutName(status.Network))}
	case status.Failure.Cause == wifi.NoHotspot && status.Mode != wifi.Home:
		return []string{p.Say("wifi.cause.no-hotspot")}
	case status.Due, status.Mode == wifi.Changing:
		return []string{p.Say("wifi.changing")}
	case status.Mode == wifi.Home:
		return []string{p.labelled("wifi.on", p.cutName(status.Network)), p.labelled("wifi.open", status.Address)}
	}
	var texts []string
	if failure := status.Failure; failure.Network != "" {
		texts = append(texts, p.Say("wifi.cause."+string(failure.Cause))+"\n"+p.cutName(failure.Network))
	} else if failure.Cause != "" {
		texts = append(texts, p.Say("wifi.cause."+string(failure.Cause)))
	}
	return append(texts,
		p.labelled("page.view.wifi", status.Hotspot.Name.String()), p.labelled("page.wifi.password", status.Hotspot.Password),
		p.labelled("wifi.open", status.Address), p.Say("wifi.android"))
}

// cutName is for a network that need only be recognised.
func (p *Panel) cutName(name wifi.Name) string { return lcd.Cut(name.String(), p.Size().Columns) }

// labelled gives a value a row of its own, unless all three can then be seen at once.
func (p *Panel) labelled(id, value string) string {
	if row := p.Say(id) + "\t" + value; p.Size().Tall() && p.Size().Fits(row) {
		return row
	}
	return p.Say(id) + "\n" + value
}

// askToRenew is the question before all phones are forgotten, on a box with a hotspot.
func (p *Panel) askToRenew() {
	fixed, warning := p.options.WiFi.Status().Hotspot.Fixed, "wifi.renews"
	if fixed {
		warning = "wifi.fixed"
	}
	p.ReadAndAsk([]string{p.Say(warning)}, p.Say("wifi.forget-ask"), func() {
		if p.options.Phones.Forget(); !fixed {
			p.openWiFiScreen(time.Time{})
		}
		p.TellSaved(p.Say("phones.forgotten"))
	})
}
