<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.carve.Carve</id>
  <name>Carve</name>
  <summary>Cut fruit and outrun an avalanche</summary>
  <summary xml:lang="zh-CN">切水果，躲雪崩</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Carve is two arcade games in one window. In Fruit you swipe through thrown fruit and miss the
      bombs. In Ski you jump and flip down an endless mountain with an avalanche behind you.
    </p>
    <p>
      Both have an assist that works out the best move and draws it, a bot that can take over at
      any moment, and a coach that replays the moments that cost you most.
    </p>
  </description>
  <launchable type="desktop-id">game.carve.Carve.desktop</launchable>
  <provides>
    <binary>carve</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-05"/>
  </releases>
</component>
