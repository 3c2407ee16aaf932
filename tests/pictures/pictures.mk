# `make pictures` has the program take every screenshot in the docs, and the animation, again.

SHOTS := $(BUILD)/shots
IMAGES := docs/images
STILLS := fruit ski title results-fruit replay-fruit replay-ski lab-cut lab-jump
# WebP leaves stale blocks where opaque frames change gently, as snow does. These are not opaque.
WHOLE_FRAMES := -set dispose background -alpha set -channel A -evaluate set 99.6% +channel

.PHONY: pictures

pictures:
	@$(PACKAGES) install build play test pictures
	@+$(PARALLEL) -s program $(SHOOTERS)
	@rm -rf $(SHOTS) && mkdir -p $(SHOTS)
	@$(ON_XVFB) sh -ec 'for shooter in $(SHOOTERS); do SDL_VIDEODRIVER=x11 $$shooter $(SHOTS); done'
	@for still in $(STILLS); do \
	    convert $(SHOTS)/$$still.png -strip -sampling-factor 1x1 -quality 88 \
	        $(IMAGES)/$$still.jpg || exit 1; done
	convert -delay 1x20 -loop 0 '$(SHOTS)/clip-*.png[640x360]' $(WHOLE_FRAMES) \
	    -quality 42 -define webp:method=6 $(IMAGES)/carve.webp
	@test $$(wc -c <$(IMAGES)/carve.webp) -lt 2000000 || { echo "The animation is over 2 MB."; exit 1; }
