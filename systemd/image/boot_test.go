//go:build guest

package image

import (
	"strings"
	"testing"
	"time"
)

// BenchmarkBoot times a new card from power on, with our service and without.
func BenchmarkBoot(b *testing.B) {
	for _, service := range []string{"on", "off"} {
		b.Run("service="+service, func(b *testing.B) {
			args := []string{"systemd.show_status=true"}
			if service == "off" {
				args = append(args, "systemd.mask=souschef.service")
			}
			var toScreen, toStarted time.Duration
			for b.Loop() {
				p := powerOn(b, writeCard(b), args...)
				var screen, started time.Duration
				p.await(b, "the boot", func() bool {
					if screen == 0 && strings.TrimSpace(p.lcd.screen()) != "" {
						screen = time.Since(p.poweredAt)
					}
					if started == 0 && strings.Contains(read(b, p.console), "multi-user.target") {
						started = time.Since(p.poweredAt)
					}
					return started > 0 && (screen > 0 || service == "off")
				})
				p.cut()
				toScreen, toStarted = toScreen+screen, toStarted+started
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(toStarted.Seconds()/float64(b.N), "s-to-started")
			if service == "on" {
				b.ReportMetric(toScreen.Seconds()/float64(b.N), "s-to-screen")
			}
		})
	}
}
