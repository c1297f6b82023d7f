-- A test for each recipe of docs/cookbook.md. tests/all/mechanics.rs loads the two as one mod.

test("a copier gives what the original gives, and neither spends nor grows it", function(t)
  t.start { give = { "mimic", "candle" } }
  local candle = t.self("candle")
  t.finish()
  t.eq({ t.gave().mult, t.gave(candle).mult, candle.mult }, { 8, 8, 7 })
  t.start { give = { "mimic", "mimic", "candle" } }
  t.finish()
  t.eq(game.mult(), 1 + 3 * 8)
end)

test("the first hit, or a hit of one kind, scores again", function(t)
  t.start { give = "encore" }
  t.hit("plain", 3)
  t.eq(game.drop().hits, 4)
  t.start { give = "gilder" }
  t.hit("plain")
  t.hit("gold", 2)
  t.eq(game.drop().hits, 5)
end)

test("everything is retriggered for three drops, and two retriggers add up", function(t)
  t.start { give = "sugar_rush" }
  for _, hits in ipairs { 8, 8, 8, 4 } do
    t.finish(4)
    t.eq(game.drop().hits, hits)
  end
  t.start { give = { "sugar_rush", "sugar_rush" } }
  t.hit()
  t.eq(game.drop().hits, 3)
end)

test("a trinket grows only when a roll succeeds", function(t)
  local self = t.start { give = { "charm_bracelet", "long_odds" }, luck = false }
  t.finish(3)
  t.eq({ self.points, t.gave("long_odds").mult }, { 0, 0 })
  t.luck(true)
  t.finish(3)
  t.eq({ t.gave().points, t.gave("long_odds").mult }, { 15, 6 })
end)

