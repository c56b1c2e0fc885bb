arenasdir = $(mapsdir)/arenas
dist_arenas_DATA = maps/arenas/cloister.cub maps/arenas/fountains.cub maps/arenas/keep.cub \
	maps/arenas/works.cub

roomsdir = $(mapsdir)/rooms
dist_rooms_DATA = maps/rooms/ends.rooms maps/rooms/fights.rooms maps/rooms/regions.rooms \
	maps/rooms/set-pieces.rooms

mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = \
	maps/1-gatehouse.cub \
	maps/2-garden.cub \
	maps/3-harbor.cub \
	maps/4-temple.cub \
	maps/5-glacier.cub \
	maps/6-foundry.cub \
	maps/7-abbey.cub \
	maps/8-library.cub \
	maps/9-catacombs.cub \
	maps/10-mine.cub \
	maps/11-lake.cub \
	maps/12-vault.cub \
	maps/gauntlet.cub \
	maps/prologue.cub
