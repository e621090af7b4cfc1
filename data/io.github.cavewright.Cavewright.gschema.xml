<?xml version="1.0" encoding="UTF-8"?>
<!-- Preferences only: nothing here may alter how a cave plays. A key keeps its name and type for
     good, so that later releases read what earlier ones stored. -->
<schemalist gettext-domain="cavewright">
  <schema id="io.github.cavewright.Cavewright" path="/io/github/cavewright/Cavewright/">
    <key name="format-version" type="i">
      <default>1</default>
      <summary>Version of these settings</summary>
    </key>
    <key name="colour-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark windows</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>Size of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-caves" type="b">
      <default>true</default>
      <summary>Show the list of caves</summary>
    </key>
    <key name="show-palette" type="b">
      <default>true</default>
      <summary>Show the palette</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Show the side panel</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Draw lines between the cells</summary>
    </key>
    <key name="animated" type="b">
      <default>true</default>
      <summary>Animate the cells while editing</summary>
    </key>
    <key name="symbolic" type="b">
      <default>false</default>
      <summary>Mark elements that look alike</summary>
    </key>
    <key name="solve-when-idle" type="b">
      <default>true</default>
      <summary>Try unproven levels whenever the designer pauses</summary>
    </key>
    <key name="solve-seconds" type="i">
      <range min="1" max="3600"/>
      <default>10</default>
      <summary>Seconds that the solver may spend on each level</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name on your replays; the login name if it is empty</summary>
    </key>
    <key name="watch-birth" type="b">
      <default>false</default>
      <summary>Show the frames before the player's birth in a playtest</summary>
    </key>
    <key name="smooth-motion" type="b">
      <default>true</default>
      <summary>Slide things from cell to cell during play</summary>
    </key>
    <key name="follow" type="b">
      <default>false</default>
      <summary>Follow the player from close up in a playtest</summary>
    </key>
    <key name="game-follow" type="b">
      <default>true</default>
      <summary>Follow the player from close up in the game</summary>
    </key>
    <key name="game-fullscreen" type="b">
      <default>false</default>
      <summary>Play the game on the whole screen</summary>
    </key>
    <key name="show-variables" type="b">
      <default>false</default>
      <summary>Show the cave's variables in a playtest</summary>
    </key>
    <key name="show-trail" type="b">
      <default>true</default>
      <summary>Show the last run's trail while editing</summary>
    </key>
    <key name="show-forecast" type="b">
      <default>false</default>
      <summary>Show where creatures and loose things will go</summary>
    </key>
    <key name="volume" type="d">
      <range min="0" max="1"/>
      <default>0.7</default>
      <summary>Volume of the sounds</summary>
    </key>
    <key name="mute" type="b">
      <default>false</default>
      <summary>Play without sound</summary>
    </key>
    <key name="play-keys" type="a{sv}">
      <default>{}</default>
      <summary>For each command whose keys were changed, the list of their names</summary>
    </key>
  </schema>
</schemalist>
