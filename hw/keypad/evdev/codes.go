package evdev

// Code is the kernel's number for a key. It identifies a position on a US keyboard,
// whatever is printed on the key, and Num Lock does not change it.
type Code uint16

// From linux/input-event-codes.h. KP is the keypad.
const (
	KeyEsc        Code = 1
	Key1          Code = 2
	Key2          Code = 3
	Key3          Code = 4
	Key4          Code = 5
	Key5          Code = 6
	Key6          Code = 7
	Key7          Code = 8
	Key8          Code = 9
	Key9          Code = 10
	Key0          Code = 11
	KeyMinus      Code = 12
	KeyEqual      Code = 13
	KeyBackspace  Code = 14
	KeyQ          Code = 16
	KeyEnter      Code = 28
	KeyLeftCtrl   Code = 29
	KeyA          Code = 30
	KeyApostrophe Code = 40
	KeyLeftShift  Code = 42
	KeyZ          Code = 44
	KeyComma      Code = 51
	KeyDot        Code = 52
	KeyRightShift Code = 54
	KeyLeftAlt    Code = 56
	KeySpace      Code = 57
	KeyNumLock    Code = 69
	KeyKP7        Code = 71
	KeyKP8        Code = 72
	KeyKP9        Code = 73
	KeyKPMinus    Code = 74
	KeyKP4        Code = 75
	KeyKP5        Code = 76
	KeyKP6        Code = 77
	KeyKPPlus     Code = 78
	KeyKP1        Code = 79
	KeyKP2        Code = 80
	KeyKP3        Code = 81
	KeyKP0        Code = 82
	KeyKPDot      Code = 83
	KeyKPEnter    Code = 96
	KeyRightCtrl  Code = 97
	KeyRightAlt   Code = 100
	KeyHome       Code = 102
	KeyUp         Code = 103
	KeyPageUp     Code = 104
	KeyLeft       Code = 105
	KeyRight      Code = 106
	KeyEnd        Code = 107
	KeyDown       Code = 108
	KeyPageDown   Code = 109
	KeyInsert     Code = 110
	KeyDelete     Code = 111
	KeyPower      Code = 116
	KeyKPComma    Code = 121
)
