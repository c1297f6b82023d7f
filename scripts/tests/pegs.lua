test("plain gives points", function(t)
  t.start {}
  t.hit("plain")
  t.eq(game.points(), t.self("plain").points)
end)

test("ruby gives more mult as the first hit", function(t)
  t.start {}
  local self = t.self("ruby")
  t.hit("ruby")
  t.eq(game.mult(), 1 + self.first)
  t.hit("ruby")
  t.eq(game.mult(), 1 + self.first + self.mult)
end)

test("bullseye pays for every hit only if it was the first", function(t)
  t.start {}
  local self = t.self("bullseye")
  t.hit("bullseye")
  t.finish(4)
  t.eq(t.gave("bullseye").points, self.points + 5 * self.each)
  t.hit()
  t.hit("bullseye")
  t.finish(4)
  t.eq(t.gave("bullseye").points, self.points)
end)

test("gold pays once, and comes back plain", function(t)
  t.start {}
  local peg = t.hit("gold")
  game.retrigger(peg)
  t.eq({ game.points(), game.money() }, { 2 * t.self("gold").points, t.self("gold").money })
  t.finish()
  t.hit("refresh")
  t.eq({ peg.popped, peg.kind }, { false, "plain" })
end)

test("refresh brings back popped pegs", function(t)
  t.start { pegs = 10 }
  game.pop_peg(3)
  t.hit("refresh")
  t.eq(game.count_pegs { status = "popped" }, 0)
  t.eq(game.points(), t.self("refresh").points)
end)

test("bomb hits the pegs in reach", function(t)
  t.start {}
  local reach = t.self("bomb").reach
  local near, far = t.place { x = reach, y = 450 }, t.place { x = -reach - 20, y = 450 }
  t.hit("bomb")
  t.eq({ near.lit, far.lit }, { true, false })
end)

test("spark hits the nearest rubies", function(t)
  t.start { pegs = 10 }
  local count = t.self("spark").count
  for place = 1, count + 1 do
    t.place { kind = "ruby", x = place * 50, y = 600 }
  end
  t.hit("spark")
  t.eq(game.drop().hits, 1 + count)
  t.eq(game.pegs({ kind = "ruby", status = "unlit" })[1].x, (count + 1) * 50)
end)

test("prism hits the pegs that are level with it", function(t)
  t.start { pegs = 20 }
  t.hit { kind = "prism", x = 380, y = 300 }
  t.eq(game.drop().hits, 11)
end)

test("splitter makes two balls that part", function(t)
  t.start {}
  t.hit("splitter")
  game.hit_peg(t.place { kind = "splitter", x = 0, y = 700 })
  t.eq(game.points(), 2 * t.self("splitter").points)
  t.eq(#game.balls(), 2)
  t.ok(game.balls()[1].vx ~= game.balls()[2].vx)
end)

test("spring scores at every touch, stays, and speeds the ball up", function(t)
  t.start { pegs = { { kind = "spring", x = 0, y = 300 } } }
  t.hit(game.peg(1), 3)
  t.finish()
  t.eq(t.gave("spring").points, 3 * t.self("spring").points)
  t.ok(not game.peg(1).popped)
  local ball = t.launch(0)
  t.fly(0.29)
  local speed = ball.speed
  t.fly(0.02)
  t.above(-ball.vy, speed)
end)

test("geode pays at its second hit, even in a later drop", function(t)
  t.start {}
  local peg = t.hit("geode")
  t.finish()
  t.eq({ game.points(), peg.popped }, { 0, false })
  t.hit(peg)
  t.eq({ game.points(), peg.popped }, { t.self("geode").points, true })
end)

test("pearl gains value while it stands", function(t)
  t.start { pegs = { { kind = "pearl", x = 0, y = 300 } } }
  local peg = game.peg(1)
  local points, growth = peg.values.points, peg.values.growth
  t.finish(1)
  t.finish(1)
  t.hit(peg)
  t.eq(game.points(), points + 2 * growth)
end)

test("lodestone pulls a passing ball, and gives points", function(t)
  t.start { pegs = { { kind = "lodestone", x = 50, y = 300 } } }
  local ball = t.launch(0)
  t.fly(0.5)
  t.above(ball.vx, 0)
  t.hit(game.peg(1))
  t.eq(game.points(), t.self("lodestone").points)
end)

test("bubble scores without turning the ball", function(t)
  t.start { pegs = { { kind = "bubble", x = 5, y = 300 } } }
  local ball = t.launch(0)
  t.fly(0.5)
  t.eq({ ball.vx, game.points() }, { 0, t.self("bubble").points })
end)

test("crystal multiplies the mult so far, once", function(t)
  t.start {}
  t.launch()
  game.add_mult(3)
  game.retrigger(t.hit("crystal"))
  t.eq(game.mult(), 4 * t.self("crystal").mult)
end)

test("clover gives mult only with luck", function(t)
  t.start { luck = false }
  local self = t.self("clover")
  t.hit("clover")
  t.luck(true)
  t.hit("clover")
  t.eq({ game.points(), game.mult() }, { 2 * self.points, 1 + self.mult })
end)

test("chime scores the first peg again", function(t)
  t.start {}
  t.hit("plain")
  t.hit("chime")
  t.eq(game.points(), (1 + t.self("chime").times) * t.self("plain").points)
end)

test("thorn takes a share of the points", function(t)
  t.start {}
  t.launch()
  game.add_points(100)
  t.hit("thorn")
  t.eq(game.points(), 100 - t.self("thorn").percent)
end)

test("wall turns the ball and never scores", function(t)
  t.start { pegs = { { kind = "wall", x = 0, y = 300, length = 100 } } }
  local ball = t.launch(0)
  t.fly(0.35)
  t.below(ball.vy, 0)
  t.eq(game.drop().hits, 0)
end)

test("bumper gives points but no hit", function(t)
  t.start {}
  t.hit("bumper")
  t.eq({ game.points(), game.drop().hits }, { t.self("bumper").points, 0 })
end)

test("portal sends the ball to its other end", function(t)
  t.start {
    pegs = {
      { kind = "portal", portal = "a", x = 0, y = 200 },
      { kind = "portal", portal = "a", x = 300, y = 200 },
    },
  }
  local ball = t.launch(0)
  t.fly(0.4)
  t.eq(ball.x, 300)
end)

test("cup gives one more drop, once", function(t)
  t.start {}
  t.ok(t.hit("cup").popped)
  t.eq(t.gave("cup").drops, 1)
end)

test("guard bats the ball back", function(t)
  t.start { pegs = { { kind = "guard", x = 0, y = 300, length = 100 } } }
  local ball = t.launch(0)
  t.fly(0.35)
  t.below(ball.vy, -600)
end)
