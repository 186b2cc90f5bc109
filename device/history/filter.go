package history

import "context"

// Filter selects games. An empty field matches every game.
type Filter struct {
	// Player is the ID of someone who took part, and Game the name of the rules.
	Player, Game string
	// Year leaves out the games of other years, and those without a date.
	Year int
}

// Matches reports whether a game matches a filter.
func (s *Store) Matches(f Filter, g Game) bool {
	return (f.Year == 0 || !g.Date.IsZero() && g.Date.Year() == f.Year) &&
		(f.Game == "" || g.Name == f.Game) && (f.Player == "" || s.seatOf(f.Player, g) > 0)
}

// Filtered returns up to n games that match a filter, in the order of [SortByDate], after skipping
// the first skip matches. It also reports whether there are more.
func (s *Store) Filtered(ctx context.Context, f Filter, skip, n int) (games []Game, more bool, err error) {
	if f == (Filter{}) {
		games, total, err := s.PageByDate(ctx, skip, n)
		return games, skip+len(games) < total, err
	}
	for g, err := range s.arranged(ctx, byDate) {
		switch {
		case err != nil:
			return nil, false, err
		case !s.Matches(f, g):
		case skip > 0:
			skip--
		case len(games) == n:
			return games, true, nil
		default:
			games = append(games, g)
		}
	}
	return games, false, nil
}
