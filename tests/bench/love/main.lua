-- A backdrop, 64 bobbing tiles and 300 fading particles, all drawn at life size.
local FRAMES_A_REPORT = 10
local graphics = love.graphics
local backdrop, tile, particle
local frame = 0

function love.load()
    backdrop = graphics.newImage("backdrop.png")
    tile = graphics.newImage("tile.png")
    particle = graphics.newImage("particle.png")
end

function love.draw()
    if frame == 1 then io.stderr:write("first frame\n") end
    if frame > 0 and frame % FRAMES_A_REPORT == 0 then io.stderr:write("frames ", frame, "\n") end
    frame = frame + 1

    local width, height = graphics.getDimensions()
    local side = tile:getWidth()
    graphics.setColor(1, 1, 1)
    graphics.draw(backdrop)
    for i = 0, 63 do
        graphics.draw(tile, width / 2 + (i % 8 - 4) * side,
            height / 2 + (math.floor(i / 8) - 4) * side + 2 * math.sin(frame / 10 + i))
    end
    for i = 0, 299 do
        local age = (frame + i) % 60 / 60
        graphics.setColor(1, 1, 1, 1 - age)
        graphics.draw(particle, width / 2 + math.cos(i) * age * height / 2,
            height / 2 + math.sin(i) * age * height / 2)
    end
end
