package ui

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
)

// assetTypes replaces the system's table, since some systems list scripts as plain text.
var assetTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".mp4": "video/mp4",
	".svg": "image/svg+xml",
}

func (s *Server) mountAssets() {
	s.Download("/assets/games.css", func(w http.ResponseWriter, r *http.Request) {
		var styles []byte
		for _, name := range slices.Sorted(maps.Keys(s.options.Games)) {
			styles = append(styles, s.options.Games[name].Style()...)
		}
		s.sendAsset(w, r, styles)
	})
	for _, name := range slices.Sorted(maps.Keys(s.options.Games)) {
		if own, ok := s.options.Games[name].(Scripted); ok {
			address := "/assets/games/" + name + ".js"
			s.scripts = append(s.scripts, address)
			s.Download(address, func(w http.ResponseWriter, r *http.Request) { s.sendAsset(w, r, []byte(own.Script())) })
		}
	}
	s.Download("/assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		content, err := fs.ReadFile(s.options.Files, "assets/"+r.PathValue("name"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		s.sendAsset(w, r, content)
	})
}

// sendAsset has phones ask each time whether a file has changed, so that no
// phone runs old scripts after an upgrade.
func (s *Server) sendAsset(w http.ResponseWriter, r *http.Request, content []byte) {
	kind := assetTypes[path.Ext(r.URL.Path)]
	if strings.HasPrefix(kind, "text/") && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		content = s.compressed(r.URL.Path, content)
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%08x"`, crc32.ChecksumIEEE(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

// compressed returns an asset in gzip, compressing it only the first time.
func (s *Server) compressed(address string, content []byte) []byte {
	if known, found := s.gzipped.Load(address); found {
		return known.([]byte)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content) // Writing to a buffer cannot fail.
	_ = packer.Close()
	s.gzipped.Store(address, packed.Bytes())
	return packed.Bytes()
}
