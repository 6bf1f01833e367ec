# The libraries, compiled for the browser from the sources that web/fetch-sources has unpacked.
# Their own builds take minutes to configure, and bring in much that the game never calls.

SOURCES := build/web-parts/sources
OBJECTS := build/web-parts/libraries

in = $(wildcard $(addprefix $(SOURCES)/$1/,$2))

SDL := $(call in,libsdl2/src,*.c atomic/*.c audio/*.c audio/dummy/*.c audio/disk/*.c cpuinfo/*.c \
	events/*.c file/*.c filesystem/emscripten/*.c haptic/*.c haptic/dummy/*.c hidapi/*.c \
	joystick/*.c libm/*.c loadso/dlopen/*.c locale/*.c render/*.c render/opengles2/*.c \
	render/software/*.c sensor/*.c sensor/dummy/*.c stdlib/*.c thread/*.c thread/generic/*.c \
	timer/*.c timer/unix/*.c video/*.c video/yuv2rgb/*.c \
	$(addsuffix /emscripten/*.c,audio joystick locale video))
IMAGE := $(call in,libsdl2-image,IMG*.c)
MIXER := $(call in,libsdl2-mixer/src,*.c codecs/load_*.c codecs/mp3utils.c \
	codecs/music_wav.c codecs/music_ogg_stb.c)
TTF := $(call in,libsdl2-ttf,SDL_ttf.c)
FREETYPE := $(call in,freetype/src,autofit/autofit.c sfnt/sfnt.c smooth/smooth.c \
	truetype/truetype.c $(patsubst %,base/ft%.c,base bitmap debug glyph init mm stroke system))
LUA := $(filter-out %/lua.c %/luac.c,$(call in,lua5.4/src,*.c))
ZLIB := $(filter-out $(call in,zlib,gz*.c),$(call in,zlib,*.c))
ZIP := $(filter-out $(call in,libzip/lib,*_bzip2.c *_xz.c *_crypto_*.c *_win32*.c *_uwp.c *_aes*.c),\
	$(call in,libzip/lib,*.c)) $(SOURCES)/libzip/lib/zip_err_str.c

objects = $(1:$(SOURCES)/%.c=$(OBJECTS)/%.o)
LIBRARY_OBJECTS := $(call objects,$(sort $(SDL) $(IMAGE) $(MIXER) $(TTF) $(FREETYPE) $(LUA) $(ZLIB) $(ZIP)))
LIBRARY_HEADERS := $(addprefix -isystem $(SOURCES)/,libsdl2/include libsdl2-image \
	libsdl2-mixer/include libsdl2-ttf freetype/include lua5.4/src zlib libzip/lib) -isystem web/config

SPEED := -Os
$(call objects,$(SDL)): OPTIONS := -DSDL_LEAN_AND_MEAN=1 -DSDL_HAVE_BLIT_A=1 -DSDL_HAVE_BLIT_N=1 \
	-DSDL_HAVE_BLIT_1=1 -DSDL_HAVE_BLIT_0=1 -DSDL_VIDEO_RENDER_SW=1
$(call objects,$(IMAGE)): OPTIONS := -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_SVG \
	-DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=0
$(call objects,$(MIXER)): OPTIONS := -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB \
	-I$(SOURCES)/libsdl2-mixer/src -I$(SOURCES)/libsdl2-mixer/src/codecs
$(call objects,$(FREETYPE)): OPTIONS := -DFT2_BUILD_LIBRARY '-DFT_CONFIG_MODULES_H=<freetype_modules.h>' \
	'-DFT_CONFIG_OPTIONS_H=<freetype_options.h>'
$(call objects,$(ZIP)): OPTIONS := -DHAVE_CONFIG_H
$(call objects,$(LUA)): OPTIONS := -include bindings/host/web/ticks.h -ffp-contract=off
$(call objects,$(LUA) $(IMAGE) $(ZLIB)): SPEED := -O2

$(call objects,$(LUA)): bindings/host/web/ticks.h

$(OBJECTS)/%.o: $(SOURCES)/%.c web/libraries.mk
	@mkdir -p $(@D)
	@emcc $(TARGET) $(SPEED) -w $(LIBRARY_HEADERS) $(OPTIONS) -c $< -o $@

$(OBJECTS).a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@emar rcs $@ $^
