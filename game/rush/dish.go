package rush

import "slices"

// dishQuestions are asked in order until one is answered with yes. Yes to the last
// means that the dish is ready, and yes to any other that it is a mistake.
var dishQuestions = []string{"plate-too-small", "surplus", "overcooked", "cooked-too-soon", "exact"}

// CheckDish judges a doubtful dish. Given the answers so far, it returns the code of the
// next yes-or-no question, or of the verdict: "ready", "carry-on", "mistake", or
// "quick-mistake" for one that was also quick-served.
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
