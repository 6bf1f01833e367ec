---@meta

-- What `dungeon.register` and `dungeon.replace` take. docs/reference.md says more.

---@class (exact) Definition
---@field formerly? string[] # its old names, which carry saved runs over

---@class (exact) TraitDefinition
---@field bonus? table<Stat, integer>
---@field on? table<string, fun(player: Player, event: Event, state: any)> # by type of event
---@field adjust? table<string, fun(value: any, player: Player, state: any, ...: any): any>
---@field ability? string # the hero has it meanwhile

---@class (exact) LastingDefinition: Definition, TraitDefinition
---@field id? string # its full name, once it is registered
---@field name string # what the player reads
---@field description? string
---@field sprite? string # by default, the sprite with this content's name
---@field resists? table<string, integer>
---@field start? fun(player: Player, state: table)

---@class (exact) EntityDefinition: Definition
---@field name string # what the player reads
---@field description? string # shown on pointing and by `look`
---@field sprite? string # by default, the sprite with this content's name
---@field glyph? string # one character for text mode; by default the name's first
---@field tags? string[] # names that interactions and `is` can match
---@field depths? [integer, integer] # where it turns up by itself; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default
---@field light? integer # the radius that it lights
---@field color? integer[] # of that light: red, green and blue

---@class (exact) MonsterDefinition: EntityDefinition
---@field health [integer, integer] # rolled for each one
---@field strength [integer, integer] # likewise
---@field speed [integer, integer] # likewise
---@field armour? integer # 0 by default
---@field strategy? string # without one, it is `nasty` one time in five and otherwise `calm`
---@field ai? string # what swaps its strategies; `instinct` by default
---@field pack? [integer, integer] # how many are placed together
---@field friendly? boolean # on Dot's side
---@field rooted? boolean # it can never be moved
---@field fearless? boolean # it walks into elements that are hazards
---@field pace? integer # its actions in 100 turns; 100 by default
---@field sight? integer # 0 if it is blind
---@field hearing? integer # how many steps further than usual it hears
---@field scent? integer # within this range it knows where the hero is
---@field resists? table<string, integer> # by type of damage, the percent that does no harm
---@field lurks? boolean|fun(monster: Monster): any # still, but strikes whoever is beside it
---@field opensDoors? boolean # false by default
---@field verbs? string[] # for its blows, such as "bites"
---@field attackSound? string # `hit` by default
---@field deathSound? string # `slain` by default

---@class (exact) ItemDefinition: EntityDefinition, TraitDefinition
---@field slot? string # where it is worn: `hand`, `body`, `head`, `feet` or one of your own
---@field enchanted? table<Stat, integer> # a further bonus for each enchantment
---@field strike? fun(player: Player, target: Creature, stack: Stack) # in place of a plain blow
---@field durability? integer # the `points` that its stack starts with
---@field use? fun(player: Player): boolean
---@field throw? fun(player: Player, tile: Tile)
---@field area? fun(player: Player, tile: Tile): Tile[] # what a throw there would hit
---@field resists? table<string, integer> # while it is worn
---@field price? integer # without one, the Pedlar does not stock it

---@class (exact) ThingDefinition: EntityDefinition
---@field obstacle? "solid"|"hazard"|"exit"
---@field flat? boolean # drawn under everything else
---@field rolls? boolean # it can be shoved, and goes on until something stops it
---@field consumed? fun(thing: Thing) # when the element that it stands in for is used up
---@field needs? string # an item that is spent to open it. Levels are given one for each.
---@field attracts? boolean|fun(thing: Thing, player: Player): any
---@field harms? fun(thing: Thing, player: Player): any

---@class (exact) TerrainDefinition: EntityDefinition
---@field obstacle? "hazard" # routes go round a `hazard`
---@field flat? boolean # true by default
---@field attracts? boolean|fun(thing: Thing, player: Player): any
---@field harms? fun(thing: Thing, player: Player): any
---@field enter? fun(resident: Thing, mover: Creature)
---@field stay? fun(resident: Thing, mover: Creature)
---@field consumed? fun(thing: Thing) # when the element that it stands in for is used up

