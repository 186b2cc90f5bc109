package wifi

import (
	"cmp"
	"context"
	"errors"
	"time"
)

// The limits add up to less than a minute from a wish, or from the loss of a
// router, which takes NetworkManager up to half of that to notice.
const (
	lookEvery = 2 * time.Second
	// callTime bounds what should take a moment.
	callTime = 15 * time.Second
	// joinTime is for joining a network, and any scans before that.
	joinTime = 40 * time.Second
	// regainTime takes its place after a loss. It is also how long a join that
	// the box did not begin may take.
	regainTime = 20 * time.Second
	// retryTime is the pause after the hotspot has failed to open.
	retryTime = 30 * time.Second
	// releaseTime bounds the wait for the radio at shutdown.
	releaseTime = 2 * time.Second
)

// loop is the state that only Run's goroutine has.
type loop struct {
	*Manager
	radio Radio
	// home is the network that the box is on, until the box itself leaves it.
	home Name
	// settled is when the radio was last seen doing anything but joining.
	settled time.Time
	// retry is when the hotspot may be tried again.
	retry time.Time
	// surveyed is set once the lists of networks have been made.
	surveyed bool
	// missing is the last reason for having no radio, which is logged once.
	missing string
}

// Run keeps the box on a network until ctx ends, and then leaves it where it is.
// The radio may appear at any time, or never.
func (m *Manager) Run(ctx context.Context) {
	l := loop{Manager: m, radio: m.parts.Radio}
	for ctx.Err() == nil {
		if link := l.look(ctx); link.Mode != NoRadio {
			if wished, free := l.takeWishes(); free {
				l.act(ctx, link, wished)
			}
		}
		select {
		case <-time.After(lookEvery):
		case <-ctx.Done():
		}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), releaseTime)
	defer cancel()
	l.try(ctx, "hand the radio back", l.radio.Release)
}

func (l *loop) look(ctx context.Context) Link {
	ctx, cancel := context.WithTimeout(ctx, callTime)
	defer cancel()
	link, err := l.radio.Link(ctx)
	if err != nil {
		link = Link{Mode: NoRadio}
		if err.Error() != l.missing && !errors.Is(err, context.Canceled) {
			l.parts.Log.Warn("no Wi-Fi for now", "error", err)
		}
		l.missing = err.Error()
	}
	if link.Mode != Changing || l.settled.IsZero() {
		l.settled = time.Now()
	}
	if link.Mode == Home {
		l.home = link.Name
	}
	l.show(link)
	return link
}

func (l *loop) show(link Link) {
	if link == l.link { // No other goroutine writes it.
		return
	}
	l.update(func() { l.link = link })
	if link.Mode == Own || link.Mode == Home {
		l.missing = ""
		l.parts.Log.Info("on Wi-Fi", "mode", link.Mode, "network", link.Name, "address", link.Address)
	}
}

// act carries a change to its end even if a round starts meanwhile: it begins by
// leaving, so to stop would leave the phones with nothing.
func (l *loop) act(ctx context.Context, link Link, wished wishes) {
	for _, name := range wished.forget {
		link = l.forget(ctx, link, name)
	}
	switch {
	case wished.join != nil:
		l.join(ctx, *wished.join)
	case link.Mode == Home && l.suits(link):
		if wished.scan || !l.surveyed {
			l.survey(ctx)
		}
	case wished.home:
		l.seek(ctx, joinTime, Failure{Cause: NoneInReach})
	case link.Mode == Own && l.suits(link) && !wished.scan:
		if !l.surveyed {
			l.listKnown(ctx)
		}
	case link.Mode == Own, l.doc.Get().StaysOwn && time.Now().After(l.retry):
		l.leave(ctx, "")
		l.survey(ctx)
		l.open(ctx)
		l.look(ctx)
	case link.Mode == Changing && time.Since(l.settled) < regainTime, !time.Now().After(l.retry):
	case l.home != "":
		l.seek(ctx, regainTime, Failure{Lost, l.home})
	default:
		l.seek(ctx, joinTime, Failure{})
	}
}

func (l *loop) forget(ctx context.Context, link Link, name Name) Link {
	if link.Mode == Home && link.Name == name {
		l.leave(ctx, "")
		link = Link{Mode: Off}
	}
	l.try(ctx, "forget a network", func(ctx context.Context) error { return l.radio.Forget(ctx, name) })
	l.listKnown(ctx)
	return link
}

func (l *loop) join(ctx context.Context, network Credentials) {
	l.leave(ctx, network.Name)
	joining, cancel := context.WithTimeout(ctx, joinTime)
	defer cancel()
	failure := l.failureOf(network.Name, l.radio.Join(joining, network))
	if failure == (Failure{}) {
		l.setStaysOwn(false)
	}
	l.listKnown(ctx)
	l.finish(ctx, failure == Failure{}, failure, true)
}

// seek joins the strongest known network that will have the box. ifNone is the
// failure to report if none is in reach, and is zero if nobody is waiting to hear.
func (l *loop) seek(ctx context.Context, limit time.Duration, ifNone Failure) {
	l.leave(ctx, "")
	seeking, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	candidates := l.survey(seeking)
	if len(candidates) == 0 && len(l.known) > 0 {
		candidates = l.survey(seeking) // One scan can miss a router.
	}
	failure := ifNone
	for _, profile := range candidates {
		if seeking.Err() != nil {
			break
		}
		l.show(Link{Mode: Changing, Credentials: Credentials{Name: profile.Name}})
		if failure = l.failureOf(profile.Name, l.radio.Rejoin(seeking, profile)); failure == (Failure{}) {
			// To be back where it was is no news.
			l.finish(ctx, true, failure, ifNone.Cause != "" && ifNone.Network != profile.Name)
			return
		}
	}
	l.finish(ctx, false, failure, ifNone.Cause != "")
}

// finish ends a change, on the hotspot unless a network was joined.
func (l *loop) finish(ctx context.Context, joined bool, failure Failure, isNews bool) {
	l.update(func() { l.failure = failure })
	if !joined {
		l.leave(ctx, "")
		l.open(ctx)
	}
	if l.look(ctx); isNews {
		l.update(func() { l.news++ })
	}
}

func (l *loop) failureOf(network Name, err error) Failure {
	if err == nil {
		return Failure{}
	}
	l.parts.Log.Warn("cannot join a network", "network", network, "error", err)
	cause, _ := errors.AsType[JoinError](err)
	return Failure{cmp.Or(Cause(cause), NotJoined), network}
}

// leave takes the name of the network that comes next, if that is known.
func (l *loop) leave(ctx context.Context, next Name) {
	l.home = ""
	l.show(Link{Mode: Changing, Credentials: Credentials{Name: next}})
	l.try(ctx, "leave the network", l.radio.Leave)
}

func (l *loop) open(ctx context.Context) {
	opened := l.try(ctx, "open the hotspot", func(ctx context.Context) error { return l.radio.Open(ctx, l.hotspot().Credentials) })
	l.update(func() {
		if !opened {
			l.failure, l.retry = Failure{Cause: NoHotspot}, time.Now().Add(retryTime)
		} else if l.failure.Cause == NoHotspot {
			l.failure = Failure{}
		}
	})
}

// try reports whether a call of the radio worked, and logs why not.
func (l *loop) try(ctx context.Context, what string, call func(context.Context) error) bool {
	ctx, cancel := context.WithTimeout(ctx, callTime)
	defer cancel()
	err := call(ctx)
	if err != nil && !errors.Is(err, context.Canceled) {
		l.parts.Log.Warn("the radio failed", "to", what, "error", err)
	}
	return err == nil
}
