package rush

import "slices"

// dishQuestions sort a plate. The first one answered with yes decides: the last
// that it is ready, and any other that it is a mistake.
var dishQuestions = []string{"plate-too-small", "surplus", "overcooked", "cooked-too-soon", "exact"}

// CheckDish judges a doubtful dish. Given the answers so far, it gives the code
// of the next yes-or-no question, or of the verdict: "ready", "carry-on",
// "mistake", or "quick-mistake" for one that was also quick-served.
func CheckDish(answers []bool) (code string, isVerdict bool) {
	asked, verdict := len(dishQuestions), "carry-on"
	switch yes := slices.Index(answers[:min(len(answers), asked)], true); {
	case yes == asked-1:
		return "ready", true
	case yes >= 0:
		asked, verdict = yes+1, "mistake"
	case len(answers) < asked:
		return dishQuestions[len(answers)], false
	}
	// Whatever is wrong with a dish, it costs more if it was quick-served.
	switch {
	case len(answers) == asked:
		return "quick-served", false
	case answers[asked]:
		return "quick-mistake", true
	}
	return verdict, true
}
