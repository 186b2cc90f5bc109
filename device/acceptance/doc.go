// Package acceptance holds the tests of the whole box. They press its keys and call
// its page on emulated chips, a fake clock and a fake SD card.
package acceptance
