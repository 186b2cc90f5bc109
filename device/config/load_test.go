package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

// load reads a document as the file box.toml in a new working directory.
func load(t *testing.T, document string) (Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFile(t, "box.toml", document)
	return Load("box.toml")
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func checkLoads(t *testing.T, document string, want Config) {
	t.Helper()
	got, err := load(t, document)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("Load (-want +got):\n%s", diff)
	}
}

func TestSettings(t *testing.T) {
	for document, change := range map[string]func(*Config){
		``:                                  func(*Config) {},
		`data = "~/games"`:                  func(c *Config) { c.Data = "~/games" },
		`listen = ":80"`:                    func(c *Config) { c.Listen = ":80" },
		`listen = "[::1]:0"`:                func(c *Config) { c.Listen = "[::1]:0" },
		`listen = "pi-4.local:80"`:          func(c *Config) { c.Listen = "pi-4.local:80" },
		`lcd.size = "20 X 4"`:               func(c *Config) { c.LCD.Columns, c.LCD.Rows = 20, 4 },
		`lcd.size = "16×4"`:                 func(c *Config) { c.LCD.Rows = 4 },
		`lcd.bus = "/dev/i2c-11"`:           func(c *Config) { c.LCD.Bus = 11 },
		`lcd.address = 0x27`:                func(c *Config) { c.LCD.Address = 0x27 },
		`lcd.address = "0x3F"`:              func(c *Config) { c.LCD.Address = 0x3f },
		`lcd = {rom = "a02"}`:               func(c *Config) { c.LCD.ROM = "A02" },
		`lcd.wiring = "Joy-IT"`:             func(c *Config) { c.LCD.Wiring = "joy-it" },
		`lcd.pace = "400 kHz"`:              func(c *Config) { c.LCD.Pace = "400kHz" },
		`lcd.backlight = "none"`:            func(*Config) {},
		`lcd = {wiring="direct", e=2}`:      func(c *Config) { c.LCD.Wiring, c.LCD.Pins.E = Direct, 2 },
		`buzzer.kind = "passive"`:           func(c *Config) { c.Buzzer.Passive = true },
		`keys.wired_to = "3.3v"`:            func(c *Config) { c.Keys.ActiveHigh = true },
		`keys.usb = "off"`:                  func(c *Config) { c.Keys.IgnoreUSB = true },
		`keys.usb = "On"`:                   func(*Config) {},
		"keys.ok = 'none'\nbuzzer.pin = 23": func(c *Config) { delete(c.Keys.Pins, "ok"); c.Buzzer.Pin = 23 },
		`keys.b5 = "GPIO4"`:                 func(c *Config) { c.Keys.Pins["b5"] = 4 },
		`buzzer.sounds_when = "low"`:        func(c *Config) { c.Buzzer.ActiveLow = true },
		"keys.ok = 22\nkeys.back = 23":      func(c *Config) { c.Keys.Pins["ok"], c.Keys.Pins["back"] = 22, 23 },
		"keys.ok = 2\nlcd.bus = 3":          func(c *Config) { c.Keys.Pins["ok"], c.LCD.Bus = 2, 3 },
		"keys.ok = 18\nbuzzer.pin ='none'":  func(c *Config) { c.Keys.Pins["ok"], c.Buzzer.Pin = 18, NoPin },
	} {
		t.Run(document, func(t *testing.T) {
			want := Default()
			change(&want)
			checkLoads(t, document, want)
		})
	}
}

func TestSwitches(t *testing.T) {
	want := Default()
	want.Switches = Switches{ActiveHigh: true, Fitted: []Switch{
		{"oven-1", "", 5, 3},
		{"store-1", "mcp23017@1-0020", 17, 4},
		{"store-2", "mcp23017@1-0021", 17, 5},
		{"sink-1", "INT34C5:00", 0, 6},
	}}
	checkLoads(t, `[switches]
wired_to = "3.3V"
oven-1 = "GPIO5"
store-1 = "mcp23017@1-0020:17"
store-2 = "mcp23017@1-0021:17"
sink-1 = "INT34C5:00:0"`, want)
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const document = "# Küche\n\n[buzzer]\n\n\tpin = 4 \n\n"
	windows := strings.ReplaceAll(document, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := Default()
	want.Buzzer.Pin = 4
	for name, saved := range map[string]string{
		"CRLF":             windows,
		"CR":               strings.ReplaceAll(document, "\n", "\r"),
		"BOM":              "\ufeff" + windows,
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"Latin-1":          strings.ReplaceAll(document, "ü", "\xfc"),
		"the largest file": document + strings.Repeat("#", 64<<10-len(document)),
	} {
		t.Run(name, func(t *testing.T) { checkLoads(t, saved, want) })
	}
}

// Each case of faults.txt is a document, then its faults on lines that start
// with the file's name.
func TestFaults(t *testing.T) {
	cases, err := os.ReadFile("testdata/faults.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range strings.Split(strings.ReplaceAll(string(cases), "\r", ""), "== ")[1:] {
		name, text, _ := strings.Cut(text, "\n")
		at := strings.Index(text, "box.toml:")
		t.Run(name, func(t *testing.T) {
			_, err := load(t, text[:at])
			if want := strings.TrimSpace(text[at:]); fmt.Sprint(err) != want {
				t.Errorf("got\n%v\nwant\n%s", err, want)
			}
		})
	}
}

func TestFaultsAreSafeToPrint(t *testing.T) {
	for document, want := range map[string]string{
		"ok\x1b[2J = 1":                   "<U+001B>[2J",
		`"\u001b[2J" = 1`:                 "<U+001B>[2J",
		`["\u009b\u202e"]`:                "<U+009B><U+202E>",
		`lcd.rom = "a\nb"`:                "a<U+000A>b",
		"data = 'K\xfcche'":               "save the file as UTF-8",
		"ok " + strings.Repeat("x", 9000): "xxx...",
		strings.Repeat("#", 65537):        "box.toml: larger than 64 KiB",
	} {
		_, err := load(t, document)
		got := fmt.Sprint(err)
		if !strings.Contains(got, want) || len(got) > 200 || strings.ContainsAny(got, "\x1b\u009b\u202e\n") {
			t.Errorf("got %q, want one short line with %q", got, want)
		}
	}
}

func TestFaultsAreLimited(t *testing.T) {
	var document strings.Builder
	for i := range 25 {
		fmt.Fprintf(&document, "key%d = 1\n", i)
	}
	_, err := load(t, document.String())
	if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines) != 21 || lines[20] != "box.toml: and 5 more" {
		t.Errorf("got\n%v", err)
	}
}

func TestUnreadableFile(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "missing.toml")
	for _, path := range []string{dir, missing} {
		if _, err := Load(path); strings.Count(fmt.Sprint(err), path) != 1 {
			t.Errorf("got %v, want it to name %s once", err, path)
		}
	}
	if _, err := Load(missing); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want fs.ErrNotExist", err)
	}
}
