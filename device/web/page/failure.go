package page

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"syscall"

	"souschef/device/text"
)

// causeOf is [text.Printer.Error] that also puts a failure of the SD card into a player's words.
func causeOf(words text.Printer, err error) string {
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

// mountNotFound answers every address that has no view with a page that has the tabs.
func (s *Site) mountNotFound() {
	view := &View{Name: "not-found", Under: playView, Model: func(*Scene) any { return nil }, latest: &pushCache{}}
	s.views = append(s.views, view)
	s.routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		s.serveView(w, r, view)
	})
}
