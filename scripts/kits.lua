kit {
  id = "apprentice",
  order = 0,
  text = "{balls} marbles and ${money}.",
  params = { balls = 5, money = 4 },
  on_run_start = function(self)
    for _ = 1, self.balls do
      game.give("marble")
    end
    game.add_money(self.money)
  end,
}
