local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local plist = require("engine.plist")
local sources = require("engine.base.sources")
local storage = require("engine.storage")
local tabs = require("codea.project.tabs")
local texts = require("engine.base.texts")

---A Codea project as its author saved it.
---@class Project
---@field name string
---@field path string the real folder, zip or file that holds it
---@field root string its folder in the bundle
---@field home string where it is, absolutely, which tells it from others of its name
---@field isOneFile boolean
---@field tabs ProjectTab[] in the order in which they run
---@field info table its Info.plist
---@field warnings string[]
---@overload fun(path: string, root: string): Project
local Project = class()

local LARGEST_SCRIPT, DEEPEST_SEARCH = 8 << 20, 3
-- One file may be run from a folder of downloads.
local MOST_ENTRIES = 100000
local NAMELESS = { src = true, source = true, main = true }

---@param message any
---@return any never
local function refuse(message)
    error(Fault(message))
end

---@param path string
---@return string folder
---@return string name
local function splitPath(path)
    local folder, name = path:match("^(.*)/([^/]*)$")
    return folder == "" and "/" or folder or ".", name or path
end

---@param fileName string
---@return string
local function bareName(fileName)
    local name, extension = fileName:match("^(.+)%.(%a+)$")
    extension = extension and extension:lower()
    return (extension == "codea" or extension == "zip" or extension == "lua") and bareName(name)
        or fileName
end

---@param root string
---@param wanted string
---@return string? path whatever its case, which Apple's disks ignore
local function fileNamed(root, wanted)
    local name = lists.find(folders.names(root, MOST_ENTRIES), function(name)
        return name:lower() == wanted:lower()
    end)
    return name and root .. "/" .. name
end

---A project that was exported for version control has its tabs in a folder of their own.
---@param root string
---@return string
local function tabFolderOf(root)
    local isApart = bundle.kind(root .. "/tabs") == "folder" and not fileNamed(root, "Main.lua")
    return isApart and root .. "/tabs" or root
end

---@param root string
---@return string[] names
local function scriptsIn(root)
    local folder = tabFolderOf(root)
    return lists.filter(folders.names(folder, MOST_ENTRIES), function(name)
        return folders.extension(name) == "lua" and bundle.kind(folder .. "/" .. name) ~= "folder"
    end)
end

---@param root string
---@return boolean
local function isMarkedAsProject(root)
    return #scriptsIn(root) > 0
        and (fileNamed(root, "Info.plist") or fileNamed(tabFolderOf(root), "Main.lua")) ~= nil
end

