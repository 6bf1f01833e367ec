local storage = require("engine.storage")

---The part of the data folder that holds what one project saves. It is made when first needed.
---@class DataFolder
---@field own string the project's
---@field shared string every project's
---@field private home string
---@overload fun(dataDir: string, project: Project): DataFolder
local DataFolder = class()

local HOME_FILE, LONGEST_PATH, LONGEST_NAME = "/home.txt", 1 << 13, 100

---@param home string
---@return boolean
local function stillExists(home)
    return storage.resolve(home:match("^(.-%.[Zz][Ii][Pp])/") or home) ~= nil
end

---Projects of one name have a folder each. One that has moved takes over the folder that it left.
---@param stem string
---@param home string
---@return string
local function chooseFolder(stem, home)
    local abandoned
    for number = 1, math.maxinteger do
        local folder = number == 1 and stem or ("%s-%d"):format(stem, number)
        local owner = storage.read(folder .. HOME_FILE, LONGEST_PATH)
        if owner == home then
            return folder
        elseif not owner then
            return abandoned or folder
        end
        abandoned = abandoned or not stillExists(owner) and folder
    end
    return stem
end

function DataFolder:init(dataDir, project)
    local name = project.name:sub(1, LONGEST_NAME):gsub("^%.", "_")
    self.shared, self.home = dataDir .. "/codea", project.home
    self.own = chooseFolder(("%s/projects/%s"):format(self.shared, name), project.home)
end

---@param path string of a file in either folder
---@param bytes string
---@return boolean? written
---@return string? reason
function DataFolder:write(path, bytes)
    local succeeded, reason = storage.makeFolder(path:match("^(.*)/"))
    local isOwn = path:sub(1, #self.own + 1) == self.own .. "/"
    if succeeded and isOwn and storage.read(self.own .. HOME_FILE, LONGEST_PATH) ~= self.home then
        succeeded, reason = storage.replace(self.own .. HOME_FILE, self.home)
    end
    if not succeeded then
        return nil, reason
    end
    return storage.replace(path, bytes)
end

return DataFolder