---@class (exact) ElementDefinition: Definition
---@field name string # what the player reads
---@field description? string
---@field sprite? string # by default, the sprite with this content's name
---@field glyph? string
---@field tags? string[]
---@field depths? [integer, integer] # where it turns up by itself; without this, nowhere
---@field frequency? integer
---@field light? integer # the radius that it lights
---@field color? integer[] # of that light: red, green and blue
---@field amount? integer # how much `pour` gives by default
---@field spread? integer # 0 to 100
---@field settles? integer # only what a cell holds over this flows
---@field fade? integer # what each cell loses in a turn
---@field cloud? boolean # drawn over creatures
---@field invisible? boolean
---@field opaque? boolean # seen, but not seen through
---@field slippery? boolean|fun(entity: Entity): any # what is shoved onto it goes on
---@field hazard? boolean # routes go round it
---@field harms? fun(creature: Creature): any
---@field touch? fun(creature: Creature, amount: integer)
---@field standIns? string[] # kinds and tags: wherever one of those is, so is this

---@class (exact) ReactionDefinition: Definition
---@field agent string # an element
---@field target string # the element that is used up
---@field beside? boolean # the agent may be on a neighbour
---@field chains? boolean # it fires at once on all of the target that is joined
---@field keepsTarget? boolean
---@field spendsAgent? boolean
---@field makes? table<string, integer> # up to four elements and their amounts
---@field happen? fun(tile: Tile)

---@class (exact) PlaceDefinition: Definition
---@field id? string # its full name, once it is registered
---@field name? string # its region; by default its layout's name
---@field promise? string # the rest of its way's label
---@field tags? string[]
---@field depths? [integer, integer] # where it is chosen; without this, nowhere
---@field frequency? integer
---@field side? boolean # it is off the main way
---@field entrance? string # of a side place: a thing tagged `side_entrance`
---@field danger? integer # how much deeper its monsters and treasure come from
---@field layout? string
---@field vault? string
---@field music? string # in place of its theme's
---@field leadsTo? string[] # the places of its ways down, in place of chance
---@field order? integer # among the furnishers; 50 by default
---@field furnish? fun(level: Dungeon, random: Random)

---@class (exact) InteractionDefinition: Definition
---@field resident string # a kind, tag or category, or `any`
---@field mover string # likewise
---@field allows? boolean|fun(resident: Entity, mover: Creature): any
---@field bump? fun(resident: Entity, mover: Creature)
---@field enter? fun(resident: Entity, mover: Creature)
---@field stay? fun(resident: Entity, mover: Creature)
---@field crash? fun(resident: any, mover: any, by?: Entity) # when it stops a shove

---@class (exact) AiDefinition: Definition
---@field think? fun(monster: Monster, state: table, random: Random)
---@field notice? fun(monster: Monster, state: table, event: Event)

---@class (exact) StatusDefinition: Definition, TraitDefinition
---@field name string # shown with the turns left
---@field description? string
---@field badge? string # a sprite
---@field harmful? boolean
---@field stops? "moving"|"acting"
---@field anchors? boolean # it cannot be shoved
---@field affects? fun(creature: Creature): any
---@field start? fun(creature: Creature, state: table)
---@field tick? fun(creature: Creature, state: table)
---@field finish? fun(creature: Creature, state: table)

---@class (exact) QuestDefinition: Definition
---@field name string # shown while it is under way
---@field description string # likewise
---@field start? fun(run: GameRunner, state: table)
---@field progress? fun(run: GameRunner, state: table): string
---@field notice? fun(run: GameRunner, state: table, event: Event)
---@field complete? fun(run: GameRunner, state: table)

---@class (exact) LayoutDefinition: Definition
---@field name string # announced on arrival
---@field build? fun(maker: RoomMaker, random: Random, depth: integer)
---@field map? string # the whole level as text, in place of `build`
---@field file? string # likewise: a JSON map of Tiled's, or a .txt, in the mod
---@field legend? table<string, string|table> # by symbol, or by Tiled's class
---@field furnish? fun(placed: table<string, any>, level: Dungeon, random: Random)
---@field furnishers? string[] # by default none if it is drawn, and otherwise the campaign's
---@field depths? [integer, integer] # where it is chosen; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default
---@field theme? string # `cellar` by default
---@field region? string # which the usual way down stays in, while it lasts
---@field size? fun(depth: integer): integer, integer
---@field turning? number # of paths: 0 (the default) is one right angle, and 1 is diagonal
---@field wander? number # of paths: the share of steps that stray, 0 (the default) to 0.8
---@field loops? integer # paths beyond those needed; 2 by default
---@field openness? number # the chance of a passage that is not needed; 0.3 by default
---@field doors? number # the chance that a passage has a door; 0.5 by default

