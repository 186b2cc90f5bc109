package config

import (
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestSalvageAppliesTheValidLines(t *testing.T) {
	large := func(c *Config) { c.LCD.Columns, c.LCD.Rows = 20, 4 }
	silent := func(c *Config) { c.Buzzer.Pin = NoPin }
	for name, test := range map[string]struct {
		file   string
		change func(*Config)
		faults []string
	}{
		"valid":            {"[lcd]\nsize = '20x4'", large, nil},
		"a wrong value":    {"listen = 'here'\n[lcd]\nrom = 'B'\nsize = '20x4'", large, []string{":1: listen", ":3: lcd.rom"}},
		"two typos":        {"[lcd]\nrom = A02\npace = \nsize = '20x4'\nsise = 1", large, []string{":2: cannot read", ":3: cannot read", ":5: unknown key"}},
		"a key twice":      {"[lcd]\nsize = '20x4'\nsize = '16x4'", large, []string{":3: cannot read"}},
		"a broken header":  {"[keys]\n[switches\nwired_to = '3.3V'\n[lcd]\nsize = '20x4'", large, []string{":2: cannot read"}},
		"an unknown table": {"[keys]\n[contacts]\nwired_to = '3.3V'\n[lcd]\nsize = '20x4'", large, []string{":2: unknown table"}},
		"a clash in turn":  {"[keys]\nok = 99\nplus = 23", func(*Config) {}, []string{":2: keys.ok", ":3: keys.plus"}},
		"a buzzer's level": {"[buzzer]\nsounds_when = 'lwo'", silent, []string{":2: buzzer.sounds_when"}},
		"the buzzer's pin": {"[keys]\nok = 'GPIO18'", silent, []string{":2: keys.ok"}},
		"no config at all": {strings.Repeat("{\\rtf1\n", 5000), silent, []string{":1: cannot read", "and 1 more"}},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), fileName)
			writeFile(t, path, test.file)
			base, want := Default(), Default()
			base.Listen, want.Listen = ":80", ":80"
			test.change(&want)
			got, err := Salvage(path, base)
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v\nwant %+v", got, want)
			}
			if (err == nil) != (test.faults == nil) {
				t.Fatalf("the faults are %v", err)
			}
			for _, fault := range test.faults {
				if !strings.Contains(err.Error(), fault) {
					t.Errorf("%q is not among\n%v", fault, err)
				}
			}
		})
	}
}

func TestAnUnclosedValueCostsOnlyItsOwnLine(t *testing.T) {
	for _, unclosed := range []string{`hosts = ["kitchen.lan"`, `hosts = ["kitchen.lan",`, `hosts = [`, `hosts = ["kitchen.lan]`, `listen = ":80`, `listen = ':80`, `listen = """:80`, "listen = ''':80", `keys = {ok = 4`} {
		for _, rest := range []string{"\n# The display\n[lcd]\nsize = '20x4'\n", "lcd.size = '20x4'"} {
			path := filepath.Join(t.TempDir(), fileName)
			writeFile(t, path, "# a = comment\nbuzzer.pin = 18\n"+unclosed+"\n"+rest)
			c, err := Salvage(path, Default())
			if c.LCD.Rows != 4 || err == nil || !strings.HasPrefix(err.Error(), path+":3: ") || strings.Contains(err.Error(), "\n") {
				t.Errorf("%s before %q leaves %d rows, and the faults\n%v", unclosed, rest, c.LCD.Rows, err)
			}
		}
	}
}

func TestAWrongItemOfAnArrayCostsOnlyItsOwnLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), fileName)
	writeFile(t, path, "hosts = [\n  'a.lan',\n  b.lan,\n]\n")
	if c, err := Salvage(path, Default()); len(c.Hosts) != 1 || err == nil || !strings.HasPrefix(err.Error(), path+":3: ") {
		t.Errorf("the hosts are %q, and the faults %v", c.Hosts, err)
	}
}

func TestSalvageReportsALostDataLine(t *testing.T) {
	for document, want := range map[string]bool{
		"data = /srv/games": true, `data = "/srv/games`: true, "Data = 'x'": true, "dta = 'x'": true, "data_dir = 'x'": true,
		"[lcd]\ndata = 'x'": true, "data = '$HOME'": true, strings.Repeat("?\n", 30) + "data = 'x'": true,
		"data = 'x'\nlisten = here": false, "[lcd\n# data = 'x'\npace = 1\nd4 = 1\n": false, "[wifi]\nname = 1 2": false,
	} {
		path := filepath.Join(t.TempDir(), fileName)
		writeFile(t, path, document)
		_, err := Salvage(path, Default())
		if _, lost := errors.AsType[DataLineError](err); lost != want {
			t.Errorf("%q: the data line is reported lost: %t, want %t", document, lost, want)
		}
	}
}

func TestSalvageReturnsTheBaseForAMissingFile(t *testing.T) {
	got, err := Salvage(filepath.Join(t.TempDir(), fileName), Default())
	if !reflect.DeepEqual(got, Default()) || err == nil {
		t.Errorf("got %+v and %v", got, err)
	}
}

func TestAPasswordSurvivesCommonTypos(t *testing.T) {
	for _, document := range []string{
		"[wifi]\npassword = “soup4all”        # 8 to 63 letters, \"or so\"",
		"[wifi]\npassword = \"soup4all”",
		"[wifi]\npassword = soup4all # mine",
		"[wifi]\nPassword: 'soup4all'",
		"[wifi]\npassword\u00a0= \"soup4all\"",
		"[wifi\npassword = \"soup4all\"",
		"password = \"soup4all\"",
		"[wifi]\n# password = \"an old one\"\n[lcd]\npassword = \"soup4all\"",
		"[wifi]\npassword = \"soup4all\"\npassword = \"a second one\"",
		strings.Repeat("no comment\n", 30) + "[wifi]\npassword = \"soup4all\"",
	} {
		path := filepath.Join(t.TempDir(), fileName)
		writeFile(t, path, document)
		if c, err := Salvage(path, Default()); c.WiFi.Password != "soup4all" || err == nil || strings.Contains(err.Error(), "soup4all") {
			t.Errorf("%q gives the password %q, and %v", document, c.WiFi.Password, err)
		}
	}
}
