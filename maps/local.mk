mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = \
	maps/1-gatehouse.cub \
	maps/2-garden.cub \
	maps/3-harbor.cub \
	maps/4-temple.cub \
	maps/5-glacier.cub \
	maps/6-foundry.cub
