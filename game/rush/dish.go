package rush

// dishQuestions lead to a verdict on a plate. The first one answered with yes decides.
var dishQuestions = []struct{ question, ifYes string }{
	{"plate-too-small", "mistake"},
	{"surplus", "mistake"},
	{"overcooked", "mistake"},
	{"cooked-too-soon", "mistake"},
	{"exact", "ready"},
	{"quick-served", "quick-mistake"},
}

// CheckDish judges a doubtful dish. Given the answers so far, it gives the code
// of the next yes-or-no question, or of the verdict: "ready", "carry-on",
// "mistake", or "quick-mistake" for one that was also quick-served.
func CheckDish(answers []bool) (code string, isVerdict bool) {
	for i, step := range dishQuestions {
		if i == len(answers) {
			return step.question, false
		}
		if answers[i] {
			return step.ifYes, true
		}
	}
	return "carry-on", true
}
