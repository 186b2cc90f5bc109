// Package sim emulates the box's chips and pins, to run under the real drivers:
// an LCD that decodes bus bytes, contacts that bounce, and a buzzer.
//
// The emulation follows the datasheets and shares no logic with the drivers, so
// that it can catch their mistakes. Everything here is safe for concurrent use,
// starts no goroutine, and works both in real time and in a synctest bubble.
package sim
