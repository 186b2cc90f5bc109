package page

import (
	"bytes"
	"compress/gzip"
	"embed"
	"fmt"
	"hash/crc32"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
)

//go:generate ffmpeg -y -f lavfi -i color=c=0xb23c17:s=16x16:r=1 -f lavfi -i anullsrc=r=16000:cl=mono -t 10 -c:v libx264 -profile:v baseline -pix_fmt yuv420p -bsf:v filter_units=remove_types=6 -c:a aac -bitexact -map_metadata -1 -movflags +faststart assets/silence.mp4

//go:embed assets/*.js assets/*.css assets/*.svg assets/*.mp4
var assets embed.FS

// assetTypes replaces the system's table, since some systems list scripts as plain text.
var assetTypes = map[string]string{
	".js":  "text/javascript; charset=utf-8",
	".css": "text/css; charset=utf-8",
	".mp4": "video/mp4",
	".svg": "image/svg+xml",
}

func (s *Site) mountAssets() {
	s.Download("/assets/games.css", func(w http.ResponseWriter, r *http.Request) {
		var styles []byte
		for _, name := range slices.Sorted(maps.Keys(s.parts.Games)) {
			styles = append(styles, s.parts.Games[name].Style()...)
		}
		s.sendAsset(w, r, styles)
	})
	for _, name := range slices.Sorted(maps.Keys(s.parts.Games)) {
		if own, ok := s.parts.Games[name].(Scripted); ok {
			address := "/assets/games/" + name + ".js"
			s.scripts = append(s.scripts, address)
			s.Download(address, func(w http.ResponseWriter, r *http.Request) { s.sendAsset(w, r, []byte(own.Script())) })
		}
	}
	s.Download("/assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		content, err := assets.ReadFile("assets/" + r.PathValue("name"))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		s.sendAsset(w, r, content)
	})
}

// sendAsset has phones ask each time whether a file has changed, so that no
// phone runs old scripts after an upgrade.
func (s *Site) sendAsset(w http.ResponseWriter, r *http.Request, content []byte) {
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

// compressed gives an asset in gzip, which is worked out when it is first asked for.
func (s *Site) compressed(address string, content []byte) []byte {
	if known, found := s.gzipped.Load(address); found {
		return known.([]byte)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content) // A buffer takes everything.
	_ = packer.Close()
	s.gzipped.Store(address, packed.Bytes())
	return packed.Bytes()
}
