mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = \
	maps/1-gatehouse.cub