---@class (exact) VaultDefinition: Definition
---@field map string
---@field legend? table<string, string|table> # by symbol: a kind, or `{ kind, field = value }`
---@field depths? [integer, integer] # where it is chosen; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default
---@field arena? boolean # it is a boss's room; with no `depths`, the last depth's
---@field furnish? fun(placed: table<string, Entity>, level: Dungeon, random: Random)

---@class (exact) FurnisherDefinition: Definition
---@field order integer # lower goes first
---@field furnish fun(level: Dungeon, random: Random)
---@field side? boolean # it fills side levels too

---What a command would do, for the screen.
---@class Aim
---@field hits Tile[]
---@field mover? Entity
---@field path? Tile[]
---@field obstacle? Entity|Connection
---@field marks? Tile[]
---@field words? string # for the caption

---@class (exact) CommandDefinition: Definition
---@field help string # one line
---@field usage? string # its arguments, such as `X Y`
---@field key? string # an SDL key name, if that key is free
---@field perform? fun(run: GameRunner, ...: string): boolean?
---@field plan? fun(run: GameRunner, memory: table, ...: string): string?, string?
---@field aim? fun(run: GameRunner, ...: string): Aim?
---@field since? integer # of a shipped command: the API that added it

---@class (exact) ListenerDefinition: Definition
---@field event string
---@field handle fun(event: Event, run: GameRunner)

---@class (exact) ThemeDefinition: Definition
---@field floors string[] # 1 to 16; repeat one to make it commoner
---@field music? string
---@field wall string # rock with floor to its south
---@field rock string # other rock
---@field thinWallAcross string # centred on an edge that runs east to west
---@field thinWallAlong string # centred on one that runs north to south

---@class (exact) SoundDefinition: Definition
---@field notes? Note[]
---@field file? string # a WAV or Ogg Vorbis file in the mod, in place of notes
---@field volume? number # 0 to 1

---@class (exact) MusicDefinition: Definition
---@field notes? Note[]
---@field seconds? number # after which the notes repeat; 16 by default
---@field file? string # a WAV or Ogg Vorbis file in the mod, in place of notes
---@field volume? number # 0 to 1

---@class (exact) MeterDefinition: Definition
---@field id? string # its full name, once it is registered
---@field name string
---@field description? string
---@field sprite? string # by default, the sprite with this content's name
---@field color? integer[] # of its gauge: red, green and blue
---@field read fun(run: GameRunner): number|string|nil, number? # an amount and its most; or words

---@class (exact) JournalEntry
---@field title string
---@field text? string
---@field aside? string
---@field sprite? string

---@class (exact) PageDefinition: Definition
---@field id? string # its full name, once it is registered
---@field name string
---@field empty? string # shown when it has no entries
---@field entries fun(run: GameRunner): JournalEntry[]

---@class (exact) SettingDefinition: Definition
---@field id? string # its full name, once it is registered
---@field name string
---@field description? string
---@field options string[] # single words; the first is the default

---@class (exact) AnimationDefinition: Definition
---@field sprite? string # the one that moves; by default, the one with this content's name
---@field frames string[] # sprites
---@field seconds? number # for each frame; 0.25 by default

---@class (exact) HeroDefinition: LastingDefinition
---@field health? integer # at the start; by default `playerHealth`
---@field strength? integer
---@field speed? integer
---@field glyph? string # `@` by default
---@field verbs? string[] # for blows
---@field they string # such as "she"
---@field them string # such as "her"
---@field their string # such as "her"

---@class (exact) LessonDefinition: LastingDefinition
---@field tags? string[]
---@field depths? [integer, integer] # where it is offered; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default
---@field suits? fun(player: Player): any # whether to offer it

---@class (exact) ChallengeDefinition: LastingDefinition
---@field rank integer # a run has every challenge up to its own

---@class (exact) AbilityDefinition: Definition
---@field id? string # its full name, once it is registered
---@field name string
---@field description string
---@field sprite? string # by default, the sprite with this content's name
---@field recharge? integer # in turns
---@field range? integer # without one, it is not aimed
---@field perform fun(player: Player, tile: Tile): boolean?
---@field area? fun(player: Player, tile: Tile): Tile[], string? # what it would hit, and words

