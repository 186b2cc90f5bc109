package main

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"souschef/device/games"
)

func TestDemoEndsInAWinAndStoresNothing(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	for _, name := range []string{"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	for _, game := range games.All.Rules().Names() {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			if err := (demoCmd{Game: game}).play(t.Context(), &out); err != nil {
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
