package recipes

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"souschef/game"
)

const byteOrderMark = "\uFEFF"

// An Encoding is a character encoding in which spreadsheets save CSV.
type Encoding struct {
	Name string
	// Hint names languages that use it, each in its own script.
	Hint string
}

// Encodings are the choices on the page, with the default first. An import accepts other names too.
var Encodings = []Encoding{
	{"utf-8", "Unicode"},
	{"windows-1252", "English, Deutsch, Français"},
	{"windows-1250", "Čeština, Polski, Magyar"},
	{"windows-1251", "Русский, Українська"},
	{"windows-1253", "Ελληνικά"},
	{"windows-1254", "Türkçe"},
	{"windows-1255", "עברית"},
	{"windows-1256", "العربية"},
	{"windows-1257", "Eesti, Latviešu, Lietuvių"},
	{"windows-1258", "Tiếng Việt"},
	{"windows-874", "ไทย"},
	{"shift_jis", "日本語"},
	{"euc-kr", "한국어, CP949"},
	{"gbk", "简体中文"},
	{"big5", "繁體中文"},
	{"iso-8859-2", "Latin-2"},
	{"macintosh", "Mac Roman"},
	{"cp850", "MS-DOS"},
	{"utf-16le", "Unicode, Windows"},
	{"utf-16be", "Unicode"},
}

// codePages are the encoding names that Windows uses and htmlindex lacks.
var codePages = map[string]encoding.Encoding{
	"cp932": japanese.ShiftJIS, "cp949": korean.EUCKR, "cp437": charmap.CodePage437, "cp850": charmap.CodePage850,
}

// binarySignatures are the first bytes of xlsx and ods, xls, PDF and gzip files.
var binarySignatures = []string{"PK\x03\x04", "\xD0\xCF\x11\xE0", "%PDF-", "\x1F\x8B"}

// decode returns a file's text, with "\n" for every line end. It decodes by the
// byte-order mark, else in the encoding named, else as UTF-8.
func decode(data []byte, encodingName string) (string, error) {
	for _, signature := range binarySignatures {
		if bytes.HasPrefix(data, []byte(signature)) {
			return "", refuse("not-csv", nil)
		}
	}
	encodingName = cmp.Or(encodingName, "UTF-8")
	named, err := findEncoding(encodingName)
	if err != nil {
		return "", err
	}
	content, _, err := transform.String(unicode.BOMOverride(named.NewDecoder()), string(data))
	if err != nil {
		return "", err
	}
	// Concatenated files have a byte-order mark in the middle too.
	content = strings.NewReplacer(byteOrderMark, "", "\r\n", "\n", "\r", "\n").Replace(content)
	// DOS ended a file with Ctrl-Z, and some programs pad one with zeros.
	content = strings.TrimRight(content, "\x00\x1A")

	// A decoder returns U+FFFD for invalid bytes, but valid UTF-8 may contain that character too.
	validUTF8 := named == unicode.UTF8 && utf8.Valid(data)
	if i := strings.IndexFunc(content, func(r rune) bool { return r == 0 || r == utf8.RuneError && !validUTF8 }); i >= 0 {
		return "", refuse("wrong-encoding", game.Object{"line": 1 + strings.Count(content[:i], "\n"), "encoding": excerpt(encodingName)})
	}
	return content, nil
}

func findEncoding(name string) (encoding.Encoding, error) {
	if e, ok := codePages[strings.ToLower(name)]; ok {
		return e, nil
	}
	e, err := htmlindex.Get(name)
	if err != nil {
		return nil, refuse("unknown-encoding", game.Object{"value": excerpt(name)})
	}
	return e, nil
}
