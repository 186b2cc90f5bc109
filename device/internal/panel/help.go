package panel

// Help implements [Screen].
func (s Plain) Help() []string { return []string{s.About} }

// Help implements [Screen].
func (m *Menu) Help() []string { return []string{m.About} }

// Help implements [Screen].
func (c *Carousel) Help() []string {
	if about := c.current()[c.at].About; about != "" {
		return []string{c.panel.Say(about)}
	}
	return nil
}

func (n *numberScreen) Help() []string { return []string{n.words.Explain(n.args, n.path...)} }
func (s *spellScreen) Help() []string  { return []string{s.words.Explain(s.args, s.path...)} }
func (*wait) Help() []string           { return nil }
func (*codeScreen) Help() []string     { return nil }
func (*pager) Help() []string          { return nil }
func (*moveList) Help() []string       { return nil }
func (*countIn) Help() []string        { return nil }
