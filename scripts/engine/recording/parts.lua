---The modules through which a later release drives this one, once it is frozen as an edition.
return {
    setup = "setup",
    game = "games.%s.game",
    stage = "games.%s.view.Stage",
    blame = "engine.mods.blame",
    console = "engine.base.console",
    frame = "engine.ui.frame",
    saveFile = "engine.state.saveFile",
    scope = "engine.mods.scope",
    settings = "engine.ui.settings",
    sources = "engine.base.sources",
    speaker = "engine.ui.speaker",
    ui = "engine.ui.ui",
}
