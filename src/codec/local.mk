libcub3d_a_SOURCES += \
	src/codec/align.c src/codec/align.h \
	src/codec/ansi.c include/cub3d/codec/ansi.h \
	src/codec/chain.c src/codec/chain.h \
	src/codec/cluster.h \
	src/codec/cost.c src/codec/cost.h \
	src/codec/encoder.c include/cub3d/codec/encoder.h \
	src/codec/exact.c src/codec/exact.h \
	src/codec/feature.c src/codec/feature.h \
	src/codec/filler.c src/codec/filler.h \
	src/codec/error_map.c src/codec/error_map.h \
	src/codec/fast.c src/codec/fast.h \
	src/codec/lossy.c src/codec/lossy.h \
	src/codec/pens.c src/codec/pens.h \
	src/codec/rate.c src/codec/rate.h \
	src/codec/route.c src/codec/route.h \
	src/codec/row_encoder.c include/cub3d/codec/row_encoder.h \
	src/codec/row_fit.c src/codec/row_fit.h \
	src/codec/shift.c src/codec/shift.h \
	src/codec/glyph_select.c src/codec/glyph_select.h \
	src/codec/stroke.c src/codec/stroke.h \
	src/codec/target.c src/codec/target.h \
	src/codec/cost_table.c src/codec/cost_table.h \
	src/codec/tour.c src/codec/tour.h \
	src/codec/weights.c src/codec/weights.h \
	src/codec/writer.c src/codec/writer.h
