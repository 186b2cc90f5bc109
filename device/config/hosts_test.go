package config

import (
	"strings"
	"testing"
)

func TestHostsAreAListOrOneName(t *testing.T) {
	want := Default()
	want.Hosts = []string{"kitchen.lan"}
	checkLoads(t, `hosts = "kitchen.lan"`, want)
	want.Hosts = append(want.Hosts, "box")
	checkLoads(t, "hosts = [\n\"kitchen.lan\", # ours\n\"box\",\n]", want)
	if _, err := load(t, `hosts = ["http://box:8080"]`); err == nil || !strings.Contains(err.Error(), "box.toml:1: hosts:") {
		t.Errorf("a URL gave %v", err)
	}
}
