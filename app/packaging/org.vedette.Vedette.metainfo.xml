<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.vedette.Vedette</id>
  <name>Vedette</name>
  <summary>A desktop assistant for solo wargamers</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <developer_name>The Vedette developers</developer_name>
  <description>
    <p>
      Vedette does the clerk's work for a player who takes both sides of a miniatures or board battle. It rolls armies,
      generates and prints terrain, deals turn cards, keeps commanders, springs random events and logs it all.
    </p>
    <p>It comes with five solo systems as rule packs. Paste a table from a web page to add rules of your own.</p>
  </description>
  <launchable type="desktop-id">org.vedette.Vedette.desktop</launchable>
  <provides>
    <binary>vedette</binary>
    <binary>vedette-cli</binary>
    <mediatype>application/x-vedette</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
