---@meta
-- Pegwright's Lua API, for lua-language-server. `pegwright mod types FOLDER` writes this file.

---A definition's `params`, which are read-only, and its `state`.
---@class pegwright.Self
---@field [string] any

---@alias pegwright.Who string|pegwright.Self|pegwright.Item|pegwright.Peg|pegwright.Bucket

---The rules. A `rules` hook assigns them and calls their methods; `game.rules()` reads them.
---@class pegwright.Rules
---@field gravity number # Downward pull in px/s². Negative pulls up. Starts at 900.0, and is kept from -20000.0 to 20000.0.
---@field wind number # Pull to the right in px/s². Starts at 0.0, and is kept from -20000.0 to 20000.0.
---@field max_speed number # The speed cap in px/s. Starts at 1400.0, and is kept from 10.0 to 40000.0.
---@field ball_radius number # The radius of a ball in pixels. Starts at 9.0, and is kept from 2.0 to 60.0.
---@field bounce number # A factor on every bounce. Starts at 1.0, and is kept from 0.0 to 4.0.
---@field wall_bounce number # The share of its speed into a wall that a ball keeps. Starts at 0.8, and is kept from 0.0 to 4.0.
---@field speed_gain number # A factor on a ball's whole speed at each bounce. Starts at 1.0, and is kept from 0.1 to 4.0.
---@field drag number # The share of its speed that a ball loses in a second. Starts at 0.0, and is kept from 0.0 to 0.99.
---@field pierce integer # How many pegs each ball passes through, scoring them, before it bounces. Starts at 0, and is kept from 0 to 10000.
---@field wrap boolean # Whether a ball leaves by one side and comes in at the other. Starts at false.
---@field guide boolean # Whether the player sees the aim guide. Starts at true.
---@field guide_pegs integer # How many pegs the guide reaches. Starts at 1, and is kept from 1 to 20.
---@field launch_speed number # The speed of a launch in px/s. Starts at 600.0, and is kept from 0.0 to 40000.0.
---@field launch_x number # Where the launcher is, from the centre line. Starts at 0.0, and is kept from -380.0 to 380.0.
---@field launch_y number # Where the launcher is, from the top. Starts at 60.0, and is kept from 20.0 to 880.0.
---@field max_angle number # How many degrees the launcher turns to either side. Starts at 85.0, and is kept from 0.0 to 85.0.
---@field time_limit number # Seconds after which a drop is ended. Starts at 45.0, and is kept from 0.1 to 3600.0.
---@field drops integer # Drops in a round. Starts at 5, and is kept from 1 to 1000.
---@field target number # A factor on the round's target. Starts at 1.0, and is kept from 0.0 to 1e100.
---@field slots integer # Trinket slots. Starts at 5, and is kept from 0 to 100.
---@field odds number # A factor on every `game.chance`, and on each `{name%}` in card text. Starts at 1.0, and is kept from 0.0 to 1e6.
---@field debt integer # How far below no money a purchase may go. Starts at 0, and is kept from 0 to 1000000000.
---@field interest_cap integer # The most interest that a payout brings. The mode sets it and pays it. Starts at 0, and is kept from 0 to 1000000000.
---@field offers integer # How many trinkets the shop lays out. The shop sets it and honours it. Starts at 0, and is kept from 0 to 12.
local rules = {}

---Pegs of `kind` also count as `other`, for `peg:is` and `game.pegs`.
---@param kind string
---@param other string
function rules:count_as(kind, other) end

---Pegs of this kind do nothing of their own. They still light, and others still see the hit.
---@param kind string
function rules:void(kind) end

---Switches off a boss, trinket, ball, perk or upgrade: none of its hooks run.
---@param item pegwright.Item|integer
function rules:disable(item) end

---This source also acts as that trinket does. The original's state is read and never changed.
---@param item pegwright.Item|integer
function rules:copy(item) end

---Adds a point that pulls or pushes balls. The first 64 act.
---@param magnet pegwright.MagnetSpec
function rules:magnet(magnet) end

---Makes every unlit peg of `kind` a magnet, far more cheaply than a `rules:magnet` for each. Equal calls count once.
---@param kind string
---@param strength number
---@param radius number
function rules:attract(kind, strength, radius) end

---Shows a line of text over the board.
---@param text string
function rules:banner(text) end

---Shows a labelled number beside the board, as a bar if it has a `max`.
---@param label string
---@param value number
---@param max? number
function rules:meter(label, value, max) end

---A peg on the board.
---@class pegwright.Peg
---@field kind string # Its kind. To honour "counts as", ask `peg:is(kind)` instead.
---@field id integer # Its number on this board, from 1. Keep this in `state`; `game.peg(id)` finds it again.
---@field x number # Pixels from the centre line.
---@field y number # Pixels from the top.
---@field radius number # Its radius, or half a brick's thickness.
---@field brick boolean # Whether it is a brick, straight or curved.
---@field moving boolean # Whether it moves.
---@field lit boolean # Whether it has scored in this drop.
---@field popped boolean # Whether it has left the board.
---@field armor integer # Hits that it will absorb before it scores.
---@field marks table<string, any> # What `game.mark_peg` has set.
---@field values table<string, any> # A copy of its kind's params and its own state.
local peg = {}

---Whether the peg is of this kind, or counts as it.
---@param kind string
---@return boolean
function peg:is(kind) end

---A ball of the current drop.
---@class pegwright.Ball
---@field x number # Pixels from the centre line.
---@field y number # Pixels from the top.
---@field vx number # Speed to the right, px/s.
---@field vy number # Speed downward, px/s.
---@field speed number # Its whole speed, px/s.
---@field id integer # Its number in this drop. The launched ball is 1.
---@field kind? string # The kind of the ball in hand.
---@field size number # Its factor on `rules.ball_radius`.
---@field weight number # Its factor on `rules.gravity`.
---@field bounce number # Its factor on each of its bounces.
---@field gone boolean # Whether it has left the board.

---One copy of a definition in the run: a trinket, a ball in the bag, the boss, and so on.
---@class pegwright.Item
---@field id string # The id of its definition.
---@field uid integer # A number that no other item of the run has. Keep this in `state`; `game.item(uid)` finds it again.
---@field kind ("mode"|"shop"|"difficulty"|"kit"|"board"|"peg"|"bucket"|"ball"|"boss"|"upgrade"|"perk"|"trinket") # Its definer, such as `trinket`.
---@field def pegwright.Def # Its definition.
---@field slot integer # Its place among its kind, from 1.
---@field left? pegwright.Item # The item of its kind before it.
---@field right? pegwright.Item # The item of its kind after it.
---@field value integer # What `game.add_value` has added to its selling price.
---@field spent boolean # For a ball: whether it has been launched since the bag was last full.
---@field disabled boolean # Whether a `rules` hook has switched it off.
---@field values table<string, any> # A copy of its params and state. `game.set_state` changes the original.

