<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.connect4.connect4</id>
  <name>Connect 4</name>
  <summary>Get four in a row, against a friend or the computer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Two players take turns to drop a disc into a column, and the first to get four in a row wins.
      Play at one desk, or send a friend a link that opens in any browser.
    </p>
    <p>
      Alone, you get an opponent from gentle to perfect, lessons, puzzles, and a coach that explains
      your mistakes.
    </p>
  </description>
  <launchable type="desktop-id">connect4.desktop</launchable>
  <provides>
    <binary>connect4</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{{version}}" date="{{date}}"/>
  </releases>
</component>
