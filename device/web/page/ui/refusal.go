package ui

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"

	"souschef/device/text"
	"souschef/device/web/refusal"
	"souschef/game"
)

var placeInList = regexp.MustCompile(`\[\d+\]`)

// Explain returns why a form was refused, in a player's words. It replaces a field's
// name by its label, and prefers the message page.refusal.CODE to the rules' own,
// which is written for the author of a game file.
func Explain(words text.Printer, err error) string {
	refused, ok := errors.AsType[*game.RefusalError](err)
	if !ok {
		return Capitalise(Cause(words, err))
	}
	cause := refused.Cause
	label := words.Label(strings.Split(placeInList.ReplaceAllString(cause.Args.Text("field"), ""), ".")...)
	if !strings.HasPrefix(label, text.Missing) {
		cause.Args = cause.Args.With("field", label)
		err = game.Refuse(cause.Code, cause.Args)
	}
	if own := "page.refusal." + cause.Code; words.Has(own) {
		return Capitalise(words.Fill(own, cause.Args))
	}
	return Capitalise(words.Error(err))
}

// Capitalise returns a message with its first letter in upper case.
func Capitalise(message string) string {
	for _, first := range message {
		return strings.ToUpper(string(first)) + message[len(string(first)):]
	}
	return message
}

// Cause is [text.Printer.Error] that also puts a failure of the SD card into a player's words.
func Cause(words text.Printer, err error) string {
	_, ofFile := errors.AsType[*fs.PathError](err)
	_, ofRename := errors.AsType[*os.LinkError](err)
	detail := words.Error(err)
	switch {
	case errors.Is(err, syscall.ENOSPC):
		return words.Say("page.storage.full", "detail", detail)
	case errors.Is(err, syscall.EROFS):
		return words.Say("page.storage.read-only", "detail", detail)
	case ofFile, ofRename, errors.Is(err, syscall.EIO):
		return words.Say("page.storage.failed", "detail", detail)
	}
	return detail
}

// Failed answers with the error if there is one, and reports whether there was.
func (s *Server) Failed(w http.ResponseWriter, r *http.Request, err error) bool {
	if err != nil {
		status, _ := refusal.Status(err)
		http.Error(w, Cause(s.WordsFor(r), err), status)
	}
	return err != nil
}
