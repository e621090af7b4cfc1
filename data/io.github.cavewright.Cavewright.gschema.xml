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
      <default>true</default>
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
  </schema>
</schemalist>
