package board

import (
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"syscall"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"souschef/hw"
	"souschef/hw/gpio"
)

// pwmClass fakes /sys/class/pwm, and refuses what the kernel does.
type pwmClass struct {
	files     fstest.MapFS
	exportErr error
	udevLag   time.Duration
	openFrom  time.Time
}

func newPWMClass(devices ...string) *pwmClass {
	s := &pwmClass{files: fstest.MapFS{}, udevLag: 300 * time.Millisecond}
	for n, device := range devices {
		link := &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("../../../" + device)}
		s.files[fmt.Sprintf("sys/class/pwm/pwmchip%d/device", n)] = link
	}
	return s
}

func (s *pwmClass) machine() machine {
	return machine{goos: "linux", root: s.files, tryOpen: s.tryOpen, write: s.write}
}

func (s *pwmClass) tryOpen(name string) error {
	if time.Now().Before(s.openFrom) {
		return fs.ErrPermission
	}
	_, err := s.files.Stat(name[1:])
	return err
}

func (s *pwmClass) write(name, text string) error {
	dir, attribute := path.Split(name[1:])
	if attribute == "export" {
		return s.export(dir + "pwm" + text + "/")
	}
	if err := s.tryOpen(name); err != nil {
		return err
	}
	file := s.files[name[1:]]
	old := file.Data
	file.Data = []byte(text)
	if state := s.state(dir); state[0] == 0 || state[1] > state[0] {
		file.Data = old
		return syscall.EINVAL
	}
	return nil
}

var attributes = [...]string{"period", "duty_cycle", "enable"}

func (s *pwmClass) export(channel string) error {
	if s.exportErr != nil {
		return s.exportErr
	}
	if s.files[channel+"period"] != nil {
		return syscall.EBUSY
	}
	for _, attribute := range attributes {
		s.files[channel+attribute] = &fstest.MapFile{Data: []byte("0\n")}
	}
	s.openFrom = time.Now().Add(s.udevLag)
	return nil
}

// state returns a channel's attributes, with 0 for any that is missing or no number.
func (s *pwmClass) state(channel string) (state [len(attributes)]int) {
	for i, attribute := range attributes {
		if file := s.files[channel+attribute]; file != nil {
			state[i], _ = strconv.Atoi(string(file.Data))
		}
	}
	return state
}

func (s *pwmClass) buzzer(t *testing.T, pin int) hw.Buzzer {
	t.Helper()
	pwm, err := s.machine().openPWM(pin)
	if err != nil {
		t.Fatal(err)
	}
	buzzer, err := gpio.NewPassiveBuzzer(pwm, gpio.BuzzerOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return buzzer
}

func TestPWMPlaysOnEveryPiAndIsSilencedAfterACrash(t *testing.T) {
	for _, c := range []struct {
		devices []string
		pin     int
		channel string
	}{
		{[]string{"2020c000.pwm"}, 18, "pwmchip0/pwm0/"},
		{[]string{"fe20c800.pwm", "fe20c000.pwm"}, 13, "pwmchip1/pwm1/"},
		{[]string{"1f0009c000.pwm", "1f00098000.pwm"}, 18, "pwmchip1/pwm2/"},
	} {
		synctest.Test(t, func(t *testing.T) {
			s, channel := newPWMClass(c.devices...), "sys/class/pwm/"+c.channel
			buzzer := s.buzzer(t, c.pin)
			for _, hertz := range []int{400, 4000, 250} {
				err := buzzer.Tone(hertz)
				if got, want := s.state(channel), [...]int{1e9 / hertz, 5e8 / hertz, 1}; err != nil || got != want {
					t.Errorf("%s at %d Hz: got %v, %v; want %v", c.devices, hertz, got, err, want)
				}
			}
			s.buzzer(t, c.pin)
			if duty := s.state(channel)[1]; duty != 0 {
				t.Errorf("%s: the next process left a duty of %d", c.devices, duty)
			}
		})
	}
}

func TestPWMErrorsSayHowToFixThem(t *testing.T) {
	for cure, c := range map[string]struct {
		spoil func(*pwmClass)
		want  error
	}{
		"dtoverlay=pwm,pin=18,func=2": {func(s *pwmClass) { *s = *newPWMClass("1f0009c000.pwm") }, nil},
		"usermod -aG gpio":            {func(s *pwmClass) { s.udevLag = time.Hour }, ErrNoPermission},
		"ProtectKernelTunables":       {func(s *pwmClass) { s.exportErr = syscall.EROFS }, ErrNoPermission},
		"remove its overlay":          {func(s *pwmClass) { s.exportErr = syscall.EBUSY }, nil},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := newPWMClass("3f20c000.pwm")
			c.spoil(s)
			_, err := s.machine().openPWM(18)
			expectFault(t, err, c.want, cure)
		})
	}
}
