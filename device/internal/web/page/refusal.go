package page

import (
	"errors"
	"regexp"
	"strings"

	"souschef/device/internal/text"
	"souschef/game"
)

var placeInList = regexp.MustCompile(`\[\d+\]`)

// Explain tells why a form was refused. The rules name a field as a game file
// does, and a player knows it by its label.
func Explain(words text.Printer, err error) string {
	if refusal, ok := errors.AsType[*game.RefusalError](err); ok {
		cause := refusal.Cause
		label := words.Label(strings.Split(placeInList.ReplaceAllString(cause.Args.Text("field"), ""), ".")...)
		if !strings.HasPrefix(label, text.Missing) {
			err = game.Refuse(cause.Code, cause.Args.With("field", label))
		}
	}
	return capitalised(words.Error(err))
}

func capitalised(message string) string {
	for _, first := range message {
		return strings.ToUpper(string(first)) + message[len(string(first)):]
	}
	return message
}
