---Starts a run whose only bucket is of this kind.
local function start(t, kind, pegs)
  t.start { pegs = pegs }
  game.set_buckets { { kind = kind } }
  return t.self(kind)
end

test("tray gives nothing", function(t)
  start(t, "tray")
  t.bucket()
  t.eq({ game.points(), game.mult(), game.money() }, { 0, 1, 0 })
end)

test("bonus gives points", function(t)
  local self = start(t, "bonus")
  t.bucket()
  t.eq(game.points(), self.points)
end)

test("jackpot multiplies", function(t)
  local self = start(t, "jackpot")
  t.bucket()
  t.eq(game.mult(), self.mult)
end)

test("till pays", function(t)
  local self = start(t, "till")
  t.bucket()
  t.eq(game.money(), self.money)
end)

test("geyser sends the ball to the top once", function(t)
  start(t, "geyser")
  t.bucket()
  t.below(game.balls()[1].y, 150)
  t.eq(game.buckets()[1].kind, "tray")
end)

test("nursery brings back the highest popped pegs", function(t)
  local self = start(t, "nursery", 80)
  for id = 1, 30 do
    game.pop_peg(id)
  end
  t.bucket()
  t.eq(game.count_pegs { status = "popped" }, 30 - self.count)
  t.ok(not game.peg(1).popped)
end)

test("pit cuts the mult", function(t)
  local self = start(t, "pit")
  t.bucket()
  t.eq(game.mult(), self.mult)
  t.below(self.mult, 1)
end)
