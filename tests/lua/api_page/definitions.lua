-- Reads a file of scripts/definitions. It knows only the part of LuaCATS that those files use.
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---@class Described
---@field text string Markdown
---@field needsApi2 boolean whether the text began with the mark, which is taken off

---A field, a parameter or a result.
---@class Value: Described
---@field name? string a result has none
---@field type string
---@field isOptional boolean

---@class DefinedFunction: Described
---@field name string as it is called, such as "run:say"
---@field parameters Value[]
---@field results Value[]

---@class DefinedClass: Described
---@field name string
---@field fields Value[]

---@class DefinitionFile
---@field introduction? string a comment that belongs to nothing
---@field aliases table<string, string>
---@field classes DefinedClass[]
---@field functions DefinedFunction[]

---Lines that start with `---`, and the line after them.
---@class Block
---@field comments string[] without the dashes
---@field code string
---@field line integer

local definitions = {}

local API_2_MARK = "^%(API 2%) "

---@param source string
---@return Block[]
local function blocksOf(source)
    local blocks, comments = {}, {}
    for number, line in ipairs(texts.lines(source)) do
        if line:find("^%-%-%-") then
            table.insert(comments, line:sub(4))
        elseif #comments > 0 or line:find("^function ") then
            table.insert(blocks, { comments = comments, code = line, line = number })
            comments = {}
        end
    end
    return blocks
end

---@param lines string[]
---@return Described
local function described(lines)
    local text, marks = table.concat(lines, "\n"):gsub(API_2_MARK, "")
    return { text = text, needsApi2 = marks > 0 }
end

---@param annotation string such as "tone? Tone # How it is shown."
---@param isNamed boolean
---@param linesAbove string[] its text, if that does not follow a `#`
---@return Value
local function valueOf(annotation, isNamed, linesAbove)
    local declaration, remark = annotation:match("^(.-) # (.*)$")
    local value = described(remark and { remark } or linesAbove) --[[@as Value]]
    value.type = declaration or annotation
    if isNamed then
        local name, mark, type = value.type:match("^([^%s?]+)(%??) (.+)$")
        assert(name, "a name and a type are needed in: " .. annotation)
        value.name, value.isOptional, value.type = name, mark == "?", type
    end
    return value
end

---@param block Block
---@return DefinedClass
local function classOf(block)
    local defined, lines = nil, {}
    for _, comment in ipairs(block.comments) do
        local tag, annotation = comment:match("^@(%a+) (.*)$")
        if tag == "class" then
            defined = described(lines) --[[@as DefinedClass]]
            defined.name, defined.fields = annotation:match("^[%w_]+"), {}
        elseif tag == "field" and not annotation:find("^%[") then
            table.insert(defined.fields, valueOf(annotation, true, lines))
        end
        lines = tag and {} or lists.extend(lines, { comment })
    end
    return defined
end

---@param block Block
---@return DefinedFunction
local function functionOf(block)
    local name, arguments = block.code:match("function ([%w_.:]+)%((.*)%) end$")
    local lines, parameters, results = {}, {}, {}
    for _, comment in ipairs(block.comments) do
        local tag, annotation = comment:match("^@(%a+) (.*)$")
        if tag == "param" then
            table.insert(parameters, valueOf(annotation, true, {}))
        elseif tag == "return" then
            table.insert(results, valueOf(annotation, false, {}))
        elseif not tag then
            assert(#parameters + #results == 0, "a parameter or a result takes only one line")
            table.insert(lines, comment)
        end
    end
    local names = lists.map(parameters, function(parameter)
        return parameter.name
    end)
    assert(table.concat(names, ", ") == arguments, "each parameter needs its @param, in order")

    local defined = described(lines) --[[@as DefinedFunction]]
    defined.name, defined.parameters, defined.results = name, parameters, results
    return defined
end

---@param file DefinitionFile
---@param block Block
local function addBlock(file, block)
    local comments = "\n" .. table.concat(block.comments, "\n")
    assert(not comments:find("\n +@"), "an editor takes a line that starts with @ for a tag")
    if block.code:find("function ") then
        table.insert(file.functions, functionOf(block))
    elseif comments:find("\n@class ") then
        table.insert(file.classes, classOf(block))
    elseif not comments:find("\n@") then
        file.introduction = texts.trim(comments)
    end
    for name, type in comments:gmatch("\n@alias (%w+) ([^\n]*)") do
        file.aliases[name] = type
    end
end

---@param source string
---@param path string for messages
---@return DefinitionFile
function definitions.parse(source, path)
    local file = { aliases = {}, classes = {}, functions = {} }
    for _, block in ipairs(blocksOf(source)) do
        local succeeded, problem = pcall(addBlock, file, block)
        if not succeeded then
            error(("%s:%d: %s"):format(path, block.line, problem), 0)
        end
    end
    return file
end

return definitions
