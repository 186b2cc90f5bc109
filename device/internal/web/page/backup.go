package page

import (
	"io"
	"net/http"
	"time"

	"souschef/device/internal/backup"
	"souschef/device/internal/web/refusal"
)

// formOverhead is more than a browser puts round a file.
const formOverhead = 64 << 10

// restored is the outcome of an upload.
type restored struct {
	Lines   []string
	Refused bool
}

func backupView(outcome restored) View {
	return View{Name: "backup", Model: func(*Scene) any { return outcome }}
}

func (s *Site) mountBackup() {
	if s.parts.Backups == nil {
		return
	}
	s.Show(backupView(restored{}))
	s.Download("/backup.tar.gz", s.sendBackup)
	// The browser sends this form itself, since the scripts would give up too soon.
	s.routes.HandleFunc("POST /backup", s.restore)
}

func (s *Site) sendBackup(w http.ResponseWriter, r *http.Request) {
	w = transfer{ResponseWriter: w}
	attach(w, backup.FileName(time.Now()), "application/gzip")
	written, err := s.parts.Backups.Write(r.Context(), w)
	if err != nil {
		s.parts.Log.Warn("cannot send a backup", "error", err)
		panic(http.ErrAbortHandler) // Or the browser would keep the part as if it were whole.
	}
	for _, name := range written.Damaged {
		s.parts.Log.Warn("a damaged game went into a backup as it is", "file", name)
	}
	for _, name := range written.LeftOut {
		s.parts.Log.Warn("left a faulty file out of a backup", "file", name)
	}
}

func (s *Site) restore(w http.ResponseWriter, r *http.Request) {
	patient := transfer{w, r.Body}
	w, r.Body = patient, patient
	var report backup.Report
	file, err := uploaded(w, r)
	if err == nil {
		report, err = s.parts.Backups.Upload(r.Context(), file)
	}
	words := wordsFor(r)
	outcome := restored{Lines: report.Lines(words)}
	if err != nil {
		s.parts.Log.Warn("cannot restore a backup", "error", err)
		outcome = restored{Lines: []string{Explain(words, err)}, Refused: true}
		status, _ := refusal.Status(err)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(status)
	}
	s.serveView(w, r, new(backupView(outcome)))
}

// uploaded streams a form's first part or, failing a form, the body.
func uploaded(w http.ResponseWriter, r *http.Request) (io.Reader, error) {
	if r.ContentLength > backup.MaxSize+formOverhead {
		return nil, backup.TooLarge()
	}
	r.Body = http.MaxBytesReader(w, r.Body, backup.MaxSize+formOverhead)
	if form, err := r.MultipartReader(); err == nil {
		part, err := form.NextPart()
		if err != nil {
			return nil, backup.Damaged()
		}
		return part, nil
	}
	return r.Body, nil
}
