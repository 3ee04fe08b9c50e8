package lab

// AnswerHidden reports whether the page must keep the answer, and all that gives it away, to itself.
func (p *Page) AnswerHidden() bool { return p.viewHidesAnswer() || p.linkHidesAnswer() }

func (p *Page) viewHidesAnswer() bool {
	hides := p.currentView().HidesAnswer
	return hides != nil && p.Run() != nil && hides(p)
}

func (p *Page) linkHidesAnswer() bool {
	return p.state.Flag("hide") && p.Run() != nil && !p.atLastStep()
}

func (p *Page) lengthHidden() bool { return p.route.puzzle.About().StepsTell && p.AnswerHidden() }
