package page

import (
	"errors"
	"regexp"
	"strings"

	"souschef/device/text"
	"souschef/game"
)

var placeInList = regexp.MustCompile(`\[\d+\]`)

// Explain tells why a form was refused. The rules name a field as a game file
// does, and a player knows it by its label. Where their whole sentence is for
// someone who writes a file, the page has its own.
func Explain(words text.Printer, err error) string {
	refusal, ok := errors.AsType[*game.RefusalError](err)
	if !ok {
		return capitalised(causeOf(words, err))
	}
	cause := refusal.Cause
	label := words.Label(strings.Split(placeInList.ReplaceAllString(cause.Args.Text("field"), ""), ".")...)
	if !strings.HasPrefix(label, text.Missing) {
		cause.Args = cause.Args.With("field", label)
		err = game.Refuse(cause.Code, cause.Args)
	}
	if own := "page.refusal." + cause.Code; words.Has(own) {
		return capitalised(words.Fill(own, cause.Args))
	}
	return capitalised(words.Error(err))
}

func capitalised(message string) string {
	for _, first := range message {
		return strings.ToUpper(string(first)) + message[len(string(first)):]
	}
	return message
}
