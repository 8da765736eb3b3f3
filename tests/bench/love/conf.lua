function love.conf(settings)
    settings.window.width = tonumber(os.getenv("BENCH_WIDTH"))
    settings.window.height = tonumber(os.getenv("BENCH_HEIGHT"))
    settings.modules.audio = false
    settings.modules.sound = false
end
