// Package evdev lists Linux's input devices, and reads their keys. On other
// systems it finds none.
package evdev

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"math/bits"
	"os"
	"path"
	"strconv"
	"strings"
)

// BusCEC is the bus of a television's remote control, whose keys come over HDMI.
const BusCEC = 0x1e

// Device describes an input device.
type Device struct {
	// ID is new each time that a device is plugged in, whereas a Path is reused.
	ID   string
	Path string
	Name string
	Bus  uint16
	// Keys are the keys that the device claims to have. Many devices claim more than they have.
	Keys []Code
}

// System is a machine's input devices. One goroutine uses it at a time.
type System struct {
	root  fs.FS
	known map[string]Device
}

// NewSystem returns the input devices of this machine.
func NewSystem() *System { return &System{root: os.DirFS("/")} }

// List returns the devices that are plugged in. It opens none, so it needs no
// permission, and it reads the description of each only once.
func (s *System) List() []Device {
	links, _ := fs.Glob(s.root, "sys/class/input/event*") // only a bad pattern fails
	var devices []Device
	listed := make(map[string]Device, len(links))
	for _, link := range links {
		// A device that cannot be described is in the middle of being plugged in or unplugged.
		if device, err := s.describe(link); err == nil {
			devices, listed[device.ID] = append(devices, device), device
		}
	}
	s.known = listed
	return devices
}

func (s *System) describe(link string) (Device, error) {
	id, err := fs.ReadLink(s.root, link)
	if device, known := s.known[id]; known || err != nil {
		return device, err
	}
	attribute := func(name string) string {
		text, readErr := fs.ReadFile(s.root, path.Join(link, "device", name))
		err = errors.Join(err, readErr)
		return strings.TrimSpace(string(text))
	}
	name := attribute("name")
	bus, busErr := strconv.ParseUint(attribute("id/bustype"), 16, 16)
	keys, keysErr := parseBitmap(attribute("capabilities/key"), bits.UintSize)
	return Device{ID: id, Path: "/dev/input/" + path.Base(link), Name: name, Bus: uint16(bus), Keys: keys},
		errors.Join(err, busErr, keysErr)
}

// parseBitmap reads a bitmap of hexadecimal words, the most significant first. The
// kernel uses the word size of the program that reads it, and not its own.
func parseBitmap(text string, wordBits uint) ([]Code, error) {
	var bitmap big.Int
	for word := range strings.FieldsSeq(text) {
		value, err := strconv.ParseUint(word, 16, int(wordBits))
		if err != nil {
			return nil, fmt.Errorf("reading a list of keys: %w", err)
		}
		bitmap.Lsh(&bitmap, wordBits).Or(&bitmap, new(big.Int).SetUint64(value))
	}
	var codes []Code
	for i := range bitmap.BitLen() {
		if bitmap.Bit(i) == 1 {
			codes = append(codes, Code(i))
		}
	}
	return codes, nil
}
