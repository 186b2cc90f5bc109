package rush

import (
	"cmp"
	"slices"
	"time"

	"souschef/game"
)

// View is a game of Kitchen Rush as screens and programs see it.
type View struct {
	Game       string   `json:"game"`
	Players    []string `json:"players"`
	Difficulty string   `json:"difficulty"`
	// Log is "full" or "timer". A timer game's coins, prestige and orders mean nothing.
	Log string `json:"log"`
	// Edition is "first" or "revised".
	Edition string `json:"edition"`
	Economy bool   `json:"economy"`
	Strict  bool   `json:"strict"`
	SandS   int    `json:"sand_s"`

	Phase  Phase `json:"phase"`
	Round  int   `json:"round"`
	Rounds int   `json:"rounds"`
	RoundS int   `json:"round_s"`

	Coins      int `json:"coins"`
	Prestige   int `json:"prestige"`
	Orders     int `json:"orders"`
	BonusCards int `json:"bonus_cards"`
	Fouls      int `json:"fouls"`
	// Goal includes the one coin and one prestige that every game demands, and
	// Needed is what is still lacking of it.
	Goal   Goal `json:"goal"`
	Needed Goal `json:"needed"`
	// Pace is nil in a timer game, and once the game is over.
	Pace *Pace `json:"pace"`
	// Margin is how far the totals ended above the goal, and is negative where they fell
	// short. It is nil before the end, and in a timer game.
	Margin *Goal `json:"margin"`
	// Bonus holds the team's bonus cards, oldest first.
	Bonus []BonusCard `json:"bonus"`

	// Staff are the glasses at work, and Unpaid those away.
	Staff  []string `json:"staff"`
	Unpaid []string `json:"unpaid"`
	Wage   int      `json:"wage"`
	// WageBill is due at this round's clean-up, arrears included.
	WageBill int `json:"wage_bill"`

	// Open counts the usable spaces of each location whose size is known.
	Open map[string]int `json:"open"`
	// Placed maps each occupied space of those locations to the glass on it.
	Placed map[string]string `json:"placed"`
	// Locations lists every location, with its spaces if their number is known.
	Locations []Location `json:"locations"`
	// Free counts the open spaces that no glass is on.
	Free map[string]int `json:"free"`
	// Glasses has every glass of the game, then the unnamed ones on the board.
	Glasses []Glass `json:"glasses"`
	// Labels maps each glass's name to the notice that names it to the players. It must not
	// be changed.
	Labels map[string]game.Notice `json:"-"`
	// Actions counts the placements logged in this round.
	Actions  int      `json:"actions"`
	Broken   []string `json:"broken"`
	Upgrades []string `json:"upgrades"`

	// Sheet is this round so far, and Settled are the rounds whose wages have been paid.
	Sheet   Sheet   `json:"sheet"`
	Settled []Sheet `json:"settled"`

	// Result is "won" or "lost", and nil until the end.
	Result *string  `json:"result"`
	Missed []string `json:"missed"`
}

// TimerOnly reports whether the box keeps only the clock and the wage bill.
func (v View) TimerOnly() bool { return v.Log == timerLog }

// Location is one part of the board.
type Location struct {
	Name string `json:"name"`
	// Spaces are those not locked or blocked. It is nil for a location with no limit.
	Spaces []string `json:"spaces"`
}

func (s *state) locationViews() []Location {
	views := make([]Location, len(locations))
	for i, location := range locations {
		views[i].Name = location
		if count, known := s.unlocked(location); known {
			views[i].Spaces = make([]string, count)
			for n := range count {
				views[i].Spaces[n] = space{location, n + 1}.String()
			}
		}
	}
	return views
}

// Unnamed is the name of a glass that a switch detected but no key identified.
const Unnamed = "?"

// Glass is one hourglass in a round.
type Glass struct {
	Name string `json:"name"`
	// Seat is 0 for a helper, and for an unnamed glass.
	Seat int `json:"seat"`
	// Colour is "" if the players have not entered it.
	Colour string `json:"colour,omitempty"`
	// Standing is "working", "away" or, for a helper not yet bought, "unhired".
	Standing string `json:"standing"`
	// At is its space or its location, if it is known to be on the board.
	At string `json:"at,omitempty"`
	// EmptyMS is the reading of the round's clock at which its sand runs out.
	EmptyMS int `json:"empty_ms"`
}

func (s *state) glassViews() []Glass {
	statuses := [...]string{unhired: "unhired", atWork: "working", away: "away"}
	glasses := make([]Glass, len(s.staff))
	for i, w := range s.staff {
		glasses[i] = Glass{Name: w.glass, Seat: w.seat, Colour: s.colours[w.seat], Standing: statuses[w.status], EmptyMS: milliseconds(w.emptyAt)}
	}
	for _, p := range s.board {
		if p.glass == unnamed {
			glasses = append(glasses, Glass{Name: Unnamed, Standing: statuses[atWork], At: p.at.String(), EmptyMS: milliseconds(p.emptyAt)})
		} else {
			glasses[p.glass].At = p.at.String()
		}
	}
	slices.SortStableFunc(glasses[:len(s.staff)], func(a, b Glass) int { return cmp.Compare(a.Name, b.Name) })
	return glasses
}

// View implements [game.State].
func (s state) View() any {
	v := View{
		Game: Rules{}.Name(), Players: cloneNonNil(s.players), Difficulty: s.difficulty, Log: fullLog, Edition: s.edition,
		Economy: s.economy, Strict: s.strict, SandS: int(s.sand / time.Second),
		Phase: s.phase, Round: s.sheet.Round, Rounds: s.rounds, RoundS: int(s.terms.length / time.Second),
		Coins: s.coins(), Prestige: s.prestige, Orders: s.orders, BonusCards: len(s.bonus), Fouls: s.fouls,
		Locations: s.locationViews(), Free: map[string]int{}, Glasses: s.glassViews(), Actions: s.counts.actions,
		Goal: s.fullGoal(), Needed: s.needed(), Pace: s.pace(), Bonus: cloneNonNil(s.bonus), Labels: s.labels, WageBill: s.wageBill(),
		Staff: s.glassesWith(atWork), Unpaid: s.glassesWith(away), Wage: s.terms.wage,
		Open: map[string]int{}, Placed: map[string]string{}, Broken: spaceNames(s.broken), Upgrades: cloneNonNil(s.bought),
		Sheet: s.sheet, Settled: cloneNonNil(s.settled), Missed: cloneNonNil(s.missed),
	}
	if s.timer {
		v.Log = timerLog
	}
	if s.phase == Ready {
		v.Sheet.Target = s.target()
	}
	if s.phase == Over && !s.timer {
		v.Margin = new(s.totals().minus(v.Goal))
	}
	for location := range s.spaceCounts {
		v.Open[location], v.Free[location] = s.countSpaces(location)
	}
	for _, p := range s.board {
		if _, known := s.spaceCounts[p.at.location]; known && p.at.number > 0 {
			v.Placed[p.at.String()] = cmp.Or(s.glassName(p.glass), Unnamed)
		}
	}
	switch {
	case s.won:
		v.Result = new("won")
	case s.phase == Over:
		v.Result = new("lost")
	}
	return v
}

// cloneNonNil never returns nil, so that JSON shows an empty list and not null.
func cloneNonNil[T any](items []T) []T { return append([]T{}, items...) }