---A bucket on the board.
---@class pegwright.Bucket
---@field kind string # Its kind.
---@field id integer # Its place from the left, from 1.
---@field x number # Its middle, in pixels from the centre line.
---@field width number # In pixels.
---@field values table<string, any> # A copy of its kind's params and its own state.

---A definition in the catalog.
---@class pegwright.Def
---@field id string # Bare for the base game, otherwise `mod:id`.
---@field kind ("mode"|"shop"|"difficulty"|"kit"|"board"|"peg"|"bucket"|"ball"|"boss"|"upgrade"|"perk"|"trinket") # Its definer, such as `trinket`.
---@field name string # The name on its card.
---@field rarity ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered.
---@field cost? integer # Its price, if it states one.
---@field color? string # Its colour, if it states one.
---@field finale boolean # Whether it is a boss that is kept for the last ante.
---@field params table<string, any> # A copy of its params.
---@field state table<string, any> # A copy of the state that it starts with.
---@field owned integer # How many of it the player holds.
local def = {}

---Whether its `tags` hold this word.
---@param tag string
---@return boolean
function def:has_tag(tag) end

---The current round.
---@class pegwright.Round
---@field ante integer # From 1.
---@field number integer # The round within the ante, from 1.
---@field score number # The sum of its scored drops.
---@field target number # The score that wins it, or 0 if there is none.
---@field drops_left integer # Launches left.
---@field drops_used integer # Launches made, the one in flight included.
---@field reward integer # The money that it promised.
---@field board? string # Its board.
---@field boss? string # Its boss, if it has one.
---@field coming_boss? string # The boss that ends this ante.

---The drop in flight, or else the round's last.
---@class pegwright.Drop
---@field hits integer # Pegs scored, retriggers included.
---@field wall_hits integer # Touches of the side walls and the ceiling.
---@field seconds number # Time in flight.
---@field angle number # The launch angle, in degrees from straight down, positive to the right.
---@field balls integer # Balls that it has had, the launched one included.
---@field first_peg? pegwright.Peg # The first peg that the launched ball touched: the one that the guide pointed at.

---A peg to add. It is round unless it has a `length` (a brick) or a `bend` (a curved brick).
---@class pegwright.PegSpec
---@field x number # Pixels from the centre line, from -400 to 400.
---@field y number # Pixels from the top, up to 900.
---@field kind? string # Its kind; by default the first kind in the catalog.
---@field radius? number # Its radius, or half a brick's thickness; by default its kind's.
---@field length? number # The length of a straight brick, without its round ends.
---@field bend? number # The radius of a curved brick's circle, whose centre is `x`, `y`.
---@field sweep? number # How many degrees of that circle the brick covers, evenly about straight up; 90 by default.
---@field angle? number # Degrees by which a brick is turned clockwise.
---@field motion? pegwright.MotionSpec # How it moves.
---@field portal? string # Two pegs with the same `portal` name lead into each other.
---@field armor? integer # Hits that it absorbs before it can score.
---@field marks? table<string, any> # Values that any script can read back from `peg.marks`.

---A peg's movement, which depends only on the step or, for `steer`, on the player.
---@class pegwright.MotionSpec
---@field path ("slide"|"orbit"|"spin"|"drift"|"steer") # `slide` swings by `x`, `y` to either side; `orbit` turns about the point `x`, `y`; `spin` turns on the spot; `drift` travels at `x`, `y` px/s and turns back at the edges; `steer` follows the player's input, up to `x` from the centre line.
---@field x? number # See `path`.
---@field y? number # See `path`.
---@field period? number # Seconds for one swing or turn; 4 by default. Negative turns anticlockwise.
---@field phase? number # The share of a swing, from 0 to 1, that a sliding peg starts at.
---@field speed? number # The top speed of a steered peg in px/s; 900 by default.

---A ball to add or a change to one. A new ball starts at rest at the launcher.
---@class pegwright.BallSpec
---@field x? number # Pixels from the centre line.
---@field y? number # Pixels from the top.
---@field vx? number # Speed to the right, px/s.
---@field vy? number # Speed downward, px/s.
---@field size? number # A factor on `rules.ball_radius`.
---@field weight? number # A factor on `rules.gravity`.
---@field bounce? number # A factor on each of its bounces.

---One bucket of a row.
---@class pegwright.BucketSpec
---@field kind string # Its kind.
---@field width? number # Its width against the others'; 1 by default.

---A round that the player may choose.
---@class pegwright.RoundPlan
---@field board? string # Its board. Without one, the round starts empty.
---@field target? number # The score that wins it. Without one, only a script wins it.
---@field boss? string # The boss that rules it.
---@field reward? integer # The money that it promises. The mode pays it, from `game.round().reward`.
---@field prize? string # A trinket, ball, perk or upgrade that the player gets for winning it.
---@field note? string # A line shown with the choice.

---A search for pegs that can score. With `x` and `y` the nearest come first; otherwise they come in the order of their ids.
---@class pegwright.PegSearch
---@field kind? string # Only pegs that are, or count as, this kind. This also finds kinds that never score.
---@field status? ("standing"|"unlit"|"lit"|"popped"|"any") # `standing` (the default) is `lit` and `unlit` together.
---@field x? number # The point to measure from.
---@field y? number # The point to measure from.
---@field to_x? number # With `to_y`: measure from the line between the two points.
---@field to_y? number # With `to_x`: measure from the line between the two points.
---@field within? number # Only pegs whose edge is at most this many pixels away.
---@field limit? integer # At most this many.

---A point that pulls balls.
---@class pegwright.MagnetSpec
---@field x number # Pixels from the centre line.
---@field y number # Pixels from the top.
---@field strength number # The pull at the centre in px/s², fading to none at `radius`. Negative pushes away.
---@field radius number # Its reach in pixels.

