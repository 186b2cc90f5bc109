package keypad_test

import (
	"bytes"
	"io/fs"
	"log/slog"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"souschef/hw"
	"souschef/hw/keypad"
	"souschef/hw/keypad/evdev"
	"souschef/hw/keypad/keypadtest"
	"souschef/hw/keypress"
)

type rig struct {
	keypadtest.System
	t       *testing.T
	watcher *keypad.Watcher
	log     bytes.Buffer
}

func withRig(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t}
		kinds := map[hw.Key]keypress.Kind{hw.KeyMinus: keypress.Repeating, hw.KeyPlus: keypress.Repeating, hw.KeyBack: keypress.Holdable, hw.KeyOK: keypress.Holdable}
		r.watcher = keypad.Watch(&r.System, kinds, slog.New(slog.NewTextHandler(&r.log, nil)))
		test(r)
		if err := r.watcher.Halt(); err != nil {
			t.Error(err)
		}
		if _, open := <-r.watcher.Events(); open || r.watcher.HasDigits() {
			t.Error("Halt left a keyboard in use")
		}
	})
}

func (r *rig) plug(device evdev.Device) *keypadtest.Device {
	d := r.Plug(device)
	r.want(keypad.ScanInterval, "")
	return d
}

func (r *rig) plugPad() *keypadtest.Device { return r.plug(keypadtest.Keyboard("Pad")) }

// want checks the events of the next period. A tap is written as its key's name, and a
// Down is left out.
func (r *rig) want(period time.Duration, want string) {
	r.t.Helper()
	marks := map[hw.Action]string{hw.Tap: "", hw.Repeat: "+", hw.Hold: "…", hw.Up: "↑"}
	if !strings.Contains(want, "↑") {
		delete(marks, hw.Up)
	}
	var got []string
	for end := time.After(period); ; {
		select {
		case event := <-r.watcher.Events():
			if mark, shown := marks[event.Action]; shown {
				got = append(got, event.Name+mark)
			}
		case <-end:
			if synctest.Wait(); strings.Join(got, " ") != want {
				r.t.Errorf("got %q, want %q", got, want)
			}
			return
		}
	}
}

