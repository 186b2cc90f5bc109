package recipes

// An Encoding is one in which spreadsheets save CSV.
type Encoding struct {
	Name string
	// Hint names languages that use it, each in its own script.
	Hint string
}

// Encodings are those to offer as a choice. An import takes other names too.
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
}
