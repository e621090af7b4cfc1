<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/cavewright/Cavewright/play">
    <file>play.css</file>
  </gresource>
</gresources>