---A brief picture on the board. It changes nothing.
---@class pegwright.FlashSpec
---@field shape ("blast"|"beam"|"bolt") # A `blast` has a `radius`; a `beam` or a `bolt` runs to `to_x`, `to_y`.
---@field x number # Where it starts.
---@field y number # Where it starts.
---@field to_x? number # Where it ends.
---@field to_y? number # Where it ends.
---@field radius? number # The size of a blast in pixels.
---@field color? string # By default, the colour of its source.

---How a test's run begins.
---@class pegwright.Start
---@field give? (string|string[]) # Trinkets, perks, upgrades or balls, in order and whatever the slots.
---@field boss? string # The first round's boss.
---@field ball? string # The only ball in the bag.
---@field kit? string # The kit. By default a run has the first kit's balls, and no trinkets or money.
---@field difficulty? string # The difficulty level.
---@field board? string # Every round's board. Without one a round has only `pegs`.
---@field mode? string # The mode.
---@field pegs? (integer|pegwright.PegSpec[]) # Pegs, or a number of plain ones in rows of ten, 60 px apart, from (-270, 300). They keep their kinds, and are there when the `on_round_start` of items runs.
---@field money? integer # The player's money.
---@field target? number # The round's target. Without one the round never ends by itself.
---@field ante? integer # The ante; 1 by default.
---@field round? integer # The round within the ante; 1 by default.
---@field luck? boolean # As for `t.luck`.
---@field seed? string # Any text; `test` by default.

---The sum of what one source did.
---@class pegwright.Gave
---@field points number # From `game.add_points`, during a drop.
---@field mult number # From `game.add_mult`, during a drop.
---@field times number # The product of its `game.times_mult` during a drop; 1 if there was none.
---@field money integer # From `game.add_money`.
---@field score number # From `game.add_score`.
---@field drops integer # From `game.add_drops`.

---What `rules` hooks show on and beside the board.
---@class pegwright.Shown
---@field banners string[] # The text of each banner.
---@field meters table<string, any> # The value of each meter, by its label.
---@field magnets pegwright.MagnetSpec[] # Each magnet.

---Where the guide ends.
---@class pegwright.GuideEnd
---@field x number # The ball's centre.
---@field y number # The ball's centre.
---@field peg pegwright.Peg # The peg that it touches.

---The event of `on_run_start`.
---@class pegwright.RunStartEvent

---The event of `on_ante_start`.
---@class pegwright.AnteStartEvent
---@field ante integer # Its number, from 1.

---The event of `on_plan`.
---@class pegwright.PlanEvent
---@field ante integer # The ante, from 1.
---@field round integer # The round within the ante, from 1.

---The event of `on_skip`.
---@class pegwright.SkipEvent

---The event of `build`.
---@class pegwright.BuildEvent

---The event of `on_place`.
---@class pegwright.PlaceEvent

---The event of `on_round_start`.
---@class pegwright.RoundStartEvent

---The event of `on_launch`.
---@class pegwright.LaunchEvent
---@field ball pegwright.Ball # The ball.
---@field angle number # Degrees from straight down, positive to the right.

---The event of `on_peg_hit`.
---@class pegwright.PegHitEvent
---@field hits integer # The drop's hits so far, this one and retriggers included.
---@field ball pegwright.Ball # The ball that hit it, or that started the chain.
---@field peg pegwright.Peg # The peg.
---@field cause ("ball"|"effect"|"retrigger") # `ball` for a touch, `effect` for `game.hit_peg`, `retrigger` for `game.retrigger`.

---The event of `on_touch`.
---@class pegwright.TouchEvent
---@field ball pegwright.Ball # The ball.
---@field peg pegwright.Peg # The peg.

---The event of `on_wall_hit`.
---@class pegwright.WallHitEvent
---@field ball pegwright.Ball # The ball.
---@field side ("left"|"right"|"top") # Which wall.

---The event of `on_pop`.
---@class pegwright.PopEvent
---@field peg pegwright.Peg # The peg.

---The event of `on_bucket`.
---@class pegwright.BucketEvent
---@field ball pegwright.Ball # The ball.
---@field bucket pegwright.Bucket # The bucket.

---The event of `on_press`.
---@class pegwright.PressEvent

---The event of `on_timer`.
---@class pegwright.TimerEvent
---@field name? string # The name that it was given.

---The event of `on_luck`.
---@class pegwright.LuckEvent
---@field id string # The id of the definition that rolled.

---The event of `on_drop_end`.
---@class pegwright.DropEndEvent
---@field hits integer # The drop's hits.

---The event of `on_drop_scored`.
---@class pegwright.DropScoredEvent
---@field score number # The drop's score.
---@field hits integer # The drop's hits.

---The event of `on_round_lost`.
---@class pegwright.RoundLostEvent

---The event of `on_round_end`.
---@class pegwright.RoundEndEvent

---The event of `on_shop_open`.
---@class pegwright.ShopOpenEvent

---The event of `on_stock`.
---@class pegwright.StockEvent
---@field rerolls integer # Rerolls so far in this visit.

---The event of `on_buy`.
---@class pegwright.BuyEvent
---@field item pegwright.Item # What was bought.
---@field price integer # What it cost.

---The event of `on_sell`.
---@class pegwright.SellEvent
---@field item pegwright.Item # What is sold. It is gone once every hook has run.
---@field price integer # What it brought.

---The event of `on_reroll`.
---@class pegwright.RerollEvent
---@field price integer # What it cost.

---The event of `on_shop_close`.
---@class pegwright.ShopCloseEvent

---The event of `on_gain`.
---@class pegwright.GainEvent

---The event of `on_destroy`.
---@class pegwright.DestroyEvent
---@field def pegwright.Def # Its definition.

---The event of `price`.
---@class pegwright.PriceEvent
---@field deal ("buy"|"sell"|"reroll") # What the price is for.
---@field price number # The price so far. It starts at the offer's price, the item's `cost`, or 0 for a reroll.
---@field def? pegwright.Def # What is bought or sold.
---@field item? pegwright.Item # What is sold.
---@field rerolls integer # Rerolls so far in this visit.

---The event of `refuse`.
---@class pegwright.RefuseEvent
---@field action ("launch"|"pick"|"buy"|"sell"|"reroll"|"skip"|"move") # What the player is about to do.
---@field def? pegwright.Def # What would be launched, picked, bought, sold or moved.
---@field item? pegwright.Item # The copy of it that the player has, unless it would be bought.
---@field angle? number # The angle of a launch.

---The event of `describe`.
---@class pegwright.DescribeEvent

