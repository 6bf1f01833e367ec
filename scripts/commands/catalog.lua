-- Every command of the program. The first is the one with no name.
local lists = require("engine.base.lists")

---@class Command
---@field name? string the dungeon has none
---@field module string returns a function of the options
---@field summary string
---@field operands? string what they are called; without this it takes none
---@field options string[]

local CONTENT = { "mod", "data-dir", "memory" }
local RUN = { "campaign", "mode", "hero", "challenge" }
local WINDOW = { "headless", "frames", "screenshot", "input" }

---@param ... string[]
---@return string[]
local function optionsOf(...)
    local all = {}
    for _, names in ipairs({ ... }) do
        lists.extend(all, names)
    end
    return lists.extend(all, { "help" })
end

---@type Command[]
return {
    {
        module = "games.dungeon.commands.play",
        summary = "Play the dungeon.",
        options = optionsOf({ "seed" }, RUN, { "text", "dev" }, CONTENT, WINDOW, { "version" }),
    },
    {
        name = "asteroids",
        module = "games.asteroids.commands.play",
        summary = "Play Asteroids.",
        options = optionsOf({ "seed" }, CONTENT, WINDOW),
    },
    {
        name = "run",
        module = "commands.run",
        summary = "Run a Codea project: a folder, a zip or one .lua file.",
        operands = "PATH",
        options = optionsOf({ "assets", "size", "seed", "data-dir", "memory" }, WINDOW),
    },
    {
        name = "new-mod",
        module = "commands.newMod",
        summary = "Write a small working mod, with a test.",
        operands = "DIR",
        options = optionsOf({ "with-campaign", "game", "data-dir" }),
    },
    {
        name = "pack",
        module = "commands.pack",
        summary = "Check and test a mod, and write a zip of it for players.",
        operands = "MOD",
        options = optionsOf({ "zip", "web" }, CONTENT),
    },
    {
        name = "check",
        module = "commands.check",
        summary = "Exercise these mods, or all content, and report every fault.",
        operands = "[MOD]...",
        options = optionsOf({ "campaign", "seeds", "all" }, CONTENT),
    },
    {
        name = "test",
        module = "commands.test",
        summary = "Run the tests in these mods, Codea projects, folders or files.",
        operands = "PATH...",
        options = optionsOf({ "only", "junit", "assets" }, CONTENT),
    },
    {
        name = "list",
        module = "commands.list",
        summary = "List the content that is registered, or one kind of it.",
        operands = "[KIND]",
        options = optionsOf({ "game", "json" }, CONTENT),
    },
    {
        name = "map",
        module = "games.dungeon.commands.map",
        summary = "Show generated levels.",
        options = optionsOf(
            { "seeds", "campaign", "depth", "layout", "place", "draft", "json", "png" },
            CONTENT
        ),
    },
    {
        name = "arena",
        module = "games.dungeon.commands.arena",
        summary = "Have two kinds trade blows, or the bot fight a group, and report the odds.",
        operands = "KIND...",
        options = optionsOf({
            "fights",
            "depth",
            "play",
            "seeds",
            "campaign",
            "hero",
            "challenge",
            "style",
            "json",
            "record",
            "jobs",
        }, CONTENT),
    },
    {
        name = "bot",
        module = "games.dungeon.commands.bot",
        summary = "Play whole runs of the dungeon, and sum them up.",
        options = optionsOf(
            { "seeds" },
            RUN,
            { "depth", "style", "json", "record", "no-items", "jobs" },
            CONTENT
        ),
    },
    {
        name = "compare",
        module = "games.dungeon.commands.comparing",
        summary = "Play the same seeds with and without a change, or read such results together.",
        operands = "[RESULTS]...",
        options = optionsOf(
            { "seeds", "against", "json", "html" },
            RUN,
            { "depth", "style", "jobs" },
            CONTENT
        ),
    },
    {
        name = "replay",
        module = "commands.replay",
        summary = "Show a recording, or check any number of them.",
        operands = "FILE...",
        options = optionsOf({ "verify", "turn", "dev", "text", "jobs" }, CONTENT, WINDOW),
    },
    {
        name = "hunt",
        module = "commands.hunt",
        summary = "Look for bugs, and write a short test for each.",
        options = optionsOf(
            { "out", "seconds", "trials", "first", "seed", "jobs", "game", "campaign" },
            CONTENT
        ),
    },
    {
        name = "shrink",
        module = "commands.shrink",
        summary = "Cut a failing recording down to a short test.",
        operands = "RECORDING",
        options = optionsOf({ "test", "seconds" }, CONTENT),
    },
}
