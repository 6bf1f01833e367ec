local Fault = require("engine.base.Fault")
local facade = require("engine.mods.facade")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local parameters = require("engine.base.parameter")
local publicCopy = require("games.dungeon.api.publicCopy")
local registry = require("games.dungeon.rules.registry")
local sandbox = require("engine.mods.sandbox")

---What `--dev` can do to a run, for the window and text mode alike: run Lua, and rewind.
---Each action returns events, or nil and a fault.
---@class Workbench
---@field private session Session
---@field private globals table the console's
---@overload fun(session: Session): Workbench
local Workbench = class()

Workbench.HELP = [[
run, level, player, dungeon    the game; variables that you set are kept
spawn(kind [, x, y])    give(item [, count])    teleport(x, y)
reveal()    depth(number [, layout])    heal()    at(x, y)]]

local MOST_FIELDS_SHOWN = 16

---@param text string
---@return Event[]
local function remark(text)
    return { { type = "message", text = text, tone = "quiet" } }
end

---@param kind string
---@param name any
---@return string
local function fullName(kind, name)
    return (library:find(kind, name) or error(registry:unknown(kind, name), 0)).id
end

---@param session Session
---@return table<string, function>
local function helpersFor(session)
    local helpers = {}
    function helpers.at(x, y)
        return facade.show(session.run.level:tile(x, y))
    end
    function helpers.spawn(kind, x, y)
        local level = session.run.level
        local tile = x and level:tile(x, y) or level:freeTileNear(session.run.player:tile())
        return facade.show(level:spawn(fullName("entity", kind), tile))
    end
    function helpers.give(kind, count)
        session.run.player:receive(fullName("entity", kind), count)
    end
    function helpers.teleport(x, y)
        session.run.level:tile(x, y):moveEntity(session.run.player)
    end
    function helpers.reveal()
        session.run.level:reveal()
    end
    function helpers.depth(depth, layout)
        assert(math.type(depth) == "integer" and depth >= 1, "depth takes a whole number from 1 up")
        session.run:enterLevel(depth, layout and fullName("layout", layout))
    end
    function helpers.heal()
        session.run.player:heal(session.run.player.sheet.maxHealth)
    end
    return helpers
end

function Workbench:init(session)
    self.session = session
    session:allowEditing()
    -- A copy is not strict: at a console, new globals are wanted.
    self.globals = lists.copy(sandbox.newGlobals(helpersFor(session)))
    self.globals.dungeon, self.globals.help = publicCopy(), Workbench.HELP
end

---@param value any
---@param isNested? boolean
---@return string
local function show(value, isNested)
    local metatable = debug.getmetatable(value)
    if type(value) == "string" and isNested then
        return ("%q"):format(value)
    elseif type(value) ~= "table" or (metatable and metatable.__tostring) then
        return tostring(value)
    elseif isNested then
        return "{...}"
    end
    local parts = {}
    for key, field in pairs(value) do
        if #parts == MOST_FIELDS_SHOWN then
            parts[#parts + 1] = "..."
            break
        end
        parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ")
            .. show(field, true)
    end
    return "{ " .. table.concat(parts, ", ") .. " }"
end

---@private
---@param action fun(run: GameRunner)
---@return Event[]? events
---@return Fault? fault
function Workbench:edit(action)
    local session = self.session
    return session:intervene(function()
        return session.run:happen(function()
            action(session.run)
        end)
    end)
end

---Runs a line of Lua. Its results, and whatever it prints, come as "printed" events.
---@param line string
---@return Event[]? events
---@return Fault? fault
function Workbench:evaluate(line)
    local globals = self.globals
    local chunk, complaint = load("return " .. line, "=console", "t", globals)
    if not chunk then
        chunk, complaint = load(line, "=console", "t", globals)
    end
    if not chunk then
        return nil, Fault(complaint --[[@as string]])
    end
    return self:edit(function(run)
        globals.run, globals.level = facade.show(run), facade.show(run.level)
        globals.player = facade.show(run.player)
        function globals.print(...)
            local words = {}
            for index = 1, select("#", ...) do
                words[index] = show((select(index, ...)))
            end
            run:tell({ type = "printed", text = table.concat(words, "  ") })
        end
        local results = table.pack(chunk())
        if results.n > 0 then
            globals.print(table.unpack(results, 1, results.n))
        end
    end)
end

---@param control Control
---@param value? any
---@return Event[]? events
---@return Fault? fault
function Workbench:setParameter(control, value)
    control.wasMoved = control.kind ~= "action"
    return self:edit(function()
        parameters.set(control, value)
    end)
end

---Goes back to before the last command or edit.
---@return Event[]? events
---@return Fault? fault
function Workbench:rewind()
    local session = self.session
    local past, future = session.history.past, session.history.future
    local moment = past[#past]
    if not moment then
        return remark("There is nothing to rewind.")
    end
    local function goBack()
        session.run = session.game.decode(moment.capture:bytes(), "cannot rewind")
        table.remove(past)
        future[#future + 1] = moment.command
        return remark(("Back at turn %d."):format(session.run.turn))
    end
    return session:intervene(goBack, true)
end

---Gives again the command that was last rewound, to the scripts as they are now.
---@return Event[]? events
---@return Fault? fault
function Workbench:again()
    local future = self.session.history.future
    if #future == 0 then
        return remark("There is nothing to play again.")
    end
    local events, fault = self.session:perform(future[#future])
    if events then
        table.remove(future)
    end
    return events, fault
end

return Workbench