---Defines a game: its rounds, its payouts and its end. It appears on the title screen.
---@class pegwright.ModeDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field look? string # How it is drawn. Pegs: `gem`, `metal`, `rock`, `ring` or `cup`. Modes: `space`.
---@field antes? integer # The antes to win; 1 by default.
---@field rounds? string[] # The names of an ante's rounds.
---@field arcade? boolean # Whether it is played in real time: the player steers, and there is no kit, shop or choice of round.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a game: its rounds, its payouts and its end. It appears on the title screen.
---@param def pegwright.ModeDef
function _G.mode(def) end

---Defines the shop's stock and prices. Runs use the shop that loads last.
---@class pegwright.ShopDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines the shop's stock and prices. Runs use the shop that loads last.
---@param def pegwright.ShopDef
function _G.shop(def) end

---Defines a difficulty level. A run also has every level of lower `order`.
---@class pegwright.DifficultyDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a difficulty level. A run also has every level of lower `order`.
---@param def pegwright.DifficultyDef
function _G.difficulty(def) end

---Defines what a run starts with.
---@class pegwright.KitDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field unlock_wins? integer # The runs that a player must have won to choose it.
---@field unlock_ante? integer # The ante that a player must have reached to choose it.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines what a run starts with.
---@param def pegwright.KitDef
function _G.kit(def) end

---Defines a layout of pegs.
---@class pegwright.BoardDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field build? (fun(self: pegwright.Self, event: pegwright.BuildEvent)) # A board adds its pegs, and its buckets if it has its own.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a layout of pegs.
---@param def pegwright.BoardDef
function _G.board(def) end

---Defines a kind of peg. Each peg on the board has its own state.
---@class pegwright.PegDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field bounce? number # The share of its speed into the peg that a ball keeps; 0.7 by default.
---@field radius? number # Its radius in pixels, unless the board gives one; 11 by default.
---@field scores? ("once"|"always"|"never") # `once` a drop (the default), `always`, or `never`. A kind that never scores is part of the scenery: it gets `on_touch`, never lights, and does not end the guide.
---@field armor? integer # Hits that it absorbs before it can score, unless the board says otherwise; 0 by default.
---@field pops? boolean # Whether it pops at the end of a drop that lit it; true by default.
---@field solid? boolean # Whether balls bounce off it; true by default.
---@field carries? boolean # Whether its own movement adds to a bounce; true by default.
---@field symbol? string # The name of an icon drawn small on a peg, ball or bucket, so that colour is not its only sign.
---@field look? string # How it is drawn. Pegs: `gem`, `metal`, `rock`, `ring` or `cup`. Modes: `space`.
---@field on_place? (fun(self: pegwright.Self, event: pegwright.PlaceEvent)) # A peg has been added, or has become this kind. It is `game.my_peg()`.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a kind of peg. Each peg on the board has its own state.
---@param def pegwright.PegDef
function _G.peg(def) end

---Defines a kind of bucket. Each bucket on the board has its own state.
---@class pegwright.BucketDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field symbol? string # The name of an icon drawn small on a peg, ball or bucket, so that colour is not its only sign.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a kind of bucket. Each bucket on the board has its own state.
---@param def pegwright.BucketDef
function _G.bucket(def) end

---Defines a ball for the player's bag. Its drop hooks and `rules` run while it is in hand.
---@class pegwright.BallDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field symbol? string # The name of an icon drawn small on a peg, ball or bucket, so that colour is not its only sign.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_gain? (fun(self: pegwright.Self, event: pegwright.GainEvent)) # The player has just come to own this source, by any means.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a ball for the player's bag. Its drop hooks and `rules` run while it is in hand.
---@param def pegwright.BallDef
function _G.ball(def) end

---Defines a boss, which is active for one round.
---@class pegwright.BossDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field finale? boolean # Whether it is kept for the last ante.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a boss, which is active for one round.
---@param def pegwright.BossDef
function _G.boss(def) end

---Defines a lasting change to which pegs appear. It takes no slot.
---@class pegwright.UpgradeDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_gain? (fun(self: pegwright.Self, event: pegwright.GainEvent)) # The player has just come to own this source, by any means.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a lasting change to which pegs appear. It takes no slot.
---@param def pegwright.UpgradeDef
function _G.upgrade(def) end

---Defines a lasting bonus. It takes no slot.
---@class pegwright.PerkDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_gain? (fun(self: pegwright.Self, event: pegwright.GainEvent)) # The player has just come to own this source, by any means.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a lasting bonus. It takes no slot.
---@param def pegwright.PerkDef
function _G.perk(def) end

