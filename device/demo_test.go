package device_test

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device"
)

func TestDemoEndsInAWinAndStoresNothing(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	for _, name := range []string{"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	for _, game := range device.Games() {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			if err := device.Demo(t.Context(), &out, game); err != nil {
				t.Fatalf("Demo() = %v, after:\n%s", err, &out)
			}
			_, verdict, _ := strings.Cut(out.String(), "The verdict.")
			if verdict = strings.ToLower(verdict); !strings.Contains(verdict, "won") && !strings.Contains(verdict, "win") {
				t.Errorf("the last screen shows no win:\n%s", &out)
			}
		})
	}
	if stored, err := os.ReadDir(home); err != nil || len(stored) > 0 {
		t.Errorf("the demo left %v, %v", stored, err)
	}
}

func TestDemoOfAnUnknownGameNamesTheGames(t *testing.T) {
	var out strings.Builder
	if err := device.Demo(t.Context(), &out, "chess"); err == nil || !strings.Contains(err.Error(), "rush") {
		t.Errorf("Demo() = %v, want an error that names rush", err)
	}
}
