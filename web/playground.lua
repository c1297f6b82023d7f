-- Press "Try it" to hold this trinket and
-- face this boss. Then change a number and
-- press "Apply": the run goes on with it.

trinket {
  id = "metronome",
  name = "Metronome",
  text = "+{mult} mult on every {beat} hits.",
  params = { mult = 2, beat = 3 },
  on_peg_hit = function(self, event)
    local on_beat = event.hits % self.beat == 0
    if on_beat then game.add_mult(self.mult) end
  end,
}

boss {
  id = "weathercock",
  name = "Weathercock",
  text = "The wind turns after every drop.",
  params = { force = 260 },
  state = { side = 1 },
  rules = function(self, rules)
    local wind = self.force * self.side
    rules.wind = rules.wind + wind
  end,
  on_drop_end = function(self)
    -- `state` is saved with the run.
    self.side = -self.side
  end,
}
