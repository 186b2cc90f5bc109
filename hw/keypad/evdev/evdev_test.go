package evdev

import (
	"encoding/binary"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestRecordsOfEitherWidth(t *testing.T) {
	type record struct {
		kind, code uint16
		value      uint32
	}
	const typeScanCode, valueRepeat = 4, 2
	boot := time.Unix(1000, 0)
	at := boot.Add(7*time.Second + 250*time.Microsecond)
	down, up := record{typeKey, uint16(KeyKP1), valueDown}, record{typeKey, uint16(KeyKP1), valueUp}
	end, kernelsEnd := record{typeSync, syncReport, 0}, record{typeSync, syncReport, 1}
	press, release, reset := Event{Press, KeyKP1, at}, Event{Release, KeyKP1, at}, Event{Action: Reset, At: at}

	for name, c := range map[string]struct {
		records []record
		want    []Event
	}{
		"a tap":                 {[]record{{typeScanCode, 4, 1}, down, end, up, end}, []Event{press, release}},
		"half a report":         {[]record{down}, nil},
		"the kernel's repeat":   {[]record{down, end, {typeKey, uint16(KeyKP1), valueRepeat}, kernelsEnd}, []Event{press}},
		"pulled out while down": {[]record{down, end, up, kernelsEnd}, []Event{press, reset}},
		"an overflow":           {[]record{{typeSync, syncDropped, 0}, up, end, down, end}, []Event{reset, press}},
	} {
		for wordSize, stamp := range map[int]any{4: []uint32{7, 250}, 8: []uint64{7, 250}} {
			d := decoder{wordSize: wordSize, boot: boot}
			for _, r := range c.records {
				raw, err := binary.Append(nil, binary.NativeEndian, stamp)
				if err == nil {
					raw, err = binary.Append(raw, binary.NativeEndian, r)
				}
				if err != nil || len(raw) != d.recordSize() {
					t.Fatalf("a record has %d bytes, not %d: %v", len(raw), d.recordSize(), err)
				}
				d.decode(raw)
			}
			if diff := cmp.Diff(c.want, d.ready); diff != "" {
				t.Errorf("%s, with words of %d bytes (-want +got):\n%s", name, wordSize, diff)
			}
		}
	}
}

func TestBitmapsOfEitherWidth(t *testing.T) {
	want := []Code{KeyEnter, KeyKPEnter, KeyPower}
	for wordBits, text := range map[uint]string{32: "100001 0 0 10000000", 64: "10000100000000 10000000"} {
		if got, err := parseBitmap(text, wordBits); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q in words of %d bits gave %v, %v", text, wordBits, got, err)
		}
	}
}

func TestListTellsAReplugFromTheSameDevice(t *testing.T) {
	root := fstest.MapFS{}
	plug := func(input, name string) {
		dir := "devices/" + input + "/event0"
		root["sys/class/input/event0"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../../" + dir)}
		for file, text := range map[string]string{"name": name, "id/bustype": "001e", "capabilities/key": "10000000"} {
			root["sys/"+dir+"/device/"+file] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
	}
	system := System{root: root}
	if got := system.List(); len(got) > 0 {
		t.Errorf("a machine without input devices has %v", got)
	}
	for _, input := range []string{"input3", "input4"} {
		plug(input, "Remote")
		want := []Device{{ID: "../../devices/" + input + "/event0", Path: "/dev/input/event0", Name: "Remote", Bus: BusCEC, Keys: []Code{KeyEnter}}}
		if diff := cmp.Diff(want, system.List()); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
	plug("input5", "Going")
	delete(root, "sys/devices/input5/event0/device/name")
	if got := system.List(); len(got) > 0 {
		t.Errorf("a device that is half gone is listed: %v", got)
	}
}
