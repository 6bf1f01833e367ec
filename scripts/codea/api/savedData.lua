-- Local, project and global data, and the tabs of this project and of those beside it.
local DataStore = require("codea.project.DataStore")
local check = require("codea.api.check")
local lists = require("engine.base.lists")
local run = require("codea.api.run")

local globals, folder, project = run.globals, run.dataFolder, run.project

local IS_SAVABLE = { ["nil"] = true, boolean = true, number = true, string = true }

---@param path string
---@param readInitial? fun(): table
---@return fun(): DataStore open which reads it the first time
local function lazyStore(path, readInitial)
    local store
    return function()
        if not store then
            store = DataStore(folder, path, readInitial and readInitial() or {})
            table.insert(run.stores, store)
            if store.trouble then
                run:warn(store.trouble .. "; the file is left alone, and nothing is saved in it")
            end
        end
        return store
    end
end

local STORES = {
    LocalData = lazyStore(folder.own .. "/local.txt"),
    GlobalData = lazyStore(folder.shared .. "/global.txt"),
    ProjectData = lazyStore(folder.own .. "/project.txt", function()
        return project:readPlist("Data.plist")
    end),
    ProjectInfo = lazyStore(folder.own .. "/info.txt", function()
        return project.info
    end),
}

for kind, open in pairs(STORES) do
    local function list()
        local keys = {}
        for key in pairs(open().values) do
            keys[#keys + 1] = key
        end
        return keys
    end
    globals["list" .. kind] = list
    globals["read" .. kind] = function(key, default)
        local value = open().values[check.text(key, 1, "read" .. kind)]
        if value == nil then
            return default
        end
        return value
    end
    globals["save" .. kind] = function(key, value)
        if not IS_SAVABLE[type(value)] then
            check.refuse(value, 2, "save" .. kind, "number, string or boolean")
        end
        open():set(check.text(key, 1, "save" .. kind), value)
    end
    globals["clear" .. kind] = function()
        for _, key in ipairs(list()) do
            open():set(key, nil)
        end
    end
end

local openSavedTabs = lazyStore(folder.own .. "/tabs.txt")
local neighbours = { [project.name] = project }

---@param key string
---@return Project?
local function projectNamed(key)
    local name = key:match("[^:]*$")
    if not neighbours[name] then
        local sibling = project:sibling(name)
        local isNeeded = lists.find(run.dependencies, function(needed)
            return needed.name == name
        end)
        -- Any other folder of Lua files is none of this project's business.
        neighbours[name] = isNeeded or sibling and sibling:isMarked() and sibling or nil
    end
    return neighbours[name]
end

---@param key any "Tab" or "Project:Tab"
---@param name string
---@return string owner
---@return string tab
local function splitKey(key, name)
    local owner, tab = check.text(key, 1, name):match("^(.*):(.*)$")
    return owner and owner:match("[^:]*$") or project.name, tab or tostring(key)
end

function globals.hasProject(key)
    return projectNamed(check.text(key, 1, "hasProject")) ~= nil
end

function globals.listProjects()
    return lists.map(lists.extend({ project }, run.dependencies), function(each)
        return each.name
    end)
end

function globals.listProjectTabs(key)
    local owner = projectNamed(check.text(key or project.name, 1, "listProjectTabs"))
    return lists.map(owner and owner.tabs or {}, function(tab)
        return tab.name
    end)
end

function globals.readProjectTab(key)
    local ownerName, name = splitKey(key, "readProjectTab")
    local owner = projectNamed(ownerName)
    local tab = lists.find(owner and owner.tabs or {}, function(each)
        return each.name == name
    end)
    return openSavedTabs().values[ownerName .. ":" .. name]
        or tab and tab.source
        or error(("there is no tab '%s'"):format(key), 0)
end

function globals.saveProjectTab(key, source)
    local ownerName, name = splitKey(key, "saveProjectTab")
    run:warn(
        "saveProjectTab leaves the project as it is: the text can be read back, but never runs"
    )
    openSavedTabs():set(
        ownerName .. ":" .. name,
        source and check.text(source, 2, "saveProjectTab")
    )
end