---@class (exact) ChoiceDefinition: Definition
---@field prompt string|fun(run: GameRunner, state: table): string
---@field options fun(run: GameRunner, state: table): ChoiceOption[] # none once it has lapsed
---@field take fun(run: GameRunner, value: any, state: table)

---@class (exact) EndingDefinition
---@field title string
---@field summary string # may name {cause} and {depth}
---@field epilogue string

---@class (exact) CampaignDefinition: Definition
---@field id? string # its full name, once it is registered
---@field name string # of the run's goal
---@field description string # likewise
---@field won EndingDefinition
---@field lost EndingDefinition
---@field sunrise? boolean # whether the sun comes up on a win
---@field hero string
---@field goal? string # the thing that the furnisher `exit` puts on the last depth
---@field title? string # on the title screen; by default its name
---@field motto? string # under that; by default its description
---@field cast? string[] # up to six sprites for the title screen
---@field music? string # of the title screen
---@field includes? table<string, string[]> # by kind, others' content that turns up in it
---@field excludes? table<string, string[]> # by kind, what takes no part in it
---@field numbers? table<string, integer> # in place of the usual ones
---@field lamp? boolean # false if the lamp never runs down
---@field score? fun(run: GameRunner, usual: integer): integer
---@field place? string # of a level for which no other suits
---@field perceive? fun(monster: Monster): boolean? # its senses, before each of its actions
---@field money? string # the thing that `receive` adds to `player.gold`
---@field usualStrategy? string # of a monster that names none
---@field rareStrategy? string # in its place, by `nastyChance`
---@field ai? string # of a monster that names none
---@field heedlessTag? string # of monsters whose routes go through hazards
---@field theme? string # of a layout that names none, and of the title screen
---@field opening? string # the connection within a room
---@field wall? string # the connection where there is no way
---@field hitSound? string
---@field missSound? string
---@field deathSound? string
---@field pickupSound? string
---@field moneySound? string

---@class (exact) MigrationDefinition: Definition
---@field version string # of the mod, from which on its state has the new form
---@field migrate fun(run: GameRunner)

---@class (exact) InvariantDefinition: Definition
---@field check fun(run: any) # raises an error if it does not hold

---@class Registrar
---@field invariant fun(name: string, definition: InvariantDefinition)
---@field hero fun(name: string, definition: HeroDefinition)
---@field lesson fun(name: string, definition: LessonDefinition)
---@field challenge fun(name: string, definition: ChallengeDefinition)
---@field ability fun(name: string, definition: AbilityDefinition)
---@field choice fun(name: string, definition: ChoiceDefinition)
---@field campaign fun(name: string, definition: CampaignDefinition)
---@field migration fun(name: string, definition: MigrationDefinition)
---@field strategy fun(name: string, class: Strategy)
---@field connection fun(name: string, class: Connection)
---@field monster fun(name: string, definition: MonsterDefinition)
---@field item fun(name: string, definition: ItemDefinition)
---@field thing fun(name: string, definition: ThingDefinition)
---@field terrain fun(name: string, definition: TerrainDefinition)
---@field element fun(name: string, definition: ElementDefinition)
---@field reaction fun(name: string, definition: ReactionDefinition)
---@field place fun(name: string, definition: PlaceDefinition)
---@field interaction fun(name: string, definition: InteractionDefinition)
---@field ai fun(name: string, definition: AiDefinition)
---@field status fun(name: string, definition: StatusDefinition)
---@field quest fun(name: string, definition: QuestDefinition)
---@field layout fun(name: string, definition: LayoutDefinition)
---@field vault fun(name: string, definition: VaultDefinition)
---@field furnisher fun(name: string, definition: FurnisherDefinition)
---@field command fun(name: string, definition: CommandDefinition)
---@field listener fun(name: string, definition: ListenerDefinition)
---@field theme fun(name: string, definition: ThemeDefinition)
---@field sound fun(name: string, definition: SoundDefinition)
---@field music fun(name: string, definition: MusicDefinition)
---@field meter fun(name: string, definition: MeterDefinition)
---@field page fun(name: string, definition: PageDefinition)
---@field setting fun(name: string, definition: SettingDefinition)
---@field animation fun(name: string, definition: AnimationDefinition)
