-- Adding balls and sending them places.
local balls = {}

---Adds a ball that leaves from `ball` as its mirror image. It always moves aside, so the two part.
---@param ball pegwright.Ball
function balls.split(ball)
  local aside = math.max(math.abs(ball.vx), 80)
  game.add_ball { x = ball.x, y = ball.y, vx = ball.vx > 0 and -aside or aside, vy = ball.vy, size = ball.size }
end

---Throws `count` balls upward from where `ball` is, in a fan.
---@param ball pegwright.Ball
---@param count integer
---@param size? number A factor on their radius.
function balls.spray(ball, count, size)
  for place = 1, count do
    game.add_ball { x = ball.x, y = ball.y, vx = (place - (count + 1) / 2) * 260, vy = -240, size = size }
  end
end

---Lets a ball fall again from the top of the board, even if it has left.
---@param ball pegwright.Ball
function balls.to_top(ball)
  game.flash { shape = "beam", x = ball.x, y = ball.y, to_x = ball.x * 0.8, to_y = 100 }
  game.change_ball(ball, { x = ball.x * 0.8, y = 100, vx = ball.vx / 4, vy = 0 })
end

---In `on_wall_hit`: whether this is a bank shot, which is the drop's first wall, before any hit.
---@return boolean
function balls.banked()
  local drop = game.drop()
  return drop.hits == 0 and drop.wall_hits == 1
end

return balls
