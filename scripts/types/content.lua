---@meta

-- What `dungeon.register` and `dungeon.replace` take. docs/reference.md says more.

---@class (exact) EntityDefinition
---@field name string # what the player reads
---@field description? string # shown on pointing and by `look`
---@field sprite? string # by default, the sprite with this content's name
---@field glyph? string # one character for text mode; by default the name's first
---@field tags? string[] # names that interactions and `is` can match
---@field depths? [integer, integer] # where it turns up by itself; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default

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
---@field opensDoors? boolean # false by default
---@field verbs? string[] # for its blows, such as "bites"
---@field attackSound? string # `hit` by default
---@field deathSound? string # `slain` by default

---@class (exact) ItemDefinition: EntityDefinition
---@field slot? string # where it is worn: `hand`, `body`, `head`, `feet` or one of your own
---@field bonus? table<Stat, integer>
---@field durability? integer # the `points` that its stack starts with
---@field use? fun(player: Player): boolean
---@field throw? fun(player: Player, tile: Tile)
---@field price? integer # without one, the Pedlar does not stock it

---@class (exact) ThingDefinition: EntityDefinition
---@field obstacle? "solid"|"hazard"|"exit"
---@field flat? boolean # drawn under everything else
---@field needs? string # an item that is spent to open it. Levels are given one for each.
---@field attracts? boolean|fun(thing: Thing, player: Player): any

---@class (exact) TerrainDefinition: EntityDefinition
---@field obstacle? "hazard" # routes go round a `hazard`
---@field flat? boolean # true by default
---@field attracts? boolean|fun(thing: Thing, player: Player): any
---@field enter? fun(resident: Thing, mover: Creature)
---@field stay? fun(resident: Thing, mover: Creature)

---@class (exact) InteractionDefinition
---@field resident string # a kind, tag or category, or `any`
---@field mover string # likewise
---@field allows? boolean|fun(resident: Entity, mover: Creature): any
---@field bump? fun(resident: Entity, mover: Creature)
---@field enter? fun(resident: Entity, mover: Creature)
---@field stay? fun(resident: Entity, mover: Creature)

---@class (exact) AiDefinition
---@field think? fun(monster: Monster, state: table, random: Random)
---@field notice? fun(monster: Monster, state: table, event: Event)

---@class (exact) StatusDefinition
---@field name string # shown with the turns left
---@field description? string
---@field badge? string # a sprite
---@field harmful? boolean
---@field stops? "moving"|"acting"
---@field affects? fun(creature: Creature): any
---@field bonus? table<Stat, integer>
---@field start? fun(creature: Creature, state: table)
---@field tick? fun(creature: Creature, state: table)
---@field finish? fun(creature: Creature, state: table)

---@class (exact) QuestDefinition
---@field name string # shown while it is under way
---@field description string # likewise
---@field start? fun(run: GameRunner, state: table)
---@field progress? fun(run: GameRunner, state: table): string
---@field notice? fun(run: GameRunner, state: table, event: Event)
---@field complete? fun(run: GameRunner, state: table)

---@class (exact) LayoutDefinition
---@field name string # announced on arrival
---@field build fun(maker: RoomMaker, random: Random, depth: integer)
---@field depths? [integer, integer] # where it is chosen; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default
---@field theme? string # `cellar` by default; also `cave`, `crypt` and `night`
---@field size? fun(depth: integer): integer, integer
---@field turning? number # of paths: 0 (the default) is one right angle, and 1 is diagonal
---@field wander? number # of paths: the share of steps that stray, 0 (the default) to 0.8
---@field loops? integer # paths beyond those needed; 2 by default
---@field openness? number # the chance of a passage that is not needed; 0.3 by default
---@field doors? number # the chance that a passage has a door; 0.5 by default

---@class (exact) VaultDefinition
---@field map string
---@field legend? table<string, string|table> # by symbol: a kind, or `{ kind, field = value }`
---@field depths? [integer, integer] # where it is chosen; without this, nowhere
---@field frequency? integer # its weight among the others there; 10 by default
---@field furnish? fun(placed: table<string, Entity>, level: Dungeon, random: Random)

---@class (exact) FurnisherDefinition
---@field order integer # lower goes first
---@field furnish fun(level: Dungeon, random: Random)

---@class (exact) CommandDefinition
---@field help string # one line
---@field usage? string # its arguments, such as `X Y`
---@field key? string # an SDL key name, if that key is free
---@field perform? fun(run: GameRunner, ...: string): boolean?
---@field plan? fun(run: GameRunner, memory: table, ...: string): string?, string?

---@class (exact) ListenerDefinition
---@field event string
---@field handle fun(event: Event, run: GameRunner)

---@class (exact) ThemeDefinition
---@field floors string[] # 1 to 16; repeat one to make it commoner
---@field wall string # rock with floor to its south
---@field rock string # other rock
---@field thinWallAcross string # centred on an edge that runs east to west
---@field thinWallAlong string # centred on one that runs north to south

---@class (exact) SoundDefinition
---@field notes Note[]

---@class Registrar
---@field strategy fun(name: string, class: Strategy)
---@field connection fun(name: string, class: Connection)
---@field monster fun(name: string, definition: MonsterDefinition)
---@field item fun(name: string, definition: ItemDefinition)
---@field thing fun(name: string, definition: ThingDefinition)
---@field terrain fun(name: string, definition: TerrainDefinition)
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
