-- A boss's phases, which divide the round's target evenly.
local phases = {}

---The phase that a score is in, from 1 to `count`.
---@param count integer
---@param score? number By default, the round's.
---@return integer
function phases.at(count, score)
  local round = game.round()
  if round.target <= 0 then return 1 end
  return 1 + math.floor(math.max(0, math.min((score or round.score) / round.target * count, count - 1)))
end

---In `on_drop_scored`: the phase that this drop has begun, if any. It is announced.
---@param count integer
---@param drop_score number
---@return integer?
function phases.begun(count, drop_score)
  local round, phase = game.round(), phases.at(count)
  if phase == phases.at(count, round.score - drop_score) or round.score >= round.target then return nil end
  game.say("Phase " .. phase)
  game.shake(0.8)
  game.play_sound("boss")
  return phase
end

---In a `rules` hook: shows the phase's banner and a meter, and gives the phase.
---@param rules pegwright.Rules
---@param banners string[] One for each phase.
---@return integer
function phases.show(rules, banners)
  local phase = phases.at(#banners)
  rules:banner(banners[phase])
  rules:meter("Phase", phase, #banners)
  return phase
end

return phases