test("one loss is survived for each saver", function(t)
  t.start { give = { "last_stand", "last_stand" } }
  for left = 1, 0, -1 do
    t.lose()
    t.eq({ t.phase(), #game.trinkets() }, { "payout", left })
    t.next_round()
  end
  t.lose()
  t.eq(t.phase(), "lost")
end)

test("one peg pays for the hits before it and after, and only if it was hit", function(t)
  t.place { kind = "keystone", x = 200, y = 200 }
  t.hit("plain", 2)
  t.hit("keystone")
  t.finish(2)
  t.eq(t.gave("keystone").points, 50)
end)

test("a bonus decays, and its card follows", function(t)
  t.start { give = "candle" }
  t.finish()
  t.finish()
  t.eq(t.gave().mult, 7)
  t.has(t.text(), "+6 mult")
end)

test("a streak grows and breaks", function(t)
  t.start { give = "roll_call" }
  for _, drop in ipairs { { 10, 1 }, { 12, 2 }, { 9, 0 } } do
    t.finish(drop[1])
    t.eq(t.gave().mult, drop[2])
  end
end)

test("sales and rerolls make a trinket grow", function(t)
  local self = t.start { give = { "shop_cat", "candle" }, money = 50 }
  t.reroll()
  t.sell("candle")
  t.eq(self.points, 20)
end)

test("each ball has its own state", function(t)
  local first = t.start { ball = "veteran" }
  local second = t.give("veteran")
  t.pick(first)
  t.finish(3)
  t.finish(5)
  t.eq({ first.points, second.points }, { 3, 5 })
end)

test("a duplicate has the original's state, even with every slot full", function(t)
  local candle = t.start { give = { "candle", "cocoon", "coupon", "coupon", "coupon" } }
  candle.mult = 5
  t.win()
  t.eq(t.item("cocoon"), nil)
  t.eq({ game.trinkets()[5].id, t.self(game.trinkets()[5]).mult }, { "cookbook:candle", 5 })
end)

test("each peg gains value by itself", function(t)
  local old = t.place { kind = "ripening", x = 0, y = 300 }
  t.finish()
  local new = t.hit("ripening")
  t.hit(old)
  t.eq({ t.gave(old).points, t.gave(new).points }, { 30, 10 })
end)

test("a peg rolls its value, however it came to the board", function(t)
  t.start { pegs = { { kind = "raffle", x = 0, y = 300 }, { x = 100, y = 300 } } }
  game.convert_peg(2, "raffle")
  for _, peg in ipairs { game.peg(1), game.peg(2), t.place { kind = "raffle", x = -100, y = 300 } } do
    t.above(t.gave(t.hit(peg)).points, 0)
    t.has(t.text(peg), t.gave(peg).points)
  end
end)

test("a peg takes two hits, however it came to the board", function(t)
  t.start { pegs = { { kind = "walnut", x = 0, y = 300 }, { x = 100, y = 300 } } }
  game.convert_peg(2, "walnut")
  for _, peg in ipairs { 1, 2, t.place { kind = "walnut", x = -100, y = 300 } } do
    t.hit(peg)
    t.eq(game.points(), 0)
    t.hit(peg)
    t.eq(game.points(), 60)
    t.finish()
  end
end)

test("coated pegs pay, and others do not", function(t)
  t.start { give = "glazier", pegs = 20 }
  for id = 1, 20 do
    t.hit(id)
  end
  t.eq(t.gave().mult, 6 * 2)
end)

test("the favoured kind rotates, and the card names it", function(t)
  t.start { give = "weathervane" }
  t.finish(2)
  t.eq(t.gave().points, 30)
  t.has(t.text(), "each " .. game.def("ruby").name .. " peg")
  t.hit("ruby")
  t.finish(2)
  t.eq(t.gave().points, 15)
end)

test("doubled odds show on the card and come true", function(t)
  t.start { give = "long_odds", luck = false }
  t.has(t.text(), "25%")
  t.give("loaded_die")
  t.has(t.text(), "50%")
  t.give("loaded_die")
  t.hit()
  t.eq(t.gave().mult, 2)
end)

test("one kind counts as another for other trinkets", function(t)
  t.start { give = { "gold_paint", "gilder" } }
  t.hit("ruby")
  t.eq(game.drop().hits, 2)
end)

test("a disabled boss comes back when its muzzle is sold", function(t)
  t.start { give = "muzzle", boss = "eclipse" }
  t.eq(game.rules().guide, true)
  t.sell()
  t.eq(game.rules().guide, false)
end)

test("a disabled trinket does nothing", function(t)
  t.start { give = { "bully", "candle" } }
  t.finish()
  t.eq(game.mult(), 3)
end)

test("empty slots and rarities are counted", function(t)
  t.start { give = { "minimalist", "connoisseur", "connoisseur" } }
  t.has(t.text(), "now +6")
  t.finish()
  t.eq({ t.gave().mult, t.gave("connoisseur").times }, { 6, 1.5 ^ 2 })
end)

test("a longer guide ends at the second peg", function(t)
  t.start { pegs = 60 }
  local first = t.guide(6).peg
  t.give("periscope")
  t.ok(t.guide(6).peg ~= first)
end)

test("a sale is refused with a reason, and other sales are not", function(t)
  t.start { give = { "burr", "candle" } }
  t.eq(t.refusal("sell", "burr"), "It is stuck to your hand.")
  t.eq(t.refusal("sell", "candle"), nil)
end)

test("an item enters the pool after another breaks", function(t)
  local function on_offer()
    for _, def in ipairs(game.pool("trinket")) do
      if def == game.def("glass_bird") then return true end
    end
    return false
  end
  t.start { give = "glass_egg", luck = false }
  t.next_round()
  t.eq({ #game.trinkets(), on_offer() }, { 1, false })
  t.luck(true)
  t.win()
  t.eq({ #game.trinkets(), on_offer() }, { 0, true })
end)

test("a neighbour is eaten", function(t)
  local self = t.start { give = { "pike", "candle" } }
  t.next_round()
  t.eq({ #game.trinkets(), self.mult }, { 1, 6 })
end)

test("a trinket is created only if there is room", function(t)
  t.start { give = "lucky_dip" }
  t.win()
  t.eq(#t.effects("give"), 1)
  t.above(#game.trinkets(), 1)
  t.start { give = { "lucky_dip", "coupon", "coupon", "coupon", "coupon" } }
  t.win()
  t.eq(#game.trinkets(), 5)
end)

test("a trinket turns into another in its slot, and its copier does not", function(t)
  t.start { give = { "mimic", "tadpole", "coupon" } }
  t.finish()
  t.finish()
  t.eq({ t.item("mimic").slot, t.item("frog").slot, #game.trinkets() }, { 1, 2, 3 })
  t.finish()
  t.eq(game.mult(), 4)
  t.has(select(2, pcall(game.transform, t.item("frog"), "marble")), "a trinket cannot become a ball")
end)

test("another trinket's state is written, but not its params", function(t)
  t.start { give = { "compost", "candle", "compost", "burr" } }
  t.win()
  t.eq({ t.self("candle").mult, t.self("burr").mult }, { 10, 6 })
  t.has(select(2, pcall(game.set_state, t.item("burr"), "mult", 1)), "no `mult` in its `state`")
end)

test("a ball that crosses a line is changed once", function(t)
  t.start { boss = "flood" }
  t.launch()
  t.fly(1)
  t.eq({ game.balls()[1].weight, #t.effects("change_ball", "waterline") }, { 1 / 3, 1 })
end)

test("an offer comes back once, at half price", function(t)
  t.start { give = "layaway", money = 20 }
  t.shop { "candle" }
  t.next_round()
  t.shop()
  t.eq(t.effects("offer"), { { id = "cookbook:candle", price = 5 } })
  t.reroll()
  t.eq(t.effects("offer"), {})
end)

test("another round is offered", function(t)
  t.start { give = "gambit" }
  t.next_round()
  t.eq(t.effects("plan_round")[1].plan.target, game.round().target * 2)
end)

test("balls are split and added", function(t)
  t.start { ball = "twin", give = "escort" }
  t.launch()
  t.eq(#game.balls(), 3)
  t.hit("plain", 3)
  t.eq(#game.balls(), 4)
end)

test("a ball is kicked once a drop", function(t)
  t.start { give = "booster" }
  local ball = t.launch()
  local before = ball.vy
  t.press()
  t.press()
  t.eq(ball.vy, before - 700)
end)

test("a ball is teleported", function(t)
  t.start { ball = "blink" }
  t.wall("right")
  t.eq(game.balls()[1].x, 0)
end)

test("a ball goes back to the top once", function(t)
  t.start { ball = "yo_yo" }
  t.bucket()
  t.eq({ t.phase(), game.balls()[1].y }, { "flight", 100 })
  t.fly()
  t.eq({ t.phase(), #t.effects("change_ball") }, { "aim", 1 })
end)

test("the next ball is changed for one drop", function(t)
  t.start { give = "smithy", ball = "marble" }
  t.eq(game.buckets()[1].kind, game.def("forge").id)
  t.bucket(1)
  t.eq(game.hand().id, "boulder")
  t.finish()
  t.eq(game.hand().id, "marble")
end)

test("an upgrade puts a new kind on the board", function(t)
  t.start { give = "masonry", pegs = 5 }
  t.eq(#game.pegs { kind = "keystone" }, 1)
end)

test("pegs are popped, restored, added and converted", function(t)
  t.start { ball = "mower" }
  t.ok(t.hit().popped)
  t.start { give = "gardener", pegs = 60 }
  t.drop(6)
  t.eq(game.drop().first_peg.popped, false)
  t.start { give = "barnacle" }
  t.wall("left", 2)
  t.eq(#game.pegs { kind = "gold" }, 1)
  t.start { ball = "midas", pegs = 3 }
  t.hit(1)
  t.eq(game.pegs { kind = "gold" }, { game.peg(2) })
end)

test("lightning reaches the nearest pegs and stops there", function(t)
  t.start { ball = "tesla", pegs = 10 }
  t.hit(5)
  t.eq(game.pegs { status = "lit" }, { game.peg(4), game.peg(5), game.peg(6) })
end)

test("a blast reaches its radius, and sets off another", function(t)
  t.start { pegs = 10 }
  game.convert_peg(1, "keg")
  game.convert_peg(2, "keg")
  t.hit(1)
  t.eq(game.drop().hits, 3)
end)

test("a laser hits its own row", function(t)
  t.start { give = "tripwire", pegs = 30 }
  t.hit(15)
  t.eq(game.drop().hits, 10)
end)

test("a magnet bends the guide, until it is hit", function(t)
  t.start { pegs = { { x = 50, y = 300 }, { x = 0, y = 700, length = 600 } } }
  t.eq(t.guide(0).x, 0)
  game.convert_peg(1, "attractor")
  t.above(t.guide(0).x, 10)
  t.hit(1)
  t.eq(t.shown().magnets, {})
end)

---The ball's downward speed just after it meets one peg almost head on.
local function rebound(t, ball)
  t.start { ball = ball, pegs = { { x = 1, y = 200 } } }
  t.launch()
  repeat
    t.fly(1 / 240)
  until game.drop().hits == 1
  return game.balls()[1].vy
end

test("balls pierce, bounce harder and gain speed", function(t)
  local plain = rebound(t, "marble")
  t.below(plain, 0)
  t.above(rebound(t, "needle"), 0)
  t.near(rebound(t, "superball") / plain, 1.3, 0.01)
  t.eq(rebound(t, "runaway") / plain, 1.05)
end)

test("a large, heavy ball meets a peg sooner and falls faster", function(t)
  local found = {}
  for _, ball in ipairs { "marble", "cannonball" } do
    t.start { ball = ball, pegs = { { x = 0, y = 700 } } }
    local y = t.guide(0).y
    t.launch()
    t.fly(0.25)
    found[ball] = { y = y, vy = game.balls()[1].vy }
  end
  t.near(found.marble.y - found.cannonball.y, 9, 0.01)
  t.near(found.cannonball.vy - found.marble.vy, 225, 1)
end)

test("gravity is reversed for a while", function(t)
  t.start { ball = "updraught" }
  t.hit("plain", 8)
  t.below(game.rules().gravity, 0)
  t.wait(0.8)
  t.above(game.rules().gravity, 0)
end)

test("wind carries a ball aside", function(t)
  t.start { give = "desk_fan" }
  t.launch()
  t.fly(0.5)
  t.near(game.balls()[1].vx, 60, 1)
end)

test("one reroll is free", function(t)
  t.start { give = "coupon" }
  t.reroll()
  t.eq(t.refusal("reroll"), "Not enough money.")
end)

test("one category is discounted", function(t)
  t.start { give = "ball_club" }
  t.shop { "twin", "candle" }
  t.eq({ t.price("buy", "twin"), t.price("buy", "candle") }, { 5, 10 })
end)

test("debt, interest and offers are raised", function(t)
  local found = {}
  for place, give in ipairs { {}, { "gold_card" } } do
    t.start { give = give, money = 1000 }
    t.win()
    local interest = t.payout().Interest
    t.shop()
    found[place] = { interest = interest, offers = #game.offers() }
  end
  t.eq(found[2], { interest = found[1].interest + 5, offers = found[1].offers + 1 })
  t.start { give = "gold_card" }
  t.shop { "candle", "pike" }
  t.buy("candle")
  t.eq({ game.money(), t.refusal("buy", "pike") }, { -10, "Not enough money." })
end)

test("a sell value grows", function(t)
  t.start { give = "vintage" }
  local before = t.price("sell")
  t.win()
  t.eq(t.price("sell"), before + 3)
end)

test("a boss changes physics, hides the guide and voids a kind", function(t)
  t.start { boss = "eclipse" }
  t.hit("ruby")
  t.eq({ game.rules().gravity, game.rules().guide, game.mult() }, { 450, false, 1 })
end)

test("a boss allows one drop", function(t)
  t.start { boss = "sudden_death", target = 4000 }
  t.eq(game.round().target, 1000)
  t.finish()
  t.eq(t.phase(), "lost")
end)

test("a boss disables one trinket at a time", function(t)
  t.start { boss = "gremlin", give = { "candle", "candle" } }
  t.finish()
  t.eq(game.mult(), 1 + 8)
end)

test("a boss shuffles the trinkets", function(t)
  t.start { boss = "card_sharp", give = { "candle", "coupon", "vintage", "burr" } }
  local slots = {}
  for _ = 1, 20 do
    t.finish()
    slots[t.item().slot] = true
  end
  t.eq(slots, { true, true, true, true })
end)

test("a boss charges for hits", function(t)
  t.start { boss = "turnstile", money = 3 }
  t.finish(5)
  t.eq(game.money(), 0)
end)

test("a boss moves, regrows and armours pegs", function(t)
  t.start { boss = "kelp", pegs = 40 }
  local peg = t.hit(1)
  t.finish()
  t.eq({ peg.moving, peg.popped, peg.armor }, { true, false, 1 })
end)

test("a boss changes phase at half the target, and shows it", function(t)
  t.start { boss = "bull", target = 1000 }
  game.add_score(499)
  t.eq({ game.rules().gravity, t.shown().banners, t.shown().meters }, { 900, {}, { Rage = 499 } })
  game.add_score(1)
  t.eq({ game.rules().gravity, t.shown().banners }, { 1800, { "Enraged!" } })
end)

test("a boss's timer runs on from drop to drop", function(t)
  t.start { boss = "pendulum" }
  t.wait(1)
  t.finish()
  t.eq(game.rules().wind, 300)
  t.wait(1)
  t.eq(game.rules().wind, -300)
end)
