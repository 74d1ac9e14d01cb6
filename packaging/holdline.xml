<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-holdline">
    <comment>Holdline song</comment>
    <sub-class-of type="application/json"/>
    <icon name="holdline"/>
    <glob pattern="*.holdline"/>
  </mime-type>
</mime-info>
