package console

import (
	"slices"

	"souschef/hw/sim"
)

// scene is all that the console shows at one moment.
type scene struct {
	view        sim.View
	keyLabels   []string
	keyDown     string
	problem     string
	footer, log []string
}

// sectionKind says what a section shows. The kinds are in order of importance: a window that is
// too short drops the last ones first.
type sectionKind int

const (
	lcdRows sectionKind = iota
	help
	mainKeys
	lcdFrame
	problem
	switches
	optionalKeys
	footer
	gap
)

type section struct {
	kind  sectionKind
	lines []line
}

const helpText = "m: menu   ?: help   q: quit"

// layOut arranges as much of the scene as the window has rows for.
func (s scene) layOut(window size) []line {
	lcd := drawLCD(s.view)
	blank := section{gap, []line{nil}}
	sections := []section{
		{lcdFrame, lcd[:1]},
		{lcdRows, lcd[1 : len(lcd)-1]},
		{lcdFrame, lcd[len(lcd)-1:]},
		blank,
		{optionalKeys, drawOptionalKeys(s.keyLabels, window, s.keyDown)},
		{mainKeys, drawButtons([][]button{mainRow}, 4, s.keyDown)},
		{switches, drawSwitches(s.view.Switches, window)},
		blank,
		{help, []line{{{helpText, plain}}}},
		{problem, drawText([]string{s.problem}, window, alarm)},
		blank,
		{footer, drawText(s.footer, window, plain)},
	}
	lines := join(sections)
	for least := gap; least > lcdRows && len(lines) > window.rows; least-- {
		sections = slices.DeleteFunc(sections, func(s section) bool { return s.kind == least })
		lines = join(sections)
	}
	if len(lines) >= window.rows {
		return lines[:window.rows]
	}
	log := drawText(s.log, window, faint)
	return append(lines, log[max(0, len(lines)+len(log)-window.rows):]...)
}

func join(sections []section) []line {
	var lines []line
	for _, s := range sections {
		lines = append(lines, s.lines...)
	}
	return lines
}

// drawOptionalKeys draws the optional keys, with their labels if the window is wide enough.
func drawOptionalKeys(labels []string, window size, keyDown string) []line {
	const nameCells, labelledCells = len("a1"), len("a1 xx")
	columns := len(optionalRows[0])
	if len(labels) == 0 || window.columns < columns*(labelledCells+len(" []")) {
		return drawButtons(optionalRows, nameCells, keyDown)
	}
	buttons := slices.Concat(optionalRows...)
	for i := range min(len(labels), len(buttons)) {
		buttons[i].label += " " + labels[i]
	}
	return drawButtons(slices.Collect(slices.Chunk(buttons, columns)), labelledCells, keyDown)
}

// drawButtons returns two lines for each row: the keycaps, and under them what to type.
func drawButtons(rows [][]button, labelCells int, keyDown string) []line {
	var lines []line
	for _, row := range rows {
		var caps, hints line
		for _, b := range row {
			label, _, _ := splitAtWidth(b.label, labelCells)
			keycap := span{"[" + centre(label, labelCells) + "]", plain}
			if b.key == keyDown {
				keycap.style = pressed
			}
			caps = append(caps, span{" ", plain}, keycap)
			hints = append(hints, span{" " + centre(b.hint, labelCells+2), faint})
		}
		lines = append(lines, caps, hints)
	}
	return lines
}

func drawText(texts []string, window size, textStyle style) []line {
	var lines []line
	for _, piece := range wrap(texts, window.columns) {
		lines = append(lines, line{{piece, textStyle}})
	}
	return lines
}
