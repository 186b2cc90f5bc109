package web

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"souschef/device/table"
	"souschef/device/text"
	"souschef/game"
)

// logEntry is one move of the log, as it is after any undos and corrections.
type logEntry struct {
	Entry int         `json:"entry"`
	Move  game.Object `json:"move"`
	Words string      `json:"words"`
}

// getLog streams the log while it replays the game, and serves one request at a
// time, so that a long game takes little memory.
func (s server) getLog(w http.ResponseWriter, r *http.Request) {
	if err := s.replaying.Acquire(r.Context(), 1); err != nil {
		s.replyError(w, err)
		return
	}
	defer s.replaying.Release(1)
	snapshot := s.Table.Snapshot()
	w.Header().Set("ETag", entityTag(snapshot.Revision))
	writeHeader(w, http.StatusOK, jsonType)
	if err := writeLog(r.Context(), w, snapshot.Log, s.Messages.English().ForGame(snapshot.Game())); err != nil {
		s.Log.Debug("a client left before its reply", "error", err)
		panic(http.ErrAbortHandler) // Otherwise a truncated log would look complete.
	}
}

func writeLog(ctx context.Context, w io.Writer, log table.Log, words text.Printer) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, `{"entries":[`)
	separator := ""
	for entry := range log.All() {
		encoded, err := json.Marshal(logEntry{entry.Number, entry.Move, words.Notice(entry.Notices[0])})
		if err == nil {
			_, err = out.WriteString(separator + string(encoded))
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		separator = ","
	}
	fmt.Fprintln(out, "]}")
	return out.Flush()
}