---Defines a trinket. It takes a slot, and the slots act in order, from the top of the rack down.
---@class pegwright.TrinketDef
---@field id string Letters, digits, `_` or `-`. Its full id is `mod:id`.
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field on_run_start? (fun(self: pegwright.Self, event: pegwright.RunStartEvent)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? (fun(self: pegwright.Self, event: pegwright.AnteStartEvent)) # An ante begins. The mode names its boss here.
---@field on_plan? (fun(self: pegwright.Self, event: pegwright.PlanEvent)) # The next round is planned. The mode offers the choices here.
---@field on_skip? (fun(self: pegwright.Self, event: pegwright.SkipEvent)) # The player skipped a round.
---@field on_round_start? (fun(self: pegwright.Self, event: pegwright.RoundStartEvent)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? (fun(self: pegwright.Self, event: pegwright.LaunchEvent)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? (fun(self: pegwright.Self, event: pegwright.PegHitEvent)) # A peg scores.
---@field on_touch? (fun(self: pegwright.Self, event: pegwright.TouchEvent)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? (fun(self: pegwright.Self, event: pegwright.WallHitEvent)) # A ball meets a side wall or the ceiling.
---@field on_pop? (fun(self: pegwright.Self, event: pegwright.PopEvent)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? (fun(self: pegwright.Self, event: pegwright.BucketEvent)) # A ball has left through a bucket.
---@field on_press? (fun(self: pegwright.Self, event: pegwright.PressEvent)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? (fun(self: pegwright.Self, event: pegwright.TimerEvent)) # A timer that this source set with `game.after` is due.
---@field on_luck? (fun(self: pegwright.Self, event: pegwright.LuckEvent)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? (fun(self: pegwright.Self, event: pegwright.DropEndEvent)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? (fun(self: pegwright.Self, event: pegwright.DropScoredEvent)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? (fun(self: pegwright.Self, event: pegwright.RoundLostEvent)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? (fun(self: pegwright.Self, event: pegwright.RoundEndEvent)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? (fun(self: pegwright.Self, event: pegwright.ShopOpenEvent)) # The shop opens, before it is stocked.
---@field on_stock? (fun(self: pegwright.Self, event: pegwright.StockEvent)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? (fun(self: pegwright.Self, event: pegwright.BuyEvent)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? (fun(self: pegwright.Self, event: pegwright.SellEvent)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? (fun(self: pegwright.Self, event: pegwright.RerollEvent)) # The player paid for a reroll.
---@field on_shop_close? (fun(self: pegwright.Self, event: pegwright.ShopCloseEvent)) # The player leaves the shop.
---@field on_gain? (fun(self: pegwright.Self, event: pegwright.GainEvent)) # The player has just come to own this source, by any means.
---@field on_destroy? (fun(self: pegwright.Self, event: pegwright.DestroyEvent)) # Another item was destroyed.
---@field rules? (fun(self: pegwright.Self, rules: pegwright.Rules)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? (fun(self: pegwright.Self, event: pegwright.PriceEvent): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? (fun(self: pegwright.Self, event: pegwright.RefuseEvent): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? (fun(self: pegwright.Self, event: pegwright.DescribeEvent): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Defines a trinket. It takes a slot, and the slots act in order, from the top of the rack down.
---@param def pegwright.TrinketDef
function _G.trinket(def) end

---Changes to a definition.
---@class pegwright.Patch
---@field name? string # The name on its card; by default made from its id.
---@field text? string # What it does. `{name}` shows a live param or state field, and `{name%}` shows one as a chance.
---@field params? table<string, any> # Constants, read through `self` and tunable in the Workshop.
---@field state? table<string, any> # Saved values, read and written through `self`. A field that starts empty is declared as `false`.
---@field icon? string # The name of a built-in icon, or the path of an `.svg` or `.png` file in the mod.
---@field color? string # Its colour, such as `"#ff8800"`.
---@field sound? string # Played when it acts: the name of a built-in sound, or the path of a `.wav` file in the mod.
---@field tags? string[] # Words that other scripts can ask for with `def:has_tag`.
---@field order? integer # Its place among its kind, lowest first; 100 by default. The first mode, kit, difficulty and kind of peg are the defaults.
---@field hidden? boolean # Whether to keep it out of shops, random picks and menus. Scripts can still name it.
---@field rarity? ("common"|"uncommon"|"rare"|"legendary") # How seldom it is offered; `common` by default.
---@field cost? integer # Its price. By default the shop goes by its rarity.
---@field needs? string # A flag that must be set before it is offered or picked.
---@field min_ante? integer # The first ante in which it is offered or picked; 1 by default.
---@field finale? boolean # Whether it is kept for the last ante.
---@field unlock_wins? integer # The runs that a player must have won to choose it.
---@field unlock_ante? integer # The ante that a player must have reached to choose it.
---@field bounce? number # The share of its speed into the peg that a ball keeps; 0.7 by default.
---@field radius? number # Its radius in pixels, unless the board gives one; 11 by default.
---@field scores? ("once"|"always"|"never") # `once` a drop (the default), `always`, or `never`. A kind that never scores is part of the scenery: it gets `on_touch`, never lights, and does not end the guide.
---@field armor? integer # Hits that it absorbs before it can score, unless the board says otherwise; 0 by default.
---@field pops? boolean # Whether it pops at the end of a drop that lit it; true by default.
---@field solid? boolean # Whether balls bounce off it; true by default.
---@field carries? boolean # Whether its own movement adds to a bounce; true by default.
---@field symbol? string # The name of an icon drawn small on a peg, ball or bucket, so that colour is not its only sign.
---@field look? string # How it is drawn. Pegs: `gem`, `metal`, `rock`, `ring` or `cup`. Modes: `space`.
---@field antes? integer # The antes to win; 1 by default.
---@field rounds? string[] # The names of an ante's rounds.
---@field arcade? boolean # Whether it is played in real time: the player steers, and there is no kit, shop or choice of round.
---@field on_run_start? false|(fun(self: pegwright.Self, event: pegwright.RunStartEvent, replaced: fun(...): any)) # The run begins. A kit gives its balls and money here.
---@field on_ante_start? false|(fun(self: pegwright.Self, event: pegwright.AnteStartEvent, replaced: fun(...): any)) # An ante begins. The mode names its boss here.
---@field on_plan? false|(fun(self: pegwright.Self, event: pegwright.PlanEvent, replaced: fun(...): any)) # The next round is planned. The mode offers the choices here.
---@field on_skip? false|(fun(self: pegwright.Self, event: pegwright.SkipEvent, replaced: fun(...): any)) # The player skipped a round.
---@field build? false|(fun(self: pegwright.Self, event: pegwright.BuildEvent, replaced: fun(...): any)) # A board adds its pegs, and its buckets if it has its own.
---@field on_place? false|(fun(self: pegwright.Self, event: pegwright.PlaceEvent, replaced: fun(...): any)) # A peg has been added, or has become this kind. It is `game.my_peg()`.
---@field on_round_start? false|(fun(self: pegwright.Self, event: pegwright.RoundStartEvent, replaced: fun(...): any)) # The board is built and the first drop is next. Of pegs and buckets, only those that the board's `build` placed hear it.
---@field on_launch? false|(fun(self: pegwright.Self, event: pegwright.LaunchEvent, replaced: fun(...): any)) # A ball has been launched, and has not moved yet.
---@field on_peg_hit? false|(fun(self: pegwright.Self, event: pegwright.PegHitEvent, replaced: fun(...): any)) # A peg scores.
---@field on_touch? false|(fun(self: pegwright.Self, event: pegwright.TouchEvent, replaced: fun(...): any)) # A ball touches a peg that does not score: it is lit, armoured, or of a kind that never scores.
---@field on_wall_hit? false|(fun(self: pegwright.Self, event: pegwright.WallHitEvent, replaced: fun(...): any)) # A ball meets a side wall or the ceiling.
---@field on_pop? false|(fun(self: pegwright.Self, event: pegwright.PopEvent, replaced: fun(...): any)) # A peg has popped, at the end of a drop or by `game.pop_peg`.
---@field on_bucket? false|(fun(self: pegwright.Self, event: pegwright.BucketEvent, replaced: fun(...): any)) # A ball has left through a bucket.
---@field on_press? false|(fun(self: pegwright.Self, event: pegwright.PressEvent, replaced: fun(...): any)) # The player pressed the launch button while a ball was in flight.
---@field on_timer? false|(fun(self: pegwright.Self, event: pegwright.TimerEvent, replaced: fun(...): any)) # A timer that this source set with `game.after` is due.
---@field on_luck? false|(fun(self: pegwright.Self, event: pegwright.LuckEvent, replaced: fun(...): any)) # A `game.chance` came true. One that comes true in this hook does not call it again.
---@field on_drop_end? false|(fun(self: pegwright.Self, event: pegwright.DropEndEvent, replaced: fun(...): any)) # The last ball has left. The drop is not scored yet, and its pegs are still lit.
---@field on_drop_scored? false|(fun(self: pegwright.Self, event: pegwright.DropScoredEvent, replaced: fun(...): any)) # The drop's score has joined the round's, and its lit pegs have popped.
---@field on_round_lost? false|(fun(self: pegwright.Self, event: pegwright.RoundLostEvent, replaced: fun(...): any)) # No drops are left and the target is not met. `game.win_round` or `game.add_drops` saves the run, and then no later source is called.
---@field on_round_end? false|(fun(self: pegwright.Self, event: pegwright.RoundEndEvent, replaced: fun(...): any)) # The round is won. Money given here makes up the payout.
---@field on_shop_open? false|(fun(self: pegwright.Self, event: pegwright.ShopOpenEvent, replaced: fun(...): any)) # The shop opens, before it is stocked.
---@field on_stock? false|(fun(self: pegwright.Self, event: pegwright.StockEvent, replaced: fun(...): any)) # The shop is stocked, when it opens and after each reroll.
---@field on_buy? false|(fun(self: pegwright.Self, event: pegwright.BuyEvent, replaced: fun(...): any)) # Something was bought. It is this source if `event.item == game.me()`.
---@field on_sell? false|(fun(self: pegwright.Self, event: pegwright.SellEvent, replaced: fun(...): any)) # Something is being sold. It is this source if `event.item == game.me()`.
---@field on_reroll? false|(fun(self: pegwright.Self, event: pegwright.RerollEvent, replaced: fun(...): any)) # The player paid for a reroll.
---@field on_shop_close? false|(fun(self: pegwright.Self, event: pegwright.ShopCloseEvent, replaced: fun(...): any)) # The player leaves the shop.
---@field on_gain? false|(fun(self: pegwright.Self, event: pegwright.GainEvent, replaced: fun(...): any)) # The player has just come to own this source, by any means.
---@field on_destroy? false|(fun(self: pegwright.Self, event: pegwright.DestroyEvent, replaced: fun(...): any)) # Another item was destroyed.
---@field rules? false|(fun(self: pegwright.Self, rules: pegwright.Rules, replaced: fun(...): any)) # Changes the rules, which it gets in place of an event. It is a question: it may not write state, roll or cause effects.
---@field price? false|(fun(self: pegwright.Self, event: pegwright.PriceEvent, replaced: fun(...): any): (number|false|nil)) # Returns a new price, or nothing to leave it. It is a question.
---@field refuse? false|(fun(self: pegwright.Self, event: pegwright.RefuseEvent, replaced: fun(...): any): (string|false|nil)) # Returns a reason to forbid what the player is about to do, or nothing to allow it. It is a question.
---@field describe? false|(fun(self: pegwright.Self, event: pegwright.DescribeEvent, replaced: fun(...): any): (table<string, any>|false|nil)) # Returns more values for the placeholders in `text`. It is a question.

---Changes a definition of the base game or of a dependency. `params` and `state` are merged key by key. A hook replaces the one before, and gets it as a third argument; `false` removes a hook.
---@param id string
---@param changes pegwright.Patch
function _G.patch(id, changes) end

---Whether an `optional` dependency is loaded.
---@param id string
---@return boolean
function _G.has_mod(id) end

---In a file under `tests/`: adds a test for `pegwright mod test`.
---@param name string
---@param body fun(t: pegwright.Test)
function _G.test(name, body) end

---Reads the game at once, and changes it when the hook returns.
---@class pegwright.Game
game = {}

---Adds to the drop's points. Between drops it does nothing.
---@param n number
function game.add_points(n) end

---Adds to the drop's mult. Between drops it does nothing.
---@param n number
function game.add_mult(n) end

---Multiplies the drop's mult. Between drops it does nothing.
---@param n number
function game.times_mult(n) end

---Gives money, or takes it if negative; a fraction is dropped. In `on_round_end` it is a line of the payout, under `label` or else the source's name.
---@param n number
---@param label? string
function game.add_money(n, label) end

---Adds straight to the round's score.
---@param n number
function game.add_score(n) end

---Gives more drops in this round, or takes some if negative.
---@param n integer
function game.add_drops(n) end

---Calls this source's `on_timer` after that many seconds of flight. A timer set during a drop ends with that drop. One set between drops lasts for the round, as do those that it sets.
---@param seconds number
---@param name? string
function game.after(seconds, name) end

---Adds a peg to the board.
---@param peg pegwright.PegSpec
function game.add_peg(peg) end

---Hits a peg from afar, with the cause `effect`. A peg that is lit or popped is not hit.
---@param peg pegwright.Peg|integer
function game.hit_peg(peg) end

---Scores a peg again, with the cause `retrigger`: by default the one just hit. While a retriggered hit is being scored it does nothing, so retriggers add up and never loop.
---@param peg? pegwright.Peg|integer
function game.retrigger(peg) end

---Removes a peg now, without scoring it.
---@param peg pegwright.Peg|integer
function game.pop_peg(peg) end

---Brings back a popped peg, or puts out a lit one, so that it can score again.
---@param peg pegwright.Peg|integer
function game.restore_peg(peg) end

---Changes a peg's kind. It keeps its shape and marks, starts with fresh state, and has at least the new kind's armour.
---@param peg pegwright.Peg|integer
---@param kind string
function game.convert_peg(peg, kind) end

---Puts a peg somewhere else.
---@param peg pegwright.Peg|integer
---@param x number
---@param y number
function game.move_peg(peg, x, y) end

---Makes a peg move, or with no `motion` makes it stand still.
---@param peg pegwright.Peg|integer
---@param motion? pegwright.MotionSpec
function game.set_motion(peg, motion) end

---Adds armour to a peg, or strips it if negative. Each layer absorbs one hit.
---@param peg pegwright.Peg|integer
---@param layers integer
function game.armor_peg(peg, layers) end

---Sets `peg.marks[name]`, which every script can read, for the rest of the round.
---@param peg pegwright.Peg|integer
---@param name string
---@param value any
function game.mark_peg(peg, name, value) end

---Draws a coloured coat round a peg, or with no `color` takes it off. Use a mark for its meaning.
---@param peg pegwright.Peg|integer
---@param color? string
function game.coat_peg(peg, color) end

---Adds a ball to the drop. It is of the launched ball's kind, and shares that ball's state.
---@param ball pegwright.BallSpec
function game.add_ball(ball) end

---Moves, redirects or resizes a ball. Given a new `y`, a ball that has left comes back.
---@param ball pegwright.Ball|integer
---@param change pegwright.BallSpec
function game.change_ball(ball, change) end

---Adds to a ball's velocity, in px/s.
---@param ball pegwright.Ball|integer
---@param vx number
---@param vy number
function game.kick_ball(ball, vx, vy) end

---Takes a ball out of the drop.
---@param ball pegwright.Ball|integer
function game.remove_ball(ball) end

---Takes a ball out of the drop as if it fell into a bucket: by default the one below it.
---@param ball pegwright.Ball|integer
---@param bucket? pegwright.Bucket|integer
function game.sink_ball(ball, bucket) end

---Lends the player a ball for the next drop.
---@param kind string
function game.set_next_ball(kind) end

---Lays the row of buckets, from left to right, with a divider between each two.
---@param buckets pegwright.BucketSpec[]
function game.set_buckets(buckets) end

---Changes one bucket's kind.
---@param bucket pegwright.Bucket|integer
---@param kind string
function game.convert_bucket(bucket, kind) end

---Gives the player a trinket, ball, perk or upgrade. A trinket needs a free slot.
---@param id string
function game.give(id) end

---Gives the player a copy of an owned item, with its state. A trinket needs a free slot.
---@param item pegwright.Item|integer
function game.duplicate(item) end

---Destroys a trinket, ball, perk or upgrade: by default the source itself.
---@param item? pegwright.Item|integer
function game.destroy(item) end

---Turns an owned item into another of its kind, in the same place and with fresh state.
---@param item pegwright.Item|integer
---@param id string
function game.transform(item, id) end

---Writes a field of another item's `state`.
---@param item pegwright.Item|integer
---@param field string
---@param value any
function game.set_state(item, field, value) end

---Moves a trinket to a slot, counted from 1.
---@param item pegwright.Item|integer
---@param slot integer
function game.move_trinket(item, slot) end

---Adds to `item.value`, which the shop adds to the item's selling price.
---@param item pegwright.Item|integer
---@param n integer
function game.add_value(item, n) end

---Sets a value that lasts for the run and that every script can read with `game.flag`.
---@param name string
---@param value any
function game.set_flag(name, value) end

---In `on_stock`: puts something on sale, at `price` or else its `cost`.
---@param id string
---@param price? integer
function game.offer(id, price) end

---Names the boss that the player will meet in this ante.
---@param boss string
function game.set_boss(boss) end

---In `on_plan`: offers the player a round.
---@param plan pegwright.RoundPlan
function game.plan_round(plan) end

---In `on_plan`: lets the player skip the round for this prize.
---@param prize string
function game.offer_skip(prize) end

---Wins the round, as soon as no ball is in flight.
function game.win_round() end

---Ends the run, as soon as no ball is in flight.
---@param outcome ("won"|"lost")
function game.end_run(outcome) end

---Shows a few words at the source.
---@param text string
function game.say(text) end

---Draws a blast, a beam or a bolt.
---@param flash pegwright.FlashSpec
function game.flash(flash) end

---Plays a built-in sound by its name, or a `.wav` file of the mod by its path.
---@param sound string
function game.play_sound(sound) end

---Shakes the screen, from 0 to 1.
---@param strength number
function game.shake(strength) end

---The player's money.
---@return integer
function game.money() end

---The points of the drop in flight, or else of the round's last.
---@return number
function game.points() end

---The mult of the drop in flight, or else of the round's last.
---@return number
function game.mult() end

---The current round.
---@return pegwright.Round
function game.round() end

---The drop in flight, or else the round's last.
---@return pegwright.Drop
function game.drop() end

---The rules in force, to read.
---@return pegwright.Rules
function game.rules() end

---What `game.set_flag` has set under this name, or nil.
---@param name string
---@return any
function game.flag(name) end

---True with probability `p` times `rules.odds`. Show it in card text as `{name%}`.
---@param p number
---@return boolean
function game.chance(p) end

---A whole number from `low` to `high`, both included; with only `low`, from 1 to `low`.
---@param low integer
---@param high? integer
---@return integer
function game.random(low, high) end

---A number from 0 up to but not including 1.
---@return number
function game.fraction() end

---One entry of a list at random, or nil if it is empty.
---@generic T
---@param list T[]
---@return T
function game.pick(list) end

---A copy of a list in random order.
---@generic T
---@param list T[]
---@return T[]
function game.shuffle(list) end

---The item whose hook this is. In a copied hook it is the copier. Nil for a peg or a bucket, and in `describe` for something that the player does not own.
---@return pegwright.Item
function game.me() end

---In a peg's own hook, that peg.
---@return pegwright.Peg
function game.my_peg() end

---The player's trinkets, in the order in which they act.
---@return pegwright.Item[]
function game.trinkets() end

---The active items of one kind, such as `ball` for the bag or `perk`, in order.
---@param kind ("mode"|"shop"|"difficulty"|"kit"|"board"|"peg"|"bucket"|"ball"|"boss"|"upgrade"|"perk"|"trinket")
---@return pegwright.Item[]
function game.items(kind) end

---The item with this `uid`, if it is still in the game.
---@param uid integer
---@return pegwright.Item?
function game.item(uid) end

---The boss of this round, if it has one.
---@return pegwright.Item?
function game.boss() end

---The ball of the bag that is in flight or next.
---@return pegwright.Item?
function game.hand() end

---What is still on sale in the shop.
---@return pegwright.Def[]
function game.offers() end

---The price at which something was put on sale, before `price` hooks; nil if it is not on sale.
---@param id string
---@return integer?
function game.offer_price(id) end

---In `on_plan`: the rounds that have been offered so far.
---@return pegwright.RoundPlan[]
function game.choices() end

---The definition with this id.
---@param id string
---@return pegwright.Def
function game.def(id) end

---The definitions of one kind, from every mod, that may be offered or picked now: those that are not `hidden`, whose `min_ante` has come, and whose `needs` flag is set.
---@param kind ("mode"|"shop"|"difficulty"|"kit"|"board"|"peg"|"bucket"|"ball"|"boss"|"upgrade"|"perk"|"trinket")
---@return pegwright.Def[]
function game.pool(kind) end

---The pegs that a search finds; with none, every standing peg that can score.
---@param search? pegwright.PegSearch
---@return pegwright.Peg[]
function game.pegs(search) end

---How many pegs `game.pegs` would find. It is quicker than making the list.
---@param search? pegwright.PegSearch
---@return integer
function game.count_pegs(search) end

---The peg with this `id`, popped or not; nil if the board has none.
---@param id integer
---@return pegwright.Peg
function game.peg(id) end

---The balls in flight.
---@return pegwright.Ball[]
function game.balls() end

---The buckets, from left to right.
---@return pegwright.Bucket[]
function game.buckets() end

---Sets up, plays and checks a test's run.
---@class pegwright.Test
local t = {}

---Starts a fresh run, in its first round. Gives the `self` of the thing under test: the first of `give`, `boss`, `ball`, `kit`, `difficulty`, `board` and `mode`.
---@param start? pegwright.Start
---@return pegwright.Self
function t.start(start) end

---Gives the player something, whatever the slots.
---@param id string
---@return pegwright.Self
function t.give(id) end

---Adds a peg to the board.
---@param peg pegwright.PegSpec
---@return pegwright.Peg
function t.place(peg) end

---Makes every `game.chance` come true, or fail, or with nil follow the seed again.
---@param lucky? boolean
function t.luck(lucky) end

---Launches a ball, by default straight down, and leaves it at the launcher. The faked moves below do this themselves if no ball is in flight.
---@param angle? number
---@return pegwright.Ball
function t.launch(angle) end

---Fakes a hit, with the ball on top of the peg. Given a kind or a table, it places a new peg for each hit; by default a plain one at (0, 450). Gives the last peg.
---@param peg? (pegwright.Peg|integer|string|pegwright.PegSpec)
---@param times? integer
---@return pegwright.Peg
function t.hit(peg, times) end

---Fakes a bounce off a wall, by default the left one.
---@param side? ("left"|"right"|"top")
---@param times? integer
function t.wall(side, times) end

---Sinks the oldest ball in a bucket, by default the first. The first bucket takes a kind that the board lacks. The drop ends if that was its last ball.
---@param bucket? (pegwright.Bucket|integer|string)
function t.bucket(bucket) end

---Lets seconds of flight pass for the timers, while nothing moves.
---@param seconds number
function t.wait(seconds) end

---Presses the launch button during a flight.
function t.press() end

---Sends steered pegs towards `x`.
---@param x number
function t.steer(x) end

---Fakes that many more hits on plain pegs, and ends the drop with no bucket. Gives its score.
---@param hits? integer
---@return number
function t.finish(hits) end

---Plays a whole drop with real physics, and gives its score.
---@param angle? number
---@return number
function t.drop(angle) end

---Lets real physics run for that long, or to the end of the drop in flight.
---@param seconds? number
function t.fly(seconds) end

---Where the guide ends at this angle, or nil if it meets no peg.
---@param angle? number
---@return pegwright.GuideEnd
function t.guide(angle) end

---Wins the round, and stops at the payout.
function t.win() end

---Uses up the round's drops.
function t.lose() end

---Wins the round and passes the shop, as far as need be, and starts the next round: on the same board and pegs, with no boss.
function t.next_round() end

---Wins the round and passes the shop, as far as need be, and skips the next round.
function t.skip() end

---Takes a ball in hand.
---@param who? pegwright.Who
function t.pick(who) end

---Opens the shop, with no payout. The ids, if given, replace its stock, each at its `cost` or else $10.
---@param ids? (string|string[])
function t.shop(ids) end

---Buys by place or by id. It opens the shop, and puts the id on sale, if need be.
---@param ware (integer|string)
---@return pegwright.Self
function t.buy(ware) end

---Sells a trinket or a ball.
---@param who? pegwright.Who
function t.sell(who) end

---Rerolls the shop, which it opens if need be.
function t.reroll() end

---The reason why an action would be refused, or nil. `what` is an angle for `launch`, a place or an id for `buy`, and a `who` for `sell`, `pick` and `move`.
---@param action ("launch"|"pick"|"buy"|"sell"|"reroll"|"skip"|"move")
---@param what? any
---@return string?
function t.refusal(action, what) end

---What a deal would cost or bring. `what` is as for `t.refusal`.
---@param deal ("buy"|"sell"|"reroll")
---@param what? any
---@return integer
function t.price(deal, what) end

---The live params and state of a source; its state can be assigned. For an id that is not in the run, the declared values.
---@param who? pegwright.Who
---@return pegwright.Self
function t.self(who) end

---The item, or nil if the player does not have it.
---@param who? pegwright.Who
---@return pegwright.Item
function t.item(who) end

---What a source gave since the latest launch or, between drops, since the latest move of rounds and shops. The id of a kind of peg stands for all its pegs.
---@param who? pegwright.Who
---@return pegwright.Gave
function t.gave(who) end

---The arguments, by name, of each call that a source made of one `game` function, over the same span as `t.gave`.
---@param name string
---@param who? pegwright.Who
---@return any[]
function t.effects(name, who) end

---The text of a card, with its live values.
---@param who? pegwright.Who
---@return string
function t.text(who) end

---The money of each line of the payout, by its label.
---@return table<string, any>
function t.payout() end

---`aim`, `flight`, `payout`, `shop`, `choose`, `won` or `lost`.
---@return string
function t.phase() end

---The banners, meters and magnets of the rules in force.
---@return pegwright.Shown
function t.shown() end

---Fails unless the two are equal: tables entry by entry, and numbers to nine digits.
---@param actual any
---@param expected any
function t.eq(actual, expected) end

---Fails unless the numbers are at most `within` apart.
---@param actual number
---@param expected number
---@param within number
function t.near(actual, expected, within) end

---Fails unless `actual` is greater than `bound`.
---@param actual number
---@param bound number
function t.above(actual, bound) end

---Fails unless `actual` is less than `bound`.
---@param actual number
---@param bound number
function t.below(actual, bound) end

---Fails if the value is false or nil.
---@param actual any
function t.ok(actual) end

---Fails unless the text contains `part`, or the list has it as an entry.
---@param whole any
---@param part any
function t.has(whole, part) end
