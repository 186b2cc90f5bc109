package script

import (
	"context"
	"fmt"
	"strconv"
	"strings"
)

// maxSteps bounds the way to a number.
const maxSteps = 200

// dial steps each part of the number on the LCD towards a figure, and presses OK
// after each. It goes by what the LCD shows, as a person would.
func (p *Player) dial(ctx context.Context, figure string) error {
	want, err := parseFigure(figure)
	if err != nil {
		return err
	}
	for range maxSteps {
		frame, err := p.Box.Screen(ctx)
		if err != nil {
			return err
		}
		row := strings.TrimSpace(frame.Rows[1])
		shown := strings.TrimSuffix(row[strings.LastIndexByte(row, ' ')+1:], "?") // A guess ends so.
		key, last, err := nextKey(shown, want)
		if err != nil {
			return fmt.Errorf("the LCD asks for no number: %q", frame.Rows)
		}
		if err := p.press(ctx, key); err != nil || last {
			return err
		}
	}
	return fmt.Errorf("minus and plus do not reach %s", figure)
}

// nextKey leaves the tens or the minutes where the least is left to go.
func nextKey(shown string, want int) (key string, last bool, err error) {
	if shown == "--" {
		return "plus", false, nil
	}
	have, err := parseFigure(strings.NewReplacer("[", "", "]", "").Replace(shown))
	nearEnough := 0
	switch {
	case strings.Contains(shown, "]:"):
		nearEnough = 30
	case strings.Contains(shown, "]") && !strings.HasSuffix(shown, "]"):
		nearEnough = 5
	}
	switch {
	case want > have+nearEnough:
		return "plus", false, err
	case want < have-nearEnough:
		return "minus", false, err
	}
	return "ok", nearEnough == 0, err
}

// parseFigure reads a number, or a time such as 4:30 as seconds.
func parseFigure(figure string) (int, error) {
	if !strings.Contains(figure, ":") {
		return strconv.Atoi(figure)
	}
	var minutes, seconds int
	_, err := fmt.Sscanf(strings.TrimPrefix(figure, "-"), "%d:%d", &minutes, &seconds)
	if strings.HasPrefix(figure, "-") {
		return -minutes*60 - seconds, err
	}
	return minutes*60 + seconds, err
}