func TestWhatKeysMean(t *testing.T) {
	const digits = "a1 a2 a3 a4 a5 b1 b2 b3 b4 b5"
	type codes = []evdev.Code
	for name, c := range map[string]struct {
		taps codes
		want string
	}{
		"a pad's digits":    {codes{79, 80, 81, 75, 76, 77, 71, 72, 73, 82}, digits},
		"top-row digits":    {codes{2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, digits},
		"navigation codes":  {codes{107, 108, 109, 105, 76, 106, 102, 103, 104, 110}, digits},
		"Num Lock around":   {codes{evdev.KeyNumLock, evdev.KeyKP7, evdev.KeyNumLock}, "b2"},
		"a pad's others":    {codes{evdev.KeyKPMinus, evdev.KeyKPPlus, evdev.KeyBackspace, evdev.KeyKPEnter}, "minus plus back ok"},
		"top-row others":    {codes{evdev.KeyMinus, evdev.KeyEqual, evdev.KeyEnter}, "minus plus ok"},
		"each form of dot":  {codes{evdev.KeyKPDot, evdev.KeyDelete, evdev.KeyKPComma, evdev.KeyDot}, "back back back back"},
		"arrows and Esc":    {codes{evdev.KeyUp, evdev.KeyDown, evdev.KeyLeft, evdev.KeyRight, evdev.KeyEsc}, "arrow-up arrow-down minus plus escape"},
		"the rows' ends":    {codes{16, 25, 30, 38, 44, 50}, "q p a l z m"},
		"signs in a name":   {codes{evdev.KeyA, evdev.KeyMinus, evdev.KeyDot, evdev.KeySpace, evdev.KeyApostrophe}, "a - .   '"},
		"letters tell best": {codes{evdev.KeyHome, evdev.KeyA, evdev.KeyHome, evdev.KeyLeft}, "b2 a minus"},
	} {
		t.Run(name, func(t *testing.T) {
			withRig(t, func(r *rig) {
				r.plugPad().Tap(c.taps...)
				r.want(time.Second, c.want)
			})
		})
	}
}

func TestShiftMakesCapitalsAndShortcutsDoNothing(t *testing.T) {
	withRig(t, func(r *rig) {
		pad := r.plugPad()
		for modifier, want := range map[evdev.Code]string{evdev.KeyRightShift: "A a1 a", evdev.KeyLeftCtrl: "a", evdev.KeyLeftAlt: "a"} {
			pad.Send(evdev.Press, modifier)
			pad.Tap(evdev.KeyA, evdev.KeyKP1)
			pad.Send(evdev.Release, modifier)
			pad.Tap(evdev.KeyA)
			r.want(time.Second, want)
		}
	})
}

func TestHoldsAndRepeats(t *testing.T) {
	withRig(t, func(r *rig) {
		pad := r.plugPad()
		for code, want := range map[evdev.Code]string{
			evdev.KeyKPEnter: "ok…", evdev.KeyKPDot: "back…", evdev.KeyKP1: "a1",
			evdev.KeyKPPlus: "plus plus+ plus+", evdev.KeyUp: "arrow-up arrow-up+ arrow-up+",
		} {
			pad.Send(evdev.Press, code)
			pad.Tap(evdev.KeyNumLock)
			r.want(650*time.Millisecond, want)
			pad.Send(evdev.Release, code)
			r.want(time.Second, "")
		}
	})
}

func TestOverlappingPressesKeepTheirOrder(t *testing.T) {
	withRig(t, func(r *rig) {
		pad := r.plugPad()
		pad.Send(evdev.Press, evdev.KeyKPEnter)
		pad.Send(evdev.Press, evdev.KeyKP5)
		pad.Send(evdev.Release, evdev.KeyKPEnter)
		pad.Send(evdev.Release, evdev.KeyKP5)
		r.want(time.Second, "ok ok↑ a5 a5↑")
	})
}

func TestATapThatIsReadLateIsNotAHold(t *testing.T) {
	withRig(t, func(r *rig) {
		r.plugPad().Tap(evdev.KeyBackspace)
		time.Sleep(time.Minute)
		r.want(time.Second, "back")
	})
}

func TestAKeyThatNobodyLetGoOfIsReleasedWithoutATap(t *testing.T) {
	withRig(t, func(r *rig) {
		pad := r.plugPad()
		pad.Send(evdev.Press, evdev.KeyBackspace)
		pad.Send(evdev.Reset, 0)
		r.want(time.Second, "back↑")
		pad.Send(evdev.Press, evdev.KeyKPEnter)
		pad.Unplug()
		r.want(time.Second, "ok↑")
	})
}

func TestPadsComeAndGo(t *testing.T) {
	withRig(t, func(r *rig) {
		for range 2 {
			first, second := r.plugPad(), r.plugPad()
			first.Tap(evdev.KeyKP1)
			r.want(time.Second, "a1")
			first.Unplug()
			second.Tap(evdev.KeyKP2)
			r.want(time.Second, "a2")
			withOne := r.watcher.HasDigits()
			second.Unplug()
			if r.want(time.Second, ""); !withOne || r.watcher.HasDigits() {
				t.Errorf("HasDigits is %t with a pad, and %t without", withOne, r.watcher.HasDigits())
			}
		}
	})
}

func TestAPadThatFailsIsLoggedOnceAndTriedAgain(t *testing.T) {
	for _, fault := range []error{syscall.EIO, fs.ErrPermission} {
		withRig(t, func(r *rig) {
			bad, good := r.plugPad(), r.plugPad()
			bad.Fail(fault)
			good.Tap(evdev.KeyKP1)
			r.want(time.Minute, "a1")
			if n := strings.Count(r.log.String(), fault.Error()); n != 1 {
				t.Errorf("%v is logged %d times:\n%s", fault, n, &r.log)
			}
			bad.Fail(nil)
			r.want(keypad.ScanInterval, "")
			bad.Tap(evdev.KeyKP2)
			r.want(time.Second, "a2")
		})
	}
}

func TestOnlyKeyboardsAreGrabbed(t *testing.T) {
	const mouseButton = 0x110
	withRig(t, func(r *rig) {
		for _, device := range []evdev.Device{
			{Name: "mouse", Keys: []evdev.Code{mouseButton}},
			{Name: "power button", Keys: []evdev.Code{evdev.KeyPower}},
			{Name: "vc4-hdmi", Bus: evdev.BusCEC, Keys: []evdev.Code{evdev.KeyEnter, evdev.KeyUp}},
		} {
			if r.plug(device).Grabbed() {
				t.Errorf("the %s was grabbed", device.Name)
			}
		}
		r.plug(evdev.Device{Name: "gpio-key overlay", Keys: []evdev.Code{evdev.KeyLeft}}).Tap(evdev.KeyLeft)
		if r.want(time.Second, "minus"); r.watcher.HasDigits() {
			t.Error("one arrow counts as digits")
		}
		r.plug(evdev.Device{Name: "honest pad", Keys: []evdev.Code{evdev.KeyKP5, evdev.KeyLeft}}).Tap(evdev.KeyLeft)
		r.want(time.Second, "a4")
	})
}

func TestCtrlAltEscHandsAKeyboardBackUntilItIsReplugged(t *testing.T) {
	withRig(t, func(r *rig) {
		pad := r.plugPad()
		pad.Send(evdev.Press, evdev.KeyLeftCtrl)
		pad.Send(evdev.Press, evdev.KeyLeftAlt)
		pad.Tap(evdev.KeyEsc)
		if r.want(time.Minute, ""); pad.Grabbed() {
			t.Error("it is still grabbed")
		}
		if pad.Unplug(); !r.plugPad().Grabbed() {
			t.Error("it is not grabbed again")
		}
	})
}