---A zip or a repository often holds its project a folder or two down.
---@param root string
---@return string[] roots the nearest
local function projectsBelow(root)
    local level = { root }
    for _ = 0, DEEPEST_SEARCH do
        local found = lists.filter(level, isMarkedAsProject)
        if #found > 0 then
            return found
        end
        local deeper = {}
        for _, folder in ipairs(level) do
            for _, name in ipairs(folders.names(folder, MOST_ENTRIES)) do
                local path = folder .. "/" .. name
                deeper[#deeper + 1] = bundle.kind(path) == "folder" and path or nil
            end
        end
        if #deeper == 1 and #scriptsIn(level[1]) == 0 and #scriptsIn(deeper[1]) > 0 then
            return deeper
        end
        level = deeper
    end
    return #scriptsIn(root) > 0 and { root } or {}
end

---@param path string
---@return string root
local function mount(path)
    local root, reason = sources.mount(path)
    return root or refuse(reason)
end

function Project:init(path, root)
    self.path, self.root, self.isOneFile = path, root, false
    self.tabs, self.info, self.warnings = {}, {}, {}
    self.home = (storage.resolve(path) or path) .. root:gsub("^mods/%d+", "")
    local folder, name = splitPath(self.home)
    self.name = bareName(name)
    if NAMELESS[self.name:lower()] then
        self.name = bareName(select(2, splitPath(folder)))
    end
end

---@private
---@param file string
---@param message string
function Project:warn(file, message)
    table.insert(self.warnings, sources.translate(("%s: warning: %s"):format(file, message)))
end

---@param name string
---@return table dictionary empty if the file is missing or broken
function Project:readPlist(name)
    local file = not self.isOneFile and fileNamed(self.root, name)
    if not file then
        return {}
    end
    local contents, whyUnread = bundle.read(file)
    if not contents then
        table.insert(self.warnings, ("warning: %s, so it is ignored"):format(whyUnread))
        return {}
    end
    local bytes = texts.unmarked(contents)
    local parsed, reason = plist.parse(bytes)
    if not parsed then
        parsed = plist.parse((bytes:gsub("&(#?%w*;?)", function(rest)
            return not rest:find(".;$") and "&amp;" .. rest or nil
        end)))
        self:warn(file, parsed and "an & should be written &amp;" or reason .. ", so it is ignored")
    end
    return parsed or {}
end

---@param key string
---@return string[] strings of that array in Info.plist
function Project:listed(key)
    local list = self.info[key]
    return lists.filter(type(list) == "table" and list or {}, function(item)
        return type(item) == "string"
    end)
end

---@private
---@param fileName string
---@return ProjectTab
function Project:readTab(fileName)
    local file = tabFolderOf(self.root) .. "/" .. fileName
    local source, reason = bundle.read(file)
    if not (source or bundle.kind(file)) then
        table.insert(self.warnings, ("warning: %s, so it is ignored"):format(reason))
        source = ""
    end
    source = texts.fromFile(source or refuse(reason), file)
    return { name = fileName:sub(1, -5), source = source, file = file, linesBefore = 0 }
end

---A Mac writes an accented letter in a file's name as two characters, and as one elsewhere.
---@param name string
---@param scripts string[]
---@return string?
local function scriptOfTab(name, scripts)
    local function skeleton(text)
        return (text:lower():gsub("%a[\204\205][\128-\191]", "?"):gsub("[\194-\197].", "?"))
    end
    local wanted = name:gsub("%.lua$", "") .. ".lua"
    return lists.indexOf(scripts, wanted) and wanted
        or lists.find(scripts, function(script)
            return skeleton(script) == skeleton(wanted)
        end)
end

---@return Project self
function Project:readFolder()
    self.info = self:readPlist("Info.plist")
    local scripts = scriptsIn(self.root)
    for _, name in ipairs(self:listed("Buffer Order")) do
        local script = scriptOfTab(name, scripts)
        if script then
            table.insert(self.tabs, self:readTab(script))
        else
            self:warn(self.root .. "/Info.plist", ("the tab '%s' has no file"):format(name))
        end
    end
    if #self.tabs == 0 then
        self.tabs = tabs.inWorkingOrder(lists.map(scripts, function(script)
            return self:readTab(script)
        end))
    end
    return self
end

---@param path string
---@return Project
local function openFile(path)
    local folder, name = splitPath(path)
    local root = mount(folder)
    if name:lower() == "main.lua" and fileNamed(root, "Info.plist") then
        return Project(folder, root):readFolder()
    end
    local source, reason = storage.read(path, LARGEST_SCRIPT)
    source = texts.fromFile(source or refuse(reason), path)
    if not source:find("%S") then
        refuse(path .. ": this file is empty")
    end
    local project = Project(path, root)
    project.isOneFile, project.tabs = true, tabs.split(source, root .. "/" .. name)
    return project
end

---An exported zip also holds the projects that its own depends on.
---@param path string
---@param roots string[]
---@return Project
local function openChief(path, roots)
    local projects, isNeeded = {}, {}
    for index, root in ipairs(roots) do
        projects[index] = Project(path, root):readFolder()
        for _, key in ipairs(projects[index]:listed("Dependencies")) do
            isNeeded[key:match("[^:]*$")] = #roots > 1
        end
    end
    local chiefs = lists.filter(projects, function(project)
        return not isNeeded[project.name]
    end)
    if #chiefs ~= 1 then
        local message = "%s: this holds %d projects; name one, such as %s"
        refuse(message:format(path, #roots, roots[1]))
    end
    return chiefs[1]
end

---Raises an error if there is no project there, or it cannot be read.
---@param path string a folder, a zip or one file
---@return Project
function Project.open(path)
    path = path:match("^(.*[^/])/*$") or path
    local exists, reason = storage.resolve(path)
    if not exists then
        refuse(reason)
    elseif not storage.list(path) and folders.extension(path) ~= "zip" then
        return openFile(path)
    end
    local roots = projectsBelow(mount(path))
    if #roots == 0 then
        refuse(path .. ": this is not a Codea project: it has no .lua file")
    end
    return openChief(path, roots)
end

---@param path string
---@return boolean is whether it is marked as one, by an Info.plist or a Main.lua, and is no mod
function Project.isAt(path)
    local isZip = folders.extension(path) == "zip"
    if not (isZip or storage.list(path)) then
        local source = storage.read(path, LARGEST_SCRIPT) or ""
        local hasSigns = source:find("%f[%w_]_:describe%s*%(")
            or source:find("function%s+draw%s*%(")
        return hasSigns ~= nil and not source:find("luaunit")
    end
    local root = sources.mount(path:match("^(.*[^/])/*$") or path)
    if not root or bundle.kind(root .. "/mod.lua") then
        return false
    end
    local found = projectsBelow(root)[1]
    if not found or bundle.kind(found .. "/mod.lua") then
        return false
    end
    return fileNamed(found, "Info.plist") ~= nil
        or (isZip or found == root) and isMarkedAsProject(found)
end

---@return boolean
function Project:isMarked()
    return isMarkedAsProject(self.root)
end

---@param key string such as "Documents:Name" or "Name"
---@return Project? sibling the one of that name beside this
function Project:sibling(key)
    local name = key:match("[^:]*$")
    if name:find("^%.") or name:find("[/\0]") or name == "" then
        return nil
    end
    local isNested = self.root:find("^mods/%d+/")
    local folder = splitPath(storage.resolve(self.path) or self.path)
    for _, fileName in ipairs({ name .. ".codea", name }) do
        local inner = splitPath(self.root) .. "/" .. fileName
        if isNested and #scriptsIn(inner) > 0 then
            return Project(self.path, inner):readFolder()
        end
        local path = folder .. "/" .. fileName
        local root = storage.list(path) and sources.mount(path)
        if root and #scriptsIn(root) > 0 then
            return Project(path, root):readFolder()
        end
    end
end

---@return Project[] needed by this and by each other, in the order in which they run
---@return string[] missing their names
function Project:dependencies()
    local needed, missing, isSeen = {}, {}, { [self.name] = true }
    local function visit(project)
        for _, key in ipairs(project:listed("Dependencies")) do
            local name = key:match("[^:]*$")
            if not isSeen[name] then
                isSeen[name] = true
                local sibling = project:sibling(name)
                if sibling then
                    visit(sibling)
                end
                table.insert(sibling and needed or missing, sibling or name)
            end
        end
    end
    visit(self)
    return needed, missing
end

return Project
